% The shortest round trip through n towns on a street grid.
include "circuit.mzn";
include "random.inc";

opt int: size;
int: n = size default 22;
array [1..n, 1..n] of int: distance = array2d(1..n, 1..n, [
  sum (axis in 1..2) (abs(random_below(100, i, axis) - random_below(100, j, axis))) | i, j in 1..n
]);
array [1..n] of var 1..n: next;
array [1..n] of var 0..200: leg = [distance[i, next[i]] | i in 1..n];

constraint circuit(next);

solve :: int_search(leg, max_regret, indomain_min) minimize sum(leg);

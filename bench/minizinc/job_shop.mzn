% Each of n jobs visits n machines in an order of its own. Finish as early as possible.
include "disjunctive.mzn";
include "random.inc";

opt int: size;
int: n = size default 7;
array [1..n, 1..n] of int: duration = array2d(1..n, 1..n, [1 + random_below(30, j, m) | j, m in 1..n]);
array [1..n, 1..n] of int: route =
  array2d(1..n, 1..n, [m | j in 1..n, m in sort_by(1..n, [random_below(9999, j + n, k) | k in 1..n])]);
array [1..n, 1..n] of var 0..sum(duration): start;
var 0..sum(duration): makespan;

constraint forall (j in 1..n, k in 1..n) (
  start[j, route[j, k]] + duration[j, route[j, k]] <= if k < n then start[j, route[j, k + 1]] else makespan endif
);
constraint forall (m in 1..n) (disjunctive(start[.., m], duration[.., m]));

solve :: int_search(array1d(start) ++ [makespan], smallest, indomain_split) minimize makespan;

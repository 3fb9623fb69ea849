% Each of n jobs visits five machines in an order of its own. Finish as early as possible.
include "disjunctive.mzn";
include "random.inc";

opt int: size;
int: n = size default 7;
set of int: Machine = 1..5;
array [1..n, Machine] of int: duration = array2d(1..n, Machine, [1 + random_below(30, j, m) | j in 1..n, m in Machine]);
array [1..n, Machine] of int: route =
  array2d(1..n, Machine, [m | j in 1..n, m in sort_by(Machine, [random_below(9999, j + n, k) | k in Machine])]);
array [1..n, Machine] of var 0..sum(duration): start;
var 0..sum(duration): makespan;

constraint forall (j in 1..n, k in Machine) (
  start[j, route[j, k]] + duration[j, route[j, k]] <= if k < max(Machine) then start[j, route[j, k + 1]] else makespan endif
);
constraint forall (m in Machine) (disjunctive(start[.., m], duration[.., m]));

solve :: int_search(array1d(start) ++ [makespan], dom_w_deg, indomain_split) minimize makespan;

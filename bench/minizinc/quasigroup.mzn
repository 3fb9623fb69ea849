% An idempotent quasigroup of order n in which ((b·a)·b)·b = a.
include "all_different.mzn";

opt int: size;
int: n = size default 12;
array [1..n, 1..n] of var 1..n: times;

constraint forall (a in 1..n) (all_different(times[a, ..]) /\ all_different(times[.., a]) /\ times[a, a] = a);
constraint forall (a, b in 1..n) (times[times[times[b, a], b], b] = a);
constraint symmetry_breaking_constraint(forall (a in 1..n) (times[a, n] >= a - 1));

solve :: int_search(array1d(times), first_fail, indomain_min) satisfy;

% Schedule n tasks that share three resources, some of them after others. Finish as early as possible.
include "cumulative.mzn";
include "random.inc";

opt int: size;
int: n = size default 13;
array [1..n] of int: duration = [1 + random_below(9, t, 0) | t in 1..n];
array [1..n] of var 0..sum(duration): start;
var 0..sum(duration): makespan;

constraint forall (t, u in 1..n where t < u /\ random_below(7, t, u + 3) = 0) (start[t] + duration[t] <= start[u]);
constraint forall (t in 1..n) (start[t] + duration[t] <= makespan);
constraint forall (r in 1..3) (cumulative(start, duration, [random_below(8, t, r) | t in 1..n], 10));

solve :: int_search(start ++ [makespan], smallest, indomain_min) minimize makespan;

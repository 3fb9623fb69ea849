% The shortest ruler with n marks whose distances all differ.
include "all_different.mzn";

opt int: size;
int: n = size default 9;
array [1..n] of var 0..n * n: mark;

constraint mark[1] = 0;
constraint forall (i in 2..n) (mark[i - 1] < mark[i]);
constraint all_different([mark[j] - mark[i] | i, j in 1..n where i < j]);
constraint symmetry_breaking_constraint(mark[2] < mark[n] - mark[n - 1]);

solve :: int_search(mark, input_order, indomain_min) minimize mark[n];

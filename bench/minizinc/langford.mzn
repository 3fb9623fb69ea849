% Arrange two of each of 1..n so that k numbers stand between the two ks.
% There is no way unless n is 0 or 3 modulo 4.
include "all_different.mzn";

opt int: size;
int: n = size default 10;
array [1..n] of var 1..2 * n: first;
array [1..n] of var 1..2 * n: second;

constraint all_different(first ++ second);
constraint forall (k in 1..n) (second[k] = first[k] + k + 1);
constraint symmetry_breaking_constraint(first[1] < n);

solve :: int_search(first ++ second, first_fail, indomain_min) satisfy;

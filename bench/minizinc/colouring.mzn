% Colour a graph of n nodes with the fewest colours, so that neighbours differ.
include "random.inc";

opt int: size;
int: n = size default 48;
array [1..n] of var 1..n: colour;

constraint forall (i, j in 1..n where i < j /\ random_below(100, i, j) < 40) (colour[i] != colour[j]);
constraint symmetry_breaking_constraint(forall (i in 1..n) (colour[i] <= i));

solve :: int_search(colour, first_fail, indomain_min) minimize max(colour);

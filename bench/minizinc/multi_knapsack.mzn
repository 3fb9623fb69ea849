% Choose the most valuable of n items within three limits on their weight.
include "random.inc";

opt int: size;
int: n = size default 26;
array [1..3, 1..n] of int: weight = array2d(1..3, 1..n, [10 + random_below(90, i, k) | k in 1..3, i in 1..n]);
array [1..n] of int: worth = [sum(weight[.., i]) div 3 + random_below(50, i, 0) | i in 1..n];
array [1..n] of var 0..1: take;

constraint forall (k in 1..3) (sum (i in 1..n) (weight[k, i] * take[i]) <= sum(weight[k, ..]) div 2);

solve :: int_search(take, input_order, indomain_max) maximize sum (i in 1..n) (worth[i] * take[i]);

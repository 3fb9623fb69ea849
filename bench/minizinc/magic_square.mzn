% Fill a square with 1..n² so that rows, columns and both diagonals have one sum.
include "all_different.mzn";

opt int: size;
int: n = size default 6;
int: total = n * (n * n + 1) div 2;
array [1..n, 1..n] of var 1..n * n: cell;

constraint all_different(cell);
constraint forall (i in 1..n) (sum(cell[i, ..]) = total /\ sum(cell[.., i]) = total);
constraint sum (i in 1..n) (cell[i, i]) = total;
constraint sum (i in 1..n) (cell[i, n + 1 - i]) = total;

solve :: int_search(array1d(cell), first_fail, indomain_min) satisfy;

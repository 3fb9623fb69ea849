% Models written for the standard library may count on getting this through it.
include "count.mzn";

predicate cpsolve_global_cardinality(array [int] of var int: xs, array [int] of int: values, array [int] of var int: counts);

predicate fzn_global_cardinality(array [int] of var int: xs, array [int] of int: values, array [int] of var int: counts) =
  cpsolve_global_cardinality(xs, values, counts);

% Models written for the standard library may count on getting this through it.
include "global_cardinality_low_up.mzn";

predicate fzn_alldifferent_except(array [int] of var int: xs, set of int: except);

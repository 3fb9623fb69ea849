% Models written for the standard library may count on getting this through it.
include "seq_precede_chain.mzn";

predicate cpsolve_value_precedence(array [int] of var int: xs, array [int] of int: order);

predicate fzn_value_precede_chain_int(array [int] of int: order, array [int] of var int: xs) =
  cpsolve_value_precedence(xs, order);

include "fzn_value_precede_chain_int.mzn";

predicate fzn_value_precede_int(int: before, int: after, array [int] of var int: xs) =
  cpsolve_value_precedence(xs, [before, after]);

include "cpsolve_no_overlap.mzn";

predicate fzn_disjunctive_strict_opt(array [int] of var opt int: starts, array [int] of var int: lengths) =
  cpsolve_disjunctive([deopt(start) | start in starts], lengths, [occurs(start) | start in starts]);

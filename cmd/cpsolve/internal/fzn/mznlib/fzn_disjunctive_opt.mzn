include "cpsolve_no_overlap.mzn";

predicate fzn_disjunctive_opt(array [int] of var opt int: starts, array [int] of var int: lengths) =
  cpsolve_disjunctive([deopt(start) | start in starts], lengths, [occurs(starts[i]) /\ lengths[i] > 0 | i in index_set(starts)]);

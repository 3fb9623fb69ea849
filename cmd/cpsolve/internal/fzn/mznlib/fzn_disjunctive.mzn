include "cpsolve_no_overlap.mzn";

predicate fzn_disjunctive(array [int] of var int: starts, array [int] of var int: lengths) =
  cpsolve_disjunctive(starts, lengths, [l > 0 | l in lengths]);

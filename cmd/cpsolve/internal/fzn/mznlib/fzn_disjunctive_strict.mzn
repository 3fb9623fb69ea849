include "cpsolve_no_overlap.mzn";

predicate fzn_disjunctive_strict(array [int] of var int: starts, array [int] of var int: lengths) =
  cpsolve_disjunctive(starts, lengths, [true | l in lengths]);

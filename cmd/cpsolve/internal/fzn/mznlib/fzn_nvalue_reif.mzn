include "fzn_nvalue.mzn";

predicate fzn_nvalue_reif(var int: n, array [int] of var int: xs, var bool: b) = b <-> n = cpsolve_distinct_values(xs);

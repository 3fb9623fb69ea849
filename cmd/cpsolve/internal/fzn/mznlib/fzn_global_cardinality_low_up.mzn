include "count_fn.mzn";
include "fzn_global_cardinality.mzn";

predicate fzn_global_cardinality_low_up(
  array [int] of var int: xs, array [int] of int: values, array [int] of int: least, array [int] of int: most) =
  if exists (k in index_set(values)) (max(least[k], 0) > min(most[k], length(xs))) then false
  else
    cpsolve_global_cardinality(xs, values, [
      let { var max(least[k], 0)..min(most[k], length(xs)): n } in n | k in index_set(values)])
  endif;

include "cpsolve_wide.mzn";

function var int: cpsolve_distinct_values(array [int] of var int: xs) =
  if cpsolve_wide(xs) then sum (i in index_set(xs)) (forall (j in index_set(xs) where j < i) (xs[j] != xs[i]))
  else sum (v in dom_array(xs)) (exists (x in xs) (x = v))
  endif;

predicate fzn_nvalue(var int: n, array [int] of var int: xs) = n = cpsolve_distinct_values(xs);

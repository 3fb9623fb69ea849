predicate cpsolve_inverse(array [int] of var int: f, int: f_first, array [int] of var int: g, int: g_first);

predicate fzn_inverse(array [int] of var int: f, array [int] of var int: g) =
  if length(f) != length(g) then false
  elseif length(f) = 0 then true
  else
    forall (x in f) (x in index_set(g)) /\ forall (y in g) (y in index_set(f)) /\
    cpsolve_inverse(f, min(index_set(f)), g, min(index_set(g)))
  endif;

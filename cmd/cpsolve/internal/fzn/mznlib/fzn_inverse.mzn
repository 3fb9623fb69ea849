predicate cpsolve_inverse(array [int] of var int: f, int: f_first, array [int] of var int: invf, int: invf_first);

predicate fzn_inverse(array [int] of var int: f, array [int] of var int: invf) =
  if length(f) != length(invf) then false
  elseif length(f) = 0 then true
  else
    forall (x in f) (x in index_set(invf)) /\ forall (y in invf) (y in index_set(f)) /\
    cpsolve_inverse(f, min(index_set(f)), invf, min(index_set(invf)))
  endif;

predicate cpsolve_bin_packing(array [int] of var int: bin, array [int] of int: weight, array [int] of var int: load, int: first);

predicate fzn_bin_packing_load(array [int] of var int: load, array [int] of var int: bin, array [int] of int: weight) =
  if length(load) = 0 then length(bin) = 0
  else
    forall (b in bin) (b in index_set(load)) /\ forall (l in load) (l in 0..sum(weight)) /\
    cpsolve_bin_packing(bin, weight, load, min(index_set(load)))
  endif;

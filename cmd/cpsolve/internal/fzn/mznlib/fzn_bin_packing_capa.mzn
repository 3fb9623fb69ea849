include "fzn_bin_packing_load.mzn";

predicate fzn_bin_packing_capa(array [int] of int: capacity, array [int] of var int: bin, array [int] of int: weight) =
  let { array [index_set(capacity)] of var 0..sum(weight): load } in
  forall (k in index_set(capacity)) (load[k] <= capacity[k]) /\ fzn_bin_packing_load(load, bin, weight);

include "fzn_bin_packing.mzn";

predicate fzn_bin_packing_reif(int: capacity, array [int] of var int: bin, array [int] of int: weight, var bool: b) =
  b <-> cpsolve_bins_hold(capacity, bin, weight);

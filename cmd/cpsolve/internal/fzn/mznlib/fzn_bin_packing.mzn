include "cpsolve_wide.mzn";

% Only a bin that some item is in can be too full.
predicate cpsolve_bins_hold(int: capacity, array [int] of var int: bin, array [int] of int: weight) =
  let { array [int] of var int: used = if cpsolve_wide(bin) then [k | k in bin] else [k | k in dom_array(bin)] endif } in
  forall (k in used) (sum (i in index_set(bin)) (weight[i] * (bin[i] = k)) <= capacity);

predicate fzn_bin_packing(int: capacity, array [int] of var int: bin, array [int] of int: weight) =
  cpsolve_bins_hold(capacity, bin, weight);

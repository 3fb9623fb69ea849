include "cpsolve_wide.mzn";
include "fzn_bin_packing_load.mzn";

% Only a bin that some item is in can be too full.
predicate cpsolve_bins_hold(int: capacity, array [int] of var int: bin, array [int] of int: weight) =
  let { array [int] of var int: used = if cpsolve_wide(bin) then [k | k in bin] else [k | k in dom_array(bin)] endif } in
  forall (k in used) (sum (i in index_set(bin)) (weight[i] * (bin[i] = k)) <= capacity);

% A load for each number in the range does not suit bins that are many, or far apart.
predicate fzn_bin_packing(int: capacity, array [int] of var int: bin, array [int] of int: weight) =
  if cpsolve_wide(bin) then cpsolve_bins_hold(capacity, bin, weight)
  elseif ub_array(bin) - lb_array(bin) >= 2 * card(dom_array(bin)) then cpsolve_bins_hold(capacity, bin, weight)
  else
    let { array [lb_array(bin)..ub_array(bin)] of var 0..min(capacity, sum(weight)): load } in
    fzn_bin_packing_load(load, bin, weight)
  endif;

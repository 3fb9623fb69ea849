include "seq_precede_chain.mzn";

% The place of x in the order, or 0 if it is not there. No value can precede itself, so none may have two places.
function var int: cpsolve_rank(var int: x, array [int] of int: order) =
  let {
    var 0..length(order): rank;
    constraint forall (k in index_set(order)) (x = order[k] <-> rank = k);
  } in rank;

predicate fzn_value_precede_chain_int(array [int] of int: order, array [int] of var int: xs) =
  let { array [int] of int: values = [v | v in order] } in
  if length(values) = 0 \/ length(xs) = 0 then true
  elseif values = [k | k in index_set(values)] /\ forall (x in xs) (has_bounds(x) /\ ub(x) <= length(values)) then
    seq_precede_chain(xs)
  else seq_precede_chain([cpsolve_rank(x, values) | x in xs])
  endif;

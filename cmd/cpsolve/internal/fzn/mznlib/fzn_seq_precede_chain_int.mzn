include "fzn_value_precede_chain_int.mzn";

% Each place can bring in at most one new value.
predicate fzn_seq_precede_chain_int(array [int] of var int: xs) =
  if length(xs) = 0 then true
  else
    let { int: most = if forall (x in xs) (has_bounds(x)) then min(ub_array(xs), length(xs)) else length(xs) endif } in
    forall (x in xs) (x <= most) /\ cpsolve_value_precedence(xs, [v | v in 1..most])
  endif;

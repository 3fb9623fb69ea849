include "value_precede_chain.mzn";

% The standard library may let an absent variable pass for a 0 in the chain.
predicate fzn_value_precede_chain_int_opt(array [int] of int: order, array [int] of var opt int: xs) =
  let { int: none = min([1] ++ [v | v in order]) - 1 } in value_precede_chain(order, [x default none | x in xs]);

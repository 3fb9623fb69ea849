include "value_precede.mzn";

predicate fzn_value_precede_int_opt(int: before, int: after, array [int] of var opt int: xs) =
  let { int: none = min([1, before, after]) - 1 } in value_precede(before, after, [x default none | x in xs]);

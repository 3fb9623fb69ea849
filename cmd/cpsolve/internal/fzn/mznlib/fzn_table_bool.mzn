predicate cpsolve_table_bool(array [int] of var bool: xs, array [int] of bool: rows);

predicate fzn_table_bool(array [int] of var bool: xs, array [int, int] of bool: tuples) =
  if length(xs) = 0 then card(index_set_1of2(tuples)) > 0 else cpsolve_table_bool(xs, array1d(tuples)) endif;

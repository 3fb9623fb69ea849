predicate cpsolve_count(array [int] of var int: x, int: value, var int: count);

predicate fzn_count_eq(array [int] of var int: x, var int: y, var int: c) =
  if is_fixed(y) then cpsolve_count(x, fix(y), c) else c = sum (v in x) (v = y) endif;

predicate cpsolve_count(array [int] of var int: xs, int: value, var int: n);

predicate fzn_count_eq(array [int] of var int: xs, var int: value, var int: n) =
  if is_fixed(value) then cpsolve_count(xs, fix(value), n) else n = sum (x in xs) (x = value) endif;

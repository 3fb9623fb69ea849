predicate cpsolve_cumulative_opt(
  array [int] of var int: start, array [int] of var int: duration, array [int] of var int: resource, var int: capacity,
  array [int] of var bool: present);

predicate fzn_cumulative_opt(
  array [int] of var opt int: start, array [int] of var int: duration, array [int] of var int: resource, var int: capacity) =
  cpsolve_cumulative_opt([deopt(s) | s in start], duration, resource, capacity, [occurs(s) | s in start]);

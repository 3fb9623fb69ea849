predicate cpsolve_connected(array [int] of int: from, array [int] of int: to, array [int] of var bool: ns, array [int] of var bool: es);

predicate fzn_connected(array [int] of int: from, array [int] of int: to, array [int] of var bool: ns, array [int] of var bool: es) =
  if length(ns) = 0 then false
  else
    let { int: shift = 1 - min(index_set(ns)) } in
    cpsolve_connected([n + shift | n in from], [n + shift | n in to], ns, es)
  endif;

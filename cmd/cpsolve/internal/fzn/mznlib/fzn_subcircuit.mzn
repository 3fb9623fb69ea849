predicate cpsolve_subcircuit(array [int] of var int: next, int: first);

% MiniZinc builds the circuit of optional variables on this.
predicate fzn_subcircuit(array [int] of var int: xs) =
  if length(xs) = 0 then true else cpsolve_subcircuit(xs, min(index_set(xs))) endif;

predicate cpsolve_circuit(array [int] of var int: next, int: first);

% In MiniZinc no node follows itself, not even a lone one.
predicate fzn_circuit(array [int] of var int: xs) =
  if length(xs) <= 1 then length(xs) = 0 else cpsolve_circuit(xs, min(index_set(xs))) endif;

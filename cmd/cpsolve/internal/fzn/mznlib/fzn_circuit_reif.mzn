include "fzn_circuit.mzn";

% A circuit is a walk from the first node that first comes back after as many steps as there are nodes.
predicate fzn_circuit_reif(array [int] of var int: xs, var bool: b) =
  if length(xs) <= 1 then b = (length(xs) = 0)
  else
    let {
      set of int: nodes = index_set(xs);
      int: first = min(nodes);
      int: n = length(xs);
      array [nodes] of var nodes: step;
      array [0..n] of var nodes: walk;
      array [nodes] of var nodes: tour;
    } in
    % A node whose successor is no node follows itself, which spoils the walk.
    forall (i in nodes) ((xs[i] in nodes -> step[i] = xs[i]) /\ (xs[i] in nodes \/ step[i] = i)) /\
    walk[0] = first /\ forall (k in 1..n) (walk[k] = step[walk[k - 1]]) /\
    (b <-> walk[n] = first /\ forall (k in 1..n - 1) (walk[k] != first)) /\
    % The walk prunes little. So the real constraint gets xs if b holds, and otherwise some fixed circuit.
    forall (i in nodes) ((b -> tour[i] = xs[i]) /\ (b \/ tour[i] = first + (i - first + 1) mod n)) /\
    cpsolve_circuit(tour, first)
  endif;

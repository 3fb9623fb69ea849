predicate cpsolve_regular(array [int] of var int: xs, int: states, int: symbols, array [int] of int: next, int: start, set of int: accepting);

predicate fzn_regular(array [int] of var int: xs, int: Q, int: S, array [int, int] of int: d, int: q0, set of int: F) =
  forall (x in xs) (x in 1..S) /\ cpsolve_regular(xs, Q, S, array1d(d), q0, F);

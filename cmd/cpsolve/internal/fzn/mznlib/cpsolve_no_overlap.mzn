predicate cpsolve_no_overlap(array [int] of var int: starts, array [int] of var int: lengths, array [int] of var bool: present);

% MiniZinc forbids a negative length even where the task is absent.
predicate cpsolve_disjunctive(array [int] of var int: starts, array [int] of var int: lengths, array [int] of var bool: present) =
  forall (l in lengths) (l >= 0) /\ cpsolve_no_overlap(starts, lengths, present);

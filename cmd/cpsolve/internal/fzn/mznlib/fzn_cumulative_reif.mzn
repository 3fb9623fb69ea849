% The load only rises when a task starts, so those are the only times to check, however long the horizon.
predicate fzn_cumulative_reif(
  array [int] of var int: start, array [int] of var int: duration, array [int] of var int: resource, var int: capacity,
  var bool: b) =
  b <-> forall (time in start) (
    sum (i in index_set(start)) (resource[i] * (start[i] <= time /\ time < start[i] + duration[i])) <= capacity);

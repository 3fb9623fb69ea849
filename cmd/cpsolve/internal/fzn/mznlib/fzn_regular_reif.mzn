include "fzn_regular.mzn";

% The place of x in the alphabet, or one beyond the last place if it is not there.
function var int: cpsolve_symbol(var int: x, set of int: alphabet) :: promise_total =
  if min(alphabet) = 1 /\ has_bounds(x) /\ dom(x) subset alphabet then x
  else
    let {
      var 1..card(alphabet) + 1: place;
      constraint forall (v in alphabet) (x = v <-> place = v - min(alphabet) + 1);
    } in place
  endif;

% A larger automaton reads any word to its end, and then a last symbol that must tell the truth about it.
predicate cpsolve_regular_verdict(
  array [int] of var int: xs, int: Q, set of int: alphabet, array [int, int] of int: d, int: q0, set of int: F, var bool: b) =
  let {
    int: foreign = card(alphabet) + 1;
    int: no = foreign + 1;
    int: yes = foreign + 2;
    int: lost = Q + 1;
    int: finished = Q + 2;
    array [int] of int: next = [
      if state = finished then 0
      elseif symbol >= no then if (state in F) = (symbol = yes) then finished else 0 endif
      elseif state = lost \/ symbol = foreign then lost
      else let { int: to = d[state, min(alphabet) + symbol - 1] } in if to = 0 then lost else to endif
      endif | state in 1..finished, symbol in 1..yes];
  } in cpsolve_regular([cpsolve_symbol(x, alphabet) | x in xs] ++ [no + bool2int(b)], finished, yes, next, q0, {finished});

predicate fzn_regular_reif(
  array [int] of var int: xs, int: Q, int: S, array [int, int] of int: d, int: q0, set of int: F, var bool: b) =
  cpsolve_regular_verdict(xs, Q, 1..S, d, q0, F, b);

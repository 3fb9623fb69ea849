% Paint an n×n grid so that each line shows its runs. The clues come from a random picture.
include "regular.mzn";
include "random.inc";

opt int: size;
int: n = size default 25;
array [1..n, 1..n] of bool: picture = array2d(1..n, 1..n, [random_below(100, i, j) < 45 | i, j in 1..n]);
int: blank = 1;
int: ink = 2;
array [1..n, 1..n] of var blank..ink: cell;

% A state is a place in the line as it would be with each gap shrunk to one blank.
predicate shows_runs_of(array [int] of bool: line, array [int] of var int: cells) =
  let {
    array [int] of bool: padded = line ++ [false];
    array [int] of int: shape =
      [blank] ++ [if padded[i] then ink else blank endif | i in 1..n + 1 where padded[i] \/ i > 1 /\ padded[max(i - 1, 1)]];
    int: last = length(shape);
  } in regular(cells, last, 2, array2d(1..last, 1..2, [
    if symbol = blank /\ shape[state] = blank then state
    elseif state < last /\ shape[min(state + 1, last)] = symbol then state + 1
    else 0 endif | state in 1..last, symbol in blank..ink
  ]), 1, max(last - 1, 1)..last);

constraint forall (i in 1..n) (shows_runs_of(picture[i, ..], cell[i, ..]) /\ shows_runs_of(picture[.., i], cell[.., i]));

solve :: int_search(array1d(cell), input_order, indomain_max) satisfy;

% Each global that the library passes through, on arrays that do not count from 1.
include "circuit.mzn";
include "count.mzn";
include "cumulative.mzn";
include "inverse.mzn";
include "lex_less.mzn";
include "lex_lesseq.mzn";
include "table.mzn";

array [3..7] of var 3..7: next;
array [3..7] of var 3..7: previous;
array [0..2] of var bool: flag;
array [1..2] of var 0..2: start;
var 1..2: duration;

constraint circuit(next) /\ inverse(next, previous);
constraint lex_less(next, previous) /\ lex_lesseq(flag[0..1], flag[1..2]);
constraint table([flag[0], flag[2]], [| false, true | true, true | false, false |]);
constraint cumulative(start ++ [1], [duration, 2, 1], [2, 1, 1 + flag[1]], 3);
constraint count(start, 0) = flag[0];

solve satisfy;

% Constraints in positive, negative and mixed contexts, with partial functions and sets.
include "all_different.mzn";

array [1..3] of var -2..2: x;
var bool: b;
var set of 0..2: s;

constraint x[1] < x[2] \/ (x[3] = 1 /\ x[1] + x[2] != x[3]) \/ (b /\ 2 * x[1] = x[2] + x[3]);
constraint b -> (x[1] = x[3] \/ x[2] div x[3] >= 1 \/ x[1] in {-2, 0, 2});
constraint (x[1] mod 2 = 0) xor (abs(x[2]) <= x[3]) xor (x[3] in s);
constraint not all_different(x) \/ [2, -1][x[2]] = x[1] \/ max(x) * min(x) < 0;
constraint card(s) <= 1 \/ s subset {0, 2};

solve satisfy;

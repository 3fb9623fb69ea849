% Give five nurses their shifts for n days, against as few of their wishes as possible.
include "count.mzn";
include "table.mzn";
include "random.inc";

opt int: size;
int: n = size default 8;
set of int: Nurse = 1..5;
int: off = 0;
int: day = 1;
int: late = 2;
int: night = 3;
array [Nurse, 1..n] of var off..night: shift;

constraint forall (d in 1..n) (
  count(shift[.., d], day) = 2 /\ count(shift[.., d], late) = 1 /\ count(shift[.., d], night) = 1
);
% Without a day off, a shift starts no earlier than the one before.
array [int, 1..2] of int: rested = [|
  off, off | off, day | off, late | off, night | day, off | day, day | day, late | day, night |
  late, off | late, late | late, night | night, off | night, night |];
constraint forall (p in Nurse, d in 2..n) (table([shift[p, d - 1], shift[p, d]], rested));
constraint forall (p in Nurse) (count(shift[p, ..], night) <= n div 5 + 1);

solve :: int_search([shift[p, d] | d in 1..n, p in Nurse], input_order, indomain_min)
  minimize sum (p in Nurse, d in 1..n) ([random_below(10, p * n + d, s) | s in off..night][shift[p, d] + 1]);

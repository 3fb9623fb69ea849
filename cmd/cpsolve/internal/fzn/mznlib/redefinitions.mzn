% Set variables become arrays of Booleans.
include "nosets.mzn";

% Half-reified forms: b implies the constraint. A comparison with a constant is
% reified in full, since its Boolean is then a literal and costs nothing.
predicate cpsolve_int_eq_imp(var int: x, var int: y, var bool: b);
predicate cpsolve_int_ne_imp(var int: x, var int: y, var bool: b);
predicate cpsolve_int_le_imp(var int: x, var int: y, var bool: b);
predicate cpsolve_int_lt_imp(var int: x, var int: y, var bool: b);

predicate int_eq_imp(var int: x, var int: y, var bool: b) =
  if is_fixed(x) \/ is_fixed(y) then int_eq_reif(x, y, b) else cpsolve_int_eq_imp(x, y, b) endif;
predicate int_ne_imp(var int: x, var int: y, var bool: b) =
  if is_fixed(x) \/ is_fixed(y) then int_ne_reif(x, y, b) else cpsolve_int_ne_imp(x, y, b) endif;
predicate int_le_imp(var int: x, var int: y, var bool: b) =
  if is_fixed(x) \/ is_fixed(y) then int_le_reif(x, y, b) else cpsolve_int_le_imp(x, y, b) endif;
predicate int_lt_imp(var int: x, var int: y, var bool: b) =
  if is_fixed(x) \/ is_fixed(y) then int_lt_reif(x, y, b) else cpsolve_int_lt_imp(x, y, b) endif;

predicate int_lin_eq_imp(array [int] of int: as, array [int] of var int: xs, int: y, var bool: b);
predicate int_lin_ne_imp(array [int] of int: as, array [int] of var int: xs, int: y, var bool: b);
predicate int_lin_le_imp(array [int] of int: as, array [int] of var int: xs, int: y, var bool: b);
predicate array_bool_and_imp(array [int] of var bool: xs, var bool: b);
predicate array_bool_or_imp(array [int] of var bool: xs, var bool: b);
predicate bool_clause_imp(array [int] of var bool: xs, array [int] of var bool: ys, var bool: b);
predicate set_in_imp(var int: x, set of int: s, var bool: b);

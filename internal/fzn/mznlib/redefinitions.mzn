% Set variables become arrays of Booleans.
include "nosets.mzn";

% Half-reified forms: r implies the constraint. A comparison with a constant is
% reified in full, since its Boolean is then a literal and costs nothing.
predicate cpsolve_int_eq_imp(var int: a, var int: b, var bool: r);
predicate cpsolve_int_ne_imp(var int: a, var int: b, var bool: r);
predicate cpsolve_int_le_imp(var int: a, var int: b, var bool: r);
predicate cpsolve_int_lt_imp(var int: a, var int: b, var bool: r);

predicate int_eq_imp(var int: a, var int: b, var bool: r) =
  if is_fixed(a) \/ is_fixed(b) then int_eq_reif(a, b, r) else cpsolve_int_eq_imp(a, b, r) endif;
predicate int_ne_imp(var int: a, var int: b, var bool: r) =
  if is_fixed(a) \/ is_fixed(b) then int_ne_reif(a, b, r) else cpsolve_int_ne_imp(a, b, r) endif;
predicate int_le_imp(var int: a, var int: b, var bool: r) =
  if is_fixed(a) \/ is_fixed(b) then int_le_reif(a, b, r) else cpsolve_int_le_imp(a, b, r) endif;
predicate int_lt_imp(var int: a, var int: b, var bool: r) =
  if is_fixed(a) \/ is_fixed(b) then int_lt_reif(a, b, r) else cpsolve_int_lt_imp(a, b, r) endif;

predicate int_lin_eq_imp(array [int] of int: as, array [int] of var int: bs, int: c, var bool: r);
predicate int_lin_ne_imp(array [int] of int: as, array [int] of var int: bs, int: c, var bool: r);
predicate int_lin_le_imp(array [int] of int: as, array [int] of var int: bs, int: c, var bool: r);
predicate array_bool_and_imp(array [int] of var bool: as, var bool: r);
predicate array_bool_or_imp(array [int] of var bool: as, var bool: r);
predicate bool_clause_imp(array [int] of var bool: as, array [int] of var bool: bs, var bool: r);

% Products learn better than int_pow. But they grow with the exponent, and their bounds overflow long before their values must.
predicate int_pow_fixed(var int: x, int: y, var int: z) =
  if y = 2 then int_times(x, x, z)
  elseif y = 3 /\ has_bounds(x) then
    if max(-lb(x), ub(x)) <= 1000000 then int_times(x * x, x, z) else int_pow(x, y, z) endif
  else int_pow(x, y, z)
  endif;

% Bounds that do not fit 64 bits are left to the solver.
function set of int: cpsolve_pow_bounds(var int: x, var int: y) =
  if not has_bounds(x) \/ not has_bounds(y) then -infinity..infinity
  else
    let { int: size = max([1, -lb(x), ub(x)]); int: most = max(0, ub(y)) } in
    if log2(int2float(size)) * int2float(most) > 60.0 then -infinity..infinity
    else
      let {
        int: greatest = if size = 1 then 1 else pow(size, most) endif;
        int: least =
          if lb(x) > 1 /\ lb(y) >= 0 then pow(lb(x), lb(y))
          elseif lb(x) >= 0 \/ (lb(y) = ub(y) /\ lb(y) mod 2 = 0) then 0
          else -greatest
          endif;
      } in least..greatest
    endif
  endif;

% MiniZinc 2.10's built-in stops with an overflow on such bounds. It stays in use unless both overloads are defined.
function set of int: compute_pow_bounds(var int: x, var int: y) = cpsolve_pow_bounds(x, y);
function set of int: compute_pow_bounds(var int: x, int: y) = cpsolve_pow_bounds(x, y);

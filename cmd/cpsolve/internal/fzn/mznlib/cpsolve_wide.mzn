% Whether a constraint for each pair of xs is much cheaper than one for each of their values.
test cpsolve_wide(array [int] of var int: xs) =
  if length(xs) = 0 \/ exists (x in xs) (not has_bounds(x)) then true
  else card(dom_array(xs)) > 256 + 4 * length(xs)
  endif;

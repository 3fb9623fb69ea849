% A product of y factors would grow with the exponent, and its bounds overflow long before its value must.
predicate int_pow_fixed(var int: x, int: y, var int: z) = if y = 2 then int_times(x, x, z) else int_pow(x, y, z) endif;

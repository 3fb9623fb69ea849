% A fixed pseudo-random number in 0..n-1 for the pair (i, j), so that a model of any size needs no data.
function int: random_below(int: n, int: i, int: j) =
  let {
    int: p = 1000003;
    int: a = (i * 7919 + j * 104729 + 12345) mod p;
    int: b = (a * a + 31 * i + 17) mod p;
  } in (b * b + a) mod p mod n;

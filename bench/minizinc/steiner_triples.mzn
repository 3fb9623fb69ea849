% Triples of 1..n that hold each pair exactly once. The triples are set variables.
% There is no way unless n is 1 or 3 modulo 6.
opt int: size;
int: n = size default 8;
int: triples = n * (n - 1) div 6;
array [1..triples] of var set of 1..n: triple;

constraint forall (t in triple) (card(t) = 3);
constraint forall (i, j in 1..triples where i < j) (card(triple[i] intersect triple[j]) <= 1);
constraint symmetry_breaking_constraint(forall (i in 2..triples) (
  sum (k in 1..n) (pow(2, n - k) * ((k in triple[i - 1]) - (k in triple[i]))) > 0
));

solve satisfy;

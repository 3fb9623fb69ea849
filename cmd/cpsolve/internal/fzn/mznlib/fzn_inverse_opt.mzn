include "all_different.mzn";
include "inverse.mzn";

% Each place gets a stand-in on the other side, and takes that while it is absent. The stand-ins of a pair take each other.
function array [int] of var int: cpsolve_with_stand_ins(array [int] of var opt int: f, array [int] of var opt int: g) =
  let {
    int: f_shift = 1 - min(index_set(f));
    int: g_shift = 1 - min(index_set(g));
  } in
  [(f[i] default (max(index_set(g)) + i + f_shift)) + g_shift | i in index_set(f)] ++
  [(g[j] default (j + g_shift - length(g) - f_shift)) + f_shift + length(g) | j in index_set(g)];

predicate fzn_inverse_opt(array [int] of var opt int: f, array [int] of var opt int: invf) =
  if length(f) = 0 \/ length(invf) = 0 then forall (x in f) (absent(x)) /\ forall (y in invf) (absent(y))
  else
    forall (x in f) (absent(x) \/ deopt(x) in index_set(invf)) /\ forall (y in invf) (absent(y) \/ deopt(y) in index_set(f)) /\
    inverse(cpsolve_with_stand_ins(f, invf), cpsolve_with_stand_ins(invf, f))
  endif;

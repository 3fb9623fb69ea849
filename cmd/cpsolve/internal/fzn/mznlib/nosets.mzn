% A set variable becomes one Boolean for each value that it may hold. This file takes the place of MiniZinc's own,
% which gets empty sets wrong and makes an entry for every number between a set's least and greatest value.

% The compiler gives equal calls one result, so each set and value has one Boolean.
function var bool: cpsolve_flag(var set of int: s, int: value) :: promise_total =
  let { var bool: flag } in flag;

function var set of int: cpsolve_chosen(array [int] of int: values, array [int] of var bool: flags) :: output_only;
function set of int: cpsolve_chosen(array [int] of int: values, array [int] of bool: flags) :: promise_total =
  { values[k] | k in index_set(values) where flags[k] };

% Tells the compiler how to print s, which lets it drop s from the FlatZinc.
function var bool: cpsolve_replaced(var set of int: s) :: promise_total =
  let {
    array [int] of int: values = [v | v in ub(s)];
    array [int] of var bool: flags = [cpsolve_flag(s, v) | v in values];
    constraint (s = cpsolve_chosen(values, flags)) :: is_reverse_map;
  } in true;

function var bool: cpsolve_has(var set of int: s, int: value) :: promise_total =
  if is_fixed(s) then value in fix(s)
  else
    let { constraint cpsolve_replaced(s) } in if value in ub(s) then cpsolve_flag(s, value) else false endif
  endif;

function array [int] of var bool: cpsolve_flags(var set of int: s, set of int: values) :: promise_total =
  let { constraint if is_fixed(s) then true else cpsolve_replaced(s) endif } in [cpsolve_has(s, v) | v in values];

predicate mzn_reverse_map_var(var set of int: x) = if is_fixed(x) then true else cpsolve_replaced(x) endif;

% Membership

% An element is the smaller, unless most of its entries would be gaps. It is not total: x may lie outside it.
predicate cpsolve_member(var int: x, var set of int: s) =
  let { set of int: values = ub(s) } in
  if is_fixed(x) then cpsolve_has(s, fix(x))
  elseif is_fixed(s) then x in fix(s)
  elseif card(values) > 0 /\ max(values) - min(values) < 64 + 4 * card(values) then
    let { set of int: span = min(values)..max(values) } in array1d(span, cpsolve_flags(s, span))[x]
  else exists (v in values) (x = v /\ cpsolve_has(s, v))
  endif;

predicate set_in(var int: x, var set of int: s) = cpsolve_member(x, s);
predicate set_in_reif(var int: x, var set of int: s, var bool: b) = b <-> cpsolve_member(x, s);

predicate set_card(var set of int: s, var int: x) = x = sum(cpsolve_flags(s, ub(s)));

% Comparisons

predicate cpsolve_same(var set of int: s, var set of int: t) =
  forall (v in ub(s) union ub(t)) (cpsolve_has(s, v) = cpsolve_has(t, v));
predicate cpsolve_within(var set of int: s, var set of int: t) =
  forall (v in ub(s)) (cpsolve_has(s, v) -> cpsolve_has(t, v));

% Sets are ordered as the rising lists of their members. At the least value that only one of them holds,
% that one comes first, unless the other's list has ended.
function var bool: cpsolve_before(var set of int: s, var set of int: t, bool: if_equal) :: promise_total =
  let {
    set of int: values = ub(s) union ub(t);
    int: n = card(values);
    array [int] of var bool: in_s = cpsolve_flags(s, values);
    array [int] of var bool: in_t = cpsolve_flags(t, values);
    % Entry k of each speaks of the values from the kth on.
    array [1..n + 1] of var bool: s_goes_on;
    array [1..n + 1] of var bool: t_goes_on;
    array [1..n + 1] of var bool: before;
    constraint not s_goes_on[n + 1] /\ not t_goes_on[n + 1] /\ before[n + 1] = if_equal;
    constraint forall (k in 1..n) (
      (s_goes_on[k] <-> in_s[k] \/ s_goes_on[k + 1]) /\
      (t_goes_on[k] <-> in_t[k] \/ t_goes_on[k + 1]) /\
      (before[k] <->
        (in_s[k] = in_t[k] /\ before[k + 1]) \/
        (in_s[k] /\ not in_t[k] /\ t_goes_on[k + 1]) \/
        (in_t[k] /\ not s_goes_on[k])));
  } in before[1];

predicate set_eq(var set of int: s, var set of int: t) = cpsolve_same(s, t);
predicate set_ne(var set of int: s, var set of int: t) =
  exists (v in ub(s) union ub(t)) (cpsolve_has(s, v) != cpsolve_has(t, v));
predicate set_le(var set of int: s, var set of int: t) = cpsolve_before(s, t, true);
predicate set_lt(var set of int: s, var set of int: t) = cpsolve_before(s, t, false);
predicate set_subset(var set of int: s, var set of int: t) = cpsolve_within(s, t);
predicate set_superset(var set of int: s, var set of int: t) = cpsolve_within(t, s);

predicate set_eq_reif(var set of int: s, var set of int: t, var bool: b) = b <-> cpsolve_same(s, t);
predicate set_ne_reif(var set of int: s, var set of int: t, var bool: b) = b xor cpsolve_same(s, t);
predicate set_le_reif(var set of int: s, var set of int: t, var bool: b) = b <-> cpsolve_before(s, t, true);
predicate set_lt_reif(var set of int: s, var set of int: t, var bool: b) = b <-> cpsolve_before(s, t, false);
predicate set_subset_reif(var set of int: s, var set of int: t, var bool: b) = b <-> cpsolve_within(s, t);
predicate set_superset_reif(var set of int: s, var set of int: t, var bool: b) = b <-> cpsolve_within(t, s);

% Operations

function var set of int: cpsolve_set(set of int: values, array [int] of var bool: flags) :: promise_total =
  if card(values) = 0 then {}
  else
    let {
      var set of values: r;
      array [int] of var bool: own = cpsolve_flags(r, values);
      constraint forall (k in index_set(own)) (own[k] = flags[k]);
    } in r
  endif;

function var set of int: set_union(var set of int: x, var set of int: y) :: promise_total =
  let { set of int: values = ub(x) union ub(y) } in
  cpsolve_set(values, [cpsolve_has(x, v) \/ cpsolve_has(y, v) | v in values]);
function var set of int: set_intersect(var set of int: x, var set of int: y) :: promise_total =
  let { set of int: values = ub(x) intersect ub(y) } in
  cpsolve_set(values, [cpsolve_has(x, v) /\ cpsolve_has(y, v) | v in values]);
function var set of int: set_diff(var set of int: x, var set of int: y) :: promise_total =
  let { set of int: values = ub(x) diff lb(y) } in
  cpsolve_set(values, [cpsolve_has(x, v) /\ not cpsolve_has(y, v) | v in values]);
function var set of int: set_symdiff(var set of int: x, var set of int: y) :: promise_total =
  let { set of int: values = ub(x) union ub(y) } in
  cpsolve_set(values, [cpsolve_has(x, v) != cpsolve_has(y, v) | v in values]);

predicate set_union(var set of int: s, var set of int: t, var set of int: r) = cpsolve_same(r, set_union(s, t));
predicate set_intersect(var set of int: s, var set of int: t, var set of int: r) = cpsolve_same(r, set_intersect(s, t));
predicate set_diff(var set of int: s, var set of int: t, var set of int: r) = cpsolve_same(r, set_diff(s, t));
predicate set_symdiff(var set of int: s, var set of int: t, var set of int: r) = cpsolve_same(r, set_symdiff(s, t));

predicate array_var_set_element(var int: idx, array [int] of var set of int: xs, var set of int: y) =
  idx in index_set(xs) /\
  forall (v in ub(y) union array_union([ub(x) | x in xs])) (
    cpsolve_has(y, v) = array1d(index_set(xs), [cpsolve_has(x, v) | x in xs])[idx]);
predicate array_set_element(var int: idx, array [int] of set of int: xs, var set of int: y) =
  idx in { k | k in index_set(xs) where xs[k] subset ub(y) } /\
  forall (v in ub(y)) (cpsolve_has(y, v) = array1d(index_set(xs), [v in x | x in xs])[idx]);

% Annotations

% The sets are searched in turn, each from its least value. indomain_min puts values in, and indomain_max leaves them out.
function ann: cpsolve_set_search(array [int] of var set of int: x, ann: select, ann: choice, ann: explore) =
  let {
    ann: flag_choice = if choice = indomain_min then indomain_max elseif choice = indomain_max then indomain_min else choice endif;
  } in seq_search([bool_search(cpsolve_flags(s, ub(s)), select, flag_choice, explore) | s in x]);

% MiniZinc 2.10 leaves the first of these to the solver, and 2.6 the second.
function ann: set_search(array [int] of var set of $$E: x, ann: select, ann: choice, ann: explore) =
  cpsolve_set_search(x, select, choice, explore);
function ann: set_search(array [$X] of var set of int: x, ann: select, ann: choice, ann: explore) =
  cpsolve_set_search(array1d(x), select, choice, explore);

% The solver ignores warm starts, and this one would keep its sets in the FlatZinc.
function ann: warm_start(array [int] of var set of int: x, array [int] of set of int: v) = seq_search([]);

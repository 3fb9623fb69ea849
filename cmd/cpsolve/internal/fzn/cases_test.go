package fzn

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

func TestMiniZincAnswers(t *testing.T) {
	installForMiniZinc(t)
	for _, c := range []struct{ flags, model, want string }{
		{"", `var set of 1..2: s; var bool: b; constraint b <-> ({} <= s); solve minimize b; output [show(b)];`, "true/complete"},
		{"", `include "regular.mzn"; array [1..2] of var 0..2: x; var bool: b;
			constraint b -> regular(x, 2, 2, [| 1, 2 | 2, 0 |], 1, {2}); solve minimize x[1]; output [show(x[1])];`, "0/complete"},
		{"", `var 6..1000000000: x; var bool: b; constraint b \/ x in {5, 1000000000}; solve minimize b; output [show(x)];`, "1000000000/complete"},
		{"", `include "alldifferent_except_0.mzn"; array [1..3] of var 0..1000000000: x; constraint alldifferent_except_0(x) /\ x[1] > 0 /\ x[2] > 0;
			solve minimize sum(x); output [show(sum(x))];`, "3/complete"},
		{"", `include "value_precede_chain.mzn"; array [1..2] of var 5..1000000000: x; constraint value_precede_chain([7, 5], x);
			solve minimize sum(x); output [show(sum(x))];`, "12/complete"},
		{"", `var 0..1000000000: n; var 0..1000000: p; constraint p = pow(5, n); solve maximize n; output [show(n)];`, "8/complete"},
		{"", `var 0..1000000: x; constraint pow(x, 5) <= 40000; solve maximize x; output [show(x)];`, "8/complete"},
		{"", `var -1000000000..1000000000: x; var 2..100: n; constraint pow(x, n) = -3125; solve maximize x; output [show(x)];`, "-5/complete"},
		{"-a", `var bool: b; var int: x; constraint if b then x = 1 else x = 2 endif;
			solve :: bool_search([b], input_order, indomain_max) satisfy; output [show(x)];`, "1/2/complete"},
		{"", `var 1..3: i; var int: x; constraint if i = 1 then x = -7 elseif i = 2 then x = 5000000000 else x in {1, 4} endif;
			solve maximize x; output [show(x)];`, "5000000000/complete"},
		{"", `var set of {1, 3, 4}: s; constraint card(s) = 2;
			solve :: warm_start([s], [{3}]) :: set_search([s], input_order, indomain_min, complete) satisfy; output [show(s)];`, "{1,3}/"},
		{"", `enum E = {A, B}; array [1..1, 1..2] of var set of E: s; constraint card(s[1, 2]) = 1;
			solve :: set_search(s, input_order, indomain_min) satisfy; output [show([card(x) | x in s])];`, "[2, 1]/"},
		{"", `var set of 1..3: s; var set of 2..4: t; var set of int: u = s union t; constraint 2 in s /\ card(t) = 1 /\ s = t /\ u = {2};
			solve maximize card(u); output [show([v | v in fix(t)])];`, "[2]/complete"},
	} {
		args := append(strings.Fields(c.flags), "--solver", "cpsolve", "--output-mode", "item", modelFile(t, c.model))
		if got := brief(minizinc(t, args...)); got != c.want {
			t.Errorf("%s\ngot %s, want %s", c.model, got, c.want)
		}
	}
}

func TestWideAndUnboundedAnswers(t *testing.T) {
	const (
		flags  = "var bool: a; var bool: b; var bool: c; var bool: d;"
		either = unbounded + flags + "constraint bool_clause([a, b], []);"
		wide   = "var -1000000000..1000000000: x :: output_var;"
	)
	for _, c := range [][2]string{
		{"var 0..1000000000: x :: output_var; var 0..1000000: p; constraint int_pow(5, x, p); solve maximize x;", "x=8;/complete"},
		{wide + "var -1000000..-1: p; constraint int_pow(-2, x, p); solve maximize x;", "x=19;/complete"},
		{wide + "constraint int_pow(0, x, 0); solve minimize x;", "x=1;/complete"},
		{wide + "constraint int_pow(-1, x, -1); solve minimize x;", "x=-999999999;/complete"},
		{wide + "constraint int_pow(1, x, 2); solve satisfy;", "none"},
		{wide + "constraint int_pow(x, -3, -1); solve maximize x;", "x=-1;/complete"},
		{wide + "constraint int_pow(x, x, 823543); solve satisfy;", "x=7;/"},
		{wide + "var 2..1000000000: n; constraint int_pow(x, n, 1000000007); solve satisfy;", "none"},
		{unbounded + "constraint int_pow(3, x, 81); solve maximize x;", "x=4;/complete"},

		{either + "constraint int_eq_imp(x, -3, a); constraint int_eq_reif(x, 7000000000, b); solve maximize x;", "x=7000000000;/complete"},
		{either + "constraint set_in_imp(y, {2, 9}, a); constraint int_eq_imp(y, 4, b); constraint int_times(y, y, x); solve maximize x;", "x=81;/complete"},
		{either + "constraint int_le_imp(x, 3, a); constraint int_le_imp(x, y, b); solve maximize x;", "x=2147483647;/"},
		{unbounded + "var 1..2: i; constraint array_var_int_element(i, [5, y], x); constraint int_le(i, 1); solve maximize x;", "x=5;/complete"},
		{unbounded + flags + `constraint int_le_imp(x, 5, c); constraint int_le_imp(x, 8, d); constraint bool_clause([a, b, c], []);
			constraint bool_clause([a, c], [b]); constraint bool_clause([b, d], [a]); constraint bool_clause([d], [a, b]); solve maximize x;`, "x=8;/complete"},
		{"predicate int_eq_imp(var int: a, var int: b, var bool: r) = if is_fixed(a) \\/ is_fixed(b) then p(a, b, r) else q(a, b, r) endif;" +
			digit + "constraint int_eq_imp(x, 2, true); solve maximize x;", "x=2;/complete"},
	} {
		if stdout, stderr, _ := solve(t.Context(), c[0], "-t", "20000"); brief(stdout) != c[1] {
			t.Errorf("%s\ngot %s, want %s; %s", c[0], brief(stdout), c[1], stderr)
		}
	}
}

// TestPowerOnBounds uses domains too large for a table.
func TestPowerOnBounds(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for round := range 40 {
		var spans [3]span
		var model strings.Builder
		for i, width := range [3]int{70, 70, 3000} {
			spans[i].lo = random.IntN(width+10) - width - 5
			if spans[i].hi = spans[i].lo + width; i == 2 && round%2 == 0 {
				spans[i] = span{1 + round%4/2, width}.signed(1 - 2*random.IntN(2))
			}
			fmt.Fprintf(&model, "var %d..%d: x%d :: output_var;\n", spans[i].lo, spans[i].hi, i)
		}
		var want []string
		for x := spans[0].lo; x <= spans[0].hi; x++ {
			for y := spans[1].lo; y <= spans[1].hi; y++ {
				if z, ok := power(x, y); ok && spans[2].lo <= z && z <= spans[2].hi {
					want = append(want, fmt.Sprintf("x0 = %d;\nx1 = %d;\nx2 = %d;\n", x, y, z))
				}
			}
		}
		slices.Sort(want)
		stdout, _, _ := solve(t.Context(), model.String()+"constraint int_pow(x0, x1, x2); solve satisfy;", "-a")
		if got, status := split(stdout); !slices.Equal(got, want) || status != completeLine && status != unsatisfiableLine {
			t.Errorf("%v: %d solutions and %q, want %d", spans, len(got), status, len(want))
		}
	}
}

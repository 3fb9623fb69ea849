package fzn

import (
	"context"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"

	"github.com/cpsolve/cpsolve/puzzles"
)

func solve(ctx context.Context, model string, flags ...string) (stdout, stderr string, status int) {
	var out, errs strings.Builder
	status = command(ctx, append(flags, "-"), puzzles.Streams{In: strings.NewReader(model), Out: &out, Err: &errs})
	return out.String(), errs.String(), status
}

// split returns the solutions in sorted order, and what follows them.
func split(output string) (solutions []string, status string) {
	parts := strings.Split(output, solutionLine)
	return slices.Sorted(slices.Values(parts[:len(parts)-1])), parts[len(parts)-1]
}

// brief puts the output on one line.
func brief(output string) string {
	return strings.NewReplacer(solutionLine, "/", completeLine, "complete", unsatisfiableLine, "none", unknownLine, "unknown",
		" = ", "=", "\n", "").Replace(output)
}

const (
	digit     = "var 1..3: x :: output_var;"
	unbounded = "var int: x :: output_var; var int: y;"
	upward    = "solve :: int_search([x], input_order, indomain_min, complete) "
)

func tenSolutions() (text string) {
	for i := range 10 {
		text += fmt.Sprintf("a=array1d(1..1, [%d]);/", i+1)
	}
	return text
}

func TestAnswers(t *testing.T) {
	for _, c := range []struct{ flags, model, want string }{
		{"", digit + "solve satisfy;", "x=1;/"},
		{"-a", digit + upward + "satisfy;", "x=1;/x=2;/x=3;/complete"},
		{"-n 2", digit + upward + "satisfy;", "x=1;/x=2;/"},
		{"-a -n 5", digit + upward + "satisfy;", "x=1;/x=2;/x=3;/complete"},
		{"", digit + upward + "maximize x;", "x=3;/complete"},
		{"-i", digit + upward + "maximize x;", "x=1;/x=2;/x=3;/complete"},
		{"-f -p 2 -r -7 -t 60000", digit + upward + "minimize x;", "x=1;/complete"},
		{"-p 0 -r 18446744073709551615", digit + upward + "minimize x;", "x=1;/complete"},
		{"-n 010 -p 08 -t 090000 -r 09", "var 1..20: x; array [1..1] of var int: a :: output_array([1..1]) = [x];" + upward + "satisfy;", tenSolutions()},
		{"", "solve minimize 4;", "/complete"},
		{"-a", "var 1..3: hidden; solve :: unheard_of(1.5, [nothing]) satisfy;", "/complete"},
		{"-a", "array [1..2] of set of int: s = [1..2, {3, 5}];" + digit + "constraint set_in(x, s[2]); solve satisfy;", "x=3;/complete"},
		{"", "var 3..1: x; solve satisfy;", "none"},
		{"", digit + "var 5..6: y = x; solve satisfy;", "none"},
		{"", digit + "array [1..1] of var 3..9: a = [x]; solve satisfy;", "x=3;/"},
		{"", "array [1..2] of var bool: a :: output_array([0..0, 3..4]) = [true, false]; solve satisfy;", "a=array2d(0..0, 3..4, [true, false]);/"},
		{"", "array [1..0] of var int: a :: output_array([1..0]) = []; solve satisfy;", "a=array1d(1..0, []);/"},
		{"", "array [1..2] of var 1..2: a :: output_array([1..2]); constraint int_lt(a[2], a[1]); solve satisfy;", "a=array1d(1..2, [2, 1]);/"},
		{"-a", digit + "constraint cpsolve_regular([x, x], 2, 2, [2, 1, 0, 2], 1, {1}); solve satisfy;", "x=2;/complete"},
		{"-a", "var -9999..9999: x :: output_var; constraint int_pow(x, 3, -343); solve satisfy;", "x=-7;/complete"},
		{"-a", "var 0..9999: x :: output_var; constraint int_pow(2, x, 1099511627776); solve satisfy;", "x=40;/complete"},

		{"", unbounded + "constraint int_le(5000000000, x); solve minimize x;", "x=5000000000;/complete"},
		{"", unbounded + "constraint int_times(y, y, x); constraint set_in(y, 0..100000); solve maximize x;", "x=10000000000;/complete"},
		{"", unbounded + "constraint int_le(0, y); constraint int_lt(y, x); solve minimize x;", "x=1;/complete"},
		{"", unbounded + "constraint int_le(3, x); constraint int_le(x, 2); solve satisfy;", "none"},
		{"", unbounded + "solve maximize x;", "x=2147483647;/"},
		{"", unbounded + "constraint int_lin_eq([1, -1], [x, y], 9000000000); solve satisfy;", "unknown"},
		{"", digit + "var int: y; var bool: b; constraint int_le_reif(9000000000, y, b); constraint bool2int(b, x); solve satisfy;", "x=1;/"},
		{"", "var bool: x :: output_var; var int: y; constraint int_le_reif(9000000000, y, x); solve maximize x;", "x=false;/"},
	} {
		stdout, stderr, status := solve(t.Context(), c.model, strings.Fields(c.flags)...)
		if got := brief(stdout); got != c.want || status != 0 {
			t.Errorf("%s %s\ngot %s, status %d, want %s; %s", c.flags, c.model, got, status, c.want, stderr)
		}
		if c.want == "unknown" && !strings.Contains(stderr, " is unbounded and only") {
			t.Errorf("%s: the cause is missing from %q", c.model, stderr)
		}
	}
}

func TestSearchAnnotations(t *testing.T) {
	for value, want := range map[string]int{
		"indomain": 1, "indomain_min": 1, "indomain_max": 20, "indomain_median": 3,
		"indomain_middle": 9, "indomain_split": 1, "indomain_reverse_split": 20,
	} {
		stdout, _, _ := solve(t.Context(), "var {1,2,3,9,20}: x :: output_var; solve :: int_search([x], input_order, "+value+", complete) satisfy;")
		if got := brief(stdout); got != fmt.Sprintf("x=%d;/", want) {
			t.Errorf("%s gives %s, want %d", value, got, want)
		}
	}
	// Only the variable that is chosen first gets its greatest value.
	const pair = `var {1,5,6}: x :: output_var; var {2,3,4,7}: y; var bool: b :: output_var; constraint int_lin_le([1, 1], [x, y], 12);
		solve :: seq_search([bool_search([b], input_order, indomain_max, complete), int_search([%s], %s, indomain_max, complete)]) satisfy;`
	for _, c := range [][3]string{
		{"y, x", "input_order", "5"}, {"y, x", "first_fail", "6"}, {"x, y", "anti_first_fail", "5"},
		{"y, x", "smallest", "6"}, {"x, y", "largest", "5"}, {"y, x", "max_regret", "6"},
	} {
		if stdout, _, _ := solve(t.Context(), fmt.Sprintf(pair, c[0], c[1])); brief(stdout) != "x="+c[2]+";b=true;/" {
			t.Errorf("%s gives %s", c[1], brief(stdout))
		}
	}
}

func TestRefusals(t *testing.T) {
	for _, c := range [][3]string{
		{"", "\nvar 0.0..1.0: f;", "stdin:2:1: f is a float"},
		{"", "constraint int_le(1, 2.5);", "2.5 is a float"},
		{"", "var set of 1..3: s;", "s is a set variable"},
		{"", "\n\nconstraint my_own(1);", "stdin:3:1: unknown constraint my_own"},
		{"", "constraint int_times_reif(1, 1, 1, true);", "unknown constraint int_times_reif"},
		{"", "constraint int_le(1);", "int_le takes 2 arguments, not 1"},
		{"", "constraint int_le(1, z);", "z is not declared"},
		{"", digit + digit, "x is declared twice"},
		{"", digit + "constraint bool_clause([x], []);", "expected a Boolean, which x is not"},
		{"", digit + "constraint int_lin_le([x], [x], 1);", "expected a constant, which x is not"},
		{"", digit + "constraint int_lin_le([1, 2], [x], 1);", "as many coefficients as variables"},
		{"", "array [1..2] of int: a = [1];", "a is declared with 2 elements, but has 1"},
		{"", "array [1..1] of int: a = [1]; constraint int_le(a[2], 1);", "a has no element 2"},
		{"", "array [1..1] of var int: a :: output_array([1..2]) = [1];", "do not fit the 1 elements"},
		{"", digit + "constraint cpsolve_regular([x], 1, 1, [2], 1, {1});", "a state that does not exist"},
		{"", "var 0..9223372036854775807: x;", "could overflow"},
		{"", unbounded + "\nconstraint int_lin_ne([1000000000000, 3], [x, y], 1);", "stdin:2: int_lin_ne is refused: its sum could overflow at the term 1000000000000*x"},
		{"-p -1", "", "-p must be"},
		{"-r 18446744073709551616", "", "fits 64 bits"},
		{"-n ten", "", "a whole number"},
		{"-t -1", "", "cannot be negative"},
		{"--nonsense", "", "unknown flag"},
		{"other.fzn", "", "give one FlatZinc file"},
	} {
		stdout, stderr, status := solve(t.Context(), c[1]+"solve satisfy;", strings.Fields(c[0])...)
		if stdout != "" || status != badInput || !strings.Contains(stderr, c[2]) {
			t.Errorf("%s %s\ngot %q, %q, status %d; want %s", c[0], c[1], stdout, stderr, status, c[2])
		}
	}
}

// pigeons is a model whose first solution is easy, and whose optimum takes ages to prove.
func pigeons() string {
	var text strings.Builder
	text.WriteString("var 0..40: holes :: output_var;\n")
	for i := range 40 {
		fmt.Fprintf(&text, "var 1..40: p%d; constraint int_le(p%d, holes);\n", i, i)
		for j := range i {
			fmt.Fprintf(&text, "constraint int_ne(p%d, p%d);\n", i, j)
		}
	}
	return text.String() + "solve minimize holes;\n"
}

func TestTimeLimitKeepsTheBestSolution(t *testing.T) {
	stdout, _, status := solve(t.Context(), pigeons(), "-t", "1000", "-s")
	if !strings.HasPrefix(stdout, "holes = 40;\n"+solutionLine+"%%%mzn-stat: ") || !strings.HasSuffix(stdout, "%%%mzn-stat-end\n") || status != 0 {
		t.Errorf("status %d, output %s", status, stdout)
	}
}

func TestTimeLimitEndsAStalledLoad(t *testing.T) {
	in, writer := io.Pipe()
	defer writer.Close()
	var out strings.Builder
	if status := command(t.Context(), []string{"-t", "10", "-"}, puzzles.Streams{In: in, Out: &out, Err: &out}); status != 0 || out.String() != unknownLine {
		t.Errorf("status %d, output %s", status, out.String())
	}
}

func FuzzLoad(f *testing.F) {
	all := meanings()
	for name, meaning := range all {
		m := newRandomModel(1)
		m.add(name, meaning)
		f.Add(m.text(6, 1))
	}
	f.Fuzz(func(t *testing.T, text string) {
		p, err := load(t.Context(), strings.NewReader(text), "fuzz")
		if err == nil {
			_, err = bind(t.Context(), p)
		}
		if err != nil && !strings.HasPrefix(err.Error(), "fuzz:") {
			t.Errorf("the error names no place: %v", err)
		}
	})
}

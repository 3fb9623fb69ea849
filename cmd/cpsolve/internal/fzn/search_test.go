package fzn

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/cpsolve/cpsolve/formats/flatzinc"
)

func TestWarmStarts(t *testing.T) {
	const vars = "array [1..1] of int: five = [5]; var 1..9: x :: output_var; var bool: b :: output_var; solve :: "
	for annotation, want := range map[string]string{
		"warm_start([x], five) :: warm_start([b], [true])":                                      "x=5;b=true;/",
		"warm_start_array([warm_start([x], [7]), warm_start_array([warm_start([b], [true])])])": "x=7;b=true;/",
		"seq_search([warm_start([x], [12]), int_search([x, b], input_order, indomain_min)])":    "x=9;b=false;/",
		"warm_start([1.5], [2.5]) :: warm_start([{1}], [{2}]) :: warm_start([x, b], [3])":       "x=3;b=false;/",
	} {
		for _, flags := range [][]string{nil, {"-f"}} {
			if out, errs, _ := solve(t.Context(), vars+annotation+" satisfy;", flags...); brief(out) != want {
				t.Errorf("%s %v: %s%s", annotation, flags, out, errs)
			}
		}
	}
}

func TestRunLengths(t *testing.T) {
	for annotation, want := range map[string][]int{
		"restart_luby(10)":           {10, 10, 20, 10, 10, 20, 40, 10},
		"restart_geometric(1.5, 16)": {16, 24, 36, 54},
		"restart_linear(7)":          {7, 14, 21},
		"restart_constant(9)":        {9, 9, 9},
	} {
		p, err := load(t.Context(), strings.NewReader("solve :: "+annotation+" satisfy;"), "test")
		if err != nil || p.goal != flatzinc.Satisfy {
			t.Fatal(err)
		}
		var got []int
		for run := range want {
			got = append(got, p.runLength(run+1))
		}
		if !slices.Equal(got, want) || p.runLength(5000) < 1 {
			t.Errorf("%s: %v", annotation, got)
		}
	}
}

func TestAFixedSearchRestartsIfItCanChooseOtherwise(t *testing.T) {
	var model string
	for i := range 6 {
		model += fmt.Sprintf("var 1..5: x%d;", i)
	}
	for i := range 6 {
		for k := range i {
			model += fmt.Sprintf("constraint int_lin_ne([2, -2], [x%d, x%d], 0);", i, k)
		}
	}
	for orders, want := range map[string]bool{
		"input_order, indomain_random) :: restart_constant(2)": true,
		"dom_w_deg, indomain_min) :: restart_luby(1)":          true,
		"dom_w_deg, indomain_min) :: restart_none":             false,
		"dom_w_deg, indomain_min)":                             false,
		"input_order, indomain_min) :: restart_constant(2)":    false,
	} {
		out, errs, _ := solve(t.Context(), model+"solve :: int_search([x0, x1, x2, x3, x4, x5], "+orders+" satisfy;", "-s")
		if !strings.HasPrefix(out, unsatisfiableLine) || strings.Contains(out, "restarts=0\n") == want {
			t.Errorf("%s: %s%s", orders, out, errs)
		}
	}
}

func TestGapsAndBounds(t *testing.T) {
	const wide = "var 1..100: x :: output_var;" + upward + "maximize x;"
	for _, c := range []struct {
		flags, model, want, unwanted string
	}{
		{"-s", wide, "objectiveBound=100\n", "UNKNOWN"},
		{"-s --gap 0.25", wide, "objective=80\n%%%mzn-stat: objectiveBound=100\n", completeLine},
		{"--gap -1", wide, "--gap must be", solutionLine},
		{"-s", "var int: x :: output_var; solve minimize x;", "objective=", "objectiveBound"},
		{"--gap 0.5", "var int: x :: output_var; solve minimize x;", "--gap is ignored", completeLine},
		{"-s", digit + "constraint int_le(4, x); solve minimize x;", unsatisfiableLine, "objectiveBound"},
	} {
		out, errs, _ := solve(t.Context(), c.model, strings.Fields(c.flags)...)
		if !strings.Contains(out+errs, c.want) || strings.Contains(out, c.unwanted) {
			t.Errorf("%s %s: %s%s", c.flags, c.model, out, errs)
		}
	}
}

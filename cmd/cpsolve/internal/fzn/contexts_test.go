package fzn

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// An unknown is a MiniZinc variable. Each of its values is a list: an integer alone, or a set's members.
type unknown struct {
	name, kind string
	values     [][]int
}

func integer(name string, values ...int) unknown {
	return unknown{name, list(values, "{}"), slices.Collect(slices.Chunk(values, 1))}
}

func subsetOf(name string, members ...int) unknown {
	u := unknown{name, "set of " + list(members, "{}"), [][]int{nil}}
	for _, member := range members {
		for _, smaller := range u.values {
			u.values = append(u.values, append(slices.Clone(smaller), member))
		}
	}
	return u
}

// A formula is a MiniZinc expression and its meaning.
type formula struct {
	text  string
	holds func(v [][]int) bool
}

func modelFile(t *testing.T, text string) string {
	t.Helper()
	file := filepath.Join(t.TempDir(), "model.mzn")
	if err := os.WriteFile(file, []byte(text), 0o666); err != nil {
		t.Fatal(err)
	}
	return file
}

// checkSolutions compares all solutions of a model with brute force.
func checkSolutions(t *testing.T, head string, unknowns []unknown, f formula) {
	t.Helper()
	var shown []string
	for _, u := range unknowns {
		head += fmt.Sprintf("var %s: %s;\n", u.kind, u.name)
		if strings.HasPrefix(u.kind, "set") {
			shown = append(shown, fmt.Sprintf("show([v | v in fix(%s)])", u.name))
		} else {
			shown = append(shown, fmt.Sprintf("show([%s])", u.name))
		}
	}
	model := fmt.Sprintf("%sconstraint %s;\noutput [%s];\n", head, f.text, strings.Join(shown, ", "))
	var want []string
	var visit func(values [][]int, text string)
	visit = func(values [][]int, text string) {
		if len(values) < len(unknowns) {
			for _, v := range unknowns[len(values)].values {
				visit(append(values, v), text+list(v, "[]"))
			}
		} else if f.holds(values) {
			want = append(want, text+"\n")
		}
	}
	visit(nil, "")
	slices.Sort(want)
	wantStatus := completeLine
	if len(want) == 0 {
		wantStatus = unsatisfiableLine
	}
	output := minizinc(t, "--solver", "cpsolve", "-a", "--output-mode", "item", modelFile(t, model))
	if got, status := split(strings.ReplaceAll(output, " ", "")); status != wantStatus || !slices.Equal(got, want) {
		missing := slices.DeleteFunc(slices.Clone(want), func(s string) bool { return slices.Contains(got, s) })
		extra := slices.DeleteFunc(got, func(s string) bool { return slices.Contains(want, s) })
		t.Errorf("status %q, missing %q, extra %q\n%s", status, missing[:min(len(missing), 5)], extra[:min(len(extra), 5)], model)
	}
}

// checkReified tries formulas in positive, negative and mixed contexts. One variable picks the formula, so that they share a run.
func checkReified(t *testing.T, head string, unknowns []unknown, formulas []formula) {
	t.Helper()
	picks := make([]int, len(formulas))
	for i := range picks {
		picks[i] = i
	}
	n := len(unknowns)
	unknowns = append(slices.Clone(unknowns), integer("pick", picks...), integer("truth", 0, 1))
	for pattern, allows := range map[string]func(holds, truth bool) bool{
		"(pick != %d \\/ truth = 0 \\/ (%s))":   func(holds, truth bool) bool { return holds || !truth },
		"(pick != %d \\/ ((%s) -> truth = 1))":  func(holds, truth bool) bool { return truth || !holds },
		"(pick != %d \\/ ((%s) <-> truth = 1))": func(holds, truth bool) bool { return holds == truth },
	} {
		var parts []string
		for i, f := range formulas {
			parts = append(parts, fmt.Sprintf(pattern, i, f.text))
		}
		checkSolutions(t, head, unknowns, formula{strings.Join(parts, " /\\\n"), func(v [][]int) bool {
			return allows(formulas[v[n][0]].holds(v[:n]), v[n+1][0] == 1)
		}})
	}
}

// checkOutright takes a run for each formula and for each negation.
func checkOutright(t *testing.T, head string, unknowns []unknown, formulas []formula) {
	t.Helper()
	for _, f := range formulas {
		checkSolutions(t, head, unknowns, f)
		checkSolutions(t, head, unknowns, formula{"not (" + f.text + ")", func(v [][]int) bool { return !f.holds(v) }})
	}
}

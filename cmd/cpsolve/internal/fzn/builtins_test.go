package fzn

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

// A randomModel has the integers x0..x2 and the Booleans x3..x5.
type randomModel struct {
	*rand.Rand
	domains     [6][]int
	constraints strings.Builder
	checks      []func(values []int) bool
}

// An operand is a variable's number, or -1 and a constant.
type operand struct{ variable, constant int }

func newRandomModel(seed uint64) *randomModel {
	m := &randomModel{Rand: rand.New(rand.NewPCG(seed, 1))}
	for i := range m.domains {
		if m.domains[i] = []int{0, 1}; i < 3 && m.IntN(6) > 0 {
			m.domains[i] = m.subset()
		}
	}
	return m
}

func (m *randomModel) subset() (values []int) {
	for v := -3; v <= 3; v++ {
		if m.IntN(4) > 0 {
			values = append(values, v)
		}
	}
	return values
}

func list(values []int, brackets string) string {
	return brackets[:1] + strings.ReplaceAll(strings.Trim(fmt.Sprint(values), "[]"), " ", ",") + brackets[1:]
}

func (m *randomModel) operand(letter byte) (operand, string) {
	switch constant := m.IntN(5) == 0; {
	case letter == 'i' || letter == 'v' && constant:
		value := m.IntN(6) - 2
		return operand{-1, value}, fmt.Sprint(value)
	case letter == 't' || constant:
		value := m.IntN(2)
		return operand{-1, value}, fmt.Sprint(value == 1)
	}
	variable := m.IntN(3)
	if letter == 'b' {
		variable += 3
	}
	return operand{variable, 0}, fmt.Sprint("x", variable)
}

func (m *randomModel) argument(letter byte, length int) (operands []operand, text string) {
	switch {
	case letter == 's':
		values := m.subset()
		for _, v := range values {
			operands = append(operands, operand{-1, v})
		}
		return operands, list(values, "{}")
	case letter >= 'a':
		o, text := m.operand(letter)
		return []operand{o}, text
	}
	texts := make([]string, length)
	operands = make([]operand, length)
	for i := range operands {
		operands[i], texts[i] = m.operand(letter + 'a' - 'A')
	}
	return operands, "[" + strings.Join(texts, ",") + "]"
}

func (m *randomModel) add(name string, meaning meaning) {
	length, table := m.IntN(4), strings.Contains(name, "table")
	if table || strings.Contains(name, "imum") {
		length = max(length, 1)
	}
	args, texts := make([][]operand, len(meaning.letters)), make([]string, len(meaning.letters))
	for i := range args {
		if args[i], texts[i] = m.argument(meaning.letters[i], length); table {
			length *= m.IntN(9)
		}
	}
	fmt.Fprintf(&m.constraints, "constraint %s(%s);\n", name, strings.Join(texts, ", "))
	given := make([][]int, len(args))
	m.checks = append(m.checks, func(values []int) bool {
		for i, operands := range args {
			given[i] = given[i][:0]
			for _, o := range operands {
				if o.variable >= 0 {
					o.constant = values[o.variable]
				}
				given[i] = append(given[i], o.constant)
			}
		}
		return meaning.holds(given)
	})
}

// text shows the first `shown` variables, and leaves the first `unbounded` without a domain.
func (m *randomModel) text(shown, unbounded int) string {
	var text strings.Builder
	for i, values := range m.domains {
		domain, annotation := list(values, "{}"), ""
		if i >= 3 {
			domain = "bool"
		} else if i < unbounded {
			domain = "int"
		}
		if i < shown {
			annotation = " :: output_var"
		}
		fmt.Fprintf(&text, "var %s: x%d%s;\n", domain, i, annotation)
	}
	return text.String() + m.constraints.String() + "solve satisfy;\n"
}

func (m *randomModel) eachSolution(values []int, visit func([]int)) {
	if len(values) < len(m.domains) {
		for _, v := range m.domains[len(values)] {
			m.eachSolution(append(values, v), visit)
		}
	} else if !slices.ContainsFunc(m.checks, func(holds func([]int) bool) bool { return !holds(values) }) {
		visit(values)
	}
}

func (m *randomModel) compareWithBruteForce(t *testing.T) {
	t.Helper()
	shown, want := 3+m.IntN(2)*3, map[string]bool{}
	m.eachSolution(make([]int, 0, 6), func(v []int) {
		text := fmt.Sprintf("x0 = %d;\nx1 = %d;\nx2 = %d;\n", v[0], v[1], v[2])
		if shown > 3 {
			text += fmt.Sprintf("x3 = %t;\nx4 = %t;\nx5 = %t;\n", v[3] == 1, v[4] == 1, v[5] == 1)
		}
		want[text] = true
	})
	wantStatus := completeLine
	if len(want) == 0 {
		wantStatus = unsatisfiableLine
	}
	stdout, stderr, _ := solve(t.Context(), m.text(shown, 0), "-a")
	if got, status := split(stdout); status != wantStatus || !slices.Equal(got, slices.Sorted(maps.Keys(want))) {
		t.Fatalf("%d solutions and %q, want %d; %s\n%s", len(got), status, len(want), stderr, m.text(shown, 0))
	}
}

func TestEachBuiltinAgainstBruteForce(t *testing.T) {
	all := meanings()
	// Random arguments seldom suit these. TestWrittenModelsKeepTheirSolutions has them.
	structured := strings.Fields("regular no_overlap no_overlap_2d subcircuit routes connected loop")
	for name := range builtins() {
		if _, ok := all[name]; !ok && !slices.Contains(structured, strings.TrimPrefix(name, "cpsolve_")) {
			t.Errorf("%s has no test", name)
		}
	}
	for i, name := range slices.Sorted(maps.Keys(all)) {
		for round := range 12 {
			m := newRandomModel(uint64(100*i + round))
			m.add(name, all[name])
			m.compareWithBruteForce(t)
		}
	}
}

// mixed is a model whose constraints share variables, which merging and literals must survive.
func mixed(all map[string]meaning, names []string, seed uint64) *randomModel {
	m := newRandomModel(seed)
	aliasing := []string{"bool2int", "bool_not", "bool_eq", "int_eq", "int_eq_reif", "int_le_reif", "int_lin_le", "int_lin_eq"}
	for range 2 + m.IntN(3) {
		from := [][]string{names, aliasing}[m.IntN(2)]
		name := from[m.IntN(len(from))]
		m.add(name, all[name])
	}
	return m
}

func TestMixedModelsAgainstBruteForce(t *testing.T) {
	all := meanings()
	names := slices.Sorted(maps.Keys(all))
	for seed := range uint64(1000) {
		mixed(all, names, seed).compareWithBruteForce(t)
	}
}

func TestInferredBoundsKeepEverySolution(t *testing.T) {
	all := meanings()
	names := slices.Sorted(maps.Keys(all))
	inferred := 0
	for seed := range uint64(4000) {
		m := mixed(all, names, seed)
		text := m.text(3, 1+m.IntN(2))
		p, err := load(t.Context(), strings.NewReader(text), "test")
		if err != nil {
			t.Fatal(err)
		}
		if p.settleDomains(); !infinite(p.domain(p.outputs[0].refs[0]).magnitude()) {
			inferred++
		}
		m.domains[0] = []int{-27, -9, -6, -4, -3, -2, -1, 0, 1, 2, 3, 4, 6, 9, 27}
		m.eachSolution(make([]int, 0, 6), func(values []int) {
			for i, o := range p.outputs {
				if p.refuted || !p.domain(o.refs[0]).has(values[i]) {
					t.Fatalf("the solution %v is lost:\n%s", values, text)
				}
			}
		})
	}
	if inferred < 400 {
		t.Errorf("only %d models got bounds", inferred)
	}
}

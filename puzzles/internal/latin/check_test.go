package latin_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/engine/constraint"
	"github.com/cpsolve/cpsolve/puzzles/grid"
	"github.com/cpsolve/cpsolve/puzzles/steps"
)

// A subject is a puzzle, and apart from its model, the plain meaning of each reason that a step may give.
type subject struct {
	model   *engine.Model
	grid    *grid.Grid
	values  []int
	givens  []steps.Candidate
	lines   map[string][]int
	reasons map[string]func(m *engine.Model, cells []engine.Var)
}

func newSubject(m *engine.Model, g *grid.Grid, values []int) *subject {
	s := &subject{model: m, grid: g, values: values, reasons: map[string]func(*engine.Model, []engine.Var){}}
	for len(s.values) < g.Size {
		s.values = append(s.values, len(s.values)+1)
	}
	s.lines = map[string][]int{}
	total := 0
	for _, value := range s.values {
		total += value
	}
	kinds := map[string]func([]engine.Var, int) [][]engine.Var{"row": grid.Rows[engine.Var], "column": grid.Columns[engine.Var]}
	if g.Boxed {
		kinds["box"] = grid.Boxes[engine.Var]
	}
	for kind, lines := range kinds {
		for i, line := range lines(g.Cells, g.Size) {
			for _, x := range line {
				name := fmt.Sprintf("%s %d", kind, i+1)
				s.lines[name] = append(s.lines[name], slices.Index(g.Cells, x))
			}
			s.reasons[fmt.Sprintf("%s %d", kind, i+1)] = func(m *engine.Model, cells []engine.Var) {
				line := lines(cells, g.Size)[i]
				m.Add(constraint.AllDifferent(line...), constraint.Sum(line, total))
			}
		}
	}
	return s
}

// checkPath proves each deduction from no more than it cites, and returns the rules and the hardest level used.
func (s *subject) checkPath(t *testing.T, rules map[string]int) (hardest string) {
	t.Helper()
	p, solution := s.read(t)
	filled, hardest := slices.Clone(s.givens), "easy"
	var ruledOut [][]steps.Candidate // by step
	for step, err := range p.Steps(t.Context(), nil, nil) {
		if err != nil {
			t.Fatal(err)
		}
		var own []steps.Candidate
		for _, d := range step.Deductions {
			rules[d.Rule]++
			known := slices.Clone(own)
			s.checkDeduction(t, d, filled, known, ruledOut)
			own = append(own, d.RulesOut...)
		}
		if last := step.Deductions[len(step.Deductions)-1]; *last.Fills != step.Candidate || solution[step.Row*s.grid.Size+step.Column] != step.Value {
			t.Fatalf("wrong step: %s", step.Text(0))
		}
		filled, ruledOut = append(filled, step.Candidate), append(ruledOut, own)
		levels := []string{"easy", "medium", "hard", "extreme"}
		hardest = levels[max(slices.Index(levels, hardest), slices.Index(levels, step.Level))]
	}
	if grade, err := p.Grade(t.Context()); len(filled) != len(solution) || err != nil || grade.String() != hardest {
		t.Fatalf("the path fills %d cells and is %s, but the grade is %v (%v)", len(filled), hardest, grade, err)
	}
	return hardest
}

func (s *subject) read(t *testing.T) (*steps.Reasoner, []int) {
	t.Helper()
	puzzle := s.grid.Reasoning(s.model)
	solutions, err := puzzle.Solutions(t.Context())
	if err != nil || len(solutions) != 1 {
		t.Fatalf("%d solutions, error %v", len(solutions), err)
	}
	p, err := steps.New(puzzle, solutions[0])
	if err != nil {
		t.Fatal(err)
	}
	return p, solutions[0]
}

func (s *subject) checkDeduction(t *testing.T, d steps.Deduction, filled, known []steps.Candidate, ruledOut [][]steps.Candidate) {
	t.Helper()
	if d.Rule == "trial" { // it rests on the whole puzzle, whose one solution the caller compares it with
		return
	}
	if d.Chain == nil {
		for _, number := range d.Cites {
			known = slices.Concat(known, ruledOut[number-1])
		}
		if !s.follows(t, d, filled, known) {
			t.Fatalf("this does not follow from %q: %s", d.Reasons, d.Text)
		}
		if d.Rule == "aic" || strings.HasSuffix(d.Rule, "-chain") {
			s.checkLinks(t, d, filled, known)
		}
		return
	}
	filled = slices.Concat(filled, d.RulesOut)
	for _, link := range d.Chain {
		s.checkDeduction(t, link, filled, known, ruledOut)
		if known = slices.Concat(known, link.RulesOut); link.Fills != nil {
			filled = append(filled, *link.Fills)
		}
	}
	if len(d.RulesOut) != 1 || d.Chain[len(d.Chain)-1].Rule != "contradiction" {
		t.Fatalf("the chain refutes nothing: %s", d.Text)
	}
}

// follows reports whether the reasons and the facts leave no way for the conclusion to be false.
func (s *subject) follows(t *testing.T, d steps.Deduction, filled, ruledOut []steps.Candidate) bool {
	t.Helper()
	m := engine.NewModel()
	var cells []engine.Var
	for range s.grid.Cells {
		cells = append(cells, m.IntVarOf(s.values...))
	}
	is := func(c steps.Candidate) engine.Lit { return cells[c.Row*s.grid.Size+c.Column].Eq(c.Value) }
	for _, c := range filled {
		m.Add(is(c))
	}
	for _, c := range ruledOut {
		m.Add(is(c).Not())
	}
	for _, name := range d.Reasons {
		isClue := strings.HasPrefix(name, "clue") || strings.Contains(name, "cage")
		if s.reasons[name] == nil || isClue && !strings.Contains(d.Text, name[1:]) {
			t.Fatalf("the reason %q is unknown, or not in the text: %s", name, d.Text)
		}
		s.reasons[name](m, cells)
	}
	var doubts []engine.Lit
	for _, c := range d.RulesOut {
		doubts = append(doubts, is(c))
	}
	if d.Fills != nil {
		doubts = append(doubts, is(*d.Fills).Not())
	}
	if d.Rule != "contradiction" {
		m.Add(constraint.Clause(doubts...))
	}
	_, err := engine.First(t.Context(), m)
	return errors.Is(err, engine.ErrNoSolution) && (doubts != nil || d.Rule == "contradiction")
}

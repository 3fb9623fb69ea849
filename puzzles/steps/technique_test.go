package steps_test

import (
	"encoding/json"
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/engine/constraint"
	"github.com/cpsolve/cpsolve/puzzles"
	"github.com/cpsolve/cpsolve/puzzles/steps"
)

func own(difficulty puzzles.Difficulty, find func(*steps.State) bool) steps.Technique {
	return steps.Technique{Rule: "own", Name: "Own", Difficulty: difficulty, Find: find}
}

func reasonerOf(t *testing.T, p steps.Puzzle, solution ...int) *steps.Reasoner {
	t.Helper()
	r, err := steps.New(p, solution)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func allSteps(t *testing.T, r *steps.Reasoner, filled ...int) (path []steps.Step) {
	t.Helper()
	for step, err := range r.Steps(t.Context(), filled, nil) {
		if err != nil {
			t.Fatal(err)
		}
		path = append(path, step)
	}
	return path
}

func TestOneDeductionFillsManyEntries(t *testing.T) {
	const n = 30000
	all := own(puzzles.Medium, func(s *steps.State) bool {
		for entry := range n {
			s.Fill(entry, 0)
		}
		return s.Conclude(func(w *steps.Why) { w.Say("the row is empty") })
	})
	path := allSteps(t, reasonerOf(t, row(n, all), make([]int, n)...), 0)
	if len(path) != 1 || len(path[0].Filled()) != n-1 || path[0].Entry != 1 || path[0].Level != "medium" {
		t.Fatalf("%d steps, of which the first fills %d entries", len(path), len(path[0].Filled()))
	}
	data, err := json.Marshal(path[0])
	for _, want := range []string{`{"cell":"r1c2","row":0,"column":1,"value":0,"says":"r1c2 is white","also":[`, `"technique":"Own"`, `"also_fills":[`} {
		if !strings.Contains(string(data), want) {
			t.Errorf("the JSON lacks %s (%v)", want, err)
		}
	}
}

func TestFaultyTechniquesAreErrors(t *testing.T) {
	for name, technique := range map[string]steps.Technique{
		"a wrong value":       own(puzzles.Easy, func(s *steps.State) bool { s.Fill(0, 1); return s.Conclude(nil) }),
		"an unknown value":    own(puzzles.Easy, func(s *steps.State) bool { s.Fill(0, 7); return s.Conclude(nil) }),
		"a wrong elimination": own(puzzles.Easy, func(s *steps.State) bool { s.RuleOut(0, s.SetOf(0, 0)); return s.Conclude(nil) }),
		"a contradiction":     own(puzzles.Easy, func(s *steps.State) bool { return s.Contradict(nil) }),
		"no progress":         own(puzzles.Easy, func(*steps.State) bool { return true }),
		"no conclusion":       own(puzzles.Easy, func(s *steps.State) bool { s.Fill(0, 0); return false }),
		"no withdrawal":       own(puzzles.Easy, func(s *steps.State) bool { s.Suppose(0, 1); return true }),
		"no difficulty":       own(0, sandwich.Find),
	} {
		if grade, err := reasonerOf(t, row(2, technique), 0, 0).Grade(t.Context()); err == nil || !strings.Contains(err.Error(), `"own"`) {
			t.Errorf("%s: grade %v, error %v", name, grade, err)
		}
	}
}

func TestTrialIsTheLastResort(t *testing.T) {
	r := reasonerOf(t, row(3, sandwich), 1, 0, 1)
	var rules []string
	for _, step := range allSteps(t, r, 0) {
		rules = append(rules, step.Deductions[0].Rule)
	}
	if grade, err := r.Grade(t.Context()); !slices.Equal(rules, []string{"trial", "sandwich"}) || grade != puzzles.Extreme {
		t.Errorf("rules %v, grade %v, error %v", rules, grade, err)
	}
}

func TestChainShowsItsLinks(t *testing.T) {
	// In this row of three, a shaded first cell is said to need a shaded second, and that to be impossible.
	refute := own(puzzles.Hard, func(s *steps.State) bool {
		if s.Filled(0) {
			return false
		}
		s.Suppose(0, 1)
		s.Give(2, 1)
		s.Fill(1, 1)
		s.Conclude(func(w *steps.Why) { w.Uses(0); w.Reasons("a"); w.Say("it needs a neighbour") })
		s.Contradict(func(w *steps.Why) { w.Uses(1); w.Reasons("b"); w.Say("but that is too many") })
		chain := s.Withdraw(1)
		if s.Open() != 3 || s.Candidates(1).Len() != 2 {
			t.Error("the supposition has left traces")
		}
		s.Fill(0, 0)
		return s.Conclude(func(w *steps.Why) { w.Chain = chain })
	})
	step := allSteps(t, reasonerOf(t, row(3, refute), 0, 0, 0))[0]
	want := `1. r1c1 is white (hard)
     r1c1 is white. Suppose instead that r1c1 is shaded:
       It needs a neighbour (r1c1 is shaded), so r1c2 is shaded.
       But that is too many (r1c2 is shaded).`
	if d := step.Deductions[0]; step.Text(1) != want || !slices.Equal(d.Reasons, []string{"a", "b"}) || d.Chain[1].Rule != "contradiction" {
		t.Errorf("%s\nwith the reasons %v", step.Text(1), d.Reasons)
	}
}

func TestSolveKeepsToItsLimit(t *testing.T) {
	p := row(3, own(puzzles.Medium, sandwich.Find))
	p.Givens = []steps.Given{{Entry: 0, Value: 1}, {Entry: 2, Value: 1}}
	s, err := p.Start(t.Context(), nil)
	if err != nil {
		t.Fatal(err)
	}
	for range 2 {
		if solved, _ := s.Solve(puzzles.Easy); solved {
			t.Error("easy reasoning solves it")
		}
		if solved, hardest := s.Solve(puzzles.Hard); !solved || hardest != puzzles.Medium {
			t.Errorf("solved %v, by %v reasoning", solved, hardest)
		}
		s.Restart(t.Context())
	}
}

func TestMistakesNameWhatTheyBreak(t *testing.T) {
	p := row(4)
	x := func(entry int) engine.Var { return p.Entries[entry].Var }
	p.Givens = []steps.Given{{Entry: 3, Value: 0}}
	p.Clues = []steps.Clue{{Name: "the 1", Constraints: []engine.Constraint{constraint.Sum([]engine.Var{x(0), x(1)}, 1)}}}
	mistakes, err := reasonerOf(t, p, 1, 0, 0, 0).Mistakes(t.Context(), map[int]int{0: 1, 1: 1, 2: 1, 3: 1})
	var got []string
	for _, m := range mistakes {
		got = append(got, m.Text)
	}
	if !slices.Equal(got, []string{
		`"r1c2 is shaded" is wrong: the 1 cannot be made with it.`,
		`"r1c3 is shaded" is wrong: a search finds no solution with it.`,
		`"r1c4 is shaded" is wrong: the puzzle gives another value there.`,
	}) {
		t.Errorf("%q, error %v", got, err)
	}
}

func TestEachEntryMayHave64Values(t *testing.T) {
	m := engine.NewModel()
	p := steps.Puzzle{Model: m, OwnTechniquesOnly: true, Entries: []steps.Entry{{Var: m.IntVar(1, 64)}, {Var: m.IntVar(101, 164)}}}
	if path := allSteps(t, reasonerOf(t, p, 64, 164)); len(path) != 2 || path[0].Value+path[1].Value != 64+164 {
		t.Errorf("%+v", path)
	}
	p.Entries[1].Var = m.IntVar(0, 64)
	if _, err := steps.New(p, []int{1, 1}); !errors.Is(err, steps.ErrTooWide) {
		t.Errorf("error %v", err)
	}
}

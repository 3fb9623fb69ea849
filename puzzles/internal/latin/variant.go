package latin

import (
	"cmp"
	"errors"
	"slices"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/puzzles"
	"github.com/cpsolve/cpsolve/puzzles/internal/prose"
	"github.com/cpsolve/cpsolve/puzzles/steps"
)

// VariantTechniques is [Techniques] and two more, which find nothing in a plain Sudoku: one for lines
// of any shape, such as a jigsaw's or a knight's move, and one for clues with too many fillings to list.
// Its sentences are shorter, since such clues are long.
func VariantTechniques(s *steps.State) ([]steps.Technique, error) {
	a, err := read(s)
	if err != nil {
		return nil, err
	}
	a.terse = true
	return append(a.techniques(),
		steps.Technique{Rule: "line-with-line", Name: "Common Peer", Difficulty: puzzles.Medium, Headed: true, Find: func(*steps.State) bool { return a.findCommonPeer() }},
		steps.Technique{Rule: clueRule, Name: clueName, Difficulty: puzzles.Medium, Headed: true, Find: func(*steps.State) bool { return a.findInWideClue() }},
	), nil
}

// findCommonPeer looks for a cell that sees every place that a full line has for a value.
func (a *attempt) findCommonPeer() bool {
	var places [64]set
	for l := range a.lines {
		if !a.lines[l].full {
			continue
		}
		for v := range a.places(l, &places).Places() {
			cells := pick(a.lines[l].cells, places[v])
			for peer, candidates := range a.candidates {
				if candidates>>v&1 != 0 && !a.lines[l].has[peer] && !slices.ContainsFunc(cells, func(cell int) bool { return a.sharedLine(peer, cell) < 0 }) {
					a.RuleOut(peer, 1<<v)
					return a.Conclude(a.whyCommonPeer(l, v, peer, cells))
				}
			}
		}
	}
	return false
}

func (a *attempt) whyCommonPeer(l, v, peer int, cells []int) func(*steps.Why) {
	return func(w *steps.Why) {
		var ways []string
		for _, cell := range cells {
			if name := a.lines[a.sharedLine(peer, cell)].name; !slices.Contains(ways, name) {
				ways = append(ways, name)
			}
		}
		a.lacksElsewhere(w, l, 1<<v, func(_, cell int) bool { return slices.Contains(cells, cell) })
		w.Reasons(ways...)
		w.Say("%s has places for %d only in %s, and %s sees each of them by %s",
			a.lines[l].name, a.values[v], a.cellList(cells), a.entries[peer].Name, prose.List(ways, "or"))
	}
}

// findInWideClue has the engine find the values that are in no filling of a clue with no table.
// It first assumes only the filled cells, so that a step cites little.
func (a *attempt) findInWideClue() bool {
	assumed := make([]set, len(a.domains))
	for level, open := range [...][]set{a.domains, a.candidates} {
		for cell := range assumed {
			assumed[cell] = cmp.Or(a.filled[cell], open[cell])
		}
		for number := range a.clues {
			c := &a.clues[number]
			if n := choices(c.Cells, assumed); c.Table == nil && !a.Supposing() && n != c.searchedWith[level] {
				if c.searchedWith[level] = n; a.searchClue(c, assumed) {
					return true
				}
			}
		}
	}
	return false
}

func (a *attempt) searchClue(c *clueState, assumed []set) bool {
	m, vars := c.alone(assumed)
	values, err := engine.NewSolver(m).Candidates(a.Context(), vars)
	cite := func(w *steps.Why) {
		a.nameClue(w, c)
		for _, cell := range c.Cells {
			w.Lacks(cell, ^assumed[cell])
		}
	}
	if errors.Is(err, engine.ErrNoSolution) {
		return a.Contradict(func(w *steps.Why) {
			cite(w)
			w.Say("but then %s cannot be filled", a.clueInLines(c))
		})
	}
	if a.Fail(err); err != nil {
		return false
	}
	for i, cell := range c.Cells {
		a.RuleOut(cell, ^a.SetOf(cell, values[i]...))
	}
	return a.Found() && a.Conclude(func(w *steps.Why) {
		cite(w)
		w.Say("%s cannot be completed with %s", a.clueInLines(c), w.RuledOutList("or"))
	})
}

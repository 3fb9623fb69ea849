package latin_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	format "github.com/cpsolve/cpsolve/formats/sudoku"
	"github.com/cpsolve/cpsolve/puzzles"
	"github.com/cpsolve/cpsolve/puzzles/grid"
	"github.com/cpsolve/cpsolve/puzzles/internal/latin"
	"github.com/cpsolve/cpsolve/puzzles/steps"
	"github.com/cpsolve/cpsolve/puzzles/sudoku"
)

// examples are generated puzzles, each under words that its path should say.
var examples = map[string]string{
	"Pointing":          "...........2.8..65.31.69..4.2.9.......43.87.......7.4.6..12.59.54..7.8...........",
	"Claiming":          ".7..1.495...5......29.....8....4513.9.......4.5479....7.....84......4...481.6..2.",
	"Skyscraper":        "...1.3.5.......4.7.3...89..9...7...2..43.91..1...6...4..75...1.3.8.......4.6.7...",
	"Two-String Kite":   "..41..6...1...7......3.451.54........79.2.45........61.914.6......9...7...5..39..",
	"Turbot Fish":       "..84....5..6...7..7..5...8..4..7...26.7...8.39...1..7..2...3..8..3...2..8....96..",
	"XY-Wing":           "2..8.....79.2....8.5.6..3....8..3.4..3.4.7.5..4.5..2....5..2.3.1....8.27.....9..4",
	"XYZ-Wing":          "..69.1....1..6..7.48...3.....3..9.4...7.8.9...2.6..1.....3...57.3..5..9....7.84..",
	"W-Wing":            ".78...24...9...71.2.4..8......3...8.4..1.6..9.3...2......8..5.7.43...1...67...89.",
	"Empty Rectangle":   "6..3.18.24....5...3...2.7....5...19.8.......6.94...3....6.5...8...2....99.27.4..3",
	"a colour trap":     "..3..6.7..........41..5..36.5.96.2..2..3.5..8..6.48.5.83..2..95..........2.4..3..",
	"a colour wrap":     "..62...5..2..8.7.64....7.9...8.3..7....6.5....5..7.3...3.4....75.1.9..2..6...81..",
	"Finned X-Wing":     "...9.....5.4.3..1.3.......721.8.3...4.7...3.5...2.7.687.......3.3..1.2.9.....5...",
	"Sashimi X-Wing":    "1...7...2.758...9......98..6..13..7...........3..46..8..63......9...148.7...5...9",
	"Finned Swordfish":  ".45..3.8.7...1....9.84..6.....9..8.5.8.7.5.1.5.1..6.....3..41.8....6...9.7.1..54.",
	"Sashimi Swordfish": ".69...4....49...3.8..2....7.8.5.9..4....3....9..1.8.2.4....5..9.5...13....3...15.",
}

func sudokuSubject(line string) (s *subject) {
	for p, err := range format.Read(strings.NewReader(line), "", format.Options{}) {
		m, g, err := sudoku.Model(must(p, err))
		s = newSubject(must(m, err), g, nil)
		for _, given := range p.Givens {
			s.givens = append(s.givens, steps.Candidate{Row: given.Row, Column: given.Column, Value: given.Value})
		}
	}
	return s
}

func TestPatternsAreNamedAndFollow(t *testing.T) {
	for words, line := range examples {
		s, found := sudokuSubject(line), false
		s.checkPath(t, map[string]int{})
		p, _ := s.read(t)
		for step, err := range p.Steps(t.Context(), nil, nil) {
			for _, d := range must(step, err).Deductions {
				found = found || strings.HasPrefix(d.Text, words+": ") || strings.Contains(d.Text, ": "+words)
				if d.Rule != "trial" && (!slices.Contains(latin.Names(), d.Technique) || !strings.HasPrefix(d.Text, d.Technique) || strings.Contains(d.Text, "%!")) {
					t.Errorf("the technique %q says: %s", d.Technique, d.Text)
				}
			}
		}
		if !found {
			t.Errorf("no step of %s says %q", line, words)
		}
	}
}

// On these, patterns taken early would change what the short chains go on to find.
func TestPathBearsOutTheGrade(t *testing.T) {
	for line, want := range map[string]string{
		"...4...26....75.4.1..2....3...8...3..31...25..6...3...6....8..2.1.72....49...6...": "hard",
		"6.42...7....74...1...3..86.1.....7.8..3...6..8.7.....3.26..1...4...97....8...25.6": "hard",
		"2....4....3...712.7....3..6..1.96.5...7...9...9.37.2..4..7....9.561...7....5....8": "extreme",
	} {
		if got := sudokuSubject(line).checkPath(t, map[string]int{}); got != want {
			t.Errorf("%s is %s, not %s", line, got, want)
		}
	}
}

func emptyDraft(t *testing.T, size int) *latin.Draft {
	t.Helper()
	s := sudokuSubject(strings.Repeat(".", size*size))
	return must(latin.NewDraft(t.Context(), s.grid.Reasoning(s.model)))
}

func TestNeedsIsTrueOfTheHardestTechniqueAlone(t *testing.T) {
	d := emptyDraft(t, 9)
	for _, want := range []string{"Skyscraper", "XY-Wing", "W-Wing"} {
		for _, name := range append(latin.Names(), "Guessing") {
			d.Restart(t.Context(), nil)
			for _, given := range sudokuSubject(examples[want]).givens {
				d.Give(given.Row*9+given.Column, given.Value)
			}
			if needs := d.Needs(name); needs != (name == want) {
				t.Errorf("the example of %s: Needs(%q) is %v", want, name, needs)
			}
		}
	}
}

// Each pattern in turn works alone on random pencil marks around a full grid.
func TestEachPatternKeepsASolution(t *testing.T) {
	names, random := latin.Names(), rand.New(rand.NewPCG(1, 2))
	first, last := slices.Index(names, "Skyscraper"), slices.Index(names, "Sashimi Jellyfish")
	drafts := map[int]*latin.Draft{6: emptyDraft(t, 6), 9: emptyDraft(t, 9), 16: emptyDraft(t, 16)}
	for _, name := range names[first : last+1] {
		occurs := false
		for _, size := range append(slices.Repeat([]int{6, 9, 9, 9}, 8), 16) {
			d := drafts[size]
			d.Restart(t.Context(), nil)
			d.Without(slices.DeleteFunc(slices.Clone(names), func(other string) bool { return other == name })...)
			solution := markAtRandom(d, size, random)
			_, hardest := d.Solve(puzzles.Extreme)
			occurs = occurs || hardest == puzzles.Extreme
			for cell, value := range solution {
				if !d.Can(cell, value) || d.Err() != nil {
					t.Fatalf("%s rules out the solution of a %d×%[2]d at cell %d (%v)", name, size, cell, d.Err())
				}
			}
		}
		if !occurs {
			t.Errorf("%s never occurs", name)
		}
	}
}

// markAtRandom leaves each cell its value in a full grid, and one to three others. It returns that grid.
func markAtRandom(d *latin.Draft, size int, random *rand.Rand) (solution []int) {
	height, width := grid.BoxShape(size)
	for cell := range size * size {
		row, column := cell/size, cell%size
		solution = append(solution, (row%height*width+row/height+column)%size+1)
		kept := d.SetOf(cell, solution[cell])
		for wanted := 2 + random.IntN(3); kept.Len() < wanted; {
			kept |= 1 << random.IntN(size)
		}
		d.RuleOut(cell, ^kept)
	}
	d.Conclude(nil)
	return solution
}

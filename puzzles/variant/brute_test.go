package variant

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/formats/variants"
	"github.com/cpsolve/cpsolve/puzzles/board"
	"github.com/cpsolve/cpsolve/puzzles/internal/sattest"
)

// A meaning is a rule in plain Go, which shares no code with its Means.
type meaning struct {
	holds func(s square, c variants.Clue) bool
	// numbers, if set, draws a clue's numbers. By default they are digits, as many as the syntax allows.
	numbers func(r *rand.Rand, size int, c variants.Clue) []int
	// beside are rules of which a few clues are added. Their meanings must be in the same map.
	beside []string
}

// A square is a puzzle with a digit for each cell, row by row, or 0 for none yet.
type square struct {
	*variants.Puzzle
	digits []int
}

func (s square) at(c variants.Cell) int { return s.digits[c.Row*s.Size+c.Column] }

func (s square) of(cells []variants.Cell) (digits []int) {
	for _, c := range cells {
		digits = append(digits, s.at(c))
	}
	return digits
}

func (s square) has(c variants.Cell) bool {
	return min(c.Row, c.Column) >= 0 && max(c.Row, c.Column) < s.Size
}

func (s square) cell(i int) variants.Cell { return variants.Cell{Row: i / s.Size, Column: i % s.Size} }

// region returns a number for a cell's box or region, or -1.
func (s square) region(c variants.Cell) int {
	switch {
	case s.BoxRows > 0:
		return c.Row/s.BoxRows*s.Size + c.Column/s.BoxColumns
	case s.Regions != nil:
		return s.Regions[c.Row*s.Size+c.Column]
	}
	return -1
}

// fillings calls visit for each way to fill the blanks with no repeat in a house, until it returns false.
func (s square) fillings(visit func() bool) {
	var rows, columns [variants.MaxSize]int
	regions := make([]int, len(s.digits)+1)
	toggle := func(c variants.Cell) {
		bit := 1 << s.at(c)
		rows[c.Row] ^= bit
		columns[c.Column] ^= bit
		if s.region(c) >= 0 {
			regions[s.region(c)+1] ^= bit
		}
	}
	var blanks []int
	for i, digit := range s.digits {
		if toggle(s.cell(i)); digit == 0 {
			blanks = append(blanks, i)
		}
	}
	var fill func(blanks []int) bool
	fill = func(blanks []int) bool {
		if len(blanks) == 0 {
			return visit()
		}
		i, c, more := blanks[0], s.cell(blanks[0]), true
		taken := rows[c.Row] | columns[c.Column] | regions[s.region(c)+1]
		for s.digits[i] = 1; more && s.digits[i] <= s.Size; s.digits[i]++ {
			if taken>>s.digits[i]&1 == 0 {
				toggle(c)
				more = fill(blanks[1:])
				toggle(c)
			}
		}
		s.digits[i] = 0
		return more
	}
	fill(blanks)
}

// checkMeanings compares the solutions of random puzzles with those found by brute force, for each rule.
func checkMeanings(t *testing.T, meanings map[string]meaning) {
	t.Helper()
	for _, name := range slices.Sorted(maps.Keys(meanings)) {
		t.Run(name, func(t *testing.T) {
			r, kept, cut := rand.New(rand.NewPCG(1, 2)), 0, 0
			for trial := range 3 * len(testLayouts) {
				s := randomSquare(r, trial%len(testLayouts))
				for _, rule := range slices.Concat([]string{name}, meanings[name].beside, meanings[name].beside) {
					s.Clues = append(s.Clues, s.likelyClue(r, rule, meanings[rule], trial%4 != 0))
				}
				if ruleNamed(Rules(), name).NeedsRegions && !inRegions(s.Puzzle, s.Clues[0].Cells) || (name == "between" || name == "double-arrow") && len(s.Clues[0].Cells) < 3 {
					continue
				}
				want, of := compareWithBruteForce(t, r, s, meanings)
				kept, cut = kept+want, cut+of-want
			}
			if kept == 0 || cut == 0 {
				t.Errorf("the rule kept %d grids and refused %d, which shows too little", kept, cut)
			}
		})
	}
}

// compareWithBruteForce gives some digits of a grid, and returns how many of their completions are solutions.
func compareWithBruteForce(t *testing.T, r *rand.Rand, s square, meanings map[string]meaning) (solutions, completions int) {
	t.Helper()
	clues := slices.Clone(s.Clues)
	fits := func() bool {
		return !slices.ContainsFunc(clues, func(c variants.Clue) bool { return !meanings[c.Rule].holds(s, c) })
	}
	// Hardly any grid fits a rule on the whole of it by chance. Finding one can be a hard puzzle.
	if len(clues[0].Cells) == 0 && (s.Size == 6 || s.Size == 9 && len(clues) == 1 && clues[0].Rule != "disjoint-groups") {
		for _, found := range solutionsOf(t, s.Puzzle, engine.WithLimit(1)) {
			s.digits = found
		}
	}
	s.blankSome(r)
	for i, digit := range s.digits {
		if digit != 0 {
			s.Clues = append(s.Clues, variants.Clue{Rule: "given", Cells: []variants.Cell{s.cell(i)}, Numbers: []int{digit}})
		}
	}
	var want [][]int
	s.fillings(func() bool {
		if completions++; fits() {
			want = append(want, slices.Clone(s.digits))
		}
		return true
	})
	got := solutionsOf(t, s.Puzzle)
	if slices.SortFunc(got, slices.Compare); !slices.EqualFunc(got, want, slices.Equal) {
		t.Fatalf("%d solutions, want %d, for %s", len(got), len(want), fmt.Sprint(s.BoxRows, s.Regions, s.digits, clues))
	}
	sattest.Count(t, clues[0].Rule, build(s.Puzzle, Rules()).Model, len(want))
	return len(want), completions
}

// blankSome clears all of a 4×4 grid. In a larger one it clears some digits wherever they are, which
// leaves them free to swap: first those in the clue's cells.
func (s square) blankSome(r *rand.Rand) {
	cleared := s.of(s.Clues[0].Cells)
	r.Shuffle(len(cleared), func(i, j int) { cleared[i], cleared[j] = cleared[j], cleared[i] })
	for _, digit := range r.Perm(s.Size) {
		cleared = append(cleared, digit+1)
	}
	for n := 0; n < 4; cleared = cleared[1:] {
		if digit := cleared[0]; slices.Contains(s.digits, digit) {
			for i := range s.digits {
				if s.digits[i] == digit {
					s.digits[i] = 0
				}
			}
			if n++; n == 3 && s.Size > 6 {
				return
			}
		}
	}
}

func boardOf(t *testing.T, p *variants.Puzzle) *board.Board {
	t.Helper()
	if err := Check(p, Rules()); err != nil {
		t.Fatal(err)
	}
	return build(p, Rules())
}

func solutionsOf(t *testing.T, p *variants.Puzzle, options ...engine.Option) (grids [][]int) {
	t.Helper()
	b := boardOf(t, p)
	for solution, err := range engine.Solve(t.Context(), b.Model, options...) {
		if err != nil {
			t.Fatal(err)
		}
		grids = append(grids, b.Show(solution).(*board.Solved).Values())
	}
	return grids
}

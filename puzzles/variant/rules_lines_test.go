package variant

import (
	"errors"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/cpsolve/cpsolve/formats"
	"github.com/cpsolve/cpsolve/formats/variants"
)

func added(digits ...int) (sum int) {
	for _, digit := range digits {
		sum += digit
	}
	return sum
}

func kindsOf(values []int) int { return len(slices.Compact(slices.Sorted(slices.Values(values)))) }

// everyPlace gives the meaning of a rule that holds at each place along a line.
func everyPlace(holds func(size int, c variants.Clue, d []int, i int) bool) meaning {
	return meaning{holds: func(s square, c variants.Clue) bool {
		digits := s.of(c.Cells)
		for i := range digits {
			if !holds(s.Size, c, digits, i) {
				return false
			}
		}
		return true
	}}
}

// measures give the number that a clue on these digits must have, or -1 if there is none.
var measures = map[string]func(size int, d []int) int{
	"sum":           func(_ int, d []int) int { return added(d...) },
	"little-killer": func(_ int, d []int) int { return added(d...) },
	"x-sum":         func(_ int, d []int) int { return added(d[:d[0]]...) },
	"cage": func(_ int, d []int) int {
		if kindsOf(d) < len(d) {
			return -1
		}
		return added(d...)
	},
	"sandwich": func(size int, d []int) int {
		i, j := slices.Index(d, 1), slices.Index(d, size)
		return added(d[min(i, j)+1 : max(i, j)]...)
	},
	"skyscraper": func(_ int, d []int) (seen int) {
		for i := range d {
			if d[i] == slices.Max(d[:i+1]) {
				seen++
			}
		}
		return seen
	},
}

// thirds has the group of each digit, by size.
var thirds = map[int]string{4: "lmmh", 5: "llmhh", 6: "llmmhh", 9: "lllmmmhhh", 12: "llllmmmmhhhh", 16: "lllllmmmmmmhhhhh"}

func lineMeanings() map[string]meaning {
	meanings := map[string]meaning{
		"thermometer":      everyPlace(func(_ int, _ variants.Clue, d []int, i int) bool { return i == 0 || d[i-1] < d[i] }),
		"slow-thermometer": everyPlace(func(_ int, _ variants.Clue, d []int, i int) bool { return i == 0 || d[i-1] <= d[i] }),
		"palindrome":       everyPlace(func(_ int, _ variants.Clue, d []int, i int) bool { return d[i] == d[len(d)-1-i] }),
		"renban": everyPlace(func(_ int, _ variants.Clue, d []int, i int) bool {
			return slices.Contains(d, slices.Min(d)+i)
		}),
		"whisper": everyPlace(func(size int, c variants.Clue, d []int, i int) bool {
			if i == 0 {
				return true
			}
			gap := max(d[i], d[i-1]) - min(d[i], d[i-1])
			return len(c.Numbers) == 0 && 2*gap >= size || len(c.Numbers) > 0 && gap >= c.Numbers[0]
		}),
		"between": everyPlace(func(_ int, _ variants.Clue, d []int, i int) bool {
			return len(d) > 2 && (i == 0 || i == len(d)-1 || (d[i]-d[0])*(d[i]-d[len(d)-1]) < 0)
		}),
		"entropic": everyPlace(func(size int, _ variants.Clue, d []int, i int) bool {
			return !slices.ContainsFunc(d[max(i-2, 0):i], func(other int) bool { return thirds[size][other-1] == thirds[size][d[i]-1] })
		}),
		"modular": everyPlace(func(_ int, _ variants.Clue, d []int, i int) bool {
			return !slices.ContainsFunc(d[max(i-2, 0):i], func(other int) bool { return (other-d[i])%3 == 0 })
		}),
		"nabner": everyPlace(func(_ int, _ variants.Clue, d []int, i int) bool {
			return !slices.Contains(d[:i], d[i]) && !slices.Contains(d, d[i]+1)
		}),
		"double-arrow": everyPlace(func(_ int, _ variants.Clue, d []int, _ int) bool { return added(d...) == 2*(d[0]+d[len(d)-1]) }),
		"zipper": everyPlace(func(_ int, _ variants.Clue, d []int, i int) bool {
			if 2*i+1 == len(d) {
				return d[i] == d[0]+d[len(d)-1]
			}
			return d[i]+d[len(d)-1-i] == d[0]+d[len(d)-1]
		}),
		"arrow": {holds: func(s square, c variants.Clue) bool {
			number := 0
			for _, digit := range s.of(c.Head) {
				number = 10*number + digit
			}
			return number == added(s.of(c.Cells)...)
		}},
		"region-sum": {holds: func(s square, c variants.Clue) bool {
			var sums []int
			for i, cell := range c.Cells {
				if i == 0 || s.region(cell) != s.region(c.Cells[i-1]) {
					sums = append(sums, 0)
				}
				sums[len(sums)-1] += s.at(cell)
			}
			return kindsOf(sums) == 1
		}},
	}
	for name, measure := range measures {
		meanings[name] = meaning{
			holds: func(s square, c variants.Clue) bool {
				n := measure(s.Size, s.of(c.Cells))
				return n >= 0 && (len(c.Numbers) == 0 || n == c.Numbers[0])
			},
			numbers: func(r *rand.Rand, size int, c variants.Clue) []int {
				if name == "cage" && r.IntN(20) == 0 {
					return nil
				}
				digits := r.Perm(size)[:min(len(c.Cells), size)]
				for i := range digits {
					digits[i]++
				}
				return []int{measure(size, digits)}
			},
		}
	}
	return meanings
}

func TestLineRulesAgainstBruteForce(t *testing.T) { checkMeanings(t, lineMeanings()) }

// patterned returns a full grid whose rows are shifts of one another.
func patterned(r *rand.Rand, boxRows, boxColumns int) square {
	size := boxRows * boxColumns
	s, names := square{&variants.Puzzle{Size: size, BoxRows: boxRows, BoxColumns: boxColumns}, make([]int, size*size)}, r.Perm(size)
	for i := range s.digits {
		row := i / size
		s.digits[i] = names[(row%boxRows*boxColumns+row/boxRows+i)%size] + 1
	}
	return s
}

// accepts reports whether the grid is a solution with this clue.
func (s square) accepts(t *testing.T, c variants.Clue) bool {
	t.Helper()
	p := *s.Puzzle
	p.Clues = []variants.Clue{c}
	for i, digit := range s.digits {
		p.Clues = append(p.Clues, variants.Clue{Rule: "given", Cells: []variants.Cell{s.cell(i)}, Numbers: []int{digit}})
	}
	return len(solutionsOf(t, &p)) == 1
}

// Long clues and large grids outgrow the tables, and take other models.
func TestLongCluesOnLargeGrids(t *testing.T) {
	meanings := lineMeanings()
	for _, name := range slices.Sorted(maps.Keys(meanings)) {
		r, rule := rand.New(rand.NewPCG(3, 4)), ruleNamed(Rules(), name)
		for trial := range 18 {
			s := patterned(r, 3+trial%3/2, 3+min(trial%3, 1))
			var c variants.Clue
			for try := 0; c.Rule == "" || trial%2 == 0 && try < 500 && !meanings[name].holds(s, c); try++ {
				c = s.randomCells(r, rule.Shape)
				switch walk := s.walk(r, 13-try/50); {
				case len(walk) < 3:
					continue
				case rule.Shape == variants.Arrow && s.Size == 9:
					c.Head, c.Cells = walk[:2], walk[2:]
				case rule.Shape == variants.Arrow:
					c.Head, c.Cells = walk[:1], walk[1:]
				case len(c.Head) == 0:
					c.Cells = walk
				}
				if c.Rule = name; measures[name] != nil {
					c.Numbers = []int{max(measures[name](s.Size, s.of(c.Cells))+trial%2, 1)}
				}
			}
			if got, want := s.accepts(t, c), meanings[name].holds(s, c); got != want {
				t.Errorf("size %d, %v on %v: accepted is %v", s.Size, c, s.of(c.Cells), got)
			}
		}
	}
}

func cellsAt(size int, places ...int) (cells []variants.Cell) {
	for _, place := range places {
		cells = append(cells, variants.Cell{Row: place / size, Column: place % size})
	}
	return cells
}

func TestAClosedLineCountsItsFirstCellOnce(t *testing.T) {
	for rule, holds := range map[string]func(d []int) bool{
		"renban":     func(d []int) bool { return kindsOf(d) == 4 },
		"region-sum": func(d []int) bool { return d[0]+d[3] == d[1]+d[2] },
	} {
		loop := cellsAt(4, 1, 2, 6, 5, 1)
		s, want := square{&variants.Puzzle{Size: 4, BoxRows: 2, BoxColumns: 2, Clues: []variants.Clue{{Rule: rule, Cells: loop}}}, make([]int, 16)}, 0
		s.fillings(func() bool {
			if holds(s.of(loop[:4])) {
				want++
			}
			return true
		})
		if got := len(solutionsOf(t, s.Puzzle)); got != want || want == 0 {
			t.Errorf("%s: %d solutions, want %d", rule, got, want)
		}
	}
}

func TestCluesWithNoMeaningAreRefused(t *testing.T) {
	loop := cellsAt(12, 0, 1, 13, 12, 0)
	for _, c := range []struct {
		variants.Clue
		cause string
	}{
		{variants.Clue{Rule: "thermometer", Cells: loop}, "r1c1"},
		{variants.Clue{Rule: "slow-thermometer", Cells: loop}, "r1c1"},
		{variants.Clue{Rule: "palindrome", Cells: loop}, "r1c1"},
		{variants.Clue{Rule: "zipper", Cells: loop}, "r1c1"},
		{variants.Clue{Rule: "between", Cells: loop}, "two different ends"},
		{variants.Clue{Rule: "between", Cells: loop[:2]}, "a cell between"},
		{variants.Clue{Rule: "region-sum", Cells: loop}, "boxes or regions"},
		{variants.Clue{Rule: "arrow", Head: loop[:2], Cells: loop[2:4]}, "above 9"},
	} {
		err := Check(&variants.Puzzle{Size: 12, Clues: []variants.Clue{c.Clue}}, Rules())
		if fault, ok := errors.AsType[*formats.Fault](err); !ok || !strings.Contains(fault.Cause, c.cause) {
			t.Errorf("%s: %v", c.Rule, err)
		}
	}
}

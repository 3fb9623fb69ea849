package variant

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/cpsolve/cpsolve/formats/variants"
)

func TestCellRules(t *testing.T) { checkMeanings(t, cellMeanings) }

var cellMeanings = map[string]meaning{
	"given":      {holds: func(s square, c variants.Clue) bool { return s.at(c.Cells[0]) == c.Numbers[0] }},
	"candidates": {holds: func(s square, c variants.Clue) bool { return slices.Contains(c.Numbers, s.at(c.Cells[0])) }},
	"odd":        {holds: func(s square, c variants.Clue) bool { return s.at(c.Cells[0])&1 == 1 }},
	"even":       {holds: func(s square, c variants.Clue) bool { return s.at(c.Cells[0])&1 == 0 }},
	"positive-diagonal": differWhere(func(s square, a, b variants.Cell) bool {
		return a.Column == s.Size-1-a.Row && b.Column == s.Size-1-b.Row
	}),
	"negative-diagonal": differWhere(func(_ square, a, b variants.Cell) bool { return a.Row == a.Column && b.Row == b.Column }),
	"disjoint-groups": differWhere(func(s square, a, b variants.Cell) bool {
		return s.region(a) >= 0 && s.region(b) >= 0 && slices.Index(s.regionCells(a), a) == slices.Index(s.regionCells(b), b)
	}),
	"anti-knight":   differWhere(func(_ square, a, b variants.Cell) bool { return squaredDistance(a, b) == 5 }),
	"anti-king":     differWhere(func(_ square, a, b variants.Cell) bool { return squaredDistance(a, b) <= 2 }),
	"extra-region":  {holds: showsNoRepeat},
	"all-different": {holds: showsNoRepeat},
	"non-consecutive": {beside: []string{"black-dot"}, holds: func(s square, _ variants.Clue) bool {
		return s.everyPair(func(a, b variants.Cell) bool { return squaredDistance(a, b) > 1 || !isApartBy(s.at(a), s.at(b), 1) })
	}},
	"minimum":        extremeMeaning("minimum", -1),
	"maximum":        extremeMeaning("maximum", 1),
	"greater-than":   {holds: func(s square, c variants.Clue) bool { return s.at(c.Cells[0]) > s.at(c.Cells[1]) }},
	"white-dot":      markMeaning(isApartBy, 1),
	"black-dot":      markMeaning(isMultipleBy, 2),
	"x":              {holds: markMeaning(isSummingTo, 10).holds},
	"v":              {holds: markMeaning(isSummingTo, 5).holds},
	"all-white-dots": noMarkMeaning(isApartBy, []int{1}, "white-dot", "black-dot"),
	"all-black-dots": noMarkMeaning(isMultipleBy, []int{2}, "white-dot", "black-dot"),
	"all-xv":         noMarkMeaning(isSummingTo, []int{5, 10}, "x", "v"),
	"quadruple": {holds: func(s square, c variants.Clue) bool {
		var spare [variants.MaxSize + 1]int
		for _, digit := range s.of(c.Cells) {
			spare[digit]++
		}
		for _, digit := range c.Numbers {
			spare[digit]--
		}
		return slices.Min(spare[:]) >= 0
	}},
	"clone": {holds: func(s square, c variants.Clue) bool { return slices.Equal(s.of(c.Head), s.of(c.Cells)) }},
	"row-indexer": eachCellMeaning(func(s square, c variants.Cell) bool {
		return s.at(variants.Cell{Row: s.at(c) - 1, Column: c.Column}) == c.Row+1
	}),
	"column-indexer": eachCellMeaning(func(s square, c variants.Cell) bool {
		return s.at(variants.Cell{Row: c.Row, Column: s.at(c) - 1}) == c.Column+1
	}),
	"box-indexer": eachCellMeaning(func(s square, c variants.Cell) bool {
		box := s.regionCells(c)
		return s.at(c) <= len(box) && s.at(box[s.at(c)-1]) == slices.Index(box, c)+1
	}),
}

func isApartBy(a, b, n int) bool    { return a+n == b || b+n == a }
func isMultipleBy(a, b, n int) bool { return a*n == b || b*n == a }
func isSummingTo(a, b, n int) bool  { return a+b == n }

func squaredDistance(a, b variants.Cell) int {
	return (a.Row-b.Row)*(a.Row-b.Row) + (a.Column-b.Column)*(a.Column-b.Column)
}

func showsNoRepeat(s square, c variants.Clue) bool {
	return len(slices.Compact(slices.Sorted(slices.Values(s.of(c.Cells))))) == len(c.Cells)
}

func (s square) regionCells(c variants.Cell) (cells []variants.Cell) {
	for i := range s.digits {
		if s.region(s.cell(i)) == s.region(c) {
			cells = append(cells, s.cell(i))
		}
	}
	return cells
}

func (s square) everyPair(holds func(a, b variants.Cell) bool) bool {
	for i := range s.digits {
		for j := range i {
			if !holds(s.cell(i), s.cell(j)) {
				return false
			}
		}
	}
	return true
}

// isMarked reports whether a clue of one of the rules has all the cells.
func (s square) isMarked(rules []string, cells ...variants.Cell) bool {
	return slices.ContainsFunc(s.Clues, func(c variants.Clue) bool {
		return slices.Contains(rules, c.Rule) && !slices.ContainsFunc(cells, func(cell variants.Cell) bool { return !slices.Contains(c.Cells, cell) })
	})
}

func differWhere(bound func(s square, a, b variants.Cell) bool) meaning {
	return meaning{holds: func(s square, _ variants.Clue) bool {
		return s.everyPair(func(a, b variants.Cell) bool { return s.at(a) != s.at(b) || !bound(s, a, b) })
	}}
}

func eachCellMeaning(holds func(s square, c variants.Cell) bool) meaning {
	return meaning{holds: func(s square, c variants.Clue) bool {
		return !slices.ContainsFunc(c.Cells, func(cell variants.Cell) bool { return !holds(s, cell) })
	}}
}

func extremeMeaning(rule string, sign int) meaning {
	return meaning{beside: []string{rule}, holds: func(s square, c variants.Clue) bool {
		for i, digit := range s.digits {
			if other := s.cell(i); squaredDistance(other, c.Cells[0]) == 1 && !s.isMarked([]string{rule}, other) && sign*digit > sign*s.at(c.Cells[0]) {
				return false
			}
		}
		return true
	}}
}

func markMeaning(related func(a, b, n int) bool, usual int) meaning {
	return meaning{
		numbers: func(r *rand.Rand, _ int, _ variants.Clue) []int { return []int{3}[:r.IntN(2)] },
		holds: func(s square, c variants.Clue) bool {
			return related(s.at(c.Cells[0]), s.at(c.Cells[1]), append(slices.Clone(c.Numbers), usual)[0])
		},
	}
}

func noMarkMeaning(related func(a, b, n int) bool, usual []int, marks ...string) meaning {
	return meaning{
		beside:  marks,
		numbers: func(r *rand.Rand, _ int, _ variants.Clue) []int { return []int{3, 4}[:r.IntN(3)] },
		holds: func(s square, c variants.Clue) bool {
			if len(c.Numbers) == 0 {
				c.Numbers = usual
			}
			return s.everyPair(func(a, b variants.Cell) bool {
				return squaredDistance(a, b) > 1 || !slices.ContainsFunc(c.Numbers, func(n int) bool { return related(s.at(a), s.at(b), n) }) || s.isMarked(marks, a, b)
			})
		},
	}
}

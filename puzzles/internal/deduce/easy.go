package deduce

import (
	"math/bits"

	"github.com/cpsolve/cpsolve/puzzles"
)

// Solve reasons as far as the given difficulty allows, short of trial. It
// reports whether that filled the grid, and the strongest reasoning used.
func (s *State) Solve(limit puzzles.Difficulty) (solved bool, hardest puzzles.Difficulty) {
	for s.open > 0 && s.advance(limit) {
		s.hardest = max(s.hardest, s.difficulty(s.log[len(s.log)-1].rule))
	}
	return s.open == 0 && !s.broken, s.hardest
}

// advance makes one deduction, of the simplest kind that there is.
func (s *State) advance(limit puzzles.Difficulty) bool {
	switch {
	case s.broken:
		return false
	case s.advanceEasily():
		return true
	case s.stopped():
		return false
	case s.listLargeClue():
		return s.advance(limit)
	}
	return limit >= puzzles.Medium && (s.findInteraction() || s.findSubset() || s.allSums && s.findAcrossClues()) ||
		limit >= puzzles.Hard && (!s.allSums && s.findAcrossClues() || s.findFish() || s.findChain())
}

func (s *State) stopped() bool {
	if s.err == nil {
		s.err = s.ctx.Err()
	}
	return s.err != nil
}

func (s *State) advanceEasily() bool {
	for s.cellQueue.len() > 0 {
		if s.checkCell(s.cellQueue.pop()) {
			return true
		}
	}
	for s.lineQueue.len() > 0 {
		if s.checkLine(s.lineQueue.pop()) {
			return true
		}
	}
	for s.clueQueue.len() > 0 {
		if s.checkClue(s.clueQueue.pop()) {
			return true
		}
	}
	return false
}

func (s *State) checkCell(cell int) bool {
	switch values := s.candidates[cell]; {
	case values == 0:
		return s.contradict(entry{rule: noValue, cell: cell})
	case count(values) == 1 && !s.Filled(cell):
		s.fill(entry{rule: lastValue, cell: cell, values: values})
		return true
	}
	return false
}

func (s *State) checkLine(l int) bool {
	if !s.lines[l].full {
		return false
	}
	var once, twice, placed uint64
	for _, cell := range s.lines[l].cells {
		values := s.candidates[cell]
		once, twice = once|values, twice|once&values
		if s.Filled(cell) {
			placed |= values
		}
	}
	if missing := (1<<len(s.Values) - 1) &^ once; missing != 0 {
		return s.contradict(entry{rule: noPlace, line: l, cell: -1, values: missing & -missing})
	}
	lone := once &^ twice &^ placed
	if lone == 0 {
		return false
	}
	for _, cell := range s.lines[l].cells {
		if values := s.candidates[cell] & lone; values != 0 {
			s.fill(entry{rule: lastPlace, line: l, cell: cell, values: values & -values})
			s.lineQueue.push(l)
			break
		}
	}
	return true
}

func (s *State) checkClue(number int) bool {
	c := &s.clues[number]
	if c.Table == nil {
		return c.hasSum && s.boundSum(number) || c.hasProduct && s.divideProduct(number)
	}
	live := s.liveFillings(c)
	if isEmpty(live) {
		return s.contradict(entry{rule: noFilling, other: number})
	}
	s.keepSupported(c, live)
	return s.commit(entry{rule: clueAlone, other: number})
}

// liveFillings returns the fillings that the candidates allow, valid until the next call.
func (s *State) liveFillings(c *clueState) []uint64 {
	s.live = c.Table.all(s.live)
	for w := range s.live {
		for i, cell := range c.Cells {
			s.live[w] &= c.Table.anyOf(i, s.candidates[cell], w)
		}
	}
	return s.live
}

func (s *State) keepSupported(c *clueState, fillings []uint64) {
	for i, cell := range c.Cells {
		if !s.Filled(cell) {
			s.remove(cell, ^c.Table.supported(i, s.candidates[cell], fillings))
		}
	}
}

func (s *State) bounds(cell int) (least, most int) {
	return s.valueOf(cell), s.Values[bits.Len64(s.candidates[cell])-1]
}

// boundSum removes the values that are too small or too large for a sum with no table.
func (s *State) boundSum(number int) bool {
	c := &s.clues[number]
	least, most := 0, 0
	for _, cell := range c.Cells {
		if s.candidates[cell] == 0 {
			return false
		}
		lo, hi := s.bounds(cell)
		least, most = least+lo, most+hi
	}
	for _, cell := range c.Cells {
		lo, hi := s.bounds(cell)
		s.removeIf(cell, func(value int) bool { return least-lo+value > c.sum || most-hi+value < c.sum })
	}
	return s.commit(entry{rule: clueSum, other: number})
}

// divideProduct removes the values that do not divide what is left of a product with no table.
func (s *State) divideProduct(number int) bool {
	c := &s.clues[number]
	rest := c.product
	for _, cell := range c.Cells {
		if s.Filled(cell) {
			if s.candidates[cell] == 0 || s.valueOf(cell) == 0 || rest%s.valueOf(cell) != 0 {
				return false
			}
			rest /= s.valueOf(cell)
		}
	}
	for _, cell := range c.Cells {
		s.removeIf(cell, func(value int) bool { return rest != 0 && (value == 0 || rest%value != 0) })
	}
	return s.commit(entry{rule: clueProduct, other: number})
}

func (s *State) removeIf(cell int, impossible func(value int) bool) {
	var values uint64
	for v := range each(s.candidates[cell]) {
		if !s.Filled(cell) && impossible(s.Values[v]) {
			values |= 1 << v
		}
	}
	s.remove(cell, values)
}

// maxListedChoices keeps the engine from listing a clue whose fillings are surely too many.
const maxListedChoices = 1 << 32

// listLargeClue gives a table to one clue whose fillings have become few enough.
func (s *State) listLargeClue() bool {
	for number := range s.clues {
		c := &s.clues[number]
		if c.Table != nil {
			continue
		}
		n := choices(c.Cells, s.candidates)
		if n > maxListedChoices || n > c.triedWith/2 && n > maxFillings {
			continue
		}
		c.triedWith = n
		if c.Table, s.err = c.list(s.ctx, s.candidates); s.err != nil {
			return false
		}
		if c.Table != nil {
			c.listedOn = append(c.listedOn, s.candidates...)
			s.clueQueue.push(number)
			return true
		}
	}
	return false
}

func choices(cells []int, candidates []uint64) float64 {
	n := 1.0
	for _, cell := range cells {
		n *= float64(count(candidates[cell]))
	}
	return n
}

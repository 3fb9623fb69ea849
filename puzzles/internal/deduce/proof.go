package deduce

import "slices"

// A proof is an entry with the earlier facts that it rests on.
type proof struct {
	entry
	time      int
	filled    []fact   // the values of the cells that it speaks of
	seen      []fact   // values that stand elsewhere in their lines
	earlier   []int    // the times of entries that ruled values out
	survivors []uint64 // of a clue: the fillings that these facts allow
}

// A fact is a filled cell, perhaps as seen along a line.
type fact struct {
	cell, line, time int
	values           uint64
}

// needs returns the times of all the entries that p rests on.
func (p *proof) needs() []int {
	times := slices.Clone(p.earlier)
	for _, f := range slices.Concat(p.filled, p.seen) {
		times = append(times, f.time)
	}
	return times
}

// prove works out what the entry at a time rests on. Few entries are ever asked, so it is done late.
func (s *State) prove(time int) *proof {
	p := &proof{entry: s.log[time], time: time}
	switch p.rule {
	case lastValue, noValue:
		s.citeLost(p, p.cell, ^p.values)
	case trial:
		s.citeLost(p, p.cell, ^p.members)
	case lastPlace, noPlace:
		s.citeLine(p, p.line, func(_, cell int) bool { return cell != p.cell })
	case lineWithLine:
		s.citeLine(p, p.line, func(_, cell int) bool { return !s.lines[p.other].has[cell] })
	case hiddenSubset:
		s.citeLine(p, p.line, func(i, _ int) bool { return p.members>>i&1 == 0 })
	case nakedSubset:
		for i := range each(p.members) {
			s.cite(p, s.lines[p.line].cells[i], ^p.values)
		}
	case fish:
		base, _ := s.crossing(p.other)
		for i := range each(p.members) {
			s.citeLine(p, base[i], func(j, _ int) bool { return p.cover>>j&1 == 0 })
		}
	case totals:
		for _, cell := range slices.Concat(p.balance.filled, p.balance.cells) {
			s.cite(p, cell, s.lostBefore(cell, time))
		}
	case clueSum, clueProduct:
		s.proveArithmetic(p)
	case noFilling, clueAlone, clueClaimsLine, lineClaimsClue:
		s.proveByTable(p)
	}
	return p
}

func (s *State) lostBefore(cell, time int) (values uint64) {
	for v := range each(s.domains[cell] &^ s.candidates[cell]) {
		if int(s.lostAt[cell*len(s.Values)+v]) < time {
			values |= 1 << v
		}
	}
	return values
}

func (s *State) filledBefore(cell, time int) bool { return int(s.filledAt[cell]) < time }

func (s *State) factOf(cell, line int) fact {
	time := int(s.filledAt[cell])
	return fact{cell, line, time, s.log[time].values}
}

// cite adds the simplest facts which show that a cell has none of values.
func (s *State) cite(p *proof, cell int, values uint64) {
	if values&s.domains[cell] != 0 && s.filledBefore(cell, p.time) && s.factOf(cell, -1).values&values == 0 {
		p.filled = addOnce(p.filled, s.factOf(cell, -1))
	} else {
		s.citeLost(p, cell, values)
	}
}

func (s *State) citeLost(p *proof, cell int, values uint64) {
	if s.filledBefore(cell, p.time) { // and yet it lost that value, in a chain
		p.filled = addOnce(p.filled, s.factOf(cell, -1))
		values &= s.factOf(cell, -1).values
	}
	for v := range each(values & s.domains[cell]) {
		lostAt := int(s.lostAt[cell*len(s.Values)+v])
		before := p.time
		if s.log[s.saved.time%len(s.log)].rule == supposed && lostAt < s.saved.time {
			before = s.saved.time // what was known anyway needs no link of the chain
		}
		if f, ok := s.seenFrom(cell, 1<<v, before); ok {
			p.seen = addOnce(p.seen, f)
		} else {
			p.earlier = addOnce(p.earlier, lostAt)
		}
	}
}

// seenFrom returns the first cell to be filled with a value in one of cell's lines.
func (s *State) seenFrom(cell int, value uint64, before int) (first fact, ok bool) {
	for _, l := range s.linesOf[cell] {
		for _, other := range s.lines[l].cells {
			if other != cell && s.filledBefore(other, before) && s.log[s.filledAt[other]].values == value {
				first, ok = s.factOf(other, l), true
				before = first.time
			}
		}
	}
	return first, ok
}

// citeLine shows that the chosen cells of a line have none of p's values.
func (s *State) citeLine(p *proof, l int, chosen func(i, cell int) bool) {
	for i, cell := range s.lines[l].cells {
		if chosen(i, cell) {
			s.cite(p, cell, p.values)
		}
	}
}

func (s *State) proveArithmetic(p *proof) {
	for _, cell := range s.clues[p.other].Cells {
		lost := s.lostBefore(cell, p.time)
		left := s.domains[cell] &^ lost
		for v := range each(lost) {
			atEdge := left>>v == 0 || left&(1<<v-1) == 0
			if s.filledBefore(cell, p.time) || p.rule == clueSum && atEdge {
				s.cite(p, cell, 1<<v)
			}
		}
	}
}

// proveByTable cites enough to rule out each filling that would defeat the deduction.
func (s *State) proveByTable(p *proof) {
	c := &s.clues[p.other]
	t := c.Table
	against := t.all(nil)
	for w := range against {
		if p.rule == clueClaimsLine {
			against[w] &^= t.somewhere(p.members, lowest(p.values), w)
		} else if p.rule != noFilling {
			against[w] = 0
			for _, r := range p.removals {
				against[w] |= t.anyOf(slices.Index(c.Cells, r.cell), r.values, w)
			}
		}
		if p.rule == lineClaimsClue {
			against[w] &= t.somewhere(p.members, lowest(p.values), w)
		}
	}
	if p.rule == lineClaimsClue {
		s.citeLine(p, p.line, func(_, cell int) bool {
			i := slices.Index(c.Cells, cell)
			return i < 0 || p.members>>i&1 == 0
		})
	}
	if c.listedOn != nil {
		for _, cell := range c.Cells {
			s.cite(p, cell, ^c.listedOn[cell])
		}
	}
	s.ruleOut(p, c, against)
}

// ruleOut cites lost values, greedily, until no filling is left in against.
func (s *State) ruleOut(p *proof, c *clueState, against []uint64) {
	t := c.Table
	p.survivors = t.all(nil)
	for !isEmpty(against) {
		best, bestValues, bestScore := 0, uint64(0), 0
		consider := func(i int, values uint64, weight int) {
			score := 0
			for w := range against {
				score += weight * count(against[w]&t.anyOf(i, values, w))
			}
			if score > bestScore {
				best, bestValues, bestScore = i, values, score
			}
		}
		for i, cell := range c.Cells {
			lost := s.lostBefore(cell, p.time)
			if s.filledBefore(cell, p.time) {
				consider(i, lost&^s.factOf(cell, -1).values, maxFillings) // the plainest fact of all
			}
			for v := range each(lost) {
				consider(i, 1<<v, 1)
			}
		}
		if bestScore == 0 {
			panic("deduce: a deduction does not follow from its clue")
		}
		s.cite(p, c.Cells[best], bestValues)
		for w := range against {
			gone := t.anyOf(best, bestValues, w)
			against[w], p.survivors[w] = against[w]&^gone, p.survivors[w]&^gone
		}
	}
}

func addOnce[T comparable](list []T, item T) []T {
	if slices.Contains(list, item) {
		return list
	}
	return append(list, item)
}

package deduce

// maxSubset is the most cells in a subset, and the most lines in a fish.
const maxSubset = 4

// scanLines calls find for each line that has changed since that scan last found nothing in it.
func (s *State) scanLines(scan int, find func(l int) bool) bool {
	for l := range s.lines {
		if s.lineQuiet[l][scan] == s.lineChanged[l] {
			continue
		}
		if find(l) {
			return true
		}
		s.lineQuiet[l][scan] = s.lineChanged[l]
	}
	return false
}

// places sets, for each value, the open cells of a line that may take it, and returns the values that have any.
func (s *State) places(l int, places *[64]uint64) (values uint64) {
	clear(places[:len(s.Values)])
	for i, cell := range s.lines[l].cells {
		if !s.Filled(cell) {
			values |= s.candidates[cell]
			for v := range each(s.candidates[cell]) {
				places[v] |= 1 << i
			}
		}
	}
	return values
}

func (s *State) findInteraction() bool {
	return s.overlaps && s.scanLines(0, s.pointFrom) || s.findClaim(clueClaimsLine, 0)
}

func (s *State) findAcrossClues() bool { return s.findClaim(lineClaimsClue, 1) || s.findTotal() }

func (s *State) findClaim(r rule, scan int) bool {
	for number := range s.clues {
		c, changes := &s.clues[number], 0
		for _, cell := range c.Cells {
			for _, l := range s.linesOf[cell] {
				changes += s.lineChanged[l]
			}
		}
		if c.Table == nil || c.quiet[scan] == changes {
			continue
		}
		if choices(c.Cells, s.candidates) > 1 && s.meetLines(r, number) {
			return true
		}
		c.quiet[scan] = changes
	}
	return false
}

// pointFrom looks for a value whose places in one line all lie in a second line.
func (s *State) pointFrom(l int) bool {
	if !s.lines[l].full {
		return false
	}
	var places [64]uint64
	cells := s.lines[l].cells
	for v := range each(s.places(l, &places)) {
		for _, other := range s.linesOf[cells[lowest(places[v])]] {
			inside := other != l
			for i := range each(places[v]) {
				inside = inside && s.lines[other].has[cells[i]]
			}
			if !inside {
				continue
			}
			for _, cell := range s.lines[other].cells {
				if !s.lines[l].has[cell] {
					s.remove(cell, 1<<v)
				}
			}
			if s.commit(entry{rule: lineWithLine, line: l, other: other, values: 1 << v}) {
				return true
			}
		}
	}
	return false
}

// meetLines sets a clue against each line that has two or more of its open cells.
func (s *State) meetLines(r rule, number int) bool {
	c := &s.clues[number]
	live := s.liveFillings(c)
	for first, cell := range c.Cells[:min(len(c.Cells), 64)] {
		for _, l := range s.linesOf[cell] {
			var members uint64
			for i, other := range c.Cells {
				if s.lines[l].has[other] && !s.Filled(other) {
					members |= 1 << i
				}
			}
			if count(members) > 1 && lowest(members) == first && s.meetLine(r, number, l, members, live) {
				return true
			}
		}
	}
	return false
}

// meetLine looks for a value that the clue must put in the line, or by the other rule, the line in the clue.
func (s *State) meetLine(r rule, number, l int, members uint64, live []uint64) bool {
	c := &s.clues[number]
	var inside, outside uint64
	for _, cell := range s.lines[l].cells {
		if s.inClue(cell, number) {
			inside |= s.candidates[cell]
		} else {
			outside |= s.candidates[cell]
		}
	}
	values := inside & outside
	if r == lineClaimsClue && s.lines[l].full {
		values = inside &^ outside
	} else if r == lineClaimsClue {
		return false
	}
	var buffer [4]uint64
	for v := range each(values) {
		with, always := buffer[:0], true
		for w := range live {
			with = append(with, live[w]&c.Table.somewhere(members, v, w))
			always = always && with[w] == live[w]
		}
		switch {
		case r == clueClaimsLine && always:
			for _, cell := range s.lines[l].cells {
				if !s.inClue(cell, number) {
					s.remove(cell, 1<<v)
				}
			}
		case r == lineClaimsClue && !always && !isEmpty(with):
			s.keepSupported(c, with)
		default:
			continue
		}
		if s.commit(entry{rule: r, line: l, other: number, values: 1 << v, members: members}) {
			return true
		}
	}
	return false
}

func (s *State) inClue(cell, number int) bool {
	for _, c := range s.cluesOf[cell] {
		if c == number {
			return true
		}
	}
	return false
}

// somewhere returns one word of the set of fillings in which one of the members has value v.
func (t *Table) somewhere(members uint64, v, word int) (set uint64) {
	for i := range each(members) {
		set |= t.having(i, v)[word]
	}
	return set
}

func (s *State) findSubset() bool {
	for size := 2; size <= maxSubset; size++ {
		if s.scanLines(size-1, func(l int) bool { return s.findNaked(l, size) || s.findHidden(l, size) }) {
			return true
		}
	}
	return false
}

// findNaked looks for cells that have only as many values between them.
func (s *State) findNaked(l, size int) bool {
	var sets [64]uint64
	cells := s.lines[l].cells
	for i, cell := range cells {
		sets[i] = s.candidates[cell]
	}
	return tightSets(sets[:len(cells)], size, func(members, values uint64) bool {
		for i, cell := range cells {
			if members>>i&1 == 0 {
				s.remove(cell, values)
			}
		}
		return s.commit(entry{rule: nakedSubset, line: l, members: members, values: values})
	})
}

// findHidden looks for values that have only as many places between them.
func (s *State) findHidden(l, size int) bool {
	var places [64]uint64
	// Among few open cells, the others make a naked subset that is no larger.
	if !s.lines[l].full || count(s.places(l, &places)) <= 2*size {
		return false
	}
	return tightSets(places[:len(s.Values)], size, func(values, members uint64) bool {
		for i := range each(members) {
			s.remove(s.lines[l].cells[i], ^values)
		}
		return s.commit(entry{rule: hiddenSubset, line: l, members: members, values: values})
	})
}

// tightSets calls use, until it returns true, for each choice of `size` sets whose union is of that size.
func tightSets(sets []uint64, size int, use func(chosen, union uint64) bool) bool {
	var small uint64
	for i, set := range sets {
		if n := count(set); n > 1 && n <= size {
			small |= 1 << i
		}
	}
	return extendTight(sets, size, small, 0, 0, use)
}

func extendTight(sets []uint64, size int, rest, chosen, union uint64, use func(chosen, union uint64) bool) bool {
	if count(chosen) == size {
		return use(chosen, union)
	}
	for ; count(rest|chosen) >= size; rest &= rest - 1 {
		wider := union | sets[lowest(rest)]
		if count(wider) <= size && extendTight(sets, size, rest&(rest-1), chosen|rest&-rest, wider, use) {
			return true
		}
	}
	return false
}

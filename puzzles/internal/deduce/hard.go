package deduce

import "slices"

const (
	// maxLinks is the most deductions in a short chain, between the supposition and the contradiction.
	maxLinks = 4
	// maxRounds bounds how far a supposition is followed, and maxFollowed how widely.
	maxRounds   = 4
	maxFollowed = 40
)

// findFish looks for rows in which a value is confined to as many columns, or the other way round.
func (s *State) findFish() bool {
	if s.rows == nil || s.columns == nil {
		return false
	}
	for size := 2; size <= min(maxSubset, s.Size/2); size++ {
		for v := range s.Values {
			if s.fishFor(1<<v, size, 0) || s.fishFor(1<<v, size, 1) {
				return true
			}
		}
	}
	return false
}

// crossing returns the rows and the columns, or if turned is 1, the columns and the rows.
func (b *Board) crossing(turned int) (base, cover []int) {
	if turned == 1 {
		return b.columns, b.rows
	}
	return b.rows, b.columns
}

func (s *State) fishFor(value uint64, size, turned int) bool {
	base, across := s.crossing(turned)
	var places [64]uint64
	for i, l := range base {
		for j, cell := range s.lines[l].cells {
			if s.candidates[cell]&value != 0 {
				places[i] |= 1 << j
			}
		}
	}
	return tightSets(places[:len(base)], size, func(members, cover uint64) bool {
		for j := range each(cover) {
			for i, cell := range s.lines[across[j]].cells {
				if members>>i&1 == 0 {
					s.remove(cell, value)
				}
			}
		}
		return s.commit(entry{rule: fish, other: turned, values: value, members: members, cover: cover})
	})
}

// A snapshot is what it takes to withdraw a supposition, made when no easy deduction is left.
type snapshot struct {
	candidates  []uint64
	filledAt    []int32
	lineChanged []int
	open, time  int
}

func (s *State) save() {
	v := &s.saved
	v.candidates, v.filledAt = append(v.candidates[:0], s.candidates...), append(v.filledAt[:0], s.filledAt...)
	v.lineChanged, v.open, v.time = append(v.lineChanged[:0], s.lineChanged...), s.open, len(s.log)
}

func (s *State) restore() {
	copy(s.candidates, s.saved.candidates)
	copy(s.filledAt, s.saved.filledAt)
	copy(s.lineChanged, s.saved.lineChanged)
	s.open, s.log, s.broken = s.saved.open, s.log[:s.saved.time], false
	s.cellQueue.clear()
	s.lineQueue.clear()
	s.clueQueue.clear()
}

// findChain looks for one side of a two-way choice that soon leads to a contradiction.
func (s *State) findChain() bool {
	s.save()
	for range s.domains {
		cell := s.nextSupposed
		for v := range each(s.twoWay(cell)) {
			links := s.refute(cell, 1<<v)
			if s.restore(); links != nil {
				s.remove(cell, 1<<v)
				return s.commit(entry{rule: chain, cell: cell, values: 1 << v, links: links})
			}
		}
		if s.nextSupposed = (cell + 1) % len(s.domains); cell%s.Size == 0 && s.stopped() {
			break
		}
	}
	return false
}

// twoWay returns a cell's candidates if it has two, or else those that have two places in one of its lines.
func (s *State) twoWay(cell int) (values uint64) {
	switch s.Candidates(cell) {
	case 1:
		return 0
	case 2:
		return s.candidates[cell]
	}
	for _, l := range s.linesOf[cell] {
		var once, twice, thrice uint64
		for _, other := range s.lines[l].cells {
			c := s.candidates[other]
			once, twice, thrice = once|c, twice|once&c, thrice|twice&c
		}
		if s.lines[l].full {
			values |= twice &^ thrice
		}
	}
	return values & s.candidates[cell]
}

// refute supposes a value, and returns the short chain that refutes it, if any.
// It works breadth first, which keeps chains short.
func (s *State) refute(cell int, value uint64) []*proof {
	s.fill(entry{rule: supposed, cell: cell, values: value})
	for range maxRounds {
		s.follow(&s.clueQueue, s.checkClue)
		s.follow(&s.cellQueue, s.checkCell)
		s.follow(&s.lineQueue, s.checkLine)
	}
	if !s.broken {
		return nil
	}
	links := []*proof{s.prove(len(s.log) - 1)}
	for i := 0; i < len(links); i++ {
		for _, time := range links[i].needs() {
			if time > s.saved.time && !slices.ContainsFunc(links, func(p *proof) bool { return p.time == time }) {
				if len(links) > maxLinks {
					return nil
				}
				links = append(links, s.prove(time))
			}
		}
	}
	slices.SortFunc(links, func(a, b *proof) int { return a.time - b.time })
	return links
}

func (s *State) follow(q *queue, check func(int) bool) {
	for n := q.len(); n > 0 && !s.broken && len(s.log) < s.saved.time+maxFollowed; n-- {
		check(q.pop())
	}
}

// fillByTrial fills one cell from the solution: of those with the fewest
// candidates, the one that lets easy reasoning go furthest.
func (s *State) fillByTrial(solution []int) {
	fewest := len(s.Values)
	for cell := range s.domains {
		if !s.Filled(cell) {
			fewest = min(fewest, s.Candidates(cell))
		}
	}
	s.save()
	best, leastOpen := entry{}, never
	for cell := range s.domains {
		if s.Filled(cell) || s.Candidates(cell) > fewest {
			continue
		}
		e := entry{rule: trial, cell: cell, values: s.maskOf(solution[cell]), members: s.candidates[cell]}
		s.fill(e)
		for more := true; more; {
			more = !s.broken && s.advanceEasily()
		}
		if s.open < leastOpen {
			best, leastOpen = e, s.open
		}
		s.restore()
	}
	s.fill(best)
}

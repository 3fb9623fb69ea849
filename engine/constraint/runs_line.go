package constraint

import "github.com/cpsolve/cpsolve/engine"

// A runsLine follows all states of the automaton of [Runs] at once, with a bit for each.
// A value moves a state on by one, and a 0 may also leave it in a gap.
type runsLine struct {
	cells     []engine.Word
	gaps      []uint64 // the states that match a 0
	accepting []uint64
	*runsScratch
}

type runsScratch struct {
	masks, supported []uint64 // by cell
	sets             []uint64 // by word of the states, then by the number of cells read
	reached, next    []uint64
}

func newRunsLine(setup *engine.Setup, c *runs, states int) *runsLine {
	n, words := len(c.vars), (states+63)/64
	p := newPropagator(setup, runsLine{
		cells: wordsOf(setup, c.vars), gaps: engine.Make[uint64](setup, words), accepting: engine.Make[uint64](setup, words),
		runsScratch: engine.Shared[runsScratch](setup),
	})
	state := 0
	p.gaps[0] = 1
	for _, length := range c.lengths {
		state += length + 1
		p.gaps[state/64] |= 1 << (state % 64)
	}
	for last := max(state-1, 0); last <= state; last++ {
		p.accepting[last/64] |= 1 << (last % 64)
	}
	reserve := func(list *[]uint64, size int) {
		if len(*list) < size {
			*list = engine.Make[uint64](setup, size)
		}
	}
	reserve(&p.masks, n)
	reserve(&p.supported, n)
	reserve(&p.sets, words*(n+1))
	reserve(&p.reached, words)
	reserve(&p.next, words)
	return p
}

// statesMatching returns the states of one word that match a value in a Boolean's mask.
func statesMatching(gaps, mask uint64) uint64 { return gaps&-(mask&1) | ^gaps&-(mask>>1) }

func (p *runsLine) setsOf(word int) []uint64 {
	return p.sets[word*(len(p.cells)+1):][:len(p.cells)+1]
}

// Propagate notes twice the place that it prunes, plus the value that stays.
func (p *runsLine) Propagate(s *engine.Store) bool {
	masks, supported := p.masks[:len(p.cells)], p.supported[:len(p.cells)]
	for i, cell := range p.cells {
		masks[i], supported[i] = s.Mask(cell), 0
	}
	if p.forward(masks); !p.backward(supported) {
		return false
	}
	for i, mask := range supported {
		if mask != masks[i] {
			if s.Note(uint64(2*i) + mask>>1); !s.Keep(p.cells[i], mask) {
				return false
			}
		}
	}
	return true
}

// forward finds the states that can be reached after each number of cells.
func (p *runsLine) forward(masks []uint64) {
	for word, gaps := range p.gaps {
		sets, lower, carries, set := p.setsOf(word), p.setsOf(max(word-1, 0)), uint64(min(word, 1)), uint64(1-min(word, 1))
		sets[0] = set
		for i, mask := range masks {
			set = (set<<1 | set&gaps | lower[i]>>63&carries) & statesMatching(gaps, mask)
			sets[i+1] = set
		}
	}
}

// backward keeps the states that lead to the end, and finds the values that they match. It reports whether the start is one.
func (p *runsLine) backward(supported []uint64) bool {
	last := len(p.gaps) - 1
	for word := last; word >= 0; word-- {
		sets, higher, carries, gaps := p.setsOf(word), p.setsOf(min(word+1, last)), uint64(min(last-word, 1)), p.gaps[word]
		set := sets[len(supported)] & p.accepting[word]
		sets[len(supported)] = set
		for i := len(supported) - 1; i >= 0; i-- {
			supported[i] |= min(set&gaps, 1) | min(set&^gaps, 1)<<1
			set = sets[i] & (set>>1 | set&gaps | higher[i+1]&carries<<63)
			sets[i] = set
		}
	}
	return p.sets[0] != 0
}

// Explain reads the line with the pruned value in it. It cites a cell only where its other value would open a way to the end.
func (p *runsLine) Explain(e *engine.Explanation) {
	const either = 3
	masks, target := p.masks[:len(p.cells)], -1
	for i, cell := range p.cells {
		masks[i] = e.Mask(cell)
	}
	if !e.Failed() {
		target = int(e.Note() / 2)
		masks[target] = 2 >> (e.Note() % 2)
	}
	p.leadToEnd(masks)
	clear(p.reached)
	p.reached[0] = 1
	for i, mask := range masks {
		if i == target || mask == either {
			p.step(i, mask)
		} else if e.Free(p.cells[i])&either != 0 || p.step(i, either) {
			e.BecauseLost(p.cells[i], either&^mask)
			p.step(i, mask)
		}
		copy(p.reached, p.next[:len(p.gaps)])
	}
}

// leadToEnd finds the states from which the rest of the line is accepted, after each number of cells.
func (p *runsLine) leadToEnd(masks []uint64) {
	for word, set := range p.accepting {
		p.setsOf(word)[len(masks)] = set
	}
	for i := len(masks) - 1; i >= 0; i-- {
		var carry uint64
		for word := len(p.gaps) - 1; word >= 0; word-- {
			sets, gaps := p.setsOf(word), p.gaps[word]
			set := sets[i+1] & statesMatching(gaps, masks[i])
			sets[i], carry = set>>1|set&gaps|carry, set<<63
		}
	}
}

// step finds the states that follow the reached ones at a cell, and reports whether one of them leads to the end.
func (p *runsLine) step(cell int, mask uint64) (opens bool) {
	var carry uint64
	for word, gaps := range p.gaps {
		set := p.reached[word]
		p.next[word], carry = (set<<1|set&gaps|carry)&statesMatching(gaps, mask), set>>63
		opens = opens || p.next[word]&p.setsOf(word)[cell+1] != 0
	}
	return opens
}

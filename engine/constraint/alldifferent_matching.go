package constraint

import (
	"math/bits"

	"github.com/cpsolve/cpsolve/engine"
)

// A matcher removes every value that is in no matching of variables to values
// (Régin's algorithm), working on whole masks.
//
// On many problems it seldom finds what singles miss, and costs several times
// as much, so it backs off.
type matcher struct {
	hall
	backoff
	match [64]uint8 // a position's value; kept between runs as a head start
}

// A matching is the scratch space of one run.
type matching struct {
	masks   [64]uint64 // of the open variables, by position
	match   *[64]uint8
	owner   [64]uint8 // a used value's position
	used    uint64
	visited uint64
}

func (p *matcher) Propagate(s *engine.Store) bool {
	if p.rests(s) {
		return true
	}
	pruned, ok := p.run(s)
	p.ran(pruned || !ok)
	return ok
}

func (p *matcher) run(s *engine.Store) (pruned, ok bool) {
	m := &matching{match: &p.match}
	var open, unmatched, values uint64
	for i, x := range p.vars {
		mask := s.Mask(x.word) << (x.shift & 63)
		if mask&(mask-1) == 0 {
			continue // singles has taken its value from the rest
		}
		m.masks[i&63], open, values = mask, open|1<<i, values|mask
		if value := m.match[i&63] & 63; mask&^m.used>>value&1 != 0 {
			m.used, m.owner[value] = m.used|1<<value, uint8(i)
		} else {
			unmatched |= 1 << i
		}
	}
	if count := bits.OnesCount64(open); count < minMatchedVars || count == minMatchedVars && bits.OnesCount64(values) == count {
		s.Entailed() // singles finds all that is left to find
		return false, true
	}
	for ; unmatched != 0; unmatched &= unmatched - 1 {
		if m.visited = 0; !m.augment(bits.TrailingZeros64(unmatched)) {
			s.Note(m.visited)
			return false, false
		}
	}
	return p.prune(s, m, open), true
}

// augment finds a value for position i, moving other variables as needed.
func (m *matching) augment(i int) bool {
	choices := m.masks[i&63] &^ m.used
	for choices == 0 {
		next := m.masks[i&63] &^ m.visited
		if next == 0 {
			return false
		}
		m.visited |= next & -next
		if m.augment(int(m.owner[bits.TrailingZeros64(next)&63])) {
			choices = next
		}
	}
	value := uint8(bits.TrailingZeros64(choices)) & 63
	m.match[i&63], m.owner[value], m.used = value, uint8(i), m.used|1<<value
	return true
}

// hallSet returns the least Hall set that has a used value, by following
// alternating paths. It returns 0 if the set would be of no use: when a path
// leads to one of the escapes, or the set leaves no variable out.
func (m *matching) hallSet(value, escapes uint64) uint64 {
	values := value
	for done := uint64(0); done != values; {
		next := values &^ done
		done |= next & -next
		if values |= m.masks[m.owner[bits.TrailingZeros64(next)&63]&63]; values&escapes != 0 || values == m.used {
			return 0
		}
	}
	return values
}

// prune takes each Hall set's values from the variables outside it.
func (p *matcher) prune(s *engine.Store, m *matching, open uint64) (pruned bool) {
	for todo, escapes := m.used, ^m.used; todo != 0; todo &= todo - 1 {
		values := m.hallSet(todo&-todo, escapes)
		// Whatever leads to this value from now on has the same set.
		if escapes |= todo & -todo; values == 0 {
			continue
		}
		s.Note(values)
		for rest := open; rest != 0; rest &= rest - 1 {
			i := bits.TrailingZeros64(rest) & 63
			if m.masks[i]&values != 0 && values>>(m.match[i]&63)&1 == 0 {
				m.masks[i] &^= values
				s.Keep(p.vars[i].word, m.masks[i]>>p.vars[i].shift) // its own value stays
				pruned = true
			}
		}
	}
	return pruned
}

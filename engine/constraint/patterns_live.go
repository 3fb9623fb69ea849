package constraint

import (
	"math/bits"

	"github.com/cpsolve/cpsolve/engine"
)

// livePatterns looks for a pattern to support each value, and drops those that it finds impossible.
type livePatterns struct {
	*Patterns
	words []engine.Word
	order []int32     // the live ones first, and of those the ones that last gave support
	dead  engine.Cell // how many are not live

	domains, fitted, wanting []uint32 // scratch, by column
}

func newLivePatterns(setup *engine.Setup, c *match) livePatterns {
	n := len(c.vars)
	scratch := engine.Make[uint32](setup, 3*n)
	p := livePatterns{
		Patterns: c.patterns, words: wordsOf(setup, c.vars), order: engine.Make[int32](setup, c.patterns.count), dead: setup.NewCells(1),
		domains: scratch[:n], fitted: scratch[n : 2*n], wanting: scratch[2*n:],
	}
	for i := range p.order {
		p.order[i] = int32(i)
	}
	return p
}

func (p *livePatterns) Propagate(s *engine.Store) bool {
	for i, word := range p.words {
		p.domains[i] = uint32(s.Mask(word))
	}
	copy(p.wanting, p.domains)
	before := p.count - int(s.Get(p.dead))
	live, useful, next, wanted := before, 0, 0, true
	for wanted && next < live {
		if !p.fit(p.row(int(p.order[next]))) {
			live--
			p.order[next], p.order[live] = p.order[live], p.order[next]
			continue
		}
		var gained, left uint32
		for i, set := range p.fitted {
			gained |= p.wanting[i] & set
			p.wanting[i] &^= set
			left |= p.wanting[i]
		}
		if gained != 0 {
			p.order[next], p.order[useful] = p.order[useful], p.order[next]
			useful++
		}
		next, wanted = next+1, left != 0
	}
	s.Charge(p.width * (4*next + before - live))
	if live == 0 {
		return false
	}
	if live != before {
		s.Set(p.dead, uint64(p.count-live))
	}
	for i, values := range p.wanting {
		if values != 0 && !s.Keep(p.words[i], ^uint64(values)) {
			return false
		}
	}
	return true
}

// fit finds what each variable can take of a pattern, by naked and hidden singles.
func (p *livePatterns) fit(pattern []uint32) bool {
	domains, fitted := p.domains[:len(pattern)], p.fitted[:len(pattern)]
	for i, set := range pattern {
		if fitted[i] = set & domains[i]; fitted[i] == 0 {
			return false
		}
	}
	var placed, once, twice uint32
	fitted = fitted[:p.distinct]
	for _, set := range fitted {
		single := set & -uint32(singleBit(uint64(set)))
		if placed&single != 0 {
			return false
		}
		placed, once, twice = placed|single, once|set, twice|once&set
	}
	var hidden uint32
	switch spare := bits.OnesCount32(once) - p.distinct; {
	case spare < 0:
		return false
	case spare == 0:
		hidden = once &^ twice &^ placed
	}
	if hidden|placed&twice == 0 {
		return true
	}
	for i, set := range fitted {
		if only := set & hidden; only != 0 {
			if fitted[i] = only; only&(only-1) != 0 {
				return false
			}
		} else if set&(set-1) != 0 {
			if fitted[i] &^= placed; fitted[i] == 0 {
				return false
			}
		}
	}
	return true
}

// Explain supposes that the pruned values were taken, and gives each pattern a reason to fail.
func (p *livePatterns) Explain(e *engine.Explanation) {
	target, pruned := e.PrunedMask()
	uncited := p.wanting
	for i, word := range p.words {
		if p.domains[i], uncited[i] = uint32(e.Mask(word)), ^uint32(e.Free(word)); pruned != 0 && word == target {
			p.domains[i], uncited[i] = uint32(pruned), uint32(pruned)
		}
	}
	for i := range p.count {
		p.refute(p.row(i), uncited)
	}
	for i, word := range p.words {
		if pruned == 0 || word != target {
			e.BecauseLost(word, uint64(^uncited[i]))
		}
	}
}

// refute takes lost values out of uncited until that rules out the pattern.
func (p *livePatterns) refute(pattern, uncited []uint32) {
	emptied, cheapest := -1, 0
	for i, set := range pattern {
		if set&uncited[i] == 0 {
			return
		}
		if cost := bits.OnesCount32(set & uncited[i]); set&p.domains[i] == 0 && (emptied < 0 || cost < cheapest) {
			emptied, cheapest = i, cost
		}
	}
	var offered, present uint32
	for i, set := range pattern[:p.distinct] {
		offered, present = offered|set&uncited[i], present|set&p.domains[i]
	}
	spare := bits.OnesCount32(offered) - p.distinct
	switch missing := offered &^ present; {
	case spare < 0:
	case emptied >= 0:
		uncited[emptied] &^= pattern[emptied]
	case spare == 0 && missing != 0:
		for i, set := range pattern[:p.distinct] {
			uncited[i] &^= set & missing & -missing
		}
	default:
		for i, set := range pattern[:p.distinct] {
			uncited[i] &^= set &^ p.domains[i]
		}
	}
}

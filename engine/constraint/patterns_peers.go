package constraint

import (
	"math/bits"

	"github.com/cpsolve/cpsolve/engine"
)

// watchedMatches leaves out a match on a whole permutation, which has every value in any case.
func (f *facts) watchedMatches() (implied []engine.Constraint) {
	for _, c := range f.matches {
		distinct := f.indexes(c.vars[:c.patterns.distinct])
		if len(distinct) > 1 && c.patterns.count > 0 && f.permuted(distinct) == 0 {
			if peers := f.peersOf(distinct); peers != nil {
				implied = append(implied, &watchedMatch{c, peers})
			}
		}
	}
	return implied
}

// A watchedMatch is a match together with the peers of its distinct variables. The match itself is posted already.
type watchedMatch struct {
	match *match
	peers []peerVars
}

func (c *watchedMatch) Scope() []engine.Var { return withPeers(c.match.vars, c.peers) }

func (c *watchedMatch) Holds(values []int) bool {
	row, rest := values[:len(c.match.vars)], values[len(c.match.vars):]
	return c.match.Holds(row) && peersDiffer(c.peers, row, &rest)
}

func (c *watchedMatch) Post(setup *engine.Setup) {
	setup.Exact()
	p := matchWatch{newLivePatterns(setup, c.match), postPeers(setup, c.peers), engine.Make[uint32](setup, len(c.peers))}
	setup.Add(newPropagator(setup, p), engine.Expensive, engine.OnDomain, c.match.vars...)
}

// A matchWatch takes from peers the values that each possible pattern puts where they see them.
type matchWatch struct {
	fitter livePatterns
	peers  []peers
	doomed []uint32 // scratch, by peers
}

func (w *matchWatch) Propagate(s *engine.Store) bool {
	p := &w.fitter
	for i, word := range p.words {
		p.domains[i] = uint32(s.Mask(word))
	}
	for i := range w.doomed {
		w.doomed[i] = ^uint32(0)
	}
	required := ^uint32(0)
	for i := 0; i < p.count && required != 0; i++ {
		if s.Charge(2 * p.width); !p.fit(p.row(i)) {
			continue
		}
		var used uint32
		for _, set := range p.fitted[:p.distinct] {
			used |= set
		}
		if required &= used; bits.OnesCount32(used) > p.distinct {
			return true
		}
		for j, o := range w.peers {
			for place, set := range p.fitted[:p.distinct] {
				w.doomed[j] &^= set & (o.sees>>place&1 - 1)
			}
		}
	}
	for j, o := range w.peers {
		if !o.remove(s, uint64(w.doomed[j]&required)) {
			return false
		}
	}
	return true
}

// Explain cites all that the matched variables had lost.
func (w *matchWatch) Explain(e *engine.Explanation) { citeDomains(e, w.fitter.words) }

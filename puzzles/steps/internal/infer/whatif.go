package infer

import (
	"slices"

	"github.com/cpsolve/cpsolve/engine"
)

// A depth says how far to follow a supposition. In a round, each clue runs whose variables changed in the round before.
type depth struct {
	rounds, deductions int  // followed in all directions
	links              int  // that the contradiction needs
	globals            bool // whether rules on the whole puzzle run too
	searches           int  // how many clues may be searched with their background rules
}

const (
	nearby = iota
	nearbyAndGlobal
	shallow
	deep
	thorough
)

var depths = [...]depth{
	nearby:          {rounds: 3, deductions: 60, links: 8},
	nearbyAndGlobal: {rounds: 2, deductions: 60, links: 8, globals: true},
	shallow:         {rounds: 5, deductions: 100, links: 8, globals: true},
	deep:            {rounds: 12, deductions: 300, links: 20, globals: true},
	thorough:        {rounds: 12, deductions: 100, links: 20, globals: true, searches: 40},
}

// A prober is the agenda of the entries to try at one depth.
type prober struct {
	agenda
	watchers [][]int // by clue: the entries whose last trial ran it
	swept    int     // the reasoner's count of changes when all entries were last listed
}

func (p *prober) revisit(c int) {
	if p.watchers != nil {
		for _, entry := range p.watchers[c] {
			p.add(entry)
		}
		p.watchers[c] = p.watchers[c][:0]
	}
}

// WhatIf returns a supposition that soon leads to a contradiction, or nil. Together must have found nothing.
func (r *Reasoner) WhatIf() *Finding {
	r.supposed = true
	for _, level := range [...]int{shallow, deep, thorough} {
		if f := r.probe(level); f != nil {
			return f
		}
	}
	if r.sweepAgain(thorough) {
		return r.probe(thorough)
	}
	return nil
}

// sweepAgain lists all entries, since no agenda hears of the distant
// changes that may matter to a rule on the whole puzzle. It reports whether there were any.
func (r *Reasoner) sweepAgain(level int) bool {
	stale := len(r.globals) > 0 && r.probes[level].swept != r.learned
	if stale {
		r.sweep(&r.probes[level])
	}
	return stale
}

func (r *Reasoner) sweep(p *prober) {
	p.swept = r.learned
	for entry := range r.entries {
		p.add(entry)
	}
}

func (r *Reasoner) probe(level int) *Finding {
	p := &r.probes[level]
	if depths[level].globals && len(r.globals) == 0 && level < shallow {
		return nil
	}
	if p.watchers == nil {
		p.watchers = make([][]int, len(r.clues))
		r.sweep(p)
	}
	return r.work(&p.agenda, func(entry int) *Finding {
		x := r.entries[entry]
		if r.store.Fixed(x) || r.store.Size(x) > maxTriedValues {
			return nil
		}
		watch := func(c int) {
			if w := &p.watchers[c]; len(*w) == 0 || (*w)[len(*w)-1] != entry {
				*w = append(*w, entry)
			}
		}
		for v := r.store.Min(x); v <= r.store.Max(x); v = r.store.Next(x, v) {
			if f := r.refute(x, v, level, watch); f != nil {
				return f
			}
		}
		return nil
	})
}

func (r *Reasoner) refute(x engine.Var, value, level int, watch func(clue int)) *Finding {
	path := r.follow(x.Eq(value), depths[level], watch)
	if path == nil {
		return nil
	}
	f := r.found(nil, nil)
	f.Supposed, f.Chain = Fact{Var: x, Min: value, Max: value}, r.trim(x.Eq(value), path, depths[level].links)
	if f.Chain == nil {
		return nil
	}
	for _, link := range f.Chain {
		for _, c := range link.Clues {
			if !slices.Contains(f.Clues, c) {
				f.Clues = append(f.Clues, c)
			}
		}
	}
	r.stepper.Suppose(x.Ne(value))
	f.Facts = []Fact{factOf(r.store, x)}
	r.stepper.Undo()
	switch {
	case level >= shallow:
		return f
	case r.weight(f.Clues) > maxWeight:
		return nil
	case slices.ContainsFunc(f.Clues, func(c int) bool { return r.clues[c].role == global }):
		return r.found(f.Clues, f.Facts)
	}
	vars := r.open(f.Clues...)
	if len(vars) > maxSearchedTogether {
		vars = nil
	}
	return r.forcedBy(f.Clues, vars, f.Facts[0])
}

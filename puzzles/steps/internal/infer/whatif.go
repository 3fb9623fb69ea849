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
}

const (
	nearby = iota
	nearbyAndGlobal
	shallow
	deep
)

var depths = [...]depth{
	nearby:          {rounds: 3, deductions: 60, links: 8},
	nearbyAndGlobal: {rounds: 2, deductions: 60, links: 8, globals: true},
	shallow:         {rounds: 5, deductions: 100, links: 8, globals: true},
	deep:            {rounds: 12, deductions: 300, links: 20, globals: true},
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
	for {
		for _, level := range [...]int{shallow, deep} {
			if f := r.probe(level); f != nil {
				return f
			}
		}
		// No agenda hears of distant changes, which may matter to a rule on the whole puzzle.
		if len(r.globals) == 0 || r.probes[deep].swept == r.learned || r.stopped() {
			return nil
		}
		r.sweep(&r.probes[deep])
	}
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
	f.Supposed, f.Chain = Fact{Var: x, Min: value, Max: value}, r.trim(x.Eq(value), path)
	if len(f.Chain) == 0 || len(f.Chain) > depths[level].links {
		return nil
	}
	for i, link := range f.Chain {
		if f.Chain[i].Facts = r.aboutEntries(link.Facts); !slices.Contains(f.Clues, link.Clue) {
			f.Clues = append(f.Clues, link.Clue)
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

// follow returns the clues that pruned after l, in order, if the last of them failed.
func (r *Reasoner) follow(l engine.Lit, d depth, watch func(clue int)) (path []int) {
	defer r.stepper.Undo()
	r.stepper.Suppose(l)
	queue := &r.following
	defer queue.clear()
	wake := func(x engine.Var, except int) {
		for _, c := range r.on[x.Index()] {
			if c != except && r.clues[c].role != global {
				queue.add(c)
			}
		}
	}
	run := func(c int) bool {
		changes, ok := r.stepper.Run(c)
		if len(changes) > 0 || !ok {
			path = append(path, c)
		}
		for _, change := range changes {
			wake(change.Var, c)
		}
		return ok
	}
	wake(l.Var(), -1)
	for round := 1; round <= d.rounds && len(queue.items) > 0; round++ {
		for n := len(queue.items); n > 0 && len(path) < d.deductions; n-- {
			c := queue.items[0]
			queue.drop()
			if watch(c); !run(c) {
				return path
			}
		}
		// These are slow, so they wait until the others have no more to say.
		if d.globals && (round == d.rounds || len(queue.items) == 0) && slices.ContainsFunc(r.globals, func(c int) bool { return !run(c) }) {
			return path
		}
	}
	return nil
}

// A consequence is a fact, and the place in a path of the clue that gave it.
type consequence struct {
	Fact
	place int
}

// trim works back from the failure at the end of a path, and keeps what that needs.
func (r *Reasoner) trim(supposed engine.Lit, path []int) (chain []Link) {
	defer r.stepper.Undo()
	r.stepper.Suppose(supposed)
	last, found := len(path)-1, r.replay(path[:len(path)-1])
	goals := make([][]Fact, len(path))
	for place := last; place >= 0; place-- {
		c := path[place]
		if place < last && len(goals[place]) == 0 {
			continue
		}
		var earlier []consequence
		for _, fact := range found {
			if fact.place < place && slices.Contains(r.on[fact.Var.Index()], c) {
				earlier = append(earlier, fact)
			}
		}
		passes := func() bool {
			defer r.stepper.Undo()
			r.stepper.Suppose()
			return !r.run(path[place:place+1]) || place < last && len(r.news(slices.Clone(goals[place]))) == 0
		}
		for _, fact := range needed(&r.prover, earlier, func(c consequence) Fact { return c.Fact }, passes) {
			if !slices.ContainsFunc(goals[fact.place], func(f Fact) bool { return f.Var == fact.Var }) {
				goals[fact.place] = append(goals[fact.place], fact.Fact)
			}
		}
		chain = append(chain, Link{c, goals[place]})
	}
	slices.Reverse(chain)
	return chain
}

func (r *Reasoner) replay(path []int) (found []consequence) {
	defer r.stepper.Undo()
	r.stepper.Suppose()
	for place, c := range path {
		changes, ok := r.stepper.Run(c)
		if !ok {
			break
		}
		for _, change := range changes {
			found = append(found, consequence{factOf(r.store, change.Var), place})
		}
	}
	return found
}

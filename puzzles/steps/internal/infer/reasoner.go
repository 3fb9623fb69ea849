// Package infer finds what the clues of any puzzle force, alone, in small sets
// and under a supposition. It knows variables and constraints, but no words.
package infer

import (
	"context"
	"slices"

	"github.com/cpsolve/cpsolve/engine"
)

// A Clue is a group of constraints. A Rule belongs to the game, and rules with one Name count as one.
type Clue struct {
	Name        string
	Constraints []engine.Constraint
	Rule        bool
}

// A Finding is what some clues force, given all that the reasoner has learned. Clues are known by their places.
type Finding struct {
	Clues []int
	// Facts are about entries, and each is news. With none, the clues cannot hold.
	Facts []Fact
	// A what-if has a Chain, which leads from what is Supposed to a last clue that cannot hold.
	Supposed Fact
	Chain    []Link

	helperFacts int // how many there were
}

// A Link is what one clue, perhaps with background rules, forces under a supposition, as far as the contradiction needs it.
type Link struct {
	Clues []int
	Facts []Fact
}

// A role is the part that a clue plays in reasoning.
type role uint8

const (
	ordinary   role = iota
	background      // a rule on a few variables, which a player applies without thinking
	global          // a rule on most of the puzzle
)

const (
	maxBackgroundScope = 4
	minGlobalScope     = 16
)

type clue struct {
	Clue
	role   role
	itself [1]int       // its place, as a list
	scope  []engine.Var // each once, and no constants
}

// A Reasoner follows one solving path. Each of its ways to find something
// keeps an agenda, and looks again only where a variable has changed.
type Reasoner struct {
	prover
	model    *engine.Model
	entries  []engine.Var
	isEntry  []bool  // by variable
	on       [][]int // by variable: its clues
	globals  []int
	supposed bool // whether a what-if has been asked for
	learned  int  // a count of changes

	propagation, completion, globalRules, neighbourhoods agenda
	globalFacts                                          []Link // found, but not yet handed out
	probes                                               [len(depths)]prober
	following, searching                                 agenda // the clues to look at under a supposition
	path                                                 []move
	helpers                                              helperLog
}

// New returns a reasoner that knows nothing yet. Once ctx ends it finds nothing more.
func New(ctx context.Context, m *engine.Model, entries []engine.Var, clues []Clue) (*Reasoner, error) {
	vars := len(m.Vars())
	r := &Reasoner{model: m, entries: entries, isEntry: make([]bool, vars), on: make([][]int, vars)}
	r.ctx, r.clues = ctx, make([]clue, len(clues))
	r.helpers.bare = r.prover
	for i, c := range clues {
		r.clues[i] = clue{Clue: c, itself: [1]int{i}}
	}
	if err := r.start(m); err != nil {
		return nil, err
	}
	for _, x := range entries {
		r.isEntry[x.Index()] = true
	}
	for i := range r.clues {
		r.index(i)
	}
	// A path reads better if it starts from the puzzle's own clues.
	for _, rule := range [...]bool{false, true} {
		for i := range r.clues {
			if r.clues[i].Rule == rule {
				r.revisit(i)
			}
		}
	}
	return r, nil
}

func (r *Reasoner) index(i int) {
	c, entries := &r.clues[i], 0
	for _, constraint := range c.Constraints {
		for _, x := range constraint.Scope() {
			if on := &r.on[x.Index()]; !r.store.Fixed(x) && (len(*on) == 0 || (*on)[len(*on)-1] != i) {
				if *on, c.scope = append(*on, i), append(c.scope, x); r.isEntry[x.Index()] {
					entries++
				}
			}
		}
	}
	switch {
	case !c.Rule:
	case len(c.scope) <= maxBackgroundScope:
		c.role = background
	case entries >= min(minGlobalScope, len(r.entries)) && 2*entries > len(r.entries):
		c.role, r.globals = global, append(r.globals, i)
	}
}

// Follows reports whether the reasoner was made with this context.
func (r *Reasoner) Follows(ctx context.Context) bool { return r.ctx == ctx }

func (r *Reasoner) found(clues []int, facts []Fact) *Finding {
	return &Finding{Clues: clues, Facts: facts, helperFacts: len(r.helpers.facts)}
}

// Learn adds something that is known from now on. It must leave its variable a value.
func (r *Reasoner) Learn(l engine.Lit) {
	if r.store.IsTrue(l) {
		return
	}
	r.stepper.Enforce(l)
	r.learned++
	for _, c := range r.on[l.Var().Index()] {
		r.revisit(c)
	}
}

func (r *Reasoner) revisit(c int) {
	if r.clues[c].role == global {
		r.globalRules.add(c)
		return
	}
	r.propagation.add(c)
	r.completion.add(c)
	r.neighbourhoods.add(c)
	for i := range r.probes {
		r.probes[i].revisit(c)
	}
}

func (r *Reasoner) stopped() bool { return r.ctx.Err() != nil }

// work goes through an agenda until an item gives a finding. That item stays first, since the caller may not use it.
func (r *Reasoner) work(a *agenda, examine func(item int) *Finding) *Finding {
	for len(a.items) > 0 && !r.stopped() {
		learned, item := r.learned, a.items[0]
		if f := examine(item); f != nil {
			return f
		}
		if a.drop(); r.learned != learned {
			a.add(item)
		}
	}
	return nil
}

// aboutEntries returns the facts of which a step may speak.
func (r *Reasoner) aboutEntries(facts []Fact) []Fact {
	return slices.DeleteFunc(slices.Clone(facts), func(f Fact) bool { return !r.isEntry[f.Var.Index()] })
}

// An agenda is a queue that holds each number at most once.
type agenda struct {
	items  []int
	listed []bool
}

func (a *agenda) add(item int) {
	if item >= len(a.listed) {
		a.listed = append(a.listed, make([]bool, item+1-len(a.listed))...)
	}
	if !a.listed[item] {
		a.listed[item], a.items = true, append(a.items, item)
	}
}

func (a *agenda) drop() { a.listed[a.items[0]], a.items = false, a.items[1:] }

func (a *agenda) clear() {
	for _, item := range a.items {
		a.listed[item] = false
	}
	a.items = a.items[:0]
}

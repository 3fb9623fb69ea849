package infer

import (
	"slices"

	"github.com/cpsolve/cpsolve/engine"
)

// A move runs some clues, and searches among the variables of branching if it has any.
type move struct {
	clues     []int
	branching []engine.Var
}

// play makes a move, tells of each variable that it changes, and reports whether its clues can hold.
func (r *Reasoner) play(m move, changed func(engine.Var)) bool {
	if m.branching == nil {
		changes, ok := r.stepper.Run(m.clues...)
		for i := 0; ok && i < len(changes); i++ {
			changed(changes[i].Var)
		}
		return ok
	}
	facts, ok := r.complete(m.clues, m.branching)
	for _, f := range facts {
		for _, l := range f.appendLits(nil) {
			r.stepper.Enforce(l)
		}
		changed(f.Var)
	}
	return ok
}

// follow returns the moves that pruned after l, in order, if the last of them failed.
func (r *Reasoner) follow(l engine.Lit, d depth, watch func(clue int)) []move {
	defer r.stepper.Undo()
	queue, path, pruned := &r.following, r.path[:0], false
	defer func() { r.path = path; queue.clear(); r.searching.clear() }()
	wake := func(x engine.Var) {
		pruned = true
		for _, c := range r.on[x.Index()] {
			if r.clues[c].role != global {
				queue.add(c)
			}
		}
	}
	fails := func(m move) bool {
		pruned = false
		ok := r.play(m, wake)
		if pruned || !ok {
			path = append(path, m)
		}
		return !ok
	}
	r.stepper.Suppose(l)
	wake(l.Var())
	for round := 1; round <= d.rounds && len(queue.items) > 0; round++ {
		for n := len(queue.items); n > 0 && len(path) < d.deductions; n-- {
			c := queue.items[0]
			if watch(c); fails(r.alone(c)) {
				return path
			}
			if queue.drop(); d.searches > 0 && r.clues[c].role == ordinary {
				r.searching.add(c)
			}
		}
		// The rest is slow, so it waits until there is nothing else to say.
		if d.globals && (round == d.rounds || len(queue.items) == 0) && slices.ContainsFunc(r.globals, func(c int) bool { return fails(r.alone(c)) }) {
			return path
		}
		for ; len(queue.items) == 0 && len(r.searching.items) > 0 && d.searches > 0; r.searching.drop() {
			c := r.searching.items[0]
			if vars := r.open(c); len(vars) > 0 && len(vars) <= maxSearchedTogether {
				if d.searches--; fails(move{append([]int{c}, r.meeting(vars, background)...), vars}) {
					return path
				}
			}
		}
	}
	return nil
}

func (r *Reasoner) alone(c int) move { return move{clues: r.clues[c].itself[:]} }

// A consequence is a fact, and the place in a path of the move that gave it.
type consequence struct {
	Fact
	move int
}

// trim works back from the failure at the end of a path, and keeps what that needs. It returns nil if that is too long.
func (r *Reasoner) trim(supposed engine.Lit, path []move, maxLinks int) (chain []Link) {
	defer r.stepper.Undo()
	r.stepper.Suppose(supposed)
	last, found := len(path)-1, r.replay(path[:len(path)-1])
	goals := make([][]Fact, len(path))
	for place, m := range slices.Backward(path) {
		if place < last && len(goals[place]) == 0 {
			continue
		}
		if len(chain) == maxLinks {
			return nil
		}
		var earlier []premise
		for i, fact := range found {
			if fact.move < place && slices.ContainsFunc(r.on[fact.Var.Index()], func(c int) bool { return slices.Contains(m.clues, c) }) {
				earlier = append(earlier, premise{fact.appendLits(nil), i})
			}
		}
		var lits []engine.Lit
		for _, p := range r.needed(earlier, func() bool { return r.proves(m.clues, m.branching, goals[place]) }) {
			fact := found[p.place]
			if lits = append(lits, p.lits...); !slices.ContainsFunc(goals[fact.move], func(f Fact) bool { return f.Var == fact.Var }) {
				goals[fact.move] = append(goals[fact.move], fact.Fact)
			}
		}
		if m.branching != nil {
			r.stepper.Suppose(lits...)
			m.clues = r.fewest(m.clues, m.branching, goals[place])
			r.stepper.Undo()
		}
		slices.SortFunc(goals[place], byVar)
		chain = append(chain, Link{m.clues, goals[place]})
	}
	slices.Reverse(chain)
	return chain
}

func (r *Reasoner) replay(path []move) (found []consequence) {
	defer r.stepper.Undo()
	r.stepper.Suppose()
	for place, m := range path {
		if !r.play(m, func(x engine.Var) { found = append(found, consequence{factOf(r.store, x), place}) }) {
			break
		}
	}
	return found
}

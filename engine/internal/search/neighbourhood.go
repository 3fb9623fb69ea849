package search

import (
	"slices"

	"github.com/cpsolve/cpsolve/engine/internal/core"
)

// A shape is a way to choose the variables that a neighbourhood sets free.
type shape uint8

const (
	scattered shape = iota
	adjacent        // runs of neighbours in the model's order, such as rows of a matrix
	connected       // near each other in the graph of constraints
	similar         // with values that are close, such as a window of time or the items of a few bins
	shapes
)

// maxStagedPhases tells phases for different kinds of variable from one for each item.
const maxStagedPhases = 8

// A pool is variables that between them nearly decide a solution.
type pool struct {
	vars   []core.Var
	member []bool // by variable
}

func newPool(s *core.Store, vars []core.Var, belongs func(core.Var) bool) *pool {
	p := &pool{member: make([]bool, s.Vars())}
	for _, v := range vars {
		if !p.member[v] && !s.Fixed(v) && belongs(v) {
			p.member[v], p.vars = true, append(p.vars, v)
		}
	}
	return p
}

// poolsOf guesses which variables are the decisions: those that the model
// branches on, or else all; and the small ones, which in a schedule are the order of the tasks.
func poolsOf(w *Worker) (pools []*pool) {
	s, all, cost := w.Store, w.brancher.all[:w.Store.Vars()], w.Cost.Var()
	add := func(p *pool) {
		if len(p.vars) > 1 && !slices.ContainsFunc(pools, func(q *pool) bool { return slices.Equal(p.member, q.member) }) {
			pools = append(pools, p)
		}
	}
	var advised []core.Var
	for _, phase := range w.Phases {
		advised = append(advised, phase.Vars...)
	}
	// A penalty that stays fixed can neither fall, nor rise to let another fall.
	priced := make([]bool, s.Vars())
	for _, c := range w.Graph().ConstraintsOn(cost) {
		for _, v := range w.Graph().Scope(c) {
			priced[v] = true
		}
	}
	priced[cost] = true
	decisions := func(vars []core.Var) *pool {
		whole := newPool(s, vars, func(v core.Var) bool { return v != cost })
		if unpriced := newPool(s, vars, func(v core.Var) bool { return !priced[v] }); 3*len(unpriced.vars) >= len(whole.vars) {
			return unpriced
		}
		return whole
	}
	if add(decisions(advised)); pools == nil {
		add(decisions(all))
	}
	// Later phases often follow from the first, as times do from a route.
	if len(w.Phases) > 1 && len(w.Phases) <= maxStagedPhases {
		add(decisions(w.Phases[0].Vars))
	}
	if len(pools) > 0 && slices.ContainsFunc(pools[0].vars, s.IsLarge) {
		add(newPool(s, all, func(v core.Var) bool { return !s.IsLarge(v) && !priced[v] }))
	}
	return pools
}

// A picker marks the variables to set free.
type picker struct {
	*Worker
	stamp    uint32
	freed    []uint32 // by variable: the stamp of the last neighbourhood that set it free
	reached  []uint32 // likewise, for a search of the graph
	frontier []core.Var
	wanted   int // how many more to set free
}

func (p *picker) isFree(v core.Var) bool { return p.freed[v] == p.stamp }

func (p *picker) free(v core.Var) {
	if !p.isFree(v) {
		p.freed[v] = p.stamp
		p.wanted--
	}
}

// pick sets at least count of the pool's variables free.
func (p *picker) pick(from *pool, how shape, count int, solution []int) {
	if p.freed == nil {
		p.freed, p.reached = make([]uint32, p.Store.Vars()), make([]uint32, p.Store.Vars())
	}
	p.stamp++
	p.wanted = count
	vars, random := from.vars, p.brancher.random
	part := count/(1+random(3)) + 1
	for tries := 0; p.wanted > 0 && tries < 4*len(vars); tries++ {
		switch at := random(len(vars)); how {
		case scattered:
			p.free(vars[at])
		case adjacent:
			for i := range min(part, p.wanted) {
				p.free(vars[(at+i)%len(vars)])
			}
		case connected:
			p.spread(from, vars[at], max(p.wanted-part, 0))
		default:
			p.freeSimilar(vars, solution, solution[vars[at]], min(part, p.wanted))
			tries += len(vars) / 4
		}
	}
	p.Store.Charge(10 * count)
}

// spread goes out from a variable through one random constraint at a time, until only so many more are wanted.
func (p *picker) spread(from *pool, seed core.Var, until int) {
	graph, random := p.Graph(), p.brancher.random
	p.frontier = append(p.frontier[:0], seed)
	p.free(seed)
	for next := 0; next < len(p.frontier) && p.wanted > until; next++ {
		// Nearly breadth first, but not the same each time.
		other := next + random(min(len(p.frontier)-next, 8))
		p.frontier[next], p.frontier[other] = p.frontier[other], p.frontier[next]
		constraints := graph.ConstraintsOn(p.frontier[next])
		for i, first := 0, random(len(constraints)); i < len(constraints) && p.wanted > until; i++ {
			scope := graph.Scope(constraints[(first+i)%len(constraints)])
			// A wide constraint says little about which variables belong together.
			if p.Store.Charge(10); len(scope) > 8 && random(len(scope)) >= 8 {
				continue
			}
			p.Store.Charge(3 * len(scope))
			for k, start := 0, random(len(scope)); k < len(scope) && p.wanted > until; k++ {
				if v := scope[(start+k)%len(scope)]; p.reached[v] != p.stamp && !p.Store.Fixed(v) {
					if p.reached[v], p.frontier = p.stamp, append(p.frontier, v); from.member[v] {
						p.free(v)
					}
				}
			}
		}
	}
}

// freeSimilar frees the count variables whose values are nearest to one.
func (p *picker) freeSimilar(vars []core.Var, solution []int, value, count int) {
	p.frontier = append(p.frontier[:0], vars...)
	p.brancher.shuffle(p.frontier)
	distance := func(v core.Var) int { return max(solution[v]-value, value-solution[v]) }
	slices.SortFunc(p.frontier, func(a, b core.Var) int { return distance(a) - distance(b) })
	p.Store.Charge(60 * len(vars))
	for _, v := range p.frontier[:min(count, len(vars))] {
		p.free(v)
	}
}

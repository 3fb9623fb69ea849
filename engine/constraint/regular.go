package constraint

import (
	"errors"
	"fmt"
	"slices"
	"sync/atomic"

	"github.com/cpsolve/cpsolve/engine"
)

// maxTransitions caps the calls of next that unrolling an automaton may take.
const maxTransitions = 1 << 22

// Regular requires an automaton to accept the values of vars, read in order.
// It begins in the state start; next gives the state after a value, or false
// to reject it; and accepts must be true of the last state. States are any
// numbers. Both functions must be pure, since several workers may call them.
//
// Regular removes every value that is on no accepted path. To do so it tries
// each value in each state that can be reached at each position, and it is
// refused if that makes more than 4,194,304 transitions in all.
func Regular(vars []engine.Var, start int, next func(state, value int) (int, bool), accepts func(state int) bool) engine.Constraint {
	return &regular{vars: slices.Clone(vars), start: start, next: next, accepts: accepts}
}

type regular struct {
	vars     []engine.Var
	start    int
	next     func(state, value int) (int, bool)
	accepts  func(state int) bool
	unrolled atomic.Pointer[unrolling] // so that workers need not each repeat the work
}

func (c *regular) Scope() []engine.Var { return c.vars }

func (c *regular) Holds(values []int) bool {
	state := c.start
	for _, v := range values {
		var ok bool
		if state, ok = c.next(state, v); !ok {
			return false
		}
	}
	return c.accepts(state)
}

func (c *regular) Validate(m *engine.Model) error {
	if c.next == nil || c.accepts == nil {
		return errors.New("one of its functions is nil")
	}
	_, err := c.unroll(m)
	return err
}

func (c *regular) Post(setup *engine.Setup) {
	setup.Exact()
	graph, err := c.unroll(setup.Model())
	switch {
	case err != nil:
		panic(err) // only if a constraint posts this one without validating it
	case !graph.accepting:
		setup.Clause()
	case len(c.vars) > 0:
		postPaths(setup, c.vars, graph)
	}
}

// An arc leads from a node of one position to a node of the next.
type arc struct {
	from, to int32
	value    int32 // a place in its position's values
}

// An unrolling is the graph of all accepted paths. Node 0 is the start.
type unrolling struct {
	values    [][]int // by position: the variable's domain
	arcs      [][]arc // by position
	leaving   [][]arc // by node: its part of arcs
	nodes     int
	accepting bool // whether there is any path
}

func (c *regular) unroll(m *engine.Model) (*unrolling, error) {
	if g := c.unrolled.Load(); g != nil && g.fits(m, c.vars) {
		return g, nil
	}
	g := &unrolling{nodes: 1}
	states, budget := []int{c.start}, maxTransitions
	for _, x := range c.vars {
		if m.Size(x) > budget/max(len(states), 1) {
			return nil, fmt.Errorf("its automaton has more than %d transitions by the time it reads %s", maxTransitions, m.VarName(x))
		}
		budget -= m.Size(x) * max(len(states), 1)
		states = g.extend(states, slices.Collect(m.Values(x)), c.next)
	}
	alive := make([]bool, g.nodes)
	g.leaving = make([][]arc, g.nodes)
	for i, state := range states {
		alive[g.nodes-len(states)+i] = c.accepts(state)
	}
	for i, arcs := range slices.Backward(g.arcs) {
		g.arcs[i] = slices.Clone(slices.DeleteFunc(arcs, func(a arc) bool { return !alive[a.to] }))
		for j, a := range g.arcs[i] {
			alive[a.from], g.leaving[a.from] = true, g.arcs[i][j-len(g.leaving[a.from]):j+1]
		}
	}
	g.accepting = alive[0]
	c.unrolled.Store(g)
	return g, nil
}

// extend adds a position after the latest nodes, which have the given states. It returns the new nodes' states.
func (g *unrolling) extend(states, values []int, next func(state, value int) (int, bool)) (reached []int) {
	var arcs []arc
	nodeOf := map[int]int32{}
	for i, state := range states {
		for place, v := range values {
			after, ok := next(state, v)
			if !ok {
				continue
			}
			node, known := nodeOf[after]
			if !known {
				node = int32(g.nodes + len(reached))
				nodeOf[after], reached = node, append(reached, after)
			}
			arcs = append(arcs, arc{int32(g.nodes - len(states) + i), node, int32(place)})
		}
	}
	g.values, g.arcs, g.nodes = append(g.values, values), append(g.arcs, arcs), g.nodes+len(reached)
	return reached
}

// fits reports whether g was made for these domains. Clones of a model can give one Var different ones.
func (g *unrolling) fits(m *engine.Model, vars []engine.Var) bool {
	for i, x := range vars {
		if m.Size(x) != len(g.values[i]) || !slices.Equal(slices.Collect(m.Values(x)), g.values[i]) {
			return false
		}
	}
	return true
}

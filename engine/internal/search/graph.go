package search

import "github.com/cpsolve/cpsolve/engine/internal/core"

// A Graph says which variables share a constraint.
type Graph struct {
	scopes      []core.Var
	scopeEnds   []int32 // by constraint
	constraints []int32
	listEnds    []int32 // by variable
}

// NewGraph indexes the scopes of a model's constraints.
func NewGraph(variables, constraints int, scope func(constraint int) []core.Var) *Graph {
	g := &Graph{scopeEnds: make([]int32, constraints+1), listEnds: make([]int32, variables+2)}
	for c := range constraints {
		g.scopes = append(g.scopes, scope(c)...)
		g.scopeEnds[c+1] = int32(len(g.scopes))
	}
	for _, v := range g.scopes {
		g.listEnds[v+2]++
	}
	for v := range variables {
		g.listEnds[v+2] += g.listEnds[v+1]
	}
	g.constraints = make([]int32, len(g.scopes))
	for c := range int32(constraints) {
		for _, v := range g.Scope(c) {
			g.constraints[g.listEnds[v+1]] = c
			g.listEnds[v+1]++
		}
	}
	return g
}

// Scope returns a constraint's variables.
func (g *Graph) Scope(c int32) []core.Var { return g.scopes[g.scopeEnds[c]:g.scopeEnds[c+1]] }

// ConstraintsOn returns the constraints that have v in their scope.
func (g *Graph) ConstraintsOn(v core.Var) []int32 {
	return g.constraints[g.listEnds[v]:g.listEnds[v+1]]
}

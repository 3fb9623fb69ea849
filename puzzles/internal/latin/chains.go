package latin

import (
	"math"
	"slices"
)

const (
	xChainName       = "X-Chain"
	xyChainName      = "XY-Chain"
	alternatingName  = "Alternating Inference Chain"
	groupedChainName = "Grouped Chain"
	setChainName     = "Almost Locked Set Chain"
)

const plainLinks = byCell | byLine | byClue

// chains are the patterns of any length, which are tried after the shapes. They differ in their strong links.
var chains = []pattern{
	chainOf("x-chain", xChainName, byLine),
	chainOf("xy-chain", xyChainName, byCell),
	chainOf("aic", alternatingName, plainLinks),
	chainOf("aic", groupedChainName, plainLinks|byGroup),
	chainOf("aic", setChainName, plainLinks|byGroup|bySet),
}

func chainOf(rule, name string, kinds linkKind) pattern {
	return pattern{rule: rule, name: name, find: func(a *attempt) bool {
		if a.onlyShort && kinds&^plainLinks != 0 {
			return false
		}
		g := a.newGraph(kinds)
		chain := g.shortestChain()
		return chain != nil && g.apply(chain)
	}}
}

// shortestChain returns the chain with the fewest strong links that rules anything out, or nil.
func (g *graph) shortestChain() (best []link) {
	longest := math.MaxInt
	if g.onlyShort {
		longest = maxLinks
	}
	search := chainSearch{graph: g, failed: make([]visit, len(g.nodes)), held: make([]visit, len(g.nodes))}
	for target := 0; target < g.singles && longest > 0; target++ {
		if target%32 == 0 && g.Err() != nil {
			return nil
		}
		n := &g.nodes[target]
		if chain := search.against(int32(target), longest); chain != nil && (!g.onlyShort || g.shortlyRefuted(n.cells[0], 1<<n.v) != 0) {
			best, longest = chain, len(chain)/2-1
		}
	}
	return best
}

// apply rules out the candidates that exclude both ends of a chain, since one of those must hold.
func (g *graph) apply(chain []link) bool {
	c := alternation{attempt: g.attempt}
	for _, l := range chain {
		c.terms = append(c.terms, g.term(l))
	}
	var losses []loss
	for target := range int32(g.singles) {
		weak := g.weakLinks(target)
		first := slices.IndexFunc(weak, func(l link) bool { return l.to == chain[0].to })
		last := slices.IndexFunc(weak, func(l link) bool { return l.to == chain[len(chain)-1].to })
		if first < 0 || last < 0 {
			continue
		}
		t := g.term(link{to: target})
		c.victims = append(c.victims, victim{t, [2]term{g.term(weak[first]), g.term(weak[last])}})
		if n := len(losses) - 1; n >= 0 && losses[n].cell == t.cells[0] {
			losses[n].values |= 1 << t.v
		} else {
			losses = append(losses, loss{t.cells[0], 1 << t.v})
		}
	}
	return g.eliminate(losses, c.explain)
}

func (g *graph) term(l link) term {
	t := term{v: g.nodes[l.to].v, cells: slices.Clone(g.nodes[l.to].cells), kind: l.kind, source: int(l.source)}
	if l.kind == bySet {
		t.set = g.sets[l.source]
	}
	return t
}

// A chainSearch follows links breadth first from one candidate after another.
type chainSearch struct {
	*graph
	failed, held []visit // by node
	level, next  []int32
}

// A visit says how a node was reached.
type visit struct {
	round, from int32
	by          link
}

// against returns the shortest chain whose ends both exclude the target, or nil.
// Its links lead in turn to a node that fails and to one that holds.
func (s *chainSearch) against(target int32, longest int) []link {
	round := target + 1
	s.held[target].round, s.level = round, append(s.level[:0], target)
	for length := 0; length < longest && len(s.level) > 0; length++ {
		s.next = s.next[:0]
		for _, n := range s.level {
			for _, weak := range s.weakLinks(n) {
				if s.failed[weak.to].round != round {
					s.failed[weak.to], s.next = visit{round, n, weak}, append(s.next, weak.to)
				}
			}
		}
		s.level = s.level[:0]
		for _, n := range s.next {
			for _, strong := range s.nodes[n].strong {
				if s.held[strong.to].round == round {
					continue
				}
				s.held[strong.to], s.level = visit{round, n, strong}, append(s.level, strong.to)
				if end := s.failed[strong.to]; end.round == round && end.from == target {
					return s.trace(target, strong.to)
				}
			}
		}
	}
	return nil
}

func (s *chainSearch) trace(target, end int32) (chain []link) {
	for end != target {
		held := s.held[end]
		failed := s.failed[held.from]
		chain, end = append(chain, held.by, failed.by), failed.from
	}
	slices.Reverse(chain)
	return chain
}

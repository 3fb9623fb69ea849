package linearize

import (
	"cmp"
	"math"
	"slices"

	"github.com/cpsolve/cpsolve/engine/internal/core"
	"github.com/cpsolve/cpsolve/engine/internal/relaxation"
)

// An addend is a positive weight times a variable or its negation, or times a literal.
type addend struct {
	weight  int
	literal core.Literal
	signed  core.Signed // -1 for a literal
}

// An inequality says that its addends come to at most the limit.
type inequality struct {
	addends []addend
	limit   int
}

// A Pruner is the propagator for a relaxation's certificates. Each is an
// inequality in integers that all solutions meet, whatever rounding went into finding it.
type Pruner struct {
	// Failures counts the nodes that it has closed, and Explanations how often it was asked why.
	Failures, Explanations int64

	store      *core.Store
	columns    []Column
	cost       core.Signed
	optimizing bool
	offset     int
	costReach  float64
	// The first of the stack, as many as the cell says, are behind changes on the trail.
	stack  []inequality
	kept   core.Cell
	latest inequality
	cited  []citation // scratch
}

// maxCertified leaves room for the sum and the difference of any two totals.
const maxCertified = core.MaxValue

// adopt makes a certificate the inequality to propagate next, and reports whether it would prune.
func (p *Pruner) adopt(c relaxation.Certificate) bool {
	s, q := p.store, &p.latest
	q.addends, q.limit = q.addends[:0], c.K
	magnitude := math.Abs(float64(c.K))
	s.Charge(12 * len(c.Terms))
	if p.optimizing && c.CostCoeff > 0 {
		magnitude += float64(c.CostCoeff) * (math.Abs(float64(p.offset)) + p.costReach)
		q.addends, q.limit = append(q.addends, addend{weight: c.CostCoeff, signed: p.cost.Neg()}), q.limit-c.CostCoeff*p.offset
	}
	for _, t := range c.Terms {
		column, weight := &p.columns[t.Column], max(t.Coeff, -t.Coeff)
		switch magnitude += math.Abs(float64(t.Coeff)) * column.reach; {
		case column.Var < 0 || weight == 0:
			q.limit -= min(t.Coeff, 0)
		case column.Integer && t.Coeff > 0:
			q.addends = append(q.addends, addend{weight: weight, signed: column.Var.Plus()})
		case column.Integer:
			q.addends = append(q.addends, addend{weight: weight, signed: column.Var.Minus()})
		case t.Coeff > 0:
			q.addends = append(q.addends, addend{weight, column.Literal, -1})
		default:
			q.addends, q.limit = append(q.addends, addend{weight, column.Literal.Not(), -1}), q.limit+weight
		}
	}
	return magnitude < maxCertified && p.wouldPrune()
}

func (p *Pruner) wouldPrune() bool {
	slack, widest := p.latest.limit, 0
	for i := range p.latest.addends {
		a := &p.latest.addends[i]
		lo, hi := p.bounds(a)
		slack, widest = slack-a.weight*lo, max(widest, a.weight*(hi-lo))
	}
	return slack < widest
}

func (p *Pruner) bounds(a *addend) (lo, hi int) {
	switch s := p.store; {
	case a.signed >= 0:
		return s.Least(a.signed), -s.Least(a.signed.Neg())
	case s.IsTrue(a.literal):
		return 1, 1
	case s.IsFalse(a.literal):
		return 0, 0
	}
	return 0, 1
}

// Propagate prunes by the latest certificate, once.
func (p *Pruner) Propagate() bool {
	s, place := p.store, int(p.store.Get(p.kept))
	if s.Level() == 0 {
		place = 0
	}
	if place == len(p.stack) {
		p.stack = append(p.stack, inequality{})
	}
	q := &p.stack[place]
	*q, p.latest = p.latest, inequality{addends: q.addends[:0]}
	s.Set(p.kept, uint64(place+1))
	s.Charge(10 * len(q.addends))
	slack := q.limit
	for i := range q.addends {
		lo, _ := p.bounds(&q.addends[i])
		slack -= q.addends[i].weight * lo
	}
	if slack < 0 {
		p.Failures++
		s.Note(uint64(place) << 32)
		return false
	}
	// One pruning may raise the least value of a later addend, on the same variable. The slack is then
	// too generous, which is safe, and the explanation finds the smaller one.
	for i := range q.addends {
		a := &q.addends[i]
		lo, hi := p.bounds(a)
		if a.weight*(hi-lo) <= slack {
			continue
		}
		if s.Note(uint64(place)<<32 | uint64(i)); a.signed < 0 && !s.Enforce(a.literal.Not()) || a.signed >= 0 && !s.Raise(a.signed.Neg(), -lo-slack/a.weight) {
			return false
		}
	}
	return true
}

// A citation is an addend that had risen above what is free to assume.
type citation struct {
	*addend
	least, rise int
}

// Explain spends what the inequality has to spare on leaving out the addends that have risen least.
func (p *Pruner) Explain(e *core.Explanation) {
	q, pruned := &p.stack[e.Note()>>32], int(uint32(e.Note()))
	spare := -q.limit - 1
	p.cited = p.cited[:0]
	p.Explanations++
	for i := range q.addends {
		switch a := &q.addends[i]; {
		case i == pruned && !e.Failed() && a.signed < 0:
			spare += a.weight
		case i == pruned && !e.Failed():
			spare += a.weight * (1 - e.Needed(a.signed.Neg()))
		case a.signed >= 0:
			least := e.Least(a.signed)
			if spare += a.weight * least; least > e.FreeLeast(a.signed) {
				p.cited = append(p.cited, citation{a, least, a.weight * (least - e.RootLeast(a.signed))})
			} else {
				e.BecauseLeast(a.signed, least)
			}
		case !e.IsTrue(a.literal):
		case a.literal.Key >= 0 && ^a.literal.Val&^e.Free(a.literal.Key.Var()) == 0:
			spare += a.weight
			e.Because(a.literal)
		default:
			spare += a.weight
			p.cited = append(p.cited, citation{a, 1, a.weight})
		}
	}
	spare = max(spare, 0) // a bound may have gone further, over a gap in the domain
	p.store.Charge(10*len(q.addends) + 50*len(p.cited))
	slices.SortFunc(p.cited, func(a, b citation) int { return cmp.Compare(a.rise, b.rise) })
	for _, c := range p.cited {
		switch {
		case c.rise <= spare:
			spare -= c.rise
		case c.signed < 0:
			e.Because(c.literal)
		default:
			e.BecauseLeast(c.signed, c.least-spare/c.weight)
			spare %= c.weight
		}
	}
}

package search

import (
	"math"

	"github.com/cpsolve/cpsolve/engine/internal/core"
	"github.com/cpsolve/cpsolve/engine/internal/linearize"
)

// A pseudoCost is by how much the bound has risen for each unit that branching has moved a column, one way.
type pseudoCost struct{ total, count float64 }

func (p *pseudoCost) add(gain float64) { p.total, p.count = p.total+gain, p.count+1 }

// A relaxedBrancher picks among the columns that the relaxation leaves between two integers.
type relaxedBrancher struct {
	link       *linearize.Link
	fractional []int32
	costs      [][2]pseudoCost // by column: down and up
	overall    pseudoCost
	last       struct {
		cost           *pseudoCost // nil once its gain is known
		from, distance float64
	}
}

func (b *relaxedBrancher) init(link *linearize.Link) {
	b.link, b.costs, b.overall = link, make([][2]pseudoCost, len(link.Columns)), pseudoCost{1e-3, 1}
}

func (b *relaxedBrancher) noteOptimum(s *core.Store) {
	if b.last.cost != nil {
		gain := max(b.link.Cost()-b.last.from, 0) / b.last.distance
		b.last.cost.add(gain)
		b.overall.add(gain)
		b.last.cost = nil
	}
	b.fractional = b.fractional[:0]
	for i := range b.link.Columns {
		if b.link.Columns[i].Var >= 0 && b.link.Fraction(int32(i)) != 0 {
			b.fractional = append(b.fractional, int32(i))
		}
	}
	s.Charge(4 * len(b.link.Columns))
}

// noteFailure counts a branch that failed at once as well above the usual.
func (b *relaxedBrancher) noteFailure() {
	if b.last.cost != nil {
		b.last.cost.add(max(b.link.Cost()-b.last.from, 0)/b.last.distance + 2*b.overall.total/b.overall.count)
		b.last.cost = nil
	}
}

func (b *relaxedBrancher) expected(column int32, way int) float64 {
	p := b.costs[column][way]
	return (p.total + 0.5*b.overall.total/b.overall.count) / (p.count + 0.5)
}

// splits reports whether a column's value lies between two that the store allows.
func (r *Relaxed) splits(column int32) bool {
	lo, hi := r.link.Bounds(column)
	value, v := r.link.Value(column), r.link.Columns[column].Var
	return r.link.Fraction(column) != 0 && float64(lo) < value && value < float64(hi) && (!r.Optimizing || v != r.Cost.Var())
}

// roundingUp returns the literal that a column is above its value.
func (r *Relaxed) roundingUp(column int32) core.Literal {
	c := &r.link.Columns[column]
	if c.Integer {
		return r.Store.Compare(c.Var, core.Ge, int(math.Ceil(r.link.Value(column))))
	}
	return c.Literal
}

// splitFractional branches on the column that promises most for both sides.
func (r *Relaxed) splitFractional() (core.Literal, bool) {
	b, link := &r.brancher, r.link
	best, bestScore := int32(-1), math.Inf(-1)
	for _, i := range b.fractional {
		fraction := link.Fraction(i)
		score := max(b.expected(i, 0)*fraction, 1e-9) * max(b.expected(i, 1)*(1-fraction), 1e-9)
		if score > bestScore && r.splits(i) {
			best, bestScore = i, score
		}
	}
	if r.Store.Charge(20 * len(b.fractional)); best < 0 {
		return core.Literal{}, false
	}
	up, fraction := r.roundingUp(best), link.Fraction(best)
	rises := fraction >= 0.5
	if r.Best != nil {
		rises = r.Domains.Allows(up, r.Best[up.Key.Var()])
	}
	if b.last.from = link.Cost(); rises {
		b.last.cost, b.last.distance = &b.costs[best][1], 1-fraction
		return up, true
	}
	b.last.cost, b.last.distance = &b.costs[best][0], fraction
	return up.Not(), true
}

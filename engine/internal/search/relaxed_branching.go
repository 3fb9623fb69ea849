package search

import (
	"math"

	"github.com/cpsolve/cpsolve/engine/internal/core"
	"github.com/cpsolve/cpsolve/engine/internal/linearize"
)

// modes says how the runs between restarts branch, in turn: by pseudo-costs, or diving.
const modes = "pd"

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

// branch returns the next decision, unless all variables are fixed.
func (r *Relaxed) branch(bisect bool) (core.Literal, bool) {
	s, optimal := r.Store, r.node.optimal
	if r.rootWork == 0 {
		r.rootWork = s.Work() - r.started + 1
	}
	r.node = visit{failures: r.Learned, began: s.Work()}
	if optimal {
		if decision, ok := r.splitFractional(); ok {
			return decision, true
		}
	}
	decision, ok := r.learner.activity.choose(r.Worker, bisect)
	if ok && optimal {
		if toward, known := r.link.Toward(decision.Key.Var()); known {
			return toward, true
		}
	}
	return decision, ok
}

func (r *Relaxed) splitFractional() (core.Literal, bool) {
	s, b, link := r.Store, &r.brancher, r.link
	best, bestScore := int32(-1), math.Inf(-1)
	mode := modes[int(r.restarts)%len(modes)]
	for _, i := range b.fractional {
		fraction, c := link.Fraction(i), &link.Columns[i]
		if lo, hi := link.Bounds(i); fraction == 0 || link.Value(i) < float64(lo) || link.Value(i) > float64(hi) || r.Optimizing && c.Var == r.Cost.Var() {
			continue
		}
		var score float64
		switch mode {
		case 'd':
			if score = fraction; c.Integer {
				score--
			}
		case 'a':
			score = r.learner.activity.scores[c.Var] * fraction
		default:
			score = max(b.expected(i, 0)*fraction, 1e-9) * max(b.expected(i, 1)*(1-fraction), 1e-9)
		}
		if score > bestScore {
			best, bestScore = i, score
		}
	}
	if s.Charge(20 * len(b.fractional)); best < 0 {
		return core.Literal{}, false
	}
	c, fraction := &link.Columns[best], link.Fraction(best)
	up := c.Literal
	if c.Integer {
		up = s.Compare(c.Var, core.Ge, int(math.Ceil(link.Value(best))))
	}
	rises := fraction >= 0.5 || !c.Integer && mode == 'd'
	if mode != 'd' && mode != 'q' && r.Best != nil {
		rises = r.Domains.Allows(up, r.Best[c.Var])
	}
	if b.last.from = link.Cost(); rises {
		b.last.cost, b.last.distance = &b.costs[best][1], 1-fraction
		return up, true
	}
	b.last.cost, b.last.distance = &b.costs[best][0], fraction
	return up.Not(), true
}

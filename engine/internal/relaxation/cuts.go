package relaxation

import (
	"cmp"
	"math"
	"slices"
)

const (
	leastFraction  = 0.02 // a value nearer to an integer gives no useful cut
	leastEfficacy  = 1e-3 // how far a cut must be from the values
	maxCutCoeff    = 1 << 24
	maxTableauRows = 100 // tried in one round
	maxCuts        = 100 // kept from one round
	maxParallelism = 0.5 // the cosine between two cuts of a round
	sparseCut      = 100 // terms that a cut from several rows may have, besides a tenth of the columns
)

// cut is a row with an upper side only, and its distance from the values.
type cut struct {
	Row
	norm, efficacy float64
}

// deriveCuts puts in the pool some rows that every solution meets but the values do not.
func (r *Relaxation) deriveCuts() {
	r.cuts = r.cuts[:0]
	for i, c := range r.active {
		if c.origin != derived && c.norm*c.norm > float64(len(c.Terms))+0.5 && r.program.Binding(i) {
			r.cutsFromRow(c)
		}
	}
	for _, column := range r.mostFractional() {
		r.cutFromTableau(column)
	}
	r.zeroHalfCuts()
	slices.SortStableFunc(r.cuts, func(a, b cut) int { return cmp.Compare(b.efficacy, a.efficacy) })
	chosen := r.cuts[:0]
	for _, c := range r.cuts {
		if len(chosen) < maxCuts && !r.parallelToAny(c, chosen) {
			chosen = append(chosen, c)
		}
	}
	for _, c := range chosen {
		r.admit(c.Row, derived)
	}
}

func (r *Relaxation) cutsFromRow(c *constraint) {
	for sign := -1; sign <= 1; sign += 2 {
		side := c.side(sign)
		if side == NoLower || side == NoUpper {
			continue
		}
		if k := r.loadKnapsack(c.Terms, sign, sign*side); r.roundBest(k) {
			r.propose(k, len(c.Terms))
		}
	}
}

// mostFractional returns the columns whose rows of the tableau promise most.
func (r *Relaxation) mostFractional() []int32 {
	fraction := func(column int32) float64 { return math.Abs(r.point[column] - math.Round(r.point[column])) }
	var columns []int32
	for column := range int32(len(r.point)) {
		if fraction(column) > leastFraction {
			columns = append(columns, column)
		}
	}
	slices.SortStableFunc(columns, func(a, b int32) int { return cmp.Compare(fraction(b), fraction(a)) })
	r.work += int64(3*len(r.point) + 200*len(columns))
	return columns[:min(len(columns), maxTableauRows)]
}

// cutFromTableau derives Gomory's mixed-integer cut. It sums, by the rounded multipliers of a
// row of the tableau, the identities that each row's terms less its own sum are zero.
func (r *Relaxation) cutFromTableau(column int32) {
	r.entries = r.program.TableauRow(r.entries[:0], column)
	magnitude := 0.0
	for _, e := range r.entries {
		magnitude += math.Abs(e.Value) * r.active[e.Index].magnitude
	}
	scale := roundScale(min(sumLimit/8/magnitude, smooth<<20))
	if scale < smooth {
		return
	}
	for _, e := range r.entries {
		r.sum.add(r.active[e.Index].Terms, int(math.Round(e.Value*scale)))
		r.work += int64(4*len(r.active[e.Index].Terms) + 40)
	}
	r.terms = r.sum.drain(r.terms[:0])
	k := r.loadKnapsack(r.terms, 1, 0)
	for _, e := range r.entries {
		if c, multiplier := r.active[e.Index], int(math.Round(e.Value*scale)); multiplier != 0 {
			k.add(distance{row: c, coeff: -multiplier, value: r.activity(c.Terms)}, max(c.Lo, c.least), min(c.Hi, c.most))
		}
	}
	if k.absorbNoise(int(scale)); k.round(int(scale)) {
		r.propose(k, sparseCut+len(r.point)/10)
	}
}

// propose writes a knapsack over the columns, and keeps it as a cut if it is violated, sparse and of modest numbers.
func (r *Relaxation) propose(k *knapsack, maxTerms int) {
	magnitude, violation := math.Abs(float64(k.capacity)), -float64(k.capacity)
	for _, d := range k.items {
		violation += float64(d.coeff) * d.value
		if d.row != nil {
			magnitude += math.Abs(float64(d.coeff)) * d.row.magnitude
		} else {
			magnitude += math.Abs(float64(d.coeff)) * r.reach(d.column)
		}
	}
	r.work += int64(20 * len(k.items))
	if magnitude > rowLimit || violation < leastEfficacy {
		return
	}
	c := cut{Row: Row{Lo: NoLower, Hi: k.capacity}}
	for _, d := range k.items {
		multiplier := d.coeff * d.sign
		c.Hi += multiplier * d.bound
		if d.row != nil {
			r.sum.add(d.row.Terms, multiplier)
			r.work += int64(2 * len(d.row.Terms))
		} else {
			r.sum.add([]Term{{d.column, 1}}, multiplier)
		}
	}
	r.terms = r.sum.drain(r.terms[:0])
	c.Terms = r.terms
	c.divide()
	for _, t := range c.Terms {
		c.norm += float64(t.Coeff) * float64(t.Coeff)
	}
	c.norm = math.Sqrt(max(1, c.norm))
	c.efficacy = (r.activity(c.Terms) - float64(c.Hi)) / c.norm
	if c.efficacy > leastEfficacy && len(c.Terms) <= maxTerms && c.norm < maxCutCoeff {
		c.Terms = slices.Clone(c.Terms)
		r.cuts = append(r.cuts, c)
	}
}

func (r *Relaxation) parallelToAny(c cut, others []cut) bool {
	r.sum.add(c.Terms, 1)
	parallel := slices.ContainsFunc(others, func(other cut) bool {
		product := 0
		for _, t := range other.Terms {
			product += t.Coeff * r.sum.coeffs[t.Column]
		}
		r.work += int64(len(other.Terms) + 5)
		return float64(product) > maxParallelism*c.norm*other.norm
	})
	r.terms = r.sum.drain(r.terms[:0])
	return parallel
}

package relaxation

import (
	"math"
	"math/bits"

	"github.com/cpsolve/cpsolve/engine/internal/simplex"
	"github.com/cpsolve/cpsolve/internal/intmath"
)

// Sums are checked beforehand, by adding up the sizes of their parts in floating point.
// The limits are so far below the largest int that the rounding of that check cannot matter.
const (
	rowLimit = math.MaxInt>>13 + 1 // 2^50, where an int has 64 bits
	sumLimit = math.MaxInt>>5 + 1  // 2^58
)

// origin says where a row came from, and so how long it is kept.
type origin int8

const (
	given   origin = iota // always in the program or the pool
	derived               // forgotten when long unused
)

// constraint is a row with distinct, ordered columns and no common divisor.
type constraint struct {
	Row
	origin      origin
	least, most int     // of the sum, within the bounds of the Problem
	magnitude   float64 // no term, partial sum or closed side is larger
	norm        float64
	idle        int // calls of Tighten since it was last binding or violated
	hash        uint64
}

// reach is the largest size of a column, and at least 1.
func (r *Relaxation) reach(column int32) float64 {
	return max(1, -float64(r.lo[column]), float64(r.hi[column]))
}

func (r *Relaxation) magnitude(terms []Term) float64 {
	total := 0.0
	for _, t := range terms {
		total += math.Abs(float64(t.Coeff)) * r.reach(t.Column)
	}
	return total
}

// admit puts a row in the pool, unless it is too large, always met, or known already.
func (r *Relaxation) admit(row Row, from origin) {
	r.work += int64(60*len(row.Terms) + 200)
	if r.magnitude(row.Terms) > rowLimit {
		return
	}
	r.sum.add(row.Terms, 1)
	c := &constraint{Row: Row{r.sum.drain(make([]Term, 0, len(row.Terms))), row.Lo, row.Hi}, origin: from}
	c.divide()
	r.measure(c)
	if c.Lo == NoLower && c.Hi == NoUpper || r.known[c.hash] {
		return
	}
	if c.Lo > c.Hi { // the simplex method cannot hold crossed bounds
		r.admit(Row{c.Terms, c.Lo, NoUpper}, from)
		r.admit(Row{c.Terms, NoLower, c.Hi}, from)
		return
	}
	r.known[c.hash] = true
	r.pool = append(r.pool, c)
}

// divide divides a row by the common divisor of its coefficients, and rounds its sides inwards.
func (row *Row) divide() {
	divisor := commonDivisor(row.Terms)
	if divisor <= 1 {
		return
	}
	for i := range row.Terms {
		row.Terms[i].Coeff /= divisor
	}
	if row.Lo != NoLower {
		row.Lo = -intmath.FloorDiv(-row.Lo, divisor)
	}
	if row.Hi != NoUpper {
		row.Hi = intmath.FloorDiv(row.Hi, divisor)
	}
}

// measure fills in what follows from the terms, opens a side that cannot bind, and draws in one that is far out of reach.
func (r *Relaxation) measure(c *constraint) {
	mix := func(n int) {
		c.hash = (c.hash ^ uint64(n) + 1) * 0x9e3779b97f4a7c15
		c.hash ^= c.hash >> 29
	}
	for _, t := range c.Terms {
		a, b := t.Coeff*r.lo[t.Column], t.Coeff*r.hi[t.Column]
		c.least, c.most = c.least+min(a, b), c.most+max(a, b)
		c.norm += float64(t.Coeff) * float64(t.Coeff)
		mix(int(t.Column))
		mix(t.Coeff)
	}
	c.norm, c.magnitude = math.Sqrt(max(1, c.norm)), r.magnitude(c.Terms)+1
	if c.Lo = min(c.Lo, c.most+1); c.Lo <= c.least {
		c.Lo = NoLower
	}
	if c.Hi = max(c.Hi, c.least-1); c.Hi >= c.most {
		c.Hi = NoUpper
	}
	mix(c.Lo)
	mix(c.Hi)
}

// activate adds a row to the program. An open side gets a bound that no point within the bounds comes near.
func (r *Relaxation) activate(c *constraint) {
	far := 4 * (c.most - c.least + 1)
	r.entries = appendEntries(r.entries[:0], c.Terms)
	r.program.AddRow(r.entries, float64(max(c.Lo, c.least-far)), float64(min(c.Hi, c.most+far)))
	r.active = append(r.active, c)
	c.idle, r.hasRay, r.optimal = 0, false, false
}

func appendEntries(out []simplex.Entry, terms []Term) []simplex.Entry {
	for _, t := range terms {
		out = append(out, simplex.Entry{Index: t.Column, Value: float64(t.Coeff)})
	}
	return out
}

// accumulator adds up multiples of rows. Its user sees to it that nothing overflows.
type accumulator struct {
	coeffs []int
	marks  []uint64 // a bit for each column that was touched
}

func newAccumulator(columns int) accumulator {
	return accumulator{make([]int, columns), make([]uint64, (columns+63)/64)}
}

func (a *accumulator) add(terms []Term, multiplier int) {
	for _, t := range terms {
		a.coeffs[t.Column] += multiplier * t.Coeff
		a.marks[t.Column>>6] |= 1 << (t.Column & 63)
	}
}

// drain appends the nonzero terms in the order of their columns, and starts a new sum.
func (a *accumulator) drain(out []Term) []Term {
	for w, word := range a.marks {
		for ; word != 0; word &= word - 1 {
			column := w<<6 + bits.TrailingZeros64(word)
			if coeff := a.coeffs[column]; coeff != 0 {
				out = append(out, Term{int32(column), coeff})
				a.coeffs[column] = 0
			}
		}
	}
	clear(a.marks)
	return out
}

func commonDivisor(terms []Term) (divisor int) {
	for _, t := range terms {
		if divisor = intmath.GCD(divisor, max(t.Coeff, -t.Coeff)); divisor == 1 {
			break
		}
	}
	return divisor
}

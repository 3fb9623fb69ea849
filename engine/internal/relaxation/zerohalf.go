package relaxation

import (
	"cmp"
	"math"
	"math/bits"
	"slices"
)

// maxParityRows limits the elimination, whose work is cubic.
const maxParityRows = 2000

// parity is a sum of rows modulo 2, with each column measured from its nearer bound.
type parity struct {
	columns []uint64 // a bit for each column off its bounds whose coefficient is odd
	rows    []uint64 // a bit for each row in the sum
	odd     bool     // whether the side is
	used    bool     // as a pivot
}

// tightRow is a row that is less than 1 from one of its sides.
type tightRow struct {
	*constraint
	sign  int
	slack float64
}

// zeroHalfCuts looks for sums of rows with even coefficients and an odd side, which halving rounds down.
// It eliminates modulo 2, after Koster, Zymolka and Kutschka, the columns furthest from their bounds first.
func (r *Relaxation) zeroHalfCuts() {
	rows := r.tightRows()
	var columns []int32
	for column := range int32(len(r.point)) {
		if _, away := r.nearerBound(column); away > 1e-6 {
			columns = append(columns, column)
		}
	}
	away := func(column int32) float64 { _, d := r.nearerBound(column); return d }
	slices.SortStableFunc(columns, func(a, b int32) int { return cmp.Compare(away(b), away(a)) })
	r.work += int64(5*len(r.point) + 200*len(columns))
	sums := r.parities(rows, columns)
	for place := range columns {
		has := func(p parity) bool { return p.columns[place>>6]>>(place&63)&1 == 1 }
		at := slices.IndexFunc(sums, func(p parity) bool { return !p.used && has(p) })
		r.work += int64(3 * len(sums))
		if at < 0 {
			continue
		}
		pivot := &sums[at]
		pivot.used = true
		for i := range sums {
			if p := &sums[i]; i != at && has(*p) {
				xor(p.columns, pivot.columns)
				xor(p.rows, pivot.rows)
				p.odd = p.odd != pivot.odd
				r.work += int64(len(p.columns) + len(p.rows))
			}
		}
	}
	tried := 0
	for _, p := range sums {
		if !p.odd || tried == 2*maxCuts {
			continue
		}
		loss := 0.0
		eachBit(p.columns, func(place int) { loss += away(columns[place]) })
		eachBit(p.rows, func(i int) { loss += rows[i].slack })
		if loss < 0.9 {
			r.halve(p, rows)
			tried++
		}
	}
}

func (r *Relaxation) nearerBound(column int32) (bound int, away float64) {
	above, below := r.point[column]-float64(r.lo[column]), float64(r.hi[column])-r.point[column]
	if above > below {
		return r.hi[column], below
	}
	return r.lo[column], above
}

// tightRows returns the rows that a violated cut can use, the tightest and then the shortest first.
func (r *Relaxation) tightRows() (rows []tightRow) {
	for _, c := range slices.Concat(r.active, r.pool) {
		activity := r.activity(c.Terms)
		row := tightRow{c, 1, float64(c.Hi) - activity}
		if slack := activity - float64(c.Lo); slack < row.slack {
			row.sign, row.slack = -1, slack
		}
		fractional := func(t Term) bool { return math.Abs(r.point[t.Column]-math.Round(r.point[t.Column])) > 1e-6 }
		if row.slack < 0.9 && c.magnitude < sumLimit/16/maxParityRows && slices.ContainsFunc(c.Terms, fractional) {
			row.slack = math.Round(row.slack*1e6) / 1e6
			rows = append(rows, row)
		}
	}
	slices.SortStableFunc(rows, func(a, b tightRow) int {
		return cmp.Or(cmp.Compare(a.slack, b.slack), len(a.Terms)-len(b.Terms))
	})
	r.work += int64(300 * len(rows))
	return rows[:min(len(rows), maxParityRows)]
}

func (r *Relaxation) parities(rows []tightRow, columns []int32) []parity {
	places := make([]int, len(r.point)) // 1 more than the place of a column
	for place, column := range columns {
		places[column] = place + 1
	}
	sums := make([]parity, len(rows))
	for i, row := range rows {
		p := parity{columns: make([]uint64, len(columns)/64+1), rows: make([]uint64, len(rows)/64+1)}
		p.rows[i>>6] = 1 << (i & 63)
		side := row.side(row.sign)
		for _, t := range row.Terms {
			bound, _ := r.nearerBound(t.Column)
			side -= t.Coeff * bound
			if place := places[t.Column] - 1; place >= 0 && t.Coeff&1 == 1 {
				p.columns[place>>6] |= 1 << (place & 63)
			}
		}
		p.odd = side&1 == 1
		sums[i] = p
		r.work += int64(8*len(row.Terms) + 4*(len(p.columns)+len(p.rows)) + 100)
	}
	return sums
}

func (r *Relaxation) halve(p parity, rows []tightRow) {
	capacity := 0
	eachBit(p.rows, func(i int) {
		r.sum.add(rows[i].Terms, rows[i].sign)
		capacity += rows[i].sign * rows[i].side(rows[i].sign)
		r.work += int64(2*len(rows[i].Terms) + 10)
	})
	r.terms = r.sum.drain(r.terms[:0])
	if k := r.loadKnapsack(r.terms, 1, capacity); k.round(2) {
		r.propose(k, sparseCut+len(r.point)/10)
	}
}

func xor(into, from []uint64) {
	for i, word := range from {
		into[i] ^= word
	}
}

func eachBit(words []uint64, visit func(int)) {
	for w, word := range words {
		for ; word != 0; word &= word - 1 {
			visit(w<<6 + bits.TrailingZeros64(word))
		}
	}
}

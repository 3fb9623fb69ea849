// Package relaxation keeps the linear relaxation of an integer program solved while bounds change,
// tightens it with cuts, and proves what it finds in exact integers.
//
// Floating point only chooses the multipliers of the rows. Any multipliers give a valid sum,
// so a rounding error can weaken a certificate or a cut but cannot make it wrong.
package relaxation

import (
	"math"
	"slices"

	"github.com/cpsolve/cpsolve/engine/internal/simplex"
)

// NoLower and NoUpper mark the open side of a row. NoUpper also serves as no cutoff.
const (
	NoLower = math.MinInt
	NoUpper = math.MaxInt
)

// Term is a multiple of a column.
type Term struct {
	Column int32
	Coeff  int
}

// Row requires Lo ≤ sum(Terms) ≤ Hi. A column may occur more than once.
type Row struct {
	Terms  []Term
	Lo, Hi int
}

// Problem is an integer program that minimises Cost. A row whose numbers are too large to sum safely is left out.
type Problem struct {
	Lo, Hi []int // of the columns
	Rows   []Row // used from the start; Tighten sets aside an inequality that stays slack
	Lazy   []Row // used only once Tighten finds them violated
	Cost   []Term
}

// Status says why Solve stopped.
type Status = simplex.Status

// The reasons to stop. Only a Certificate proves any of them.
const (
	Optimal    = simplex.Optimal
	Infeasible = simplex.Infeasible
	CutOff     = simplex.CutOff     // the bound exceeds the cutoff
	Unfinished = simplex.Unfinished // solving again resumes, and there is a bound meanwhile
	Failed     = simplex.Failed     // solving again starts afresh
)

// Relaxation is the linear relaxation of a Problem.
type Relaxation struct {
	lo, hi        []int // as in the Problem
	cost          []Term
	costMagnitude float64
	program       *simplex.Program
	active        []*constraint // the rows of the program
	pool          []*constraint // the rows that wait to be violated
	known         map[uint64]bool
	hasRay        bool
	optimal       bool // the last Solve said so, and no row has come since
	work          int64

	sum         accumulator
	entries     []simplex.Entry
	certificate []Term
	point       []float64
	terms       []Term
	knapsack    knapsack
	inside      []distance
	cuts        []cut
}

// New returns the relaxation of a problem, and keeps none of its slices.
func New(problem Problem) *Relaxation {
	count := len(problem.Lo)
	r := &Relaxation{
		lo: slices.Clone(problem.Lo), hi: slices.Clone(problem.Hi), cost: slices.Clone(problem.Cost),
		known: map[uint64]bool{}, sum: newAccumulator(count), point: make([]float64, count),
	}
	r.costMagnitude = r.magnitude(r.cost)
	for _, row := range problem.Rows {
		r.admit(row, given)
	}
	rowCount := len(r.pool)
	for _, row := range problem.Lazy {
		r.admit(row, given)
	}
	lo, hi, cost := make([]float64, count), make([]float64, count), make([]float64, count)
	for j := range count {
		lo[j], hi[j] = float64(r.lo[j]), float64(r.hi[j])
	}
	for _, t := range r.cost {
		cost[t.Column] += float64(t.Coeff)
	}
	sample := make([][]simplex.Entry, len(r.pool))
	for i, c := range r.pool {
		sample[i] = appendEntries(make([]simplex.Entry, 0, len(c.Terms)), c.Terms)
	}
	r.program = simplex.New(lo, hi, cost, sample)
	for _, c := range r.pool[:rowCount] {
		r.activate(c)
	}
	r.pool = slices.Delete(r.pool, 0, rowCount)
	r.work += int64(100 * count)
	return r
}

// SetBounds gives a column other bounds, within those of the Problem.
func (r *Relaxation) SetBounds(column int32, lo, hi int) {
	r.program.SetBounds(column, float64(lo), float64(max(lo, hi)))
}

// Solve solves the relaxation from the last basis. It stops early when the bound
// exceeds the cutoff, or after about so much work.
func (r *Relaxation) Solve(cutoff int, work int64) Status {
	// The margin covers what the certificate loses to rounding.
	limit := float64(cutoff) + 0.01 + 1e-7*math.Abs(float64(cutoff))
	status := r.program.Solve(limit, work)
	r.hasRay, r.optimal = status == Infeasible, status == Optimal
	return status
}

// Value returns the value of a column after Solve.
func (r *Relaxation) Value(column int32) float64 { return r.program.Value(column) }

// Objective returns the cost of the values.
func (r *Relaxation) Objective() float64 { return r.program.Objective() }

// Work returns all the work done so far, in units of about a nanosecond.
func (r *Relaxation) Work() int64 { return r.work + r.program.Work() }

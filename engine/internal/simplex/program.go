// Package simplex solves linear programs whose columns and rows all have finite bounds, by the dual
// simplex method in floating point. The basis is kept while bounds change and rows come and go.
//
// Its answers are approximate. Whatever is concluded from them must be proved again in exact arithmetic.
package simplex

import (
	"math"
	"math/rand/v2"
)

// Program is a linear program to minimise, with its current basis.
//
// Each row a has a slack s with a·x + s = 0. The variables are the columns and then the slacks.
// Every variable is boxed, so any basis is dual feasible once each nonbasic variable is at the right bound.
type Program struct {
	columnCount int32
	variables   []variable
	reduced     []float64 // by variable, under the working costs
	movement    []int8    // by variable: 1 if it can rise from its bound, -1 if it can fall, 0 if basic or fixed
	rows        lists
	columns     lists // of all variables; rebuilt when the rows change
	costs       []Entry
	costScale   float64
	objective   float64 // under the true costs
	shifted     float64 // how far the ratio test has moved the working costs in all

	basis       []int32 // by slot
	factors     factors
	elimination elimination
	rowsChanged bool
	stale       bool    // the factors do not match the basis
	rebounded   []int32 // nonbasic variables whose bounds changed
	suspects    []int32 // includes every basic variable that is out of bounds

	iteration
}

type variable struct {
	value, lo, hi float64
	weight        float64 // if basic, the squared norm of its row of the inverse
	cost          float64
	slot          int32 // or none
	suspect       bool
	rebounded     bool
	workingCost   float64 // perturbed, and shifted by the ratio test
	perturbation  float64
	scale         float64 // the caller's value is this times value
}

// New returns a program without rows. The sample holds the rows to come, from which it scales the columns.
func New(lo, hi, cost []float64, sample [][]Entry) *Program {
	p := &Program{columnCount: int32(len(lo)), rowsChanged: true, stale: true}
	p.elimination.factors = &p.factors
	scales := columnScales(len(lo), sample)
	p.costScale = costScale(cost, scales)
	random := rand.New(rand.NewPCG(1, 1))
	for j, scale := range scales {
		v := variable{lo: lo[j] / scale, hi: hi[j] / scale, cost: cost[j] * scale / p.costScale, scale: scale, slot: none}
		// Unequal costs break the ties that stall the method. A wide column gets less, or it would distort the optimum.
		size := perturbation * (1 + random.Float64()) * (math.Abs(v.cost) + 1/max(1, (v.hi-v.lo)/100))
		v.perturbation = math.Copysign(size, v.cost)
		v.workingCost, v.value = v.cost+v.perturbation, v.lo
		p.variables = append(p.variables, v)
		if v.cost != 0 {
			p.costs = append(p.costs, Entry{int32(j), v.cost})
		}
	}
	p.reduced, p.movement = make([]float64, len(lo)), make([]int8, len(lo))
	return p
}

// AddRow adds lo ≤ entries·x ≤ hi as the last row. No column may occur twice.
func (p *Program) AddRow(entries []Entry, lo, hi float64) {
	largest := 0.0
	for _, e := range entries {
		largest = max(largest, math.Abs(e.Value)*p.variables[e.Index].scale)
	}
	scale, row, activity := powerOfTwo(largest), int32(len(p.basis)), 0.0
	p.rows.spans = append(p.rows.spans, span{})
	p.rows.reserve(row, int32(len(entries)))
	for _, e := range entries {
		e.Value *= p.variables[e.Index].scale / scale
		activity += e.Value * p.variables[e.Index].value
		p.rows.add(row, e)
	}
	p.variables = append(p.variables, variable{value: -activity, lo: -hi / scale, hi: -lo / scale, scale: scale, slot: row, weight: 1})
	p.reduced, p.movement = append(p.reduced, 0), append(p.movement, 0)
	p.basis = append(p.basis, p.columnCount+row)
	p.rowsChanged, p.stale = true, true
	p.factors.steps += int64(4*len(entries) + 20)
}

// RemoveRows removes the marked rows, none of which may be binding. The others keep their order.
func (p *Program) RemoveRows(marked []bool) {
	kept, end := int32(0), int32(0)
	for row, gone := range marked {
		if gone {
			continue
		}
		length := int32(copy(p.rows.entries[end:], p.rows.at(int32(row))))
		p.rows.spans[kept] = span{end, end + length, end + length}
		from, to := p.columnCount+int32(row), p.columnCount+kept
		p.variables[to], p.movement[to] = p.variables[from], p.movement[from]
		kept, end = kept+1, end+length
	}
	count := p.columnCount + kept
	p.rows.spans, p.rows.entries = p.rows.spans[:kept], p.rows.entries[:end]
	p.variables, p.reduced, p.movement = p.variables[:count], p.reduced[:count], p.movement[:count]
	p.basis = p.basis[:0]
	for j := range p.variables {
		if v := &p.variables[j]; v.slot != none {
			v.slot = int32(len(p.basis))
			p.basis = append(p.basis, int32(j))
		}
	}
	p.rowsChanged, p.stale = true, true
	p.factors.steps += int64(4*count + end)
}

// SetBounds changes the bounds of a column.
func (p *Program) SetBounds(column int32, lo, hi float64) {
	v := &p.variables[column]
	v.lo, v.hi = lo/v.scale, hi/v.scale
	if v.slot != none {
		p.suspectIfOutside(column)
	} else if !v.rebounded {
		v.rebounded = true
		p.rebounded = append(p.rebounded, column)
	}
	p.factors.steps += 5
}

// Value returns the value of a column in the current basic solution.
func (p *Program) Value(column int32) float64 {
	return p.variables[column].value * p.variables[column].scale
}

// Objective returns the cost of the current basic solution, which is about a lower bound even before it is feasible.
func (p *Program) Objective() float64 { return p.objective * p.costScale }

// Binding reports whether the basis holds a row at one of its bounds.
func (p *Program) Binding(row int) bool { return p.variables[int(p.columnCount)+row].slot == none }

// Work returns the work done so far, in units of about a nanosecond.
func (p *Program) Work() int64 { return 3 * p.factors.steps }

// Duals appends the dual value of each row that has one, under the true costs.
// It is positive where the lower bound of the row binds.
func (p *Program) Duals(out []Entry) []Entry {
	p.ensureFactors()
	p.scratch = p.scratch[:0]
	for _, e := range p.costs {
		if slot := p.variables[e.Index].slot; slot != none {
			p.scratch = append(p.scratch, Entry{slot, e.Value})
		}
	}
	p.factors.steps += int64(len(p.costs))
	p.scratch = p.factors.solveTransposed(p.scratch, false)
	return p.unscaled(out, p.scratch, p.costScale)
}

// Ray appends multipliers of the rows, signed like duals, whose sum cannot be met within the bounds of the columns.
// It may be called only straight after Solve has returned Infeasible.
func (p *Program) Ray(out []Entry) []Entry { return p.unscaled(out, p.inverseRow, p.direction) }

// TableauRow appends the multipliers of the rows in whose sum a basic column has coefficient 1, and the other basic columns 0.
func (p *Program) TableauRow(out []Entry, column int32) []Entry {
	p.ensureFactors()
	v := &p.variables[column]
	if v.slot == none {
		return out
	}
	p.scratch = p.factors.solveTransposed(append(p.scratch[:0], Entry{v.slot, 1}), false)
	return p.unscaled(out, p.scratch, v.scale)
}

func (p *Program) unscaled(out, multipliers []Entry, factor float64) []Entry {
	for _, e := range multipliers {
		out = append(out, Entry{e.Index, e.Value * factor / p.variables[p.columnCount+e.Index].scale})
	}
	return out
}

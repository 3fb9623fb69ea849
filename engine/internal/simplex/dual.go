package simplex

import "math"

// The tolerances apply to the scaled program.
const (
	primalTolerance = 1e-7
	dualTolerance   = 1e-10
	flipTolerance   = 1e-9 // a reduced cost wrong by more moves its variable to the other bound
	pivotTolerance  = 1e-9
	perturbation    = 5e-7
	shiftLimit      = 1e-4 // past it, the working costs are restored
	leastWeight     = 1e-4
	maxSetbacks     = 10 // numerical failures in one solve
)

// Status says why Solve stopped.
type Status int

// The reasons to stop.
const (
	Optimal    Status = iota
	Infeasible        // see Ray
	CutOff            // the objective passed the limit
	Unfinished        // the work ran out; solving again resumes
	Failed            // rounding errors prevailed; solving again starts from the slack basis
)

// iteration is the working memory of a pivot.
type iteration struct {
	direction    float64 // 1 if the leaving variable is above its bounds, -1 if below
	inverseRow   []Entry // the leaving row of the inverse of the basis
	pivotRow     []Entry // by variable
	pivotColumn  []Entry // by slot
	breakpoints  []breakpoint
	passed       []breakpoint
	scratch      []Entry
	overRows     scattered
	overColumns  scattered
	bySlot       []float64
	refreshSteps int64 // what the last refresh cost
	refreshedAt  int64
}

// Solve pivots until the basis is optimal, the objective exceeds the limit, or about so much work is done.
func (p *Program) Solve(limit float64, work int64) Status {
	start := p.Work()
	p.ensureFactors()
	p.applyBounds()
	for setbacks, pivots := 0, 0; setbacks < maxSetbacks; pivots++ {
		p.ensureFactors()
		if math.IsNaN(p.objective) {
			break
		}
		if p.Objective() > limit {
			return CutOff
		}
		leaving, excess := p.chooseLeaving()
		if leaving == none {
			return Optimal
		}
		if pivots > 0 && p.Work()-start > work {
			return Unfinished
		}
		p.computePivotRow(leaving)
		entering, found := p.chooseEntering(excess)
		if !found {
			if excess > 1e-4 || len(p.factors.retired) == 0 {
				return Infeasible
			}
			p.stale = true // so small an excess may be drift
		} else if !p.pivot(leaving, entering) {
			p.stale = true
			setbacks++
		}
	}
	p.resetBasis()
	return Failed
}

func (p *Program) resetBasis() {
	for j := range p.variables {
		p.variables[j].slot, p.variables[j].weight = none, 1
	}
	for row := range int32(len(p.basis)) {
		p.basis[row] = p.columnCount + row
		p.variables[p.columnCount+row].slot = row
	}
	p.shifted = math.Inf(1)
	p.refresh()
}

// chooseLeaving returns the basic variable of steepest edge, and how far it is out of bounds.
func (p *Program) chooseLeaving() (leaving int32, excess float64) {
	leaving = none
	kept, best := p.suspects[:0], 0.0
	for _, j := range p.suspects {
		v := &p.variables[j]
		outside := v.lo - v.value
		if outside < 0 {
			outside = v.value - v.hi
		}
		if outside <= primalTolerance || v.slot == none {
			v.suspect = false
			continue
		}
		kept = append(kept, j)
		if outside*outside > best*v.weight {
			leaving, excess, best = j, outside, outside*outside/v.weight
		}
	}
	p.factors.steps += int64(2*len(p.suspects) + 10)
	p.suspects = kept
	return leaving, excess
}

// computePivotRow computes the row of the tableau in which a variable is basic, and the exact weight of that variable.
func (p *Program) computePivotRow(leaving int32) {
	v := &p.variables[leaving]
	p.direction = math.Copysign(1, v.value-v.hi)
	p.inverseRow = p.factors.solveTransposed(append(p.inverseRow[:0], Entry{v.slot, 1}), true)
	p.pivotRow, v.weight = p.pivotRow[:0], 0
	for _, e := range p.inverseRow {
		row := p.rows.at(e.Index)
		p.overColumns.addMultiple(row, e.Value)
		p.pivotRow = append(p.pivotRow, Entry{p.columnCount + e.Index, e.Value})
		v.weight += e.Value * e.Value
		p.factors.steps += int64(len(row) + 4)
	}
	p.pivotRow = p.overColumns.drain(p.pivotRow)
	p.factors.steps += int64(5*len(p.pivotRow) + len(p.overColumns.marks)/2)
}

// pivot exchanges two variables, unless the row and the column disagree about the pivot.
func (p *Program) pivot(leaving int32, entering breakpoint) bool {
	out, in := &p.variables[leaving], &p.variables[entering.variable]
	slot := out.slot
	p.pivotColumn = p.factors.solve(append(p.pivotColumn[:0], p.columns.at(entering.variable)...), true)
	pivot := 0.0
	for _, e := range p.pivotColumn {
		if e.Index == slot {
			pivot = e.Value
			break
		}
	}
	sign := p.direction * float64(p.movement[entering.variable])
	if !(math.Abs(pivot*sign-entering.size) <= 1e-6*entering.size) {
		return false
	}
	for _, b := range p.passed {
		p.flip(b.variable)
	}
	p.moveBasics()
	in.weight = max(leastWeight, out.weight/(pivot*pivot))
	p.updateWeights(out.weight, pivot)

	bound := out.lo
	if p.direction > 0 {
		bound = out.hi
	}
	step := (out.value - bound) / pivot
	p.stepBasics(p.pivotColumn, step)
	in.value += step
	p.objective += step * in.cost
	out.value, out.slot, in.slot, p.basis[slot] = bound, none, slot, entering.variable
	p.suspectIfOutside(entering.variable)

	p.movement[entering.variable] = 0
	dualStep := p.direction * entering.ratio
	p.stepReducedCosts(dualStep)
	p.reduced[entering.variable], p.reduced[leaving] = 0, -dualStep
	if out.lo < out.hi {
		p.movement[leaving] = -int8(p.direction)
	}
	p.stale = !p.factors.update(slot, pivot) || p.worthRefreshing()
	p.factors.steps += 60
	return true
}

// worthRefreshing reports whether the updates have slowed the solves enough to pay for a new factorisation.
func (p *Program) worthRefreshing() bool {
	return len(p.factors.retired) >= 30 && p.factors.steps-p.refreshedAt > 12*p.refreshSteps
}

func (p *Program) flip(j int32) {
	bound := p.variables[j].lo
	if p.movement[j] > 0 {
		bound = p.variables[j].hi
	}
	p.movement[j] = -p.movement[j]
	p.moveNonbasic(j, bound)
}

func (p *Program) stepReducedCosts(step float64) {
	if step == 0 {
		return
	}
	for _, e := range p.pivotRow {
		p.reduced[e.Index] -= step * e.Value
		p.shiftIfInfeasible(e.Index)
	}
}

// updateWeights is Forrest and Goldfarb's update of the dual steepest edge weights.
func (p *Program) updateWeights(leavingWeight, pivot float64) {
	p.scratch = p.factors.solve(append(p.scratch[:0], p.inverseRow...), false)
	for _, e := range p.scratch {
		p.bySlot[e.Index] = e.Value
	}
	for _, e := range p.pivotColumn {
		v, ratio := &p.variables[p.basis[e.Index]], e.Value/pivot
		if v.weight += ratio * (ratio*leavingWeight - 2*p.bySlot[e.Index]); !(v.weight > leastWeight) {
			v.weight = leastWeight
		}
	}
	for _, e := range p.scratch {
		p.bySlot[e.Index] = 0
	}
	p.factors.steps += int64(len(p.scratch) + 3*len(p.pivotColumn))
}

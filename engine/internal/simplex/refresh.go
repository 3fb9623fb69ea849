package simplex

import "math"

func (p *Program) ensureFactors() {
	if p.stale {
		p.refresh()
	}
}

// refresh factorises the basis and computes everything from it afresh, which sheds the rounding errors.
func (p *Program) refresh() {
	before := p.factors.steps
	if p.rowsChanged {
		p.rebuildColumns()
	}
	if !p.elimination.factorise(&p.columns, p.basis, p.columnCount) {
		for j := range p.variables {
			p.variables[j].slot, p.variables[j].weight = none, 1
		}
		for slot, j := range p.basis {
			p.variables[j].slot = int32(slot)
		}
	}
	p.computeReducedCosts()
	p.computeValues()
	p.stale, p.rowsChanged = false, false
	p.refreshSteps, p.refreshedAt = p.factors.steps-before, p.factors.steps
}

func (p *Program) rebuildColumns() {
	p.columns.transpose(&p.rows, len(p.variables))
	for row := range int32(len(p.basis)) {
		p.columns.reserve(p.columnCount+row, 1)
		p.columns.add(p.columnCount+row, Entry{row, 1})
	}
	p.overRows.reset(len(p.basis))
	p.overColumns.reset(int(p.columnCount))
	p.bySlot = zeroed(p.bySlot, len(p.basis))
	p.factors.steps += int64(2*len(p.rows.entries) + 4*len(p.variables))
}

func (p *Program) computeReducedCosts() {
	if p.shifted > shiftLimit {
		p.shifted = 0
		for j := range p.variables {
			v := &p.variables[j]
			v.workingCost = v.cost + v.perturbation
		}
	}
	p.scratch = p.scratch[:0]
	for j := range p.variables {
		v := &p.variables[j]
		p.reduced[j] = v.workingCost
		if v.slot != none && v.workingCost != 0 {
			p.scratch = append(p.scratch, Entry{v.slot, v.workingCost})
		}
	}
	p.scratch = p.factors.solveTransposed(p.scratch, false)
	for _, dual := range p.scratch {
		p.reduced[p.columnCount+dual.Index] -= dual.Value
		row := p.rows.at(dual.Index)
		for _, e := range row {
			p.reduced[e.Index] -= dual.Value * e.Value
		}
		p.factors.steps += int64(len(row) + 2)
	}
}

func (p *Program) computeValues() {
	p.rebounded, p.suspects = p.rebounded[:0], p.suspects[:0]
	for j := range int32(len(p.variables)) {
		v := &p.variables[j]
		v.rebounded, v.suspect = false, false
		if v.slot != none {
			v.value, p.reduced[j], p.movement[j] = 0, 0, 0
			continue
		}
		if v.value = p.chooseBound(j); v.value != 0 {
			p.accumulate(j, v.value)
		}
	}
	p.moveBasics()
	for _, j := range p.basis {
		p.suspectIfOutside(j)
	}
	p.computeObjective()
	p.factors.steps += int64(6 * len(p.variables))
}

func (p *Program) computeObjective() {
	p.objective = 0
	for _, e := range p.costs {
		p.objective += e.Value * p.variables[e.Index].value
	}
	p.factors.steps += int64(len(p.costs))
}

// chooseBound returns the bound at which a nonbasic variable is dual feasible, and records which way it can move.
func (p *Program) chooseBound(j int32) float64 {
	v, reduced := &p.variables[j], p.reduced[j]
	switch {
	case v.lo == v.hi:
		p.movement[j] = 0
		return v.lo
	case reduced < -flipTolerance, reduced <= flipTolerance && v.hi-v.value < v.value-v.lo:
		p.movement[j] = -1
		p.shiftIfInfeasible(j)
		return v.hi
	}
	p.movement[j] = 1
	p.shiftIfInfeasible(j)
	return v.lo
}

// shiftIfInfeasible moves the working cost of a variable so that its reduced cost loses a slightly wrong sign.
func (p *Program) shiftIfInfeasible(j int32) {
	if excess := -p.reduced[j] * float64(p.movement[j]); excess > 0 {
		p.variables[j].workingCost -= p.reduced[j]
		p.reduced[j] = 0
		p.shifted += excess
	}
}

// applyBounds moves the nonbasic variables to their new bounds, and the basic ones with them.
func (p *Program) applyBounds() {
	for _, j := range p.rebounded {
		p.variables[j].rebounded = false
		p.perturbToStay(j)
		p.moveNonbasic(j, p.chooseBound(j))
	}
	p.rebounded = p.rebounded[:0]
	p.moveBasics()
	p.computeObjective()
}

// perturbToStay perturbs a freed variable afresh if only the old perturbation would send it to its other bound.
// That move would take many pivots to repair, and gain nothing under the true costs.
func (p *Program) perturbToStay(j int32) {
	v := &p.variables[j]
	wanted := math.Copysign(v.perturbation, (v.hi-v.value)-(v.value-v.lo))
	if v.lo == v.hi || p.reduced[j]*wanted >= 0 {
		return
	}
	if cost := v.workingCost + wanted - p.reduced[j]; math.Abs(cost-v.cost) < 20*math.Abs(wanted) {
		v.workingCost, p.reduced[j] = cost, wanted
	}
}

// moveNonbasic gives a nonbasic variable a new value. The basic ones follow at the next moveBasics.
func (p *Program) moveNonbasic(j int32, value float64) {
	v := &p.variables[j]
	if change := value - v.value; change != 0 {
		v.value = value
		p.objective += v.cost * change
		p.accumulate(j, change)
	}
}

func (p *Program) accumulate(j int32, change float64) {
	column := p.columns.at(j)
	p.overRows.addMultiple(column, change)
	p.factors.steps += int64(len(column) + 4)
}

func (p *Program) moveBasics() {
	if p.scratch = p.overRows.drain(p.scratch[:0]); len(p.scratch) > 0 {
		p.scratch = p.factors.solve(p.scratch, false)
		p.stepBasics(p.scratch, 1)
	}
}

// stepBasics subtracts a multiple of a vector over the slots from the basic variables.
func (p *Program) stepBasics(column []Entry, step float64) {
	for _, e := range column {
		j := p.basis[e.Index]
		v := &p.variables[j]
		v.value -= step * e.Value
		p.objective -= step * e.Value * v.cost
		p.suspectIfOutside(j)
	}
	p.factors.steps += int64(3 * len(column))
}

func (p *Program) suspectIfOutside(j int32) {
	if v := &p.variables[j]; !v.suspect && (v.value < v.lo-primalTolerance || v.value > v.hi+primalTolerance) {
		v.suspect = true
		p.suspects = append(p.suspects, j)
	}
}

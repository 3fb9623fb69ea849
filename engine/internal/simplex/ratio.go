package simplex

import (
	"math"
	"slices"
)

// breakpoint is the dual step at which the reduced cost of a variable changes sign.
type breakpoint struct {
	variable int32
	size     float64 // of its entry in the pivot row
	ratio    float64
}

// chooseEntering is the bound-flipping ratio test. It passes breakpoints, which it leaves in p.passed, as long
// as flipping their variables leaves some of the excess. If they are all passed, the program is infeasible.
func (p *Program) chooseEntering(excess float64) (breakpoint, bool) {
	heap := p.collectBreakpoints()
	p.passed = p.passed[:0]
	for len(heap) > 0 {
		v := &p.variables[heap[0].variable]
		if excess -= heap[0].size * (v.hi - v.lo); excess <= primalTolerance {
			return p.retreatIfSmall(largestNearFirst(heap)), true
		}
		p.passed = append(p.passed, heap[0])
		heap[0] = heap[len(heap)-1]
		heap = heap[:len(heap)-1]
		if len(p.passed) == 1 { // most tests end at the first breakpoint, and need no order
			for i := len(heap)/2 - 1; i > 0; i-- {
				siftDown(heap, i)
			}
			p.factors.steps += int64(3 * len(heap))
		}
		siftDown(heap, 0)
		p.factors.steps += 20
	}
	return breakpoint{}, false
}

// collectBreakpoints returns the breakpoints of the pivot row, the nearest first.
func (p *Program) collectBreakpoints() []breakpoint {
	p.breakpoints = slices.Grow(p.breakpoints[:0], len(p.pivotRow))
	all, count := p.breakpoints[:len(p.pivotRow)], 0
	for _, e := range p.pivotRow {
		size := e.Value * p.direction * float64(p.movement[e.Index])
		all[count] = breakpoint{variable: e.Index, size: size}
		count += oneIf(size > pivotTolerance)
	}
	all = all[:count]
	nearest, least := 0, math.Inf(1)
	for i := range all {
		b := &all[i]
		if b.ratio = math.Abs(p.reduced[b.variable]) / b.size; b.ratio < least {
			nearest, least = i, b.ratio
		}
	}
	if count > 0 {
		all[0], all[nearest] = all[nearest], all[0]
	}
	p.factors.steps += int64(2 * count)
	return all
}

// largestNearFirst is Harris's rule: the largest pivot among the steps that leave every reduced cost within tolerance.
func largestNearFirst(heap []breakpoint) breakpoint {
	best := heap[0]
	reach := best.ratio + dualTolerance/best.size
	for _, b := range heap {
		if b.ratio < reach {
			reach = min(reach, b.ratio+dualTolerance/b.size)
		}
	}
	for _, b := range heap {
		if b.ratio <= reach && b.size > best.size {
			best = b
		}
	}
	return best
}

// retreatIfSmall takes a shorter step if that gives a far larger pivot.
func (p *Program) retreatIfSmall(chosen breakpoint) breakpoint {
	if chosen.size >= 1e-3 {
		return chosen
	}
	for i := len(p.passed) - 1; i >= 0; i-- {
		if b := p.passed[i]; b.size > 100*chosen.size {
			p.passed = p.passed[:i]
			return b
		}
	}
	return chosen
}

func siftDown(heap []breakpoint, at int) {
	for {
		child := 2*at + 1
		if child+1 < len(heap) && heap[child+1].ratio < heap[child].ratio {
			child++
		}
		if child >= len(heap) || heap[at].ratio <= heap[child].ratio {
			return
		}
		heap[at], heap[child] = heap[child], heap[at]
		at = child
	}
}

package simplex

// breakpoint is the dual step at which the reduced cost of a variable changes sign.
type breakpoint struct {
	variable int32
	size     float64 // of its entry in the pivot row
	ratio    float64
}

// chooseEntering is the bound-flipping ratio test. It passes breakpoints, which it leaves in p.passed, as long
// as flipping their variables leaves some of the excess. If they are all passed, the program is infeasible.
func (p *Program) chooseEntering(excess float64) (breakpoint, bool) {
	heap := p.breakpoints[:0]
	for _, e := range p.pivotRow {
		movement := float64(p.movement[e.Index])
		if size := e.Value * p.direction * movement; size > pivotTolerance {
			heap = append(heap, breakpoint{e.Index, size, p.reduced[e.Index] * movement / size})
		}
	}
	p.breakpoints, p.passed = heap, p.passed[:0]
	for i := len(heap)/2 - 1; i >= 0; i-- {
		siftDown(heap, i)
	}
	p.factors.steps += int64(7 * len(heap))
	for len(heap) > 0 {
		v := &p.variables[heap[0].variable]
		if excess -= heap[0].size * (v.hi - v.lo); excess <= primalTolerance {
			return p.retreatIfSmall(largestNearFirst(heap)), true
		}
		p.passed = append(p.passed, heap[0])
		heap[0] = heap[len(heap)-1]
		heap = heap[:len(heap)-1]
		siftDown(heap, 0)
		p.factors.steps += 20
	}
	return breakpoint{}, false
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

package constraint

import (
	"slices"

	"github.com/cpsolve/cpsolve/engine"
)

// maxPackingUnits bounds the sizes that itemCounts tries, each of which costs a pass over the bins.
const maxPackingUnits = 64

// itemCounts sees room that large items must waste, as when 11 items of size 6
// need more than 10 bins of size 10. It takes an item's size as the unit, rounds
// all sizes and capacities down to whole units, and compares the totals.
type itemCounts struct {
	backoff
	loads []engine.Var
	units []packingUnit
}

type packingUnit struct{ size, needed int }

func postItemCounts(setup *engine.Setup, sizes []int, loads []engine.Var) {
	p := &itemCounts{loads: loads}
	for _, size := range slices.Backward(slices.Compact(slices.Sorted(slices.Values(sizes)))) {
		if size < 2 || len(p.units) == maxPackingUnits {
			break
		}
		unit := packingUnit{size: size}
		for _, other := range sizes {
			unit.needed += other / size
		}
		p.units = append(p.units, unit)
	}
	if len(p.units) > 0 {
		setup.Add(p, engine.Expensive, engine.OnBounds)
		for _, load := range loads {
			setup.WatchLeast(load.View().Neg())
		}
	}
}

func (p *itemCounts) Propagate(s *engine.Store) bool {
	if p.rests(s) {
		return true
	}
	for _, unit := range p.units {
		offered := 0
		for _, load := range p.loads {
			offered += max(s.Max(load), 0) / unit.size
		}
		if offered < unit.needed {
			s.Note(uint64(unit.size))
			p.ran(true)
			return false
		}
	}
	p.ran(false)
	return true
}

func (p *itemCounts) Explain(e *engine.Explanation) {
	size := int(e.Note())
	for _, load := range p.loads {
		e.BecauseLeast(load.View().Neg(), 1-(max(e.Max(load), 0)/size+1)*size)
	}
}

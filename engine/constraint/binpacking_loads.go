package constraint

import (
	"cmp"
	"slices"

	"github.com/cpsolve/cpsolve/engine"
)

// binLoads keeps each load between the items that are in its bin and those that
// may be. It keeps out an item that would overfill the bin, and puts in one that the bin cannot do without.
type binLoads struct {
	*binPacking
	bins    []packedBin
	choices [][]int32   // by item: its bins, with those that are dealt with last
	settled engine.Cell // by item: how many those are
	stale   []int32     // bins to look at in this run
}

type packedBin struct {
	items  []int32     // that it may hold at the start, the largest first
	total  int         // of their sizes
	inside engine.Cell // the sum of the sizes that are in it; the next cell has the sum of those that cannot be
	stale  bool
}

// The notes of binLoads. Above these bits are the bin, and then the item.
const (
	noteLoadRises = iota
	noteLoadFalls
	noteItemTooLarge
	noteItemNeeded
	packingRuleBits = 2
)

func packingNote(rule uint64, bin, item int32) uint64 {
	return uint64(item)<<33 | uint64(bin)<<packingRuleBits | rule
}

func newBinLoads(setup *engine.Setup, c *binPacking) *binLoads {
	p := &binLoads{c, make([]packedBin, len(c.values)), make([][]int32, c.items), setup.NewCells(c.items), make([]int32, 0, len(c.values))}
	for i, size := range c.sizes {
		if size == 0 {
			continue
		}
		p.choices[i] = c.binsOf(setup.Model(), c.vars[i])
		for _, bin := range p.choices[i] {
			b := &p.bins[bin]
			b.items, b.total = append(b.items, int32(i)), b.total+size
		}
	}
	for bin := range p.bins {
		p.bins[bin].inside = setup.NewCells(2)
		slices.SortStableFunc(p.bins[bin].items, func(a, b int32) int { return cmp.Compare(c.sizes[b], c.sizes[a]) })
	}
	return p
}

func (p *binLoads) Propagate(s *engine.Store) bool {
	for _, place := range s.Changed() {
		if int(place) < p.items {
			p.account(s, place)
		} else {
			p.markStale(place - int32(p.items))
		}
	}
	ok := true
	for _, bin := range p.stale {
		p.bins[bin].stale = false
		ok = ok && p.prune(s, bin)
	}
	p.stale = p.stale[:0]
	return ok
}

func (p *binLoads) markStale(bin int32) {
	if b := &p.bins[bin]; !b.stale {
		b.stale, p.stale = true, append(p.stale, bin)
	}
}

// account adds an item's size to the sums of the bins that it has entered or lost.
func (p *binLoads) account(s *engine.Store, item int32) {
	x, choices, cell := p.vars[item], p.choices[item], p.settled+engine.Cell(item)
	before, fixed := len(choices)-int(s.Get(cell)), s.Fixed(x)
	open := before
	for at := open - 1; at >= 0; at-- {
		bin := choices[at]
		sum := p.bins[bin].inside
		if !s.Has(x, p.values[bin]) {
			sum++
		} else if !fixed {
			continue
		}
		s.Set(sum, s.Get(sum)+uint64(p.sizes[item]))
		p.markStale(bin)
		open--
		choices[at], choices[open] = choices[open], bin
	}
	if open != before {
		s.Set(cell, uint64(len(choices)-open))
	}
}

func (p *binLoads) prune(s *engine.Store, bin int32) bool {
	b, load, value := &p.bins[bin], p.vars[p.items+int(bin)], p.values[bin]
	sure, possible := int(s.Get(b.inside)), b.total-int(s.Get(b.inside+1))
	if s.Min(load) < sure {
		if s.Note(packingNote(noteLoadRises, bin, 0)); !s.SetMin(load, sure) {
			return false
		}
	}
	if s.Max(load) > possible {
		if s.Note(packingNote(noteLoadFalls, bin, 0)); !s.SetMax(load, possible) {
			return false
		}
	}
	if sure == possible {
		return true
	}
	room, spare := s.Max(load)-sure, possible-s.Min(load)
	for _, item := range b.items {
		switch x, size := p.vars[item], p.sizes[item]; {
		case size <= min(room, spare):
			return true
		case !s.Has(x, value) || s.Fixed(x):
		case size > room:
			s.Note(packingNote(noteItemTooLarge, bin, item))
			s.Remove(x, value) // it has another
		default:
			s.Note(packingNote(noteItemNeeded, bin, item))
			s.Assign(x, value)
		}
	}
	return true
}

func (p *binLoads) Explain(e *engine.Explanation) {
	bin, item := int(e.Note()&(1<<33-1)>>packingRuleBits), e.Note()>>33
	load, total := p.vars[p.items+bin].View(), p.bins[bin].total
	switch e.Note() & (1<<packingRuleBits - 1) {
	case noteLoadRises:
		p.cite(e, bin, true, e.Needed(load))
	case noteLoadFalls:
		p.cite(e, bin, false, total+e.Needed(load.Neg()))
	case noteItemTooLarge:
		inside := p.cite(e, bin, true, -e.Least(load.Neg())-p.sizes[item]+1)
		e.BecauseLeast(load.Neg(), 1-inside-p.sizes[item])
	default:
		outside := p.cite(e, bin, false, total-p.sizes[item]-e.Least(load)+1)
		e.BecauseLeast(load, total-outside-p.sizes[item]+1)
	}
}

// cite gives items that were inside a bin, or outside it, until their sizes reach
// the sum wanted, and returns what they come to. It takes first all that the root's bounds settle.
func (p *binLoads) cite(e *engine.Explanation, bin int, inside bool, wanted int) (sum int) {
	value := p.values[bin]
	for _, atRoot := range [2]bool{true, false} {
		for _, item := range p.bins[bin].items {
			if sum >= wanted && !atRoot {
				break
			}
			x := p.vars[item]
			fact := x.Ne(value)
			if inside {
				fact = fact.Not()
			}
			lo, hi := e.Root(x)
			if settled := lo == hi || value < lo || value > hi; settled == atRoot && e.IsTrue(fact) {
				e.Because(fact)
				sum += p.sizes[item]
			}
		}
	}
	return sum
}

package latin

import (
	"github.com/cpsolve/cpsolve/puzzles/steps"
)

// maxSubset is the most cells in a subset.
const maxSubset = 4

func (a *attempt) findSubset() bool {
	for size := 2; size <= maxSubset; size++ {
		if a.scanLines(size-1, func(l int) bool {
			return a.may(nakedNames[size]) && a.findNaked(l, size) || a.may(hiddenNames[size]) && a.findHidden(l, size)
		}) {
			return true
		}
	}
	return false
}

// findNaked looks for cells that have only as many values between them.
func (a *attempt) findNaked(l, size int) bool {
	var sets [64]set
	cells := a.lines[l].cells
	for i, cell := range cells {
		sets[i] = a.candidates[cell]
	}
	return tightSets(sets[:len(cells)], size, func(members, values set) bool {
		for i, cell := range cells {
			if members>>i&1 == 0 {
				a.RuleOut(cell, values)
			}
		}
		return a.Found() && a.Conclude(a.whyNaked(l, members, values))
	})
}

// findHidden looks for values that have only as many places between them.
func (a *attempt) findHidden(l, size int) bool {
	var places [64]set
	// Among few open cells, the others make a naked subset that is no larger.
	if !a.lines[l].full || (a.places(l, &places)).Len() <= 2*size {
		return false
	}
	return tightSets(places[:len(a.values)], size, func(values, members set) bool {
		for i := range members.Places() {
			a.RuleOut(a.lines[l].cells[i], ^values)
		}
		return a.Found() && a.Conclude(a.whyHidden(l, members, values))
	})
}

// tightSets calls use, until it returns true, for each choice of `size` sets whose union is of that size.
func tightSets(sets []set, size int, use func(chosen, union set) bool) bool {
	var small set
	for i, one := range sets {
		if n := one.Len(); n > 1 && n <= size {
			small |= 1 << i
		}
	}
	return extendTight(sets, size, small, 0, 0, use)
}

func extendTight(sets []set, size int, rest, chosen, union set, use func(chosen, union set) bool) bool {
	if chosen.Len() == size {
		return use(chosen, union)
	}
	for ; (rest | chosen).Len() >= size; rest &= rest - 1 {
		wider := union | sets[rest.First()]
		if wider.Len() <= size && extendTight(sets, size, rest&(rest-1), chosen|rest&-rest, wider, use) {
			return true
		}
	}
	return false
}

var (
	nakedNames  = [maxSubset + 1]string{2: "Naked Pair", "Naked Triple", "Naked Quad"}
	hiddenNames = [maxSubset + 1]string{2: "Hidden Pair", "Hidden Triple", "Hidden Quad"}
)

func (a *attempt) whyNaked(l int, members, values set) func(*steps.Why) {
	return func(w *steps.Why) {
		cells := pick(a.lines[l].cells, members)
		for _, cell := range cells {
			w.Lacks(cell, ^values)
		}
		w.Name = nakedNames[len(cells)]
		w.Reasons(a.lines[l].name)
		w.LookAt(cells...)
		w.Say("in %s, %s can hold only %s, and so use them up", a.lines[l].name, a.cellList(cells), a.ValueList(0, values, "and"))
	}
}

func (a *attempt) whyHidden(l int, members, values set) func(*steps.Why) {
	return func(w *steps.Why) {
		w.Name = hiddenNames[members.Len()]
		a.lacksElsewhere(w, l, values, func(place, _ int) bool { return members>>place&1 != 0 })
		w.Say("in %s, %s fit only in %s, and so fill them", a.lines[l].name, a.ValueList(0, values, "and"), a.cellList(pick(a.lines[l].cells, members)))
	}
}

// findFish looks for rows in which a value is confined to as many columns, or the other way round.
func (a *attempt) findFish(size int) bool {
	if a.rows == nil || a.columns == nil || size > len(a.rows)/2 {
		return false
	}
	for v := range a.values {
		if a.fishFor(1<<v, size, 0) || a.fishFor(1<<v, size, 1) {
			return true
		}
	}
	return false
}

// crossing returns the rows and the columns, or if turned is 1, the columns and the rows.
func (b *board) crossing(turned int) (base, cover []int) {
	if turned == 1 {
		return b.columns, b.rows
	}
	return b.rows, b.columns
}

// placesIn returns, for each of some lines, where it may have a value.
func (a *attempt) placesIn(lines []int, value set) (places [64]set) {
	for i, l := range lines {
		for j, cell := range a.lines[l].cells {
			if a.candidates[cell]&value != 0 {
				places[i] |= 1 << j
			}
		}
	}
	return places
}

func (a *attempt) fishFor(value set, size, turned int) bool {
	base, across := a.crossing(turned)
	places := a.placesIn(base, value)
	return tightSets(places[:len(base)], size, func(members, cover set) bool {
		for j := range cover.Places() {
			for i, cell := range a.lines[across[j]].cells {
				if members>>i&1 == 0 {
					a.RuleOut(cell, value)
				}
			}
		}
		return a.Found() && a.Conclude(a.whyFish(value, pick(base, members), pick(across, cover), cover))
	})
}

func (a *attempt) whyFish(value set, base, across []int, cover set) func(*steps.Why) {
	return func(w *steps.Why) {
		w.FromMarks = true
		for _, l := range base {
			a.lacksElsewhere(w, l, value, func(place, _ int) bool { return cover>>place&1 != 0 })
		}
		w.Reasons(a.lineNames(across)...)
		w.Say("%s have places for %d only in %s, and so supply it to each of those",
			a.lineList(base), a.values[value.First()], a.lineList(across))
	}
}

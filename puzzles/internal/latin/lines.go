package latin

import (
	"github.com/cpsolve/cpsolve/puzzles/steps"
)

const lastPlaceRule, lastPlaceName = "last-place", "Hidden Single"

func (a *attempt) checkLine(l int) bool {
	if !a.lines[l].full {
		return false
	}
	var once, twice, placed set
	candidates, filled := a.candidates, a.filled
	for _, cell := range a.lines[l].cells {
		values := candidates[cell]
		once, twice, placed = once|values, twice|once&values, placed|filled[cell]
	}
	if missing := (1<<len(a.values) - 1) &^ once; missing != 0 {
		return a.Contradict(a.whyNoPlace(l, missing.First()))
	}
	lone := once &^ twice &^ placed
	if lone == 0 {
		return false
	}
	for _, cell := range a.lines[l].cells {
		if values := a.candidates[cell] & lone; values != 0 {
			a.Fill(cell, a.values[values.First()])
			a.Conclude(a.whyLastPlace(l, cell, values.First()))
			a.lineQueue.push(l)
			break
		}
	}
	return true
}

// scanLines calls find for each line that has changed since that scan last found nothing in it.
func (a *attempt) scanLines(scan int, find func(l int) bool) bool {
	for l := range a.lines {
		if a.lineQuiet[l][scan] == a.lineChanged[l] {
			continue
		}
		if find(l) {
			return true
		}
		a.lineQuiet[l][scan] = a.lineChanged[l]
	}
	return false
}

// places sets, for each value, the open cells of a line that may take it, and returns the values that have any.
func (a *attempt) places(l int, places *[64]set) (values set) {
	clear(places[:len(a.values)])
	for i, cell := range a.lines[l].cells {
		if !a.Filled(cell) {
			values |= a.candidates[cell]
			for v := range a.candidates[cell].Places() {
				places[v] |= 1 << i
			}
		}
	}
	return values
}

// pointFrom looks for a value whose places in one line all lie in a second line.
func (a *attempt) pointFrom(l int) bool {
	if !a.lines[l].full || a.barred != nil && !a.may(a.lockedName(l)) {
		return false
	}
	var places [64]set
	cells := a.lines[l].cells
	for v := range (a.places(l, &places)).Places() {
		for _, other := range a.linesOf[cells[places[v].First()]] {
			inside := other != l
			for i := range places[v].Places() {
				inside = inside && a.lines[other].has[cells[i]]
			}
			if !inside {
				continue
			}
			for _, cell := range a.lines[other].cells {
				if !a.lines[l].has[cell] {
					a.RuleOut(cell, 1<<v)
				}
			}
			if a.Found() {
				return a.Conclude(a.whyLocked(l, other, v))
			}
		}
	}
	return false
}

// lacksElsewhere says that a line has places for the values only in the cells that `at` accepts.
func (a *attempt) lacksElsewhere(w *steps.Why, l int, values set, at func(place, cell int) bool) {
	for place, cell := range a.lines[l].cells {
		if !at(place, cell) {
			w.LacksPlainly(cell, values)
		}
	}
	w.Reasons(a.lines[l].name)
	w.LookAt(a.lines[l].cells...)
}

func (a *attempt) whyLastPlace(l, last, v int) func(*steps.Why) {
	return func(w *steps.Why) {
		w.Rule, w.Name, w.SaysAll = lastPlaceRule, lastPlaceName, true
		a.lacksElsewhere(w, l, 1<<v, func(_, cell int) bool { return cell == last })
		w.Say("%s is the only place left for %d in %s", a.entries[last].Name, a.values[v], a.lines[l].name)
	}
}

func (a *attempt) whyNoPlace(l, v int) func(*steps.Why) {
	return func(w *steps.Why) {
		a.lacksElsewhere(w, l, 1<<v, func(_, _ int) bool { return false })
		w.Say("but then %s has no place for %d", a.lines[l].name, a.values[v])
	}
}

// lockedName names the technique by the line that confines the value: a box points, and a row or column claims.
func (b *board) lockedName(l int) string {
	if b.isStraight(l) {
		return claimingName
	}
	return pointingName
}

func (a *attempt) whyLocked(l, other, v int) func(*steps.Why) {
	return func(w *steps.Why) {
		w.Name = a.lockedName(l)
		a.lacksElsewhere(w, l, 1<<v, func(_, cell int) bool { return a.lines[other].has[cell] })
		w.Reasons(a.lines[other].name)
		w.Say("%s has places for %d only in %s", a.lines[l].name, a.values[v], a.lines[other].name)
	}
}

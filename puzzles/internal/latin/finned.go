package latin

import "slices"

// A shoal is where a value may go in the rows, or in the columns, and the kind of finned fish that is sought there.
type shoal struct {
	value        set
	size         int
	sashimi      bool // without its fins, some base line would have just one place
	base, across []int
	places       [64]set // by base line
}

// finned looks for a fish with a few places too many, its fins.
func finned(size int, sashimi bool) pattern {
	name := "Finned " + fishNames[size]
	if sashimi {
		name = "Sashimi " + fishNames[size]
	}
	return pattern{"finned-fish", name, func(a *attempt) bool {
		if a.rows == nil || a.columns == nil || !a.overlaps {
			return false
		}
		for v := range a.values {
			for turned := range 2 {
				f := &shoal{value: 1 << v, size: size, sashimi: sashimi}
				f.base, f.across = a.crossing(turned)
				if f.places = a.placesIn(f.base, f.value); a.findFinned(f) {
					return true
				}
			}
		}
		return false
	}}
}

func (a *attempt) findFinned(f *shoal) bool {
	for i := range f.base {
		for j := range f.places[i].Places() {
			if f.places[i].Len() > 1 && a.finnedAgainst(f, i, j) {
				return true
			}
		}
	}
	return false
}

// finnedAgainst looks for a fish among the places that one cell does not see, and those in its own cover line.
func (a *attempt) finnedAgainst(f *shoal, own, across int) bool {
	var unseen [64]set
	target, anyFin := a.lines[f.base[own]].cells[across], false
	for i, l := range f.base {
		if i == own || f.places[i].Len() < 2 {
			continue
		}
		unseen[i] = 1 << across
		for j := range (f.places[i] &^ unseen[i]).Places() {
			if a.inSight(target, a.lines[l].cells[j]) {
				anyFin = true
			} else {
				unseen[i] |= 1 << j
			}
		}
	}
	return anyFin && tightSets(unseen[:len(f.base)], f.size, func(members, cover set) bool { return a.finnedFish(f, members, cover) })
}

func (a *attempt) finnedFish(f *shoal, members, cover set) bool {
	var fins []int
	var covered set
	sashimi := false
	for i := range members.Places() {
		fins = append(fins, pick(a.lines[f.base[i]].cells, f.places[i]&^cover)...)
		covered, sashimi = covered|f.places[i]&cover, sashimi || (f.places[i]&cover).Len() < 2
	}
	if fins == nil || covered.Len() != f.size || sashimi != f.sashimi {
		return false
	}
	base, across := pick(f.base, members), pick(f.across, cover)
	within := func(lines []int, cell int) bool {
		return slices.ContainsFunc(lines, func(l int) bool { return a.lines[l].has[cell] })
	}
	losses := slices.DeleteFunc(a.lossesSeeing(f.value, fins...), func(l loss) bool { return within(base, l.cell) || !within(across, l.cell) })
	return a.offer(losses, func(s *sketch) {
		for i := range members.Places() {
			s.confined(f.base[i], f.value, pick(s.lines[f.base[i]].cells, f.places[i])...)
		}
		s.why.Reasons(s.lineNames(across)...)
		s.lossesSee(fins...)
		noun, some, every := "fin", "the fin", "the fin"
		if len(fins) > 1 {
			noun, some, every = "fins", "a fin", "every fin"
		}
		s.say("%[1]s have places for %[2]d only in %[3]s, but for the %[4]s %[5]s. Either %[6]s is %[2]d, or %[1]s supply it to each of %[3]s. "+
			"So no other cell of those that sees %[7]s can be %[2]d",
			s.lineList(base), s.digit(f.value), s.lineList(across), noun, s.cellList(fins), some, every)
	})
}

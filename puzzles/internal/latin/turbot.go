package latin

import (
	"slices"

	"github.com/cpsolve/cpsolve/puzzles/internal/prose"
)

const skyscraperName, kiteName, turbotName = "Skyscraper", "Two-String Kite", "Turbot Fish"

// turbot looks for two conjugate pairs whose near ends see each other, and that make the named shape.
func turbot(name string) pattern {
	return pattern{"single-digit", name, func(a *attempt) bool {
		for v := range a.values {
			value := set(1) << v
			pairs := a.conjugatePairs(value)
			for i, p := range pairs {
				for _, q := range pairs[i+1:] {
					if a.turbotShape(p, q) == name && a.offer(a.lossesSeeing(value, p.far, q.far), whyTurbot(value, p, q)) {
						return true
					}
				}
			}
		}
		return false
	}}
}

func (b *board) turbotShape(p, q conjugatePair) string {
	if !b.inSight(p.near, q.near) || p.far == q.far || p.far == q.near || p.near == q.far {
		return ""
	}
	parallel := slices.Contains(b.rows, p.line) == slices.Contains(b.rows, q.line)
	switch straight, joinedStraight := b.isStraight(p.line) && b.isStraight(q.line), b.isStraight(b.sharedLine(p.near, q.near)); {
	case straight && parallel && joinedStraight:
		return skyscraperName
	case straight && !parallel:
		return kiteName
	}
	return turbotName
}

func whyTurbot(value set, p, q conjugatePair) func(*sketch) {
	return func(s *sketch) {
		s.confined(p.line, value, p.far, p.near)
		s.confined(q.line, value, q.near, q.far)
		joint := s.lines[s.sharedLine(p.near, q.near)].name
		s.why.Reasons(joint)
		s.lossesSee(p.far, q.far)
		s.say("%[1]s has places for %[2]d only in %[3]s and %[4]s, and %[5]s only in %[6]s and %[7]s. "+
			"Because of %[8]s, %[4]s and %[6]s cannot both be %[2]d. So %[3]s or %[7]s is %[2]d, and no cell that sees both can be",
			s.lines[p.line].name, s.digit(value), s.cell(p.far), s.cell(p.near), s.lines[q.line].name, s.cell(q.near), s.cell(q.far), joint)
	}
}

// findEmptyRectangle looks for a box whose places for a value lie in one row and one
// column, and a conjugate pair outside it with an end in one of those.
func (a *attempt) findEmptyRectangle() bool {
	for v := range a.values {
		value := set(1) << v
		pairs := slices.DeleteFunc(a.conjugatePairs(value), func(p conjugatePair) bool { return !a.isStraight(p.line) })
		for box := range a.lines {
			if !a.lines[box].full || a.isStraight(box) {
				continue
			}
			places := a.appendHolders(nil, box, value)
			if slices.ContainsFunc(pairs, func(p conjugatePair) bool { return a.emptyRectangle(value, box, places, p) }) {
				return true
			}
		}
	}
	return false
}

func (a *attempt) emptyRectangle(value set, box int, places []int, p conjugatePair) bool {
	inBox := a.lines[box].has
	if len(places) < 2 || inBox[p.near] || inBox[p.far] {
		return false
	}
	var seen, rest []int
	for _, cell := range places {
		if a.inSight(p.near, cell) {
			seen = append(seen, cell)
		} else {
			rest = append(rest, cell)
		}
	}
	if seen == nil || rest == nil {
		return false
	}
	ends := slices.Concat(rest, []int{p.far})
	losses := slices.DeleteFunc(a.lossesSeeing(value, ends...), func(l loss) bool { return inBox[l.cell] })
	return a.offer(losses, func(s *sketch) {
		s.confined(p.line, value, p.far, p.near)
		s.confined(box, value, places...)
		s.sees(p.near, seen...)
		s.lossesSee(ends...)
		s.say("%[1]s has places for %[2]d only in %[3]s and %[4]s, and %[5]s only in %[6]s. "+
			"If %[3]s is not %[2]d, then %[4]s is, and %[5]s must have it in %[7]s. So no cell that sees %[8]s can be %[2]d",
			s.lines[p.line].name, s.digit(value), s.cell(p.far), s.cell(p.near), s.lines[box].name, s.cellList(places), prose.List(mapped(rest, s.cell), "or"), s.cellList(ends))
	})
}

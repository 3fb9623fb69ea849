package latin

// cellsWith returns the cells that have so many candidates.
func (a *attempt) cellsWith(count int) (cells []int) {
	for cell, values := range a.candidates {
		if values.Len() == count {
			cells = append(cells, cell)
		}
	}
	return cells
}

// findWing looks for a pivot with two candidates, for an XY-Wing, or three, for an XYZ-Wing, and two pincers that it sees.
func (a *attempt) findWing(pivotSize int) bool {
	var pincers []int
	twos := a.cellsWith(2)
	for _, pivot := range a.cellsWith(pivotSize) {
		pincers = pincers[:0]
		for _, cell := range twos {
			if (a.candidates[cell]&a.candidates[pivot]).Len() == pivotSize-1 && a.inSight(pivot, cell) {
				pincers = append(pincers, cell)
			}
		}
		for i, first := range pincers {
			for _, second := range pincers[i+1:] {
				if a.wing(pivot, first, second) {
					return true
				}
			}
		}
	}
	return false
}

func (a *attempt) wing(pivot, first, second int) bool {
	own, z := a.candidates[pivot], a.candidates[first]&a.candidates[second]
	x, y := a.candidates[first]&^z, a.candidates[second]&^z
	if z.Len() != 1 || own&^z != x|y {
		return false
	}
	ends, otherwise := []int{first, second}, ". Either way one of those two is %[7]d, so no cell that sees both can be"
	if own&z != 0 {
		ends, otherwise = append(ends, pivot), ". So one of the three is %[7]d, and no cell that sees them all can be"
	}
	return a.offer(a.lossesSeeing(z, ends...), func(s *sketch) {
		s.holdsOnly(pivot, own)
		s.holdsOnly(first, x|z)
		s.holdsOnly(second, y|z)
		s.sees(pivot, first, second)
		s.lossesSee(ends...)
		s.say("%[1]s is %[2]s, and sees %[3]s (%[8]s) and %[4]s (%[9]s). If it is %[5]d, then %[3]s is %[7]d; if it is %[6]d, then %[4]s is %[7]d"+otherwise,
			s.cell(pivot), s.ValueList(pivot, own, "or"), s.cell(first), s.cell(second), s.digit(x), s.digit(y), s.digit(z),
			s.ValueList(first, x|z, "or"), s.ValueList(second, y|z, "or"))
	})
}

// findWWing looks for two cells with the same two candidates, which see the ends of a conjugate pair for one of them.
func (a *attempt) findWWing() bool {
	twos := a.cellsWith(2)
	for v := range a.values {
		x := set(1) << v
		pairs := a.conjugatePairs(x)
		for i, first := range twos {
			for _, second := range twos[i+1:] {
				if both := a.candidates[first]; both&x != 0 && both == a.candidates[second] && a.wWing(first, second, x, pairs) {
					return true
				}
			}
		}
	}
	return false
}

func (a *attempt) wWing(first, second int, x set, pairs []conjugatePair) bool {
	y := a.candidates[first] &^ x
	for _, p := range pairs {
		if p.near == second || p.far == first || !a.inSight(first, p.near) || !a.inSight(second, p.far) {
			continue
		}
		return a.offer(a.lossesSeeing(y, first, second), func(s *sketch) {
			s.holdsOnly(first, x|y)
			s.holdsOnly(second, x|y)
			s.confined(p.line, x, p.near, p.far)
			s.sees(first, p.near)
			s.sees(second, p.far)
			s.lossesSee(first, second)
			s.say("%[1]s and %[2]s are each %[3]s. They cannot both be %[4]d, since %[5]s has places for it only in %[6]s, which sees %[1]s, "+
				"and %[7]s, which sees %[2]s. So one of them is %[8]d, and no cell that sees both can be",
				s.cell(first), s.cell(second), s.ValueList(first, x|y, "or"), s.digit(x), s.lines[p.line].name, s.cell(p.near), s.cell(p.far), s.digit(y))
		})
	}
	return false
}

package main

import "github.com/cpsolve/cpsolve/engine"

// visible says that count of the towers are taller than all before them.
type visible struct {
	towers []engine.Var
	count  int
}

func (v visible) Scope() []engine.Var { return v.towers }

func (v visible) Holds(heights []int) bool {
	seen, tallest := 0, 0
	for _, height := range heights {
		if height > tallest {
			seen, tallest = seen+1, height
		}
	}
	return seen == v.count
}

func (v visible) Post(setup *engine.Setup) {
	setup.Add(v, engine.Cheap, engine.OnBounds, v.towers...)
}

// Propagate looks along the towers that are fixed, and prunes the next.
func (v visible) Propagate(s *engine.Store) bool {
	left, tallest, next := v.count, 0, 0
	for ; next < len(v.towers) && s.Fixed(v.towers[next]); next++ {
		if height := s.Min(v.towers[next]); height > tallest {
			left, tallest = left-1, height
		}
	}
	open, ceiling := v.towers[next:], 0
	for _, tower := range open {
		ceiling = max(ceiling, s.Max(tower))
	}
	switch {
	case left < 0 || left > len(open):
		return false
	case left == 0: // all the rest must hide
		for _, tower := range open {
			if !s.SetMax(tower, tallest) {
				return false
			}
		}
		return true
	}
	// The next tower must leave enough greater heights for those still to be seen.
	return s.SetMax(open[0], ceiling-left+1)
}

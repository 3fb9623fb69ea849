package split

import (
	"slices"

	"github.com/cpsolve/cpsolve/engine/internal/core"
	"github.com/cpsolve/cpsolve/engine/internal/search"
)

const (
	// maxOrbit is the most assignments that symmetry lets one stand for.
	maxOrbit = 12
	// WholeSolution is one solution in the units that counts use under symmetry:
	// the least number that every share up to maxOrbit divides.
	WholeSolution = 27720
	// MaxSymmetricValues bounds those of the first variable, which keeps the number of tasks small.
	MaxSymmetricValues = 256
)

// A Symmetry maps the assignments of each solution to those of another.
type Symmetry func(search.Assignment) (search.Assignment, error)

// BySymmetry goes through the values of the first variable. For each it
// counts the solutions that hold an assignment of its orbit, but none of an
// earlier orbit. Each assignment of an orbit is in equally many of them, so
// searching under one is enough, if a solution with k of the orbit's n
// assignments counts for n/k.
func BySymmetry(domains *core.Domains, symmetries []Symmetry) (tasks []search.Task, err error) {
	defer func() {
		if value := recover(); value != nil {
			err = search.PanicError("a symmetry", value)
		}
	}()
	var covered []search.Assignment
	var without search.Path
	for value := domains.List[0].Lo; value <= domains.List[0].Hi; value = domains.ValueFrom(0, value+1) {
		first := search.Assignment{Value: value}
		if slices.Contains(covered, first) {
			continue
		}
		orbit, err := orbitOf(first, symmetries)
		if err != nil || len(orbit) > maxOrbit {
			return append(tasks, search.Task{Prefix: without}), err
		}
		prefix := append(without.Closed(), search.Step{Literal: domains.Compare(0, core.Eq, value)})
		tasks, covered = append(tasks, search.Task{Prefix: prefix, Orbit: orbit}), append(covered, orbit...)
		for _, a := range orbit {
			without = append(without, search.Step{Literal: domains.Compare(a.Var, core.Ne, a.Value)})
		}
	}
	return tasks, nil
}

// orbitOf returns the assignments that the symmetries turn one into, or more than maxOrbit of them.
func orbitOf(first search.Assignment, symmetries []Symmetry) ([]search.Assignment, error) {
	orbit := []search.Assignment{first}
	for i := 0; i < len(orbit) && len(orbit) <= maxOrbit; i++ {
		for _, symmetry := range symmetries {
			image, err := symmetry(orbit[i])
			if err != nil {
				return nil, err
			}
			if !slices.Contains(orbit, image) {
				orbit = append(orbit, image)
			}
		}
	}
	return orbit, nil
}

// Weight returns what the solution in a store counts for, in a task with that orbit.
func Weight(s *core.Store, orbit []search.Assignment) int64 {
	held := 0
	for _, a := range orbit {
		if s.Min(a.Var) == a.Value {
			held++
		}
	}
	return int64(len(orbit) * WholeSolution / held)
}

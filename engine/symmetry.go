package engine

import (
	"errors"
	"fmt"
	"slices"
)

const (
	// maxOrbit is the most assignments that symmetry lets one stand for.
	maxOrbit = 12
	// wholeSolution is one solution in the units that counts use under symmetry:
	// the least number that every share up to maxOrbit divides.
	wholeSolution = 27720
	// maxSymmetricValues keeps the number of tasks small.
	maxSymmetricValues = 256
)

// DeclareSymmetry promises that replacing each assignment x = value of a
// solution by image(x, value) gives a solution again, and a different one for
// each. A mirrored or turned board is such a symmetry. Declare a few, and their
// combinations follow. [Count] then searches only a part of the space.
//
// A false promise gives a false count. Constraints added later would break the
// promise, so they withdraw it.
func (m *Model) DeclareSymmetry(image func(x Var, value int) (Var, int)) {
	if image == nil {
		m.fail(errors.New("DeclareSymmetry: the function is nil"))
	}
	m.symmetries = append(slices.Clip(m.symmetries), image)
}

// symmetricTasks goes through the values of the first variable. For each it
// counts the solutions that hold an assignment of its orbit, but none of an
// earlier orbit. Each assignment of an orbit is in equally many of them, so
// searching under one is enough, if a solution with k of the orbit's n
// assignments counts for n/k.
func symmetricTasks(s *Store) (tasks []task, err error) {
	defer func() {
		if value := recover(); value != nil {
			err = panicError("a symmetry", value)
		}
	}()
	m, x := s.model, s.model.varAt(0)
	var covered []Lit
	var without path
	for value := range m.Values(x) {
		if slices.Contains(covered, x.Eq(value)) {
			continue
		}
		orbit, err := m.orbit(x.Eq(value))
		if err != nil || len(orbit) > maxOrbit {
			return append(tasks, task{prefix: without}), err
		}
		tasks = append(tasks, task{prefix: append(without.closed(), step{literal: s.compile(x.Eq(value))}), orbit: orbit})
		covered = append(covered, orbit...)
		for _, l := range orbit {
			without = append(without, step{literal: s.compile(l.Not())})
		}
	}
	return tasks, nil
}

// orbit returns the assignments that the symmetries turn one into, or more than maxOrbit of them.
func (m *Model) orbit(assignment Lit) ([]Lit, error) {
	orbit := []Lit{assignment}
	for i := 0; i < len(orbit) && len(orbit) <= maxOrbit; i++ {
		for _, image := range m.symmetries {
			x, value := image(orbit[i].x, orbit[i].value)
			if err := m.checkVars(x); err != nil {
				return nil, fmt.Errorf("a symmetry's image: %w", err)
			}
			if !slices.Contains(orbit, x.Eq(value)) {
				orbit = append(orbit, x.Eq(value))
			}
		}
	}
	return orbit, nil
}

// countsBySymmetry reports whether the job can use the model's symmetries.
func (j *job) countsBySymmetry() bool {
	m := j.model
	return m.symmetries != nil && len(m.domains) > 0 && m.Size(m.varAt(0)) <= maxSymmetricValues && !j.walks &&
		j.yield == nil && j.limit == 0 && j.shards == 0 && j.backend == nil && len(j.assumptions) == 0 && j.helpers == nil
}

// weight is what the solution just found counts for, in the job's units.
func (w *worker) weight() int64 {
	if w.orbit == nil {
		return w.job.unit
	}
	held := 0
	for _, l := range w.orbit {
		if w.store.min(l.x.index) == l.value {
			held++
		}
	}
	return int64(len(w.orbit) * wholeSolution / held)
}

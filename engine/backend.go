package engine

import (
	"errors"
	"fmt"
	"time"
)

// runBackend has the backend solve each task as a model of its own.
func (j *job) runBackend() (err error) {
	if q := j.model.sequence; q != nil && q.open {
		return errors.New("this model is a sequence of any length, with no variables: only the engine's own search can solve it")
	}
	j.racing = false
	parts, err := j.backendParts()
	j.result.Setup = time.Since(j.start)
	for _, part := range parts {
		if more, err := j.solveByBackend(part); !more {
			return err
		}
	}
	if err == nil {
		j.finish(nil)
	}
	return err
}

// backendParts returns the model with the assumptions added, or with shards, one for each piece.
func (j *job) backendParts() ([]*Model, error) {
	whole := j.model.Clone()
	for _, l := range j.assumptions {
		whole.Add(l)
	}
	if j.shards == 0 {
		return []*Model{whole}, nil
	}
	w := newWorker(j, 0)
	defer w.release()
	if err := j.plan(w); err != nil {
		return nil, err
	}
	var parts []*Model
	for _, t := range j.tasks {
		part := whole.Clone()
		for position, step := range t.prefix {
			if j.walks {
				part.Add(part.sequence.vars[position].Eq(step.from()))
			} else {
				w.store.impose(part, step.literal)
			}
		}
		parts = append(parts, part)
	}
	return parts, nil
}

// impose adds a literal to a model as constraints.
func (s *Store) impose(m *Model, l literal) {
	x := m.varAt(l.key.variable())
	if l.key < 0 {
		m.Add(Lit{int(l.val), x, l.key.op()})
		return
	}
	for v := range m.Values(x) {
		if l.val&maskAt(v-s.edges[x.index].lo) == 0 {
			m.Add(x.Ne(v))
		}
	}
}

// solveByBackend reports whether m's solutions ran out, rather than the wish for more.
func (j *job) solveByBackend(m *Model) (more bool, err error) {
	o := m.objective
	for current := m; current != nil; {
		solving := current
		current = nil
		for values, err := range j.backend.Solutions(j.ctx, solving) {
			if err == nil {
				err = solving.verify(values)
			}
			if err != nil {
				return false, err
			}
			if o.sign != 0 {
				current = m.Clone()
				current.Add(o.beyond(values[o.x.index], 1))
			}
			if !j.accept(1, values) {
				return false, nil
			}
			if o.sign != 0 {
				break
			}
		}
		// A backend that is interrupted may just fall silent, which proves nothing.
		if err := j.ctx.Err(); err != nil {
			return false, err
		}
	}
	return true, nil
}

func (m *Model) verify(values []int) (err error) {
	defer func() {
		if value := recover(); value != nil {
			err = panicError("a constraint's Holds", value)
		}
	}()
	if err := m.check(values); err != nil {
		return fmt.Errorf("the backend gave a false solution: %w", err)
	}
	return nil
}

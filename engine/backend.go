package engine

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/cpsolve/cpsolve/engine/internal/core"
	"github.com/cpsolve/cpsolve/engine/internal/search"
)

// runBackend has the backend solve each task as a model of its own.
func (r *run) runBackend() (err error) {
	if q := r.model.sequence; q != nil && q.open {
		return errors.New("this model is a sequence of any length, with no variables: only the engine's own search can solve it")
	}
	parts, err := r.backendParts()
	r.job.Ready = time.Now()
	for _, part := range parts {
		if more, err := r.solveByBackend(part); !more {
			return err
		}
	}
	r.job.Complete = err == nil
	return err
}

// backendParts returns the model with the assumptions added, or with shards, one for each piece.
func (r *run) backendParts() ([]*Model, error) {
	whole := r.model.Clone()
	for _, l := range slices.Concat(r.assumptions, r.settled) {
		whole.Add(l)
	}
	if r.shards == 0 {
		return []*Model{whole}, nil
	}
	tasks, walks, err := r.job.Pieces()
	if err != nil {
		return nil, err
	}
	var parts []*Model
	for _, t := range tasks {
		part := whole.Clone()
		for position, step := range t.Prefix {
			if walks {
				part.Add(part.sequence.vars[position].Eq(step.Choice()))
			} else {
				part.impose(step.Literal)
			}
		}
		parts = append(parts, part)
	}
	return parts, nil
}

// impose adds a literal to a model as constraints.
func (m *Model) impose(l core.Literal) {
	x := m.varAt(l.Key.Var())
	if l.Key < 0 {
		o, value := l.Comparison()
		m.Add(Lit{value, x, o})
		return
	}
	for v := range m.Values(x) {
		if !m.domains.Allows(l, v) {
			m.Add(x.Ne(v))
		}
	}
}

// solveByBackend reports whether m's solutions ran out, rather than the wish for more.
func (r *run) solveByBackend(m *Model) (more bool, err error) {
	for current := m; current != nil; {
		solving := current
		current = nil
		for values, err := range r.backend.Solutions(r.ctx, solving) {
			if err == nil {
				err = solving.verify(values)
			}
			if err != nil {
				return false, err
			}
			if r.job.Optimizing {
				current = m.Clone()
				current.Add(m.objectives[r.rank].Neg().Ge(1 - r.job.CostOf(values)))
			}
			if !r.job.Accept(1, values) {
				return false, nil
			}
			if r.job.Optimizing {
				break
			}
		}
		// A backend that is interrupted may just fall silent, which proves nothing.
		if err := r.ctx.Err(); err != nil {
			return false, err
		}
	}
	return true, nil
}

func (m *Model) verify(values []int) (err error) {
	defer func() {
		if value := recover(); value != nil {
			err = search.PanicError("a constraint's Holds", value)
		}
	}()
	if err := m.check(values); err != nil {
		return fmt.Errorf("the backend gave a false solution: %w", err)
	}
	return nil
}

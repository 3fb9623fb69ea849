package sat

import (
	"context"
	"errors"
	"fmt"
	"io"
	"iter"
	"slices"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/engine/cnf"
)

// A Prover is a backend, for [engine.WithBackend], that can prove afterwards
// that its search missed no solution. It is for one search at a time, without shards.
type Prover struct {
	solver   refuter
	finished *enumeration // the last search, if its solutions ran out
	found    int
}

// NewProver returns a prover that uses solver: [Embedded], [Child], or
// [External] with a program whose name starts with "cadical".
func NewProver(solver Solver) (*Prover, error) {
	r, err := refuterOf(solver)
	if err != nil {
		return nil, err
	}
	return &Prover{solver: r}, nil
}

// Solutions searches as [Backend] does, but refuses a model with an objective.
func (p *Prover) Solutions(ctx context.Context, m *engine.Model) iter.Seq2[[]int, error] {
	return func(yield func([]int, error) bool) {
		p.finished, p.found = nil, 0
		if m.HasObjective() {
			yield(nil, errors.New("a model with an objective has no proof"))
			return
		}
		wanted := true
		e, err := backend{p.solver}.enumerate(ctx, m, func(values []int) bool {
			p.found++
			wanted = yield(values, nil)
			return wanted
		})
		if err != nil {
			yield(nil, unlessStopped(ctx, err))
		} else if wanted {
			p.finished = e
		}
	}
}

// WriteProof writes the last search's formula as DIMACS CNF, with each solution
// that it found ruled out, and a textual DRAT proof that this has no solution.
// The search must have run to its end. After an error, discard what was written.
func (p *Prover) WriteProof(ctx context.Context, formula, proof io.Writer) error {
	e := p.finished
	if e == nil {
		return errors.New("there is no proof, since no search has run to its end")
	}
	if err := ctx.Err(); err != nil {
		return err
	}
	exclusions := e.exclusions
	if len(exclusions) < p.found {
		// The solution had no choice in it, so the clause that rules it out is empty.
		exclusions = append(slices.Clip(exclusions), []cnf.Lit{0})
	} else {
		// The search added clauses as it went, but a checker wants a proof from one formula.
		clauses := slices.Concat(e.formula.Clauses(), e.checker.Lemmas(), slices.Concat(exclusions...))
		if err := p.solver.refute(ctx, e.formula.Booleans(), clauses, proof); err != nil {
			return unlessStopped(ctx, fmt.Errorf("%s gave no proof: %w", describe(p.solver), err))
		}
	}
	if _, err := io.WriteString(proof, "0\n"); err != nil {
		return err
	}
	return e.checker.WriteDIMACS(formula, exclusions)
}

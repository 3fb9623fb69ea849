package board

import (
	"context"
	"slices"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/engine/constraint"
	"github.com/cpsolve/cpsolve/formats/boards"
	"github.com/cpsolve/cpsolve/puzzles"
)

// thin weakens the offers in random order, for as long as the puzzle has one solution and is not too hard.
func (s *setter) thin(ctx context.Context, d *Draft) (*boards.Layout, error) {
	if len(d.offers) == 0 {
		return d.Layout, nil
	}
	live, err := s.newProver(ctx, d)
	if err != nil {
		return nil, err
	}
	left := shuffled(s.random, s.groupOffers(d))
	if s.level == puzzles.Easy {
		left = left[:len(left)*3/5] // so that it looks easy too
	}
	var gone [][]offer
	// Reasoning is slow at the edge of a grade, where few more clues could go anyway.
	patience, grade := 4, puzzles.Easy
	// Reasoning costs more than a proof, so it judges several offers at a time.
	for batch := 1 + len(left)/8; len(left) > 0 && patience > 0; {
		trial := slices.Clone(gone)
		for ; len(left) > 0 && len(trial) < len(gone)+batch; left = left[1:] {
			s.tries--
			if rivalled, err := live.isRivalled(ctx, append(slices.Concat(trial...), left[0]...)); err != nil {
				return nil, err
			} else if !rivalled {
				trial = append(trial, left[0])
			}
		}
		v, err := s.judgeThinned(ctx, d.without(slices.Concat(trial...)), live != nil)
		switch tried := trial[len(gone):]; {
		case err != nil:
			return nil, err
		case v.cost == 0:
			gone, grade, batch = trial, v.grade, batch+1
		case len(tried) > 1:
			left, batch = slices.Concat(tried, left), len(tried)/2
		case v.cost < ambiguous && grade == s.level && grade > puzzles.Easy:
			patience--
		}
	}
	return d.without(slices.Concat(gone...)), nil
}

func (s *setter) judgeThinned(ctx context.Context, layout *boards.Layout, unique bool) (verdict, error) {
	switch {
	case !unique:
		return s.judge(ctx, layout, 0)
	case s.level == puzzles.Extreme:
		return verdict{}, nil
	}
	b := s.kind.Board(layout)
	return b.reason(ctx, b.Reasoning(), s.level)
}

// A prover looks for a second solution of one draft under any subset of its offers.
// Each has a flag, which is assumed, so what one search learns serves the next.
type prover struct {
	solver *engine.Solver
	offers []offer
	flags  map[string]engine.Lit // by the name of the clue
}

// newProver returns nil if an offer does more than add its cell's clue: if it shapes the board, say.
func (s *setter) newProver(ctx context.Context, d *Draft) (*prover, error) {
	full, bare := s.kind.Board(d.Layout), s.kind.Board(d.without(d.offers))
	m := full.Model.CloneVars()
	p := &prover{offers: d.offers, flags: map[string]engine.Lit{}}
	for _, o := range d.offers {
		p.flags[o.cell.String()] = m.BoolVar().True()
	}
	var fixed, remaining [][]engine.Var
	for name, c := range full.Model.Constraints() {
		if flag, offered := p.flags[name]; offered {
			m.Add(constraint.Implies(flag, c))
		} else {
			m.Add(c)
			fixed = append(fixed, c.Scope())
		}
	}
	for _, c := range bare.Model.Constraints() {
		remaining = append(remaining, c.Scope())
	}
	sameVar := func(x, y engine.Var) bool { return x.Index() == y.Index() }
	if !slices.EqualFunc(fixed, remaining, func(a, b []engine.Var) bool { return slices.EqualFunc(a, b, sameVar) }) {
		return nil, nil //nolint:nilnil // each trial then builds its own board
	}
	solution, err := engine.First(ctx, full.Model)
	if err != nil {
		return nil, err
	}
	differs := make([]engine.Lit, len(full.entries))
	for i, e := range full.entries {
		differs[i] = e.Var.Ne(solution.Value(e.Var))
	}
	m.Add(constraint.Clause(differs...))
	p.solver = engine.NewSolver(m, engine.WithLearning(engine.LearningOn), engine.WithLimit(1))
	return p, nil
}

// isRivalled reports whether it finds a second solution. A nil prover finds none.
func (p *prover) isRivalled(ctx context.Context, gone []offer) (bool, error) {
	if p == nil {
		return false, nil
	}
	assumed := make([]engine.Lit, len(p.offers))
	for i, o := range p.offers {
		if assumed[i] = p.flags[o.cell.String()]; slices.Contains(gone, o) {
			assumed[i] = assumed[i].Not()
		}
	}
	others, err := p.solver.Count(ctx, engine.WithAssumptions(assumed...))
	return others > 0, err
}

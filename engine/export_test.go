package engine

import (
	"context"

	"github.com/cpsolve/cpsolve/engine/internal/portfolio"
	"github.com/cpsolve/cpsolve/engine/internal/search"
)

// Hurried makes a search of a small model pause, share work, change strategy, dive
// again, restart and drop clauses as a long one would.
func Hurried(patience int64) Option {
	return func(s *settings) {
		s.tuning = search.Tuning{
			StepWork: 100, StepNodes: 2, TurnWork: 200 * patience, DiveFailures: int(patience), DeepDive: 2, RestartUnit: 1, FirstClauseLimit: 3,
			CoreConflicts: patience, FarJump: 1,
		}
	}
}

// TrailLength is how many changes the store holds.
func TrailLength(s *Store) int { return s.core.Changes() }

// Implied returns what presolve derives from m.
func Implied(m *Model) []Constraint { return m.rules().Implied(m) }

// Simplified returns the model that a search of m with presolve turns to.
func Simplified(m *Model) *Model {
	r := newRun(context.Background(), m, []Option{WithPresolve(true)})
	r.simplify(nil)
	return r.model
}

// Favouring gives nearly all the work to one strategy. It must come after Hurried.
func Favouring(strategy string) Option { return func(s *settings) { s.tuning.Favourite = strategy } }

// Strategies returns the name of each.
func Strategies() []string { return portfolio.Names() }

// WithWorkerShare is no part of the API.
var WithWorkerShare = withWorkerShare

// WithEarlyPlacing makes depth-first search branch on places from its first failure.
func WithEarlyPlacing() Option { return func(s *settings) { s.tuning.PlacingFailures = 1 } }

package engine

// Hurried makes a search of a small model pause, share work, retry, start learning,
// restart and drop clauses as a long one would.
func Hurried(failureBudget int64) Option {
	return func(s *settings) {
		s.pace = pace{pauseEvery: 2, firstFailureBudget: failureBudget, longDive: 2, restartUnit: 1, turnConflicts: 1, firstClauseLimit: 3}
	}
}

// TrailLength is how many changes the store holds.
func TrailLength(s *Store) int { return len(s.changes) }

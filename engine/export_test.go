package engine

// Hurried makes a search of a small model pause, share work, start learning,
// restart and drop clauses as a long one would.
func Hurried(failureBudget int64) Option {
	return func(s *settings) {
		s.pace = pace{pauseEvery: 2, firstFailureBudget: failureBudget, restartUnit: 1, turnConflicts: 1, firstClauseLimit: 3}
	}
}

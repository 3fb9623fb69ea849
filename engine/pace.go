package engine

// A pace says how soon a search does what. It changes the speed, never the
// solutions, so tests hurry it to reach every mechanism on small models.
type pace struct {
	pauseEvery int   // nodes between two looks at the clock and at other workers
	soloEffort int64 // nodes and propagations before more workers are called in

	// Plain search is several times faster for each node than learning, so it
	// goes first, and goes on for as long as it finds solutions often enough.
	firstFailureBudget  int64
	failuresPerSolution int64
	longDive            int // decisions that no failure has undone, from which a retry beats learning

	restartUnit   int64 // conflicts in the shortest run between restarts
	turnConflicts int64 // conflicts between two looks at whether learning pays

	// The clause store is halved whenever it reaches a size that grows by a step each time.
	firstClauseLimit, clauseLimitStep int
}

func usualPace() pace {
	return pace{
		pauseEvery: 256, soloEffort: 100_000,
		firstFailureBudget: 300, failuresPerSolution: 200, longDive: 64,
		restartUnit: 100, turnConflicts: 500,
		firstClauseLimit: 4000, clauseLimitStep: 300,
	}
}

package latin

import (
	"slices"

	"github.com/cpsolve/cpsolve/puzzles"
	"github.com/cpsolve/cpsolve/puzzles/steps"
)

const (
	lastValueName      = "Naked Single"
	pointingName       = "Pointing"
	claimingName       = "Claiming"
	clueClaimsLineName = "Pointing Cage"
	lineClaimsClueName = "Claiming Cage"
	totalName          = "Rule of 45"
	shortChainName     = "Forcing Chain"
)

var fishNames = [maxSubset + 1]string{2: "X-Wing", "Swordfish", "Jellyfish"}

// A pattern is a technique beyond plain fish. Its find offers each instance to
// [attempt.eliminate], and stops at the first that is taken.
type pattern struct {
	rule, name string
	find       func(a *attempt) bool
}

// patterns are in the order in which players try them.
var patterns = slices.Concat(shapes, chains)

// Names returns what players call the techniques, from the simplest to the hardest.
func Names() []string {
	names := []string{lastValueName, lastPlaceName, clueName, pointingName, claimingName, clueClaimsLineName}
	for size := 2; size <= maxSubset; size++ {
		names = append(names, nakedNames[size], hiddenNames[size])
	}
	names = append(append(names, lineClaimsClueName, totalName), fishNames[2:]...)
	for _, p := range patterns {
		names = append(names, p.name)
	}
	return append(names, shortChainName)
}

// techniques are in the order in which they are tried.
func (a *attempt) techniques() []steps.Technique {
	var all []steps.Technique
	add := func(difficulty puzzles.Difficulty, rule, name string, find func() bool) {
		all = append(all, steps.Technique{Rule: rule, Name: name, Difficulty: difficulty, Weight: weights[name], Headed: true,
			Find: func(*steps.State) bool { return a.may(name) && find() }})
	}
	acrossClues := func(difficulty puzzles.Difficulty, allSums bool) {
		add(difficulty, "clue-with-line", lineClaimsClueName, func() bool { return a.allSums == allSums && a.findClaim(lineClaimsClue) })
		add(difficulty, "total", totalName, func() bool { return a.allSums == allSums && a.findTotal() })
	}
	add(puzzles.Easy, "last-value", lastValueName, func() bool { return a.cellQueue.find(a.Settle) })
	add(puzzles.Easy, lastPlaceRule, lastPlaceName, func() bool { return a.lineQueue.find(a.checkLine) })
	add(puzzles.Easy, clueRule, clueName, a.findInClue)
	add(puzzles.Medium, "line-with-line", "Locked Candidates", func() bool { return a.overlaps && a.scanLines(0, a.pointFrom) })
	add(puzzles.Medium, "clue-with-line", clueClaimsLineName, func() bool { return a.findClaim(clueClaimsLine) })
	add(puzzles.Medium, "subset", "Subset", a.findSubset)
	acrossClues(puzzles.Medium, true)
	acrossClues(puzzles.Hard, false)
	for size := 2; size <= maxSubset; size++ {
		add(puzzles.Hard, "fish", fishNames[size], func() bool { return a.findFish(size) })
	}
	// Short chains define the grade hard, so a pattern is hard only where one of them would do as well.
	for _, p := range patterns {
		add(puzzles.Hard, p.rule, p.name, func() bool { return a.findPattern(p, true) })
		all[len(all)-1].Shortcut = true
	}
	add(puzzles.Hard, "chain", shortChainName, a.findChain)
	for _, p := range patterns {
		add(puzzles.Extreme, p.rule, p.name, func() bool { return a.findPattern(p, false) })
	}
	return all
}

func (a *attempt) may(name string) bool { return !slices.Contains(a.barred, name) }

// Without has the draft do without the techniques that have these [Names], in this attempt and later
// ones, until the next call. Naked Single is always used. A harder technique can often stand in for a simpler one.
func (d *Draft) Without(names ...string) {
	d.attempt.barred = names
	clear(d.attempt.lineQuiet)
}

// Needs reasons on, and reports whether the technique with one of the [Names] is the hardest that the puzzle
// needs: the simpler ones do not finish it, and with this one they do. It undoes [Draft.Without].
func (d *Draft) Needs(name string) bool {
	names := Names()
	rank := slices.Index(names, name)
	if rank < 0 {
		return false
	}
	defer d.Without()
	solvedBefore := func(rank int) bool {
		d.Without(names[rank:]...)
		solved, _ := d.Solve(puzzles.Extreme)
		return solved
	}
	return (rank == 0 || !solvedBefore(rank)) && solvedBefore(rank+1)
}

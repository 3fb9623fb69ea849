package steps

import (
	"slices"

	"github.com/cpsolve/cpsolve/puzzles"
)

// A Chain is deductions that lead from a supposition to a contradiction.
type Chain struct {
	supposed effect
	links    []*Why
}

// Suppose fills an open entry for the sake of argument. Deductions then go on as usual, unchecked,
// until [State.Withdraw]. It panics within another supposition or a deduction, or if the value is no candidate.
func (s *State) Suppose(entry, value int) {
	if s.Supposing() || s.Found() || s.Filled(entry) || !s.Can(entry, value) {
		panic("steps: a supposition needs a candidate of an open entry, outside any deduction or other supposition")
	}
	s.supposedAt, s.singlesBefore = len(s.log), append(s.singlesBefore[:0], s.singles...)
	s.Give(entry, value)
}

// Supposing reports whether a supposition is in force.
func (s *State) Supposing() bool { return s.supposedAt != never }

// Withdraw takes back the supposition and all that followed. If that ended in a contradiction which needs at most
// maxLinks deductions before it, it returns them, for [Why.Chain]. The caller then rules out what it supposed.
func (s *State) Withdraw(maxLinks int) (chain *Chain) {
	first := int(s.log[s.supposedAt].from)
	if s.broken {
		if links := s.links(maxLinks); links != nil {
			chain = &Chain{s.effects[first], links}
		}
	}
	for _, e := range s.trail {
		s.candidates[e.entry] |= e.values
	}
	for _, e := range s.effects[first:] {
		if e.fills {
			s.filledAt[e.entry] = never
			s.open++
			s.notify(int(e.entry))
		}
	}
	for _, e := range s.trail {
		s.notify(int(e.entry))
	}
	s.log, s.effects, s.concluded, s.trail = s.log[:s.supposedAt], s.effects[:first], first, s.trail[:0]
	s.supposedAt, s.broken, s.singles = never, false, append(s.singles[:0], s.singlesBefore...)
	return chain
}

func (s *State) links(limit int) []*Why {
	links := []*Why{s.prove(len(s.log) - 1)}
	for i := 0; i < len(links); i++ {
		for _, time := range slices.Concat(links[i].earlier, links[i].fills) {
			if time > s.supposedAt && !slices.ContainsFunc(links, func(w *Why) bool { return w.time == time }) {
				if len(links) > limit {
					return nil
				}
				links = append(links, s.prove(time))
			}
		}
	}
	slices.SortFunc(links, byTime)
	return links
}

func byTime(a, b *Why) int { return a.time - b.time }

var trial = Technique{Rule: "trial", Name: "Trial", Difficulty: puzzles.Extreme}

// maxTrials is the most entries that are compared for one trial.
const maxTrials = 625

// fillByTrial fills an entry from the solution: of those with the fewest candidates, the one that lets
// easy reasoning go furthest, or the first where the generic techniques would make that slow to find out.
func (s *State) fillByTrial() {
	var narrowest []int
	fewest := never
	for entry, candidates := range s.candidates {
		n := candidates.Len()
		if s.Filled(entry) || n > fewest {
			continue
		}
		if n < fewest {
			fewest, narrowest = n, narrowest[:0]
		}
		narrowest = append(narrowest, entry)
	}
	best := narrowest[0]
	if s.puzzle.OwnTechniquesOnly {
		best = s.furthest(narrowest[:min(len(narrowest), maxTrials)])
		if s.Advance(puzzles.Easy) { // the techniques catch up with what was withdrawn
			return
		}
	}
	candidates, value := s.candidates[best], s.solution[best]
	s.current = &trial
	s.fill(best, value)
	s.Conclude(func(w *Why) {
		w.SaysAll = true
		w.Lacks(best, ^candidates)
		if s.plain(best) {
			w.Say("only trial works here: %s, and a search finds that %s leads to no solution",
				s.either(best, candidates), s.ValueList(best, candidates&^value, "or"))
		} else {
			w.Say("only trial works here: a search finds no solution unless %s", s.either(best, value))
		}
	})
	s.current = nil
}

func (s *State) furthest(entries []int) (best int) {
	leastOpen := never
	for _, entry := range entries {
		s.Suppose(entry, s.values[entry][s.solution[entry].First()])
		for more := true; more; {
			more = s.Advance(puzzles.Easy)
		}
		if s.open < leastOpen {
			best, leastOpen = entry, s.open
		}
		s.Withdraw(0)
	}
	return best
}

package latin

import (
	"slices"
	"strings"

	"github.com/cpsolve/cpsolve/puzzles/internal/prose"
	"github.com/cpsolve/cpsolve/puzzles/steps"
)

// A conjugatePair is the only two places that a full line has for a value, so one of them has it.
type conjugatePair struct{ line, near, far int }

// conjugatePairs returns each pair for a value both ways round.
func (a *attempt) conjugatePairs(value set) (pairs []conjugatePair) {
	var cells []int
	for l := range a.lines {
		if cells = a.appendHolders(cells[:0], l, value); a.lines[l].full && len(cells) == 2 {
			pairs = append(pairs, conjugatePair{l, cells[0], cells[1]}, conjugatePair{l, cells[1], cells[0]})
		}
	}
	return pairs
}

// appendHolders appends the cells of a line that may take a value.
func (a *attempt) appendHolders(cells []int, l int, value set) []int {
	for _, cell := range a.lines[l].cells {
		if a.candidates[cell]&value != 0 {
			cells = append(cells, cell)
		}
	}
	return cells
}

// inSight reports whether two cells differ and share a line.
func (b *board) inSight(cell, other int) bool { return cell != other && b.sharedLine(cell, other) >= 0 }

func (b *board) seesEach(cell int, others []int) bool {
	return !slices.ContainsFunc(others, func(other int) bool { return !b.inSight(cell, other) })
}

// lossesSeeing returns what follows if one of some cells has a value.
func (a *attempt) lossesSeeing(value set, cells ...int) (losses []loss) {
	for _, l := range a.linesOf[cells[0]] {
		for _, cell := range a.lines[l].cells {
			if a.candidates[cell]&value != 0 && a.sharedLine(cells[0], cell) == l && a.seesEach(cell, cells) {
				losses = append(losses, loss{cell, value})
			}
		}
	}
	slices.SortFunc(losses, func(x, y loss) int { return x.cell - y.cell })
	return losses
}

// A sketch gathers what a pattern rests on.
type sketch struct {
	*attempt
	why     *steps.Why
	unusual []string // the lines of sight that a player would not think of
}

// offer is [attempt.eliminate] for a pattern that is explained by a sketch.
func (a *attempt) offer(losses []loss, explain func(*sketch)) bool {
	return len(losses) > 0 && a.eliminate(losses, func(w *steps.Why) { explain(&sketch{attempt: a, why: w}) })
}

// confined says that a line has places for a value only in some cells.
func (s *sketch) confined(l int, value set, cells ...int) {
	for _, cell := range s.lines[l].cells {
		if !slices.Contains(cells, cell) {
			s.why.LacksPlainly(cell, value)
		}
	}
	s.why.Reasons(s.lines[l].name)
	s.why.LookAt(cells...)
}

// holdsOnly says that a cell has no other values.
func (s *sketch) holdsOnly(cell int, values set) {
	s.why.Lacks(cell, ^values)
	s.why.LookAt(cell)
}

// sees says that a cell shares a line with each of the others.
func (s *sketch) sees(cell int, others ...int) {
	for _, other := range others {
		l := s.sharedLine(cell, other)
		name := s.lines[l].name
		if s.why.Reasons(name); !s.isStraight(l) && !strings.HasPrefix(name, "box ") && !slices.Contains(s.unusual, name) {
			s.unusual = append(s.unusual, name)
		}
	}
}

// lossesSee says that each cell that loses a value sees all of some cells.
func (s *sketch) lossesSee(cells ...int) {
	for cell := range s.why.RuledOut() {
		s.sees(cell, cells...)
	}
}

func (s *sketch) say(format string, args ...any) {
	if s.unusual != nil {
		format, args = format+", where cells also see each other by %s", append(args, prose.List(s.unusual, "and"))
	}
	s.why.Say(format, args...)
}

func (s *sketch) cell(cell int) string { return s.entries[cell].Name }

func (s *sketch) digit(value set) int { return s.values[value.First()] }

package latin

import (
	"cmp"
	"context"
	"slices"

	"github.com/cpsolve/cpsolve/puzzles/steps"
)

// Techniques reads the lines and clues of an attempt's puzzle, and returns the techniques for them.
// The public package latin, which offers it to plug-ins, says what it asks of the puzzle.
func Techniques(s *steps.State) ([]steps.Technique, error) {
	a, err := read(s)
	if err != nil {
		return nil, err
	}
	return a.techniques(), nil
}

// An attempt is what the techniques remember between deductions.
type attempt struct {
	*steps.State
	*board
	clues   []clueState
	cluesOf [][]int // by cell
	// Where every clue is a sum, as in Killer, totals and a line's claims on a
	// clue are the first things to try. Elsewhere they are hard to spot.
	allSums bool

	candidates                      []set // by cell, as last heard
	filled                          []set // by cell: its candidates if it is filled
	rewinding                       bool  // changes are being taken back, and need no new look
	cellQueue, lineQueue, clueQueue queue
	lineChanged, savedChanged       []int    // by line: how often it has changed
	lineQuiet                       [][4]int // by line and kind of scan: lineChanged when that last found nothing
	nextSupposed                    int      // the cell at which the hunt for chains goes on
	live                            []set

	barred    []string  // the names of techniques that are left out
	onlyShort bool      // the pattern being sought may rule out only what a short chain does
	verdicts  []verdict // by cell; empty once the candidates have changed
}

// begin makes everything worth a look.
func (a *attempt) begin(clues []Clue) {
	a.lineChanged, a.lineQuiet = refill(a.lineChanged, len(a.lines), 1), refill(a.lineQuiet, len(a.lines), [4]int{})
	for cell := range a.cluesOf {
		a.cluesOf[cell] = a.cluesOf[cell][:0]
	}
	a.clues, a.allSums, a.nextSupposed = a.clues[:0], true, 0
	a.verdicts = a.verdicts[:0]
	for i, c := range clues {
		if c.Table != nil {
			c.sum, c.hasSum = c.Table.sum, c.Table.hasSum
		}
		a.allSums = a.allSums && c.hasSum
		a.clues = append(a.clues, clueState{Clue: c, triedWith: choices(c.Cells, a.domains)})
		for _, cell := range c.Cells {
			a.cluesOf[cell] = append(a.cluesOf[cell], i)
		}
	}
	a.cellQueue.fill(len(a.domains))
	a.lineQueue.fill(len(a.lines))
	a.clueQueue.fill(len(clues))
	// People start with the clues that have the fewest fillings.
	slices.SortStableFunc(a.clueQueue.items, func(x, y int) int { return clues[x].breadth() - clues[y].breadth() })
}

func (a *attempt) changed(cell int) {
	before, now := a.candidates[cell], a.Candidates(cell)
	if a.candidates[cell], a.filled[cell] = now, 0; a.Filled(cell) {
		a.filled[cell] = now
	}
	if now == before || a.rewinding {
		return
	}
	if !a.Supposing() {
		a.verdicts = a.verdicts[:0]
	}
	if now&(now-1) == 0 {
		a.cellQueue.push(cell)
	}
	for _, l := range a.linesOf[cell] {
		a.lineQueue.push(l)
		a.lineChanged[l]++
	}
	for _, c := range a.cluesOf[cell] {
		a.clueQueue.push(c)
	}
}

// A Draft lets a generator reason about many puzzles that have the same lines, with no model for each.
type Draft struct {
	*steps.State
	attempt *attempt
}

// NewDraft begins an attempt on a puzzle, with just the techniques of this package.
func NewDraft(ctx context.Context, p steps.Puzzle) (d *Draft, err error) {
	d, p.OwnTechniquesOnly = &Draft{}, true
	p.Techniques = func(s *steps.State) ([]steps.Technique, error) {
		a, err := read(s)
		if err != nil {
			return nil, err
		}
		d.attempt = cmp.Or(d.attempt, a) // any later one is a rehearsal
		return a.techniques(), nil
	}
	d.State, err = p.Start(ctx, nil)
	return d, err
}

// Restart begins another attempt, with these clues in place of the last ones. Each needs a table.
func (d *Draft) Restart(ctx context.Context, clues []Clue) {
	d.attempt.rewinding = true
	d.State.Restart(ctx)
	d.attempt.rewinding = false
	d.attempt.begin(clues)
}

// Sees reports whether two different cells share a line.
func (d *Draft) Sees(cell, other int) bool { return d.attempt.sharedLine(cell, other) >= 0 }

// Tabulate lists the ways to fill a few cells that repeat no value in a line, and
// that allows accepts. It is asked about the first values too, so that it can refuse early.
func (d *Draft) Tabulate(cells []int, allows func(values []int) bool) *Table {
	return d.attempt.tabulate(cells, allows)
}

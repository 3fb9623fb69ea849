package deduce

import (
	"context"
	"math"
	"slices"

	"github.com/cpsolve/cpsolve/puzzles"
)

// A rule is a kind of deduction.
type rule uint8

const (
	given rule = iota
	supposed
	lastValue
	lastPlace
	trial

	noValue
	noPlace
	noFilling

	clueAlone
	clueSum
	clueProduct

	lineWithLine
	clueClaimsLine
	nakedSubset
	hiddenSubset

	lineClaimsClue
	totals

	fish
	chain
)

func (r rule) fills() bool { return r <= trial }

func (s *State) difficulty(r rule) puzzles.Difficulty {
	switch {
	case r == trial:
		return puzzles.Extreme
	case r >= fish || r >= lineClaimsClue && !s.allSums:
		return puzzles.Hard
	case r >= lineWithLine:
		return puzzles.Medium
	}
	return puzzles.Easy
}

// An entry records one deduction. Which fields count depends on its rule.
type entry struct {
	rule           rule
	cell, line     int
	other          int // a clue, or a second line
	values         uint64
	members, cover uint64 // places in a line, or in a list of lines
	removals       []removal
	balance        *balance
	links          []*proof // of a chain
}

type removal struct {
	cell   int
	values uint64
}

const never = math.MaxInt32

// A State is one attempt at a puzzle. Time is counted in entries of its log.
type State struct {
	*Board
	ctx     context.Context
	err     error
	clues   []clueState
	cluesOf [][]int // by cell
	// Where every clue is a sum, as in Killer, totals and a line's claims on a
	// clue are the first things to try. Elsewhere they are hard to spot.
	allSums bool

	candidates []uint64 // by cell
	filledAt   []int32  // by cell
	lostAt     []int32  // by cell and value; stale while that is a candidate
	open       int      // cells
	log        []entry
	pending    []removal // of the entry being made
	broken     bool      // the last entry is a contradiction
	hardest    puzzles.Difficulty

	cellQueue, lineQueue, clueQueue queue
	lineChanged                     []int    // by line: how often it has changed
	lineQuiet                       [][4]int // by line and kind of scan: lineChanged when that last found nothing
	nextSupposed                    int      // the cell at which the hunt for chains goes on
	live                            []uint64
	saved                           snapshot
}

type clueState struct {
	Clue
	listedOn  []uint64 // by cell: the candidates within which Table was listed; nil for all
	triedWith float64  // the number of choices when listing last failed
	// By kind of claim: how often the clue's lines had changed when that last found nothing.
	quiet [2]int
}

// Start begins an attempt. It stops early, and proves nothing, once ctx ends.
func (b *Board) Start(ctx context.Context, clues []Clue) *State {
	s := &State{Board: b}
	s.Restart(ctx, clues)
	return s
}

// Restart begins another attempt on the same board, and reuses the memory.
func (s *State) Restart(ctx context.Context, clues []Clue) {
	cells := len(s.domains)
	s.ctx, s.err, s.open, s.broken, s.hardest, s.nextSupposed = ctx, nil, cells, false, puzzles.Easy, 0
	s.candidates, s.log, s.pending = append(s.candidates[:0], s.domains...), s.log[:0], s.pending[:0]
	s.filledAt, s.lostAt = refill(s.filledAt, cells, never), refill(s.lostAt, cells*len(s.Values), -1)
	s.lineChanged, s.lineQuiet = refill(s.lineChanged, len(s.lines), 1), refill(s.lineQuiet, len(s.lines), [4]int{})
	if s.cluesOf == nil {
		s.cluesOf = make([][]int, cells)
	}
	for cell := range s.cluesOf {
		s.cluesOf[cell] = s.cluesOf[cell][:0]
	}
	s.clues, s.allSums = s.clues[:0], true
	for i, c := range clues {
		if c.Table != nil {
			c.sum, c.hasSum = c.Table.sum, c.Table.hasSum
		}
		s.allSums = s.allSums && c.hasSum
		s.clues = append(s.clues, clueState{Clue: c, triedWith: choices(c.Cells, s.domains)})
		for _, cell := range c.Cells {
			s.cluesOf[cell] = append(s.cluesOf[cell], i)
		}
	}
	s.cellQueue.fill(cells)
	s.lineQueue.fill(len(s.lines))
	s.clueQueue.fill(len(clues))
	// People start with the clues that have the fewest fillings.
	slices.SortStableFunc(s.clueQueue.items, func(a, b int) int { return clues[a].breadth() - clues[b].breadth() })
}

func (c *Clue) breadth() int {
	if c.Table == nil {
		return maxFillings + 1
	}
	return c.Table.count
}

func refill[T any](buffer []T, n int, value T) []T {
	buffer = slices.Grow(buffer[:0], n)[:n]
	for i := range buffer {
		buffer[i] = value
	}
	return buffer
}

// Give fills a cell that needs no reason with its value in the solution.
func (s *State) Give(cell, value int) {
	if !s.Filled(cell) {
		s.fill(entry{rule: given, cell: cell, values: s.maskOf(value)})
	}
}

func (b *Board) maskOf(value int) uint64 {
	v, _ := slices.BinarySearch(b.Values, value)
	return 1 << v
}

// Filled reports whether a cell's value is known.
func (s *State) Filled(cell int) bool { return s.filledAt[cell] != never }

// Candidates returns the number of values that a cell may still take.
func (s *State) Candidates(cell int) int { return count(s.candidates[cell]) }

func (s *State) valueOf(cell int) int { return s.Values[lowest(s.candidates[cell])] }

// fill logs an entry that fills a cell, whose value then leaves the cell's lines.
func (s *State) fill(e entry) {
	s.filledAt[e.cell] = int32(len(s.log))
	s.open--
	s.strike(e.cell, ^e.values)
	for _, l := range s.linesOf[e.cell] {
		for _, other := range s.lines[l].cells {
			if s.candidates[other]&e.values != 0 && other != e.cell {
				s.strike(other, e.values)
			}
		}
	}
	s.log = append(s.log, e)
}

// remove takes values from a cell for the entry that commit then logs.
func (s *State) remove(cell int, values uint64) {
	if values &= s.candidates[cell]; values != 0 {
		s.pending = append(s.pending, removal{cell, values})
		s.strike(cell, values)
	}
}

// commit logs e if anything was removed for it, and reports whether so.
func (s *State) commit(e entry) bool {
	n := len(s.pending)
	if n > 0 {
		e.removals, s.pending = s.pending[:n:n], s.pending[n:]
		s.log = append(s.log, e)
		if cap(s.pending) < 32 {
			s.pending = make([]removal, 0, 512)
		}
	}
	return n > 0
}

func (s *State) contradict(e entry) bool {
	s.log, s.broken = append(s.log, e), true
	return true
}

func (s *State) strike(cell int, values uint64) {
	if values &= s.candidates[cell]; values == 0 {
		return
	}
	s.candidates[cell] &^= values
	for ; values != 0; values &= values - 1 {
		s.lostAt[cell*len(s.Values)+lowest(values)] = int32(len(s.log))
	}
	if count(s.candidates[cell]) < 2 {
		s.cellQueue.push(cell)
	}
	for _, l := range s.linesOf[cell] {
		s.lineQueue.push(l)
		s.lineChanged[l]++
	}
	for _, c := range s.cluesOf[cell] {
		s.clueQueue.push(c)
	}
}

// A queue holds each cell, line or clue that is worth another look, once.
type queue struct {
	items  []int
	head   int
	queued []bool
}

func (q *queue) fill(n int) {
	q.items, q.head, q.queued = q.items[:0], 0, refill(q.queued, n, false)
	for i := range n {
		q.push(i)
	}
}

func (q *queue) len() int { return len(q.items) - q.head }

func (q *queue) push(item int) {
	if !q.queued[item] {
		q.queued[item], q.items = true, append(q.items, item)
	}
}

func (q *queue) pop() int {
	item := q.items[q.head]
	q.queued[item] = false
	if q.head++; q.head == len(q.items) {
		q.items, q.head = q.items[:0], 0
	}
	return item
}

func (q *queue) clear() {
	for q.len() > 0 {
		q.pop()
	}
}

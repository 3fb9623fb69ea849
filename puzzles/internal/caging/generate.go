package caging

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/formats/cages"
	"github.com/cpsolve/cpsolve/puzzles"
	"github.com/cpsolve/cpsolve/puzzles/internal/latin"
	"github.com/cpsolve/cpsolve/puzzles/internal/wish"
)

const (
	// A draft gets so many repairs for each cell, and an order so many drafts.
	// They are counts and not times, so that a seed always gives the same outcome.
	repairsPerCell = 8
	maxDrafts      = 150
	// maxSearchedCells is the most unsolved cells with which the engine is asked
	// whether a draft is unique. With more it rarely is, and the proof is slow.
	maxSearchedCells = 110
)

// A setter makes one puzzle. It cuts a random solution into cages, and then
// repairs them where reasoning sticks, or loosens them while it goes too well.
type setter struct {
	Order
	random *rand.Rand
	sizes  wish.Range // of cages
	maps   [][]int    // of the symmetry

	state    *latin.Draft
	tables   map[tableKey]*latin.Table
	solution []int
	level    puzzles.Difficulty // of the puzzle that meets the goal
}

// A draft is a puzzle in the making, and how it misses its grade.
type draft struct {
	cages []cage // in the order of their first cells
	// doubtful are the cells at which it is too hard, or not unique.
	doubtful []int
	doubt    int // the candidates that reasoning leaves
	tooEasy  bool
}

// Generate makes a puzzle that meets the order and has one solution, or says why it cannot.
func Generate(ctx context.Context, order Order, random *rand.Rand) (made puzzles.Generated, err error) {
	s := &setter{Order: order, random: wish.Reseed(random, order.Wishes), tables: map[tableKey]*latin.Table{}}
	if s.sizes, err = order.cageSizes(); err != nil {
		return made, err
	}
	if s.maps, err = s.Symmetry.Maps(s.Size, s.Size); err != nil {
		return made, err
	}
	m, g := s.Rules(&cages.Puzzle{Size: s.Size})
	if s.state, err = latin.NewDraft(ctx, g.Reasoning(m)); err != nil {
		return made, err
	}
	for range maxDrafts {
		p, err := s.attempt(ctx)
		if err != nil {
			return made, err
		}
		if p != nil {
			return s.publish(p)
		}
	}
	return made, fmt.Errorf("found no %s in %d drafts: %s", s.Goal.Describe(s.Size, s.Name), maxDrafts, s.advice())
}

// attempt works on one draft, and returns nil if it gives up.
func (s *setter) attempt(ctx context.Context) (*cages.Puzzle, error) {
	s.solution = s.Solution(s.random)
	cells, alone := s.random.Perm(len(s.solution)), 0
	if s.OneCell == "yes" {
		alone = max(1, s.Size/2/len(s.maps))
	}
	tightness := 0
	if s.Distinct && s.Goal.Least >= puzzles.Hard {
		tightness = -1 // with boxes and totals, small cages are seldom more than medium
	}
	var current draft
	next, failures := draft{cages: s.mend(s.cut(cells, cells[:alone], tightness), repairsPerCell*len(cells))}, 0
	if next.cages == nil {
		return nil, ctx.Err()
	}
	for range repairsPerCell * len(cells) / len(s.maps) {
		if done, err := s.assess(ctx, &next, current.tooEasy); done || err != nil {
			return s.puzzleOf(next), err
		}
		if current.cages == nil || next.tooEasy || next.doubt < current.doubt {
			current, failures = next, 0
		} else {
			failures++
		}
		next = s.repair(current, failures)
	}
	return nil, nil
}

// assess reports whether a draft meets the order, and otherwise notes how it
// misses. A draft that is close to one that was too easy is quick to search, whatever its size.
func (s *setter) assess(ctx context.Context, d *draft, nearlyEasy bool) (bool, error) {
	slices.SortFunc(d.cages, func(a, b cage) int { return a.cells[0] - b.cells[0] })
	clues := make([]latin.Clue, len(d.cages))
	for i, c := range d.cages {
		clues[i] = latin.Clue{Cells: c.cells, Table: c.table}
	}
	s.state.Restart(ctx, clues)
	solved, enough := s.Goal.Reason(s.state)
	for cell := range s.solution {
		if !s.state.Filled(cell) {
			d.doubtful, d.doubt = append(d.doubtful, cell), d.doubt+s.state.Candidates(cell).Len()
		}
	}
	d.tooEasy = solved && !enough
	if d.tooEasy || !solved && (!s.Goal.IsOpenEnded() || len(d.doubtful) > maxSearchedCells && !nearlyEasy) {
		return false, ctx.Err()
	}
	m, g := s.Rules(s.puzzleOf(*d))
	if !solved {
		solutions, err := g.Reasoning(m).Solutions(ctx)
		if err != nil {
			return false, err
		}
		if len(solutions) > 1 {
			d.doubtful = slices.DeleteFunc(d.doubtful, func(cell int) bool { return solutions[0][cell] == solutions[1][cell] })
			return false, nil
		}
	}
	level, err := s.Goal.Confirm(ctx, m, g)
	s.level, d.tooEasy = level, solved
	return level != 0, err
}

// repair cuts the cages around a few cells anew: more tightly with each failure
// where the draft is too hard, and loosely anywhere if it is too easy.
func (s *setter) repair(d draft, failures int) draft {
	next := draft{cages: d.cages}
	change := func(cell, tightness int) {
		all := s.mend(s.recut(next.cages, cell, tightness), s.Size)
		if all != nil && (s.OneCell != "yes" || slices.ContainsFunc(all, func(c cage) bool { return len(c.cells) == 1 })) {
			next.cages = all
		}
	}
	if len(d.doubtful) == 0 {
		for range 1 + s.Size/8 {
			change(s.random.IntN(len(s.solution)), -1)
		}
		return next
	}
	for range 1 + len(d.doubtful)/50/len(s.maps) {
		change(d.doubtful[s.random.IntN(len(d.doubtful))], 1+failures/4)
	}
	return next
}

func (s *setter) puzzleOf(d draft) *cages.Puzzle {
	p := &cages.Puzzle{Size: s.Size}
	for _, c := range d.cages {
		cage := cages.Cage{Op: c.Op, Target: int64(c.Target)}
		for _, cell := range c.cells {
			cage.Cells = append(cage.Cells, cages.Cell{Row: cell / s.Size, Column: cell % s.Size})
		}
		p.Cages = append(p.Cages, cage)
	}
	return p
}

// publish writes the puzzle and reads it back, which gives the cages their labels.
func (s *setter) publish(p *cages.Puzzle) (made puzzles.Generated, err error) {
	text, err := WriteSketch(*p, nil)
	if err != nil {
		return made, err
	}
	for labelled, err := range cages.Read(strings.NewReader(text), "", s.Reading) {
		if err != nil {
			return made, err
		}
		rules := s.Rules // so that the puzzle does not keep the tables alive
		made.Puzzle.Rules = func() (*engine.Model, puzzles.View) { return rules(&labelled) }
		if say := s.MoreRules; say != nil {
			made.Puzzle.MoreRules = func() []string { return say(&labelled) }
		}
	}
	made.Text, made.Difficulty = strings.TrimSuffix(text, "\n"), s.level
	return made, nil
}

// WriteSketch is [puzzles.Sketcher.Text] for a puzzle with only cages.
func WriteSketch(p cages.Puzzle, _ []int) (string, error) {
	var text strings.Builder
	writer, err := cages.NewWriter(&text, cages.Grid)
	if err == nil {
		err = writer.Write(p)
	}
	return text.String(), err
}

package kenken

import (
	"cmp"
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/formats/cages"
	"github.com/cpsolve/cpsolve/puzzles"
	"github.com/cpsolve/cpsolve/puzzles/grade"
	"github.com/cpsolve/cpsolve/puzzles/grid"
	"github.com/cpsolve/cpsolve/puzzles/latin"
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

// A setter makes one puzzle. It cuts a random Latin square into cages, and then
// repairs them where reasoning sticks, or loosens them while it goes too well.
type setter struct {
	random    *rand.Rand
	size      int
	level     puzzles.Difficulty
	operators []cages.Op
	maxCells  int // in a cage

	state    *latin.Draft
	tables   map[tableKey]*latin.Table
	solution []int
}

// A draft is a puzzle in the making, and how it misses its grade.
type draft struct {
	cages []draftCage // in the order of their first cells
	// doubtful are the cells at which it is too hard, or not unique.
	doubtful []int
	doubt    int // the candidates that reasoning leaves
	tooEasy  bool
}

func generate(ctx context.Context, order puzzles.Order, random *rand.Rand) (puzzles.Generated, error) {
	s, err := newSetter(ctx, order, random)
	if err != nil {
		return puzzles.Generated{}, err
	}
	for range maxDrafts {
		p, err := s.attempt(ctx)
		if err != nil {
			return puzzles.Generated{}, err
		}
		if p != nil {
			return s.publish(p)
		}
	}
	return puzzles.Generated{}, fmt.Errorf("found no %v %d×%d KenKen in %d tries: ask for a larger size, another difficulty or more operators",
		s.level, s.size, s.size, maxDrafts*repairsPerCell*s.size*s.size)
}

func newSetter(ctx context.Context, order puzzles.Order, random *rand.Rand) (*setter, error) {
	s := &setter{random: random, size: cmp.Or(order.Size, 6), level: order.Difficulty, tables: map[tableKey]*latin.Table{}}
	if s.level == 0 {
		if s.level = puzzles.Medium; s.size < 4 {
			s.level = puzzles.Easy
		}
	}
	for _, sign := range cmp.Or(order.Operators, "+-*/") {
		i := slices.IndexFunc([]string{"+", "*xX×", "-−", "/÷"}, func(signs string) bool { return strings.ContainsRune(signs, sign) })
		if i < 0 {
			return nil, fmt.Errorf("%q is not an operator: KenKen has +, -, * and /", sign)
		}
		if op := [...]cages.Op{cages.Add, cages.Multiply, cages.Subtract, cages.Divide}[i]; !slices.Contains(s.operators, op) {
			s.operators = append(s.operators, op)
		}
	}
	slices.Sort(s.operators)
	switch {
	case order.Square() != nil:
		return nil, order.Square()
	case s.size < 3 || s.size > cages.MaxSize:
		return nil, fmt.Errorf("the size must be from 3 to %d, not %d", cages.MaxSize, s.size)
	case s.level > puzzles.Extreme:
		return nil, fmt.Errorf("there is no %v", s.level)
	case !slices.Contains(s.operators, cages.Add) && !slices.Contains(s.operators, cages.Multiply):
		s.maxCells = 2
	case s.size > 12:
		s.maxCells = 3 // sums of more have too many fillings for a person
	case s.size < 6 || s.size > 9 || s.level == puzzles.Easy:
		s.maxCells = 4
	default:
		s.maxCells = 5
	}
	m := engine.NewModel()
	var err error
	s.state, err = latin.NewDraft(ctx, grid.Latin(m, s.size).Reasoning(m))
	return s, err
}

// attempt works on one draft, and returns nil if it gives up.
func (s *setter) attempt(ctx context.Context) (*cages.Puzzle, error) {
	s.solution = latinSquare(s.size, s.random)
	var current draft
	next, failures := draft{cages: s.cut(s.random.Perm(s.size*s.size), 0)}, 0
	for range repairsPerCell * s.size * s.size {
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
	slices.SortFunc(d.cages, func(a, b draftCage) int { return a.cells[0] - b.cells[0] })
	clues := make([]latin.Clue, len(d.cages))
	for i, c := range d.cages {
		clues[i] = latin.Clue{Cells: c.cells, Table: c.table}
	}
	s.state.Restart(ctx, clues)
	solved, hardest := s.state.Solve(min(s.level, puzzles.Hard))
	for cell := range s.solution {
		if !s.state.Filled(cell) {
			d.doubtful, d.doubt = append(d.doubtful, cell), d.doubt+s.state.Candidates(cell).Len()
		}
	}
	d.tooEasy = solved && hardest < s.level
	if d.tooEasy || !solved && (s.level < puzzles.Extreme || len(d.doubtful) > maxSearchedCells && !nearlyEasy) {
		return false, ctx.Err()
	}
	m, g := rules(s.puzzleOf(*d))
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
	level, err := grade.Of(ctx, m, g)
	return level == s.level, err
}

// repair cuts the cages around a few cells anew: more tightly with each failure
// where the draft is too hard, and loosely anywhere if it is too easy.
func (s *setter) repair(d draft, failures int) draft {
	next := draft{cages: slices.Clone(d.cages)}
	if len(d.doubtful) == 0 {
		for range 1 + s.size/8 {
			next.cages = s.recut(next.cages, s.random.IntN(len(s.solution)), -1)
		}
		return next
	}
	for range 1 + len(d.doubtful)/50 {
		next.cages = s.recut(next.cages, d.doubtful[s.random.IntN(len(d.doubtful))], 1+failures/4)
	}
	return next
}

func (s *setter) puzzleOf(d draft) *cages.Puzzle {
	p := &cages.Puzzle{Size: s.size}
	for _, c := range d.cages {
		cage := cages.Cage{Op: c.op, Target: int64(c.target)}
		for _, cell := range c.cells {
			cage.Cells = append(cage.Cells, cages.Cell{Row: cell / s.size, Column: cell % s.size})
		}
		p.Cages = append(p.Cages, cage)
	}
	return p
}

// publish writes the puzzle and reads it back, which gives the cages their labels.
func (s *setter) publish(p *cages.Puzzle) (made puzzles.Generated, err error) {
	var text strings.Builder
	writer, err := cages.NewWriter(&text, cages.Grid)
	if err == nil {
		err = writer.Write(*p)
	}
	if err != nil {
		return made, err
	}
	for labelled, err := range cages.Read(strings.NewReader(text.String()), "", cages.Options{}) {
		if err != nil {
			return made, err
		}
		made.Puzzle.Rules = func() (*engine.Model, puzzles.View) { return rules(&labelled) }
	}
	made.Text, made.Difficulty = strings.TrimSuffix(text.String(), "\n"), s.level
	return made, nil
}

// latinSquare returns a random Latin square of 1 to size. Whatever the rows so
// far, a further one exists, and a random matching finds it.
func latinSquare(size int, random *rand.Rand) []int {
	square, used := make([]int, 0, size*size), make([]uint32, size)
	for range size {
		columnOf := slices.Repeat([]int{-1}, size)
		var tried uint32
		var match func(column int) bool
		match = func(column int) bool {
			for _, v := range random.Perm(size) {
				if (used[column]|tried)>>v&1 == 0 {
					if tried |= 1 << v; columnOf[v] < 0 || match(columnOf[v]) {
						columnOf[v] = column
						return true
					}
				}
			}
			return false
		}
		for _, column := range random.Perm(size) {
			tried = 0
			match(column)
		}
		row := make([]int, size)
		for v, column := range columnOf {
			row[column], used[column] = v+1, used[column]|1<<v
		}
		square = append(square, row...)
	}
	return square
}

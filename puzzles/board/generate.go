package board

import (
	"cmp"
	"context"
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/cpsolve/cpsolve/formats/boards"
	"github.com/cpsolve/cpsolve/puzzles"
	"github.com/cpsolve/cpsolve/puzzles/internal/prose"
	"github.com/cpsolve/cpsolve/puzzles/internal/wish"
)

// The sizes that can be generated.
const (
	minDraftSize   = 4
	usualDraftSize = 10
	maxDraftSize   = 40
)

// A setter makes one puzzle.
type setter struct {
	kind   Kind
	level  puzzles.Difficulty
	random *rand.Rand
	tries  int     // how many more layouts it may judge
	orbits [][]int // of the symmetry that the offers keep; nil for none
	// met has the grades of the unique puzzles that it came across.
	met [puzzles.Extreme + 1]bool
}

// generateFlags returns nil for a kind with no drafter.
func (k Kind) generateFlags(settings map[string]int) func(*flag.FlagSet) puzzles.Generator {
	if k.Drafter.Draw == nil {
		return nil
	}
	return func(flags *flag.FlagSet) puzzles.Generator {
		var symmetry wish.Symmetry
		if flags.Lookup("symmetry") == nil { // a kind's own setting comes first
			symmetry.Declare(flags, "clues, if some can be left out,")
		}
		return k.generator(settings, &symmetry)
	}
}

// generator returns nil for a kind with no drafter. The settings are read when it is called.
func (k Kind) generator(settings map[string]int, symmetry *wish.Symmetry) puzzles.Generator {
	if k.Drafter.Draw == nil {
		return nil
	}
	return func(ctx context.Context, order puzzles.Order, random *rand.Rand) (puzzles.Generated, error) {
		if len(settings) > 0 || *symmetry != "" {
			random = wish.Reseed(random, settings, *symmetry)
		}
		empty, err := k.emptyDraft(order, settings, random)
		if err != nil {
			return puzzles.Generated{}, err
		}
		s := &setter{kind: k, level: empty.Difficulty, random: random, tries: 1000 + 20*len(empty.cells)}
		if err := s.keepSymmetry(*symmetry, empty); err != nil {
			return puzzles.Generated{}, err
		}
		for s.tries > 0 {
			if made, err := s.search(ctx, empty); err != nil || made.Text != "" {
				return made, err
			}
		}
		return puzzles.Generated{}, fmt.Errorf("found no %v %d×%d %s: %s", s.level, empty.Rows, empty.Columns, k.Name, s.advice())
	}
}

func (k Kind) emptyDraft(order puzzles.Order, settings map[string]int, random *rand.Rand) (*Draft, error) {
	rows := cmp.Or(order.Size, k.Drafter.Size, usualDraftSize)
	columns := cmp.Or(order.Columns, rows)
	switch {
	case min(rows, columns) < minDraftSize || max(rows, columns) > maxDraftSize:
		return nil, fmt.Errorf("the rows and columns must number from %d to %d, not %d×%d", minDraftSize, maxDraftSize, rows, columns)
	case order.Operators != "":
		return nil, fmt.Errorf("%s has no operators", k.Name)
	case order.Difficulty > puzzles.Extreme:
		return nil, fmt.Errorf("there is no %v", order.Difficulty)
	}
	layout := &boards.Layout{Rows: rows, Columns: columns, Tokens: make([]boards.Token, rows*columns), Settings: map[string]int{}}
	for _, s := range k.Syntax.Settings {
		layout.Settings[s.Name] = max(s.Min, settings[s.Name])
	}
	level, err := k.pickGrade(order.Difficulty)
	if err != nil {
		return nil, err
	}
	d := &Draft{Board: New(layout), Random: random, Difficulty: level, Sketch: map[Cell]int{}}
	if k.Drafter.Check != nil {
		return d, k.Drafter.Check(d)
	}
	return d, nil
}

func (k Kind) pickGrade(asked puzzles.Difficulty) (puzzles.Difficulty, error) {
	level, grades := cmp.Or(asked, puzzles.Medium), k.Drafter.Grades
	switch {
	case len(grades) == 0 || slices.Contains(grades, level):
		return level, nil
	case asked == 0:
		return grades[0], nil
	}
	return 0, fmt.Errorf("%s does not come in %v: ask for %s", k.Name, level, either(grades))
}

func either(grades []puzzles.Difficulty) string {
	names := make([]string, len(grades))
	for i, grade := range grades {
		names[i] = grade.String()
	}
	return prose.List(names, "or")
}

func (s *setter) advice() string {
	var grades []puzzles.Difficulty
	for level, met := range s.met {
		if level := puzzles.Difficulty(level); met && level != s.level {
			grades = append(grades, level)
		}
	}
	if s.orbits != nil {
		return "try less symmetry, or another difficulty or size"
	}
	if grades == nil {
		return "try another difficulty or size"
	}
	return "try another size, or ask for " + either(grades)
}

// finish thins a draft that has one solution and is not too hard. It returns no puzzle if that stays too easy.
func (s *setter) finish(ctx context.Context, d *Draft, v verdict) (made puzzles.Generated, err error) {
	if len(d.offers) == 0 && v.grade != s.level {
		return made, nil
	}
	layout, err := s.thin(ctx, d)
	if err != nil {
		return made, err
	}
	// What the user gets is the text, so that is what must be unique and of the grade.
	text := s.kind.Syntax.Write(layout)
	for read, err := range s.kind.Syntax.Read(strings.NewReader(text), "draft", nil) {
		if err == nil && s.kind.Check != nil {
			err = s.kind.Check(New(read))
		}
		if err != nil {
			return made, errors.Join(errors.New("a draft cannot be read back"), err)
		}
		if v, err = s.judge(ctx, read, 0); err != nil || v.cost > 0 || v.grade != s.level {
			return made, err
		}
		made = puzzles.Generated{Puzzle: s.kind.puzzle(read), Text: strings.TrimSuffix(text, "\n"), Difficulty: s.level}
	}
	return made, nil
}

package assemble

import (
	"cmp"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"

	"github.com/cpsolve/cpsolve/puzzles"
	"github.com/cpsolve/cpsolve/puzzles/board"
	"github.com/cpsolve/cpsolve/puzzles/book"
	"github.com/cpsolve/cpsolve/puzzles/grid"
	"github.com/cpsolve/cpsolve/puzzles/guide"
	"github.com/cpsolve/cpsolve/puzzles/internal/verdict"
)

// An entry is a puzzle as it is printed, and the rules that it adds to its kind's.
type entry struct {
	book.Puzzle
	rules []string
}

// A fingerprint is the same for puzzles that look the same, however they were written.
type fingerprint [sha256.Size]byte

func (e entry) fingerprint() fingerprint {
	picture := ""
	if e.Blank != nil {
		picture = e.Blank.SVG()
	}
	return sha256.Sum256(fmt.Appendf(nil, "%q %q %s", e.Question, e.rules, picture))
}

// pose returns an entry that has no answer yet, and a guide if the puzzle has a picture.
// A puzzle from a file has no Text.
func pose(made puzzles.Generated) (e entry, g *guide.Guide, err error) {
	p := made.Puzzle
	if p.MoreRules != nil {
		e.rules = p.MoreRules()
	}
	if made.Difficulty != 0 {
		e.Grade = made.Difficulty.String()
	}
	if p.Search != nil {
		e.Question = cmp.Or(p.Title, made.Text)
	} else if g, err = guide.New(p); err != nil {
		return e, nil, err
	} else if e.Blank = g.Diagram(nil); e.Blank != nil {
		e.Title = p.Title
		return e, g, nil
	}
	if e.Question = cmp.Or(e.Question, made.Text); e.Question == "" {
		err = errors.New("this puzzle has no picture, so it cannot go into a book")
	}
	return e, nil, err
}

// solve proves a puzzle unique, and grades it unless it has a grade.
func (a *assembly) solve(ctx context.Context, made puzzles.Generated) (entry, error) {
	ctx, free := a.timed(ctx)
	defer free()
	e, g, err := pose(made)
	if err != nil {
		return e, err
	}
	if g == nil {
		e.Answer, err = answerInWords(ctx, made.Puzzle)
		return e, err
	}
	answers, err := g.Solutions(ctx)
	if err = cmp.Or(err, verdict.ExactlyOne(len(answers))); err != nil {
		return e, err
	}
	switch answer := answers[0].(type) {
	case *board.Solved:
		e.Solved = g.Diagram(answer.Values())
	case *grid.Filled:
		e.Solved = g.Diagram(answer.Values)
	}
	if e.Grade == "" {
		var difficulty puzzles.Difficulty
		difficulty, err = g.Grade(ctx)
		e.Grade = difficulty.String()
	}
	return e, err
}

// answerInWords asks no more of a puzzle with its own search, such as a hand of 24, than that it has a solution.
func answerInWords(ctx context.Context, p puzzles.Puzzle) (text string, err error) {
	request := puzzles.Request{Limit: verdict.UniqueLimit, Each: func(a puzzles.Answer) bool { text = a.Text(); return true }}
	if p.Search != nil {
		request.Limit = 1
	}
	result, err := puzzles.Solve(ctx, p, request)
	if err == nil && result.Verdict != puzzles.NoVerdict {
		err = errors.New("this is a player's answer to be marked, not a puzzle for a book")
	}
	return text, cmp.Or(err, verdict.ExactlyOne(int(result.Solutions)))
}

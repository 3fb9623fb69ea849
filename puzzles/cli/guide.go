package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/spf13/pflag"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/puzzles"
	"github.com/cpsolve/cpsolve/puzzles/guide"
	"github.com/cpsolve/cpsolve/puzzles/internal/guard"
	"github.com/cpsolve/cpsolve/puzzles/internal/verdict"
)

// guidance is the flags that ask how a person would solve a puzzle, or what its entries can be.
type guidance struct {
	steps, hint, grade, candidates bool
	from                           string
	stage                          guide.Stage // 0 if not given
	fromText                       []byte      // the file's content
}

func (g *guidance) wanted() bool { return g.steps || g.hint || g.grade || g.candidates }

// flag names one that was given. The others may be the plug-in's own, and work.
func (g *guidance) flag() string {
	switch {
	case g.steps:
		return "--steps"
	case g.hint:
		return "--hint"
	case g.grade:
		return "--grade"
	}
	return "--candidates"
}

// declare adds the flags that the plug-in has not taken for itself.
func (g *guidance) declare(flags *pflag.FlagSet) {
	own := pflag.NewFlagSet("", pflag.ContinueOnError)
	own.SortFlags = false
	own.BoolVar(&g.steps, "steps", false, "print a solving path that a person can follow")
	own.BoolVar(&g.hint, "hint", false, "print just the next step, or the entries that are wrong")
	own.Func("stage", "give only so much of --hint: a `STAGE` of 1 or where, 2 or technique, 3 or step", g.setStage)
	own.StringVar(&g.from, "from", "", "start --hint or --steps from what is filled in: a `FILE`, or its text, with rows of cells or pencil marks, or a list such as r1c2=1")
	own.BoolVar(&g.grade, "grade", false, "grade the puzzle: easy, medium, hard or extreme, with a score from 1 to 10")
	own.BoolVar(&g.candidates, "candidates", false, "list every value that each entry takes in some solution")
	flags.AddFlagSet(own) // which skips the names that are taken
}

func (g *guidance) setStage(text string) error {
	at := slices.Index([]string{"1", "where", "2", "technique", "3", "step"}, text)
	if at < 0 {
		return errors.New("write 1 or where, 2 or technique, or 3 or step")
	}
	g.stage = guide.StageWhere + guide.Stage(at/2)
	return nil
}

// settleGuidance checks the flags, and reads the file that --from names.
func (b *batch) settleGuidance(ctx context.Context, args []string) error {
	g := &b.guidance
	switch {
	case g.from != "" && !g.steps && !g.hint:
		return errors.New("--from needs --hint or --steps")
	case g.stage != 0 && !g.hint:
		return errors.New("--stage needs --hint")
	case !g.wanted():
		return nil
	case g.steps && g.hint:
		return errors.New("--steps cannot be used with --hint")
	case g.candidates && (g.steps || g.hint || g.grade):
		return errors.New("--candidates cannot be used with --steps, --hint or --grade")
	case b.all || b.count || b.dimacs || b.shards > 0 || b.question == askAll && !b.plugin.ListAll:
		return fmt.Errorf("%s cannot be used with --all, --limit, --count, --shard or --dimacs", g.flag())
	case g.from == "-" && (len(args) == 0 || slices.Contains(args, "-")):
		return errors.New("the puzzle and --from cannot both be standard input")
	}
	b.question, b.limit = askUnique, verdict.UniqueLimit
	return b.readFrom(ctx)
}

// guide takes the place of the search where guidance is wanted.
func (s *solver) guide(ctx context.Context, e *entry, o *outcome) (err error) {
	defer guard.Recover(&err)
	options := s.request.Options
	if s.request.Progress != nil {
		options = append(slices.Clip(options), engine.WithProgress(s.request.Progress))
	}
	var answers []puzzles.Answer
	g, err := guide.New(e.puzzle, options...)
	if err == nil {
		defer func() { o.Report = g.Report() }()
		o.Remarks = slices.Clip(e.puzzle.Remarks)
		answers, err = g.Solutions(ctx)
	}
	if errors.Is(err, guide.ErrNoModel) || errors.Is(err, guide.ErrNoEntries) {
		return fmt.Errorf("%s cannot be used: %w", s.guidance.flag(), err)
	}
	// In text and pictures the solution would give the game away, as it would beside any hint.
	spoils := s.guidance.hint || s.format.value == "text" || s.sheet != nil && !s.guidance.steps
	if len(answers) > 1 && !s.guidance.candidates || s.unique || !spoils {
		for _, a := range answers {
			s.printAnswer(a)
		}
	}
	switch {
	case err != nil || s.guidance.candidates && len(answers) == 0:
		return err
	case !s.guidance.candidates && len(answers) != 1:
		o.remark(verdict.NeedsUnique)
		return nil
	case !s.unique:
		o.Verdict = puzzles.Right // so that the remarks are all that is said
	}
	if s.guidance.candidates {
		return s.listCandidates(ctx, g, o)
	}
	if err = s.advise(ctx, g, answers[0], o); err != nil && ctx.Err() != nil {
		o.Verdict = puzzles.Right
		o.remark("Stopped before the reasoning was complete.")
	}
	return err
}

func (s *solver) listCandidates(ctx context.Context, g *guide.Guide, o *outcome) error {
	c, err := g.Candidates(ctx)
	if err == nil {
		s.show(o, c.Advice, "candidates", c.Data)
	} else if errors.Is(err, ctx.Err()) {
		o.remark("Stopped before every candidate was found.")
	}
	return err
}

func (s *solver) advise(ctx context.Context, g *guide.Guide, solution puzzles.Answer, o *outcome) error {
	filled, err := s.readFilled(g)
	if err != nil {
		return err
	}
	var hint *guide.Hint
	if s.guidance.hint {
		hint, err = g.HintAt(ctx, filled, cmp.Or(s.guidance.stage, guide.StageStep))
	} else if filled != nil {
		hint, err = g.Mistakes(ctx, filled)
	}
	switch {
	case err != nil:
	case hint != nil:
		if s.show(o, hint.Advice, "hint", hint); !hint.Right {
			o.Verdict = puzzles.Wrong
		}
	case s.guidance.steps:
		var path guide.Path
		path, err = g.Steps(ctx, filled)
		o.Remarks = append(o.Remarks, puzzles.Remark{Text: path.Text, Field: "steps", Data: path.Steps})
		if err == nil && !s.unique && s.format.value == "text" {
			o.remark(solution.Text())
		}
	}
	if err != nil || !s.guidance.grade {
		return err
	}
	rating, err := g.Rate(ctx)
	if err == nil {
		o.Remarks = append(o.Remarks,
			puzzles.Remark{Text: "Grade: " + rating.Grade.String(), Field: "grade", Data: rating.Grade.String()},
			puzzles.Remark{Text: fmt.Sprintf("Score: %.2f", rating.Score), Field: "score", Data: rating.Score})
		if s.sheet != nil && s.sheet.marked == nil && !s.unique && !s.guidance.steps {
			s.sheet.marked = g.Diagram(nil)
		}
	}
	return err
}

// show adds advice to a result, with its diagram as text or on the sheet. The field may be empty.
func (s *solver) show(o *outcome, advice guide.Advice, field string, data any) {
	o.Remarks = append(o.Remarks, puzzles.Remark{Text: advice.Text, Field: field, Data: data})
	switch {
	case s.sheet != nil:
		s.sheet.marked = advice.Diagram
	case advice.Legend != "" && s.format.value == "text":
		o.remark(advice.Diagram.Text() + "\n" + advice.Legend)
	}
}

func (o *outcome) remark(text string) { o.Remarks = append(o.Remarks, puzzles.Remark{Text: text}) }

package puzzles

import (
	"context"
	"errors"
	"iter"
	"slices"
	"time"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/puzzles/internal/effort"
	"github.com/cpsolve/cpsolve/puzzles/internal/guard"
)

// A Request says what [Solve] is to find. The zero Request counts all solutions.
type Request struct {
	// Limit is the most solutions to find; 0 is no limit.
	Limit int64
	// Each, if set, gets each answer as it is found, and returns whether to go on.
	Each func(Answer) bool
	// Progress, if set, is called about ten times a second with the figures so far.
	Progress func(engine.Report)
	// Options go to every search. Solve sets the limit, the report and progress itself.
	Options []engine.Option
}

// A Result is what [Solve] found out, apart from the answers themselves.
type Result struct {
	// Report has the number of answers, whether there are no more, and the work of all searches.
	engine.Report
	Remarks []Remark
	Verdict Verdict
}

// A Verdict is the result of checking a player's answer in place of a search.
type Verdict uint8

// The verdicts. On the command line, Right is exit status 0 and Wrong is 1.
const (
	NoVerdict Verdict = iota
	Right
	Wrong
)

// Solve solves a puzzle of any plug-in, with no command line. With an error,
// which is ctx's if ctx ended the search, the result says how far it got. A
// panic in one of the puzzle's callbacks is returned as an error.
func Solve(ctx context.Context, p Puzzle, request Request) (Result, error) {
	s := &Search{request: request, result: Result{Remarks: slices.Clip(p.Remarks)}}
	err := s.run(ctx, &p)
	return s.result, err
}

// A Search is one run of [Puzzle.Search]. Use it from that goroutine only.
type Search struct {
	request Request
	result  Result
	enough  bool
}

func (s *Search) run(ctx context.Context, p *Puzzle) (err error) {
	defer guard.Recover(&err)
	switch {
	case s.request.Limit < 0:
		return errors.New("the limit on solutions is negative")
	case p.Search != nil:
		err = p.Search(ctx, s)
		s.result.Complete = err == nil && !s.enough && s.result.Verdict == NoVerdict
		return err
	case p.Rules != nil:
		return s.followRules(ctx, p)
	}
	return errors.New("the puzzle has neither Rules nor Search")
}

func (s *Search) followRules(ctx context.Context, p *Puzzle) error {
	start := time.Now()
	m, view := p.Rules()
	if m == nil || view == nil {
		return errors.New("the puzzle's Rules returned no model or no view")
	}
	building := time.Since(start)
	defer func() { s.result.Setup += building }()

	options := make([]engine.Option, 0, len(s.request.Options)+3)
	options = append(options, s.request.Options...)
	options = append(options, engine.WithLimit(s.request.Limit), engine.WithReport(&s.result.Report))
	if s.request.Progress != nil {
		options = append(options, engine.WithProgress(s.request.Progress))
	}
	if m.HasObjective() {
		return s.findBest(ctx, m, view, options)
	}
	if s.request.Each == nil {
		_, err := engine.Count(ctx, m, options...)
		return err
	}
	for solution, err := range engine.Solve(ctx, m, options...) {
		if err != nil || !s.request.Each(view.Show(solution)) {
			return err
		}
	}
	return nil
}

// findBest gives one answer: the best, or the best so far if the search is cut short.
func (s *Search) findBest(ctx context.Context, m *engine.Model, view View, options []engine.Option) error {
	if s.request.Limit != 1 {
		return errors.New("this puzzle asks for a best solution, so its solutions cannot be listed, counted or proved unique")
	}
	best, found, err := engine.Best(ctx, m, append(options, engine.WithLimit(0))...)
	if found {
		s.result.Solutions, s.result.Complete = 1, false
	}
	if found && s.request.Each != nil {
		s.request.Each(view.Show(best))
	}
	if errors.Is(err, engine.ErrNoSolution) {
		return nil
	}
	return err
}

// Limit returns the most answers that are wanted, or 0 for all.
func (s *Search) Limit() int64 { return s.request.Limit }

// Solve is [engine.Solve] with the user's options, such as the backend and the
// number of workers, and then the given ones. Its work counts in the result.
func (s *Search) Solve(ctx context.Context, m *engine.Model, options ...engine.Option) iter.Seq2[engine.Solution, error] {
	return func(yield func(engine.Solution, error) bool) {
		var report engine.Report
		all := make([]engine.Option, 0, len(s.request.Options)+len(options)+2)
		all = append(append(all, s.request.Options...), options...)
		all = append(all, engine.WithReport(&report))
		if s.request.Progress != nil {
			all = append(all, engine.WithProgress(func(r engine.Report) { s.request.Progress(effort.Add(s.result.Report, r)) }))
		}
		engine.Solve(ctx, m, all...)(yield)
		s.result.Report = effort.Add(s.result.Report, report)
	}
}

// Found adds an answer to the result, and reports whether more are wanted.
func (s *Search) Found(answer Answer) (more bool) {
	if s.enough {
		return false
	}
	s.result.Solutions++
	s.enough = s.request.Each != nil && !s.request.Each(answer) || s.result.Solutions == s.request.Limit
	return !s.enough
}

// Remark adds a remark to the result.
func (s *Search) Remark(r Remark) { s.result.Remarks = append(s.result.Remarks, r) }

// Judge makes the result a verdict on a player's answer, with the remark that
// says why. The result then says nothing on whether the puzzle can be solved.
func (s *Search) Judge(verdict Verdict, why Remark) {
	s.result.Verdict = verdict
	s.Remark(why)
}

package cli

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/formats"
	"github.com/cpsolve/cpsolve/internal/stall"
	"github.com/cpsolve/cpsolve/puzzles"
	"github.com/cpsolve/cpsolve/puzzles/internal/guard"
)

// A printer writes results in one format. Each method appends to text.
type printer interface {
	begin(text []byte, e *entry) []byte
	// answer leaves text as it was if it fails.
	answer(text []byte, a puzzles.Answer) ([]byte, error)
	end(text []byte, o *outcome) []byte
}

// A solver solves one puzzle after another on one goroutine, and reuses its buffers.
type solver struct {
	*batch
	printer printer
	request puzzles.Request
	meter   *meter

	// These belong to the puzzle at hand.
	sink      sink
	text      []byte // output that the sink has yet to get
	answerErr error
	outcome   outcome
}

func (b *batch) newSolver() *solver {
	s := &solver{batch: b, printer: b.newPrinter(), meter: b.progress.newMeter()}
	s.request.Limit, s.request.Options = b.limit, append(slices.Clip(b.engine), engine.WithWorkers(b.jobs))
	if b.question != askCount {
		s.request.Each = s.printAnswer
	}
	if s.meter != nil {
		s.request.Progress = s.meter.update
	}
	return s
}

func (b *batch) newPrinter() printer {
	if b.sheet != nil {
		return b.sheet
	}
	if b.format.value == "text" {
		return &textPrinter{question: b.question, byTitle: b.plugin.Parse != nil, colour: takesColour(b.console.out), width: columnsOf(b.console.out)}
	}
	return &dataPrinter{puzzle: b.plugin.Name, yaml: b.format.value == "yaml"}
}

// solve prints an entry's result, and returns the exit status that it earned.
func (s *solver) solve(ctx context.Context, e *entry, to sink) int {
	s.meter.begin()
	defer s.meter.end()
	s.sink, s.answerErr = to, nil
	if err := s.takeNotes(e.puzzle.Notes, e.puzzle.Start, s.strict && e.err == nil); err != nil {
		e.err = err
	}
	o := &s.outcome
	*o = outcome{err: e.err}
	ctx, stopClock := s.startClock(ctx)
	if s.dimacs {
		s.printDIMACS(ctx, e, o)
		stopClock()
	} else {
		s.text = s.printer.begin(s.text, e)
		if o.err == nil {
			s.search(ctx, e, o)
		}
		s.conclude(ctx, e, o)
		stopClock()
		s.text = s.printer.end(s.text, o)
		s.send()
	}
	s.printMessages(e, o)
	return o.exit
}

// startClock applies --timeout. The clock is stopped before the result is sent,
// so that waiting for a slow reader does not time out a puzzle that is done.
func (s *solver) startClock(ctx context.Context) (_ context.Context, stop func()) {
	if s.timeout == 0 {
		return ctx, func() {}
	}
	ctx, d, free := withDeadline(ctx, s.timeout)
	done := stall.Watch(ctx)
	t, waits := s.sink.(*turn)
	if waits {
		t.deadline = d
	}
	return ctx, func() {
		if waits {
			t.deadline = nil
		}
		done()
		free()
	}
}

// search fills in o's result and error.
func (s *solver) search(ctx context.Context, e *entry, o *outcome) {
	if s.shards > 0 && e.puzzle.Search != nil {
		o.err = errors.New("this puzzle cannot be split into shards: its answers come from several searches, or are sifted to be distinct")
		return
	}
	if s.proof.wanted() {
		o.err = s.prove(ctx, e, o)
		return
	}
	if s.guidance.wanted() {
		o.err = s.guide(ctx, e, o)
	} else {
		o.Result, o.err = puzzles.Solve(ctx, e.puzzle, s.request)
	}
	if o.err == nil {
		o.err = s.answerErr
	}
	if o.err == nil {
		o.err = s.explainFailure(ctx, e, o)
	}
}

func (s *solver) printAnswer(a puzzles.Answer) bool {
	s.text, s.answerErr = s.printer.answer(s.text, a)
	if s.question == askAll {
		s.send()
	}
	return s.answerErr == nil
}

func (s *solver) send() {
	if len(s.text) > 0 {
		s.sink.print(s.text)
		s.text = s.text[:0]
	}
}

func (s *solver) printDIMACS(ctx context.Context, e *entry, o *outcome) {
	switch {
	case o.err != nil:
	case e.puzzle.Rules == nil || e.puzzle.Search != nil:
		o.err = errors.New("this puzzle is not one model of variables and constraints, so it has no CNF")
	default:
		o.err = guard.Call(func() error {
			m, _ := e.puzzle.Rules()
			return writeDIMACS(ctx, writerFunc(func(text []byte) (int, error) {
				s.sink.print(text)
				return len(text), ctx.Err()
			}), m)
		})
	}
	if o.err != nil {
		s.concludeFailure(ctx, e, o)
	}
}

// printMessages prints what goes to standard error after a result.
func (s *solver) printMessages(e *entry, o *outcome) {
	if o.status == statusInvalid {
		s.sink.warn(s.console.paint(red, formats.Describe(o.err)) + "\n")
		return
	}
	if s.format.value != "text" {
		return
	}
	// A count is alone on standard output, for scripts.
	if s.question == askCount || s.dimacs {
		if o.status == statusStopped {
			s.sink.warn(fmt.Sprintf("%s: stopped by %s, so the output is incomplete\n", e.source(), o.stoppedBy))
		}
		for _, remark := range o.Remarks {
			if remark.Text != "" && o.Verdict == puzzles.NoVerdict {
				s.sink.warn(e.source() + ": " + safeLines(remark.Text) + "\n")
			}
		}
	}
	if o.stats != nil {
		s.sink.warn(e.source() + ": " + o.stats.String() + "\n")
	}
}

// source gives FILE:LINE, safe for a terminal.
func (e *entry) source() string {
	return formats.Position{File: e.puzzle.Start.File, Line: e.puzzle.Start.Line}.String()
}

// rulesOf returns nil for a puzzle that is not one model.
func rulesOf(e *entry) (*engine.Model, puzzles.View) {
	if e.puzzle.Search != nil || e.puzzle.Rules == nil {
		return nil, nil
	}
	return e.puzzle.Rules()
}

package fzn

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strconv"
	"time"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/formats/flatzinc"
	"github.com/cpsolve/cpsolve/internal/stall"
)

// The lines that the FlatZinc specification fixes.
const (
	solutionLine      = "----------\n"
	completeLine      = "==========\n"
	unsatisfiableLine = "=====UNSATISFIABLE=====\n"
	unknownLine       = "=====UNKNOWN=====\n"
)

// flushInterval lets solutions that come in a flood share their writes.
const flushInterval = 50 * time.Millisecond

// A session solves one model and prints the result.
type session struct {
	options
	out       *bufio.Writer
	stderr    io.Writer
	lastFlush time.Time

	binding  *binding
	loadTime time.Duration
	report   engine.Report
	last     engine.Solution
}

func newSession(o options, stdout, stderr io.Writer) *session {
	return &session{options: o, out: bufio.NewWriterSize(stdout, 64<<10), stderr: stderr}
}

func (s *session) run(ctx context.Context, file string, stdin io.Reader) error {
	searched := stall.Watch(ctx)
	err := s.prepare(ctx, file, stdin)
	switch {
	case err != nil:
	case s.binding.refuted:
		s.report.Complete = true
	default:
		err = s.search(ctx)
	}
	searched()
	if err != nil && (ctx.Err() == nil || !errors.Is(err, ctx.Err())) {
		return errors.Join(err, s.out.Flush())
	}
	s.print(s.status())
	if s.statistics {
		s.printStatistics()
	}
	return s.out.Flush()
}

// prepare loads on a goroutine of its own, so that not even a stalled pipe outlasts ctx.
func (s *session) prepare(ctx context.Context, file string, stdin io.Reader) error {
	start := time.Now()
	defer func() { s.loadTime = time.Since(start) }()
	var b *binding
	done := make(chan error, 1)
	go func() {
		p, err := loadFile(ctx, file, stdin)
		if err == nil {
			b, err = bind(ctx, p)
		}
		done <- err
	}()
	select {
	case err := <-done:
		s.binding = b
		return err
	case <-ctx.Done():
		return ctx.Err()
	}
}

func loadFile(ctx context.Context, file string, stdin io.Reader) (*problem, error) {
	if file == "-" {
		return load(ctx, stdin, "stdin")
	}
	f, err := os.Open(file)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	return load(ctx, f, file)
}

func (s *session) optimizing() bool { return s.binding.goal != flatzinc.Satisfy }

// wanted is the most solutions to look for, or 0 for all.
func (s *session) wanted() int64 {
	switch {
	case s.optimizing():
		return 0
	case s.limit == 0 && !s.all:
		return 1
	}
	return int64(s.limit)
}

func (s *session) search(ctx context.Context) error {
	b := s.binding
	if len(b.phases) > 0 && !s.free {
		b.model.FixSearch()
	}
	if !s.optimizing() && s.wanted() != 1 {
		b.projectOnOutputs()
	}
	printsEach := !s.optimizing() || s.all || s.intermediate
	var failure error
	for solution, err := range engine.Solve(ctx, b.model,
		engine.WithLimit(s.wanted()), engine.WithWorkers(s.workers()), engine.WithSeed(uint64(s.seed)),
		engine.WithLearning(engine.Learning(slices.Index(learnings, s.learning))),
		engine.WithGap(s.usableGap()), engine.WithHint(b.hint...), engine.WithRestarts(b.runLength),
		engine.WithPresolve(true), engine.WithReport(&s.report), engine.WithProgress(func(engine.Report) { _ = s.flushIfDue() }),
	) {
		if failure = err; err != nil {
			break
		}
		if s.last = solution; printsEach {
			s.printSolution()
			if failure = s.flushIfDue(); failure != nil {
				break
			}
		}
	}
	if !printsEach && s.report.Solutions > 0 {
		s.printSolution()
	}
	return failure
}

// usableGap is 0 if the search's bound may rest on the ranges assumed for unbounded integers.
func (s *session) usableGap() float64 {
	if s.gap > 0 && s.optimizing() && len(s.binding.assumed) > 0 {
		fmt.Fprintln(s.stderr, "cpsolve fzn: --gap is ignored, since some integers are unbounded; give them bounds")
		return 0
	}
	return s.gap
}

func (s *session) flushIfDue() error {
	if time.Since(s.lastFlush) < flushInterval {
		return nil
	}
	s.lastFlush = time.Now()
	return s.out.Flush()
}

// status returns the last line, if there is one.
func (s *session) status() string {
	found := s.report.Solutions > 0
	proved := s.report.Complete && (!found || s.report.Solutions != s.wanted())
	if proved {
		var best *int
		if found && s.optimizing() {
			best = new(s.last.Value(s.binding.goalVar))
		}
		if doubt := s.binding.doubt(best); doubt != "" {
			fmt.Fprintln(s.stderr, "cpsolve fzn:", doubt)
			proved = false
		}
	}
	switch {
	case proved && found:
		return completeLine
	case proved:
		return unsatisfiableLine
	case found:
		return ""
	}
	return unknownLine
}

// print leaves errors to the next Flush, which repeats them.
func (s *session) print(text string) { _, _ = s.out.WriteString(text) }

func (s *session) printSolution() {
	for _, o := range s.binding.outputs {
		text := append(append(s.out.AvailableBuffer(), o.name...), " = "...)
		if o.dimensions != nil {
			text = fmt.Appendf(text, "array%dd(", len(o.dimensions))
			for _, indices := range o.dimensions {
				text = fmt.Appendf(text, "%d..%d, ", indices.lo, indices.hi)
			}
			text = append(text, '[')
		}
		for i, x := range o.vars {
			if i > 0 {
				text = append(text, ", "...)
			}
			if value := s.last.Value(x); o.boolean {
				text = strconv.AppendBool(text, value == 1)
			} else {
				text = strconv.AppendInt(text, int64(value), 10)
			}
		}
		if o.dimensions != nil {
			text = append(text, "])"...)
		}
		_, _ = s.out.Write(append(text, ";\n"...))
	}
	s.print(solutionLine)
}

// knowsBound reports whether the search's bound holds beyond the ranges assumed for unbounded integers, too.
func (s *session) knowsBound() bool {
	if s.binding == nil || !s.optimizing() || s.report.Complete && s.report.Solutions == 0 {
		return false
	}
	return s.binding.doubt(&s.report.Bound) == ""
}

func (s *session) printStatistics() {
	r := &s.report
	stat := func(name string, value any) { s.print(fmt.Sprintf("%%%%%%mzn-stat: %s=%v\n", name, value)) }
	seconds := func(d time.Duration) string { return strconv.FormatFloat(d.Seconds(), 'f', 6, 64) }
	stat("initTime", seconds(s.loadTime+r.Setup))
	stat("solveTime", seconds(r.Search))
	stat("solutions", r.Solutions)
	if r.Solutions > 0 && s.optimizing() {
		stat("objective", s.last.Value(s.binding.goalVar))
	}
	if s.knowsBound() {
		stat("objectiveBound", r.Bound)
	}
	stat("nodes", r.Nodes)
	stat("failures", r.Failures)
	stat("restarts", r.Restarts)
	stat("propagations", r.Propagations)
	stat("nogoods", r.Learned)
	s.print("%%%mzn-stat-end\n")
}

package cli

import (
	"context"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/cpsolve/cpsolve/formats"
	"github.com/cpsolve/cpsolve/puzzles"
)

func (a *app) mergePlugin() puzzles.Plugin {
	return puzzles.Plugin{
		Name:    "merge",
		Usage:   "[FILE...]",
		Summary: "Add up the JSON results of shards",
		Help: "Give it the output of --shard I/N --format json, with --count or --all, for every I.\n" +
			"It refuses parts that are missing, repeated, stopped or from another problem.",
		Flags: func(flags *flag.FlagSet, p *puzzles.Plugin) {
			format := oneOf("json", "yaml", "text")
			flags.Var(&format, "format", "how to print the result; text is the total alone")
			p.Run = func(ctx context.Context, paths []string, _ puzzles.Streams) int {
				return a.merge(ctx, paths, format.value)
			}
		},
	}
}

// A merger collects the parts of one problem, or of each problem of a batch.
type merger struct {
	wholes map[int]*whole // by entry
	spool  spool
}

// A whole is the parts of one problem that have been read.
type whole struct {
	first *part
	parts map[int]*part // by index
	count int64
}

func (a *app) merge(ctx context.Context, paths []string, format string) (status int) {
	m := &merger{wholes: map[int]*whole{}}
	defer m.spool.close()
	err := a.collect(ctx, m, paths)
	for entry := 0; entry < len(m.wholes) && err == nil; entry++ {
		var earned int
		earned, err = a.printWhole(ctx, m.wholes[entry], &m.spool, format)
		status = worse(status, earned)
	}
	switch {
	case err != nil && ctx.Err() != nil:
		a.console.warn(a.name + ": merge: interrupted\n")
		return exitStopped
	case err != nil:
		return a.fail(err)
	}
	return status
}

// collect reads the files, and checks that they hold every part once.
func (a *app) collect(ctx context.Context, m *merger, paths []string) error {
	for file, err := range a.streamsFor(ctx, paths).Files(ctx, paths) {
		if err == nil {
			err = readParts(file, file.Name, &m.spool, m.add)
		}
		if err != nil {
			return err
		}
	}
	if err := ctx.Err(); err != nil {
		return err
	}
	if len(m.wholes) == 0 {
		return errors.New("there are no results to merge")
	}
	for entry := range len(m.wholes) {
		w := m.wholes[entry]
		if w == nil {
			return fmt.Errorf("all parts of puzzle %d of the batch are missing", entry+1)
		}
		if of := w.first.Shard.Of; len(w.parts) < of {
			absent, verb := of-len(w.parts), "are"
			if absent == 1 {
				verb = "is"
			}
			return fmt.Errorf("%d of the %d parts of %s %s missing: %s", absent, of, w.first.Source, verb, w.missing())
		}
	}
	return nil
}

func (m *merger) add(p *part) error {
	if err := p.check(); err != nil {
		return err
	}
	w := m.wholes[p.Shard.Entry]
	if w == nil {
		w = &whole{first: p, parts: map[int]*part{}}
		m.wholes[p.Shard.Entry] = w
	}
	switch first := w.first; {
	case p.Puzzle != first.Puzzle || p.Shard.Of != first.Shard.Of || p.Shard.Problem != first.Shard.Problem:
		return fmt.Errorf("%v is from another problem than %v at %v: the puzzle, its options or the split differ", p, first, first.place)
	case w.parts[p.Shard.Index] != nil:
		return fmt.Errorf("%v is repeated: it is also at %v", p, w.parts[p.Shard.Index].place)
	case *p.Count > math.MaxInt64-w.count:
		return errors.New("the total is too large")
	}
	w.parts[p.Shard.Index] = p
	w.count += *p.Count
	return nil
}

// missing lists the first few parts that are absent.
func (w *whole) missing() string {
	const most = 20
	var list []string
	for index := 1; index <= w.first.Shard.Of; index++ {
		if w.parts[index] != nil {
			continue
		}
		if len(list) == most {
			return strings.Join(list, ", ") + " and more"
		}
		list = append(list, strconv.Itoa(index))
	}
	return strings.Join(list, ", ")
}

func (a *app) printWhole(ctx context.Context, w *whole, solutions *spool, format string) (int, error) {
	o := &outcome{status: statusSolved, stats: w.stats()}
	if o.Solutions, o.Complete = w.count, true; w.count == 0 {
		o.status, o.exit = statusUnsolvable, exitUnsolvable
	}
	if format == "text" {
		a.console.print([]byte(total(o) + "\n"))
		return o.exit, nil
	}
	p := &dataPrinter{puzzle: w.first.Puzzle, yaml: format == "yaml"}
	text := p.begin(nil, &entry{puzzle: puzzles.Puzzle{Start: formats.Position{File: w.first.Source}}})
	for _, index := range slices.Sorted(maps.Keys(w.parts)) {
		err := solutions.each(w.parts[index].solutions, func(solution json.RawMessage) (err error) {
			text, err = p.answer(text, puzzles.NewAnswer("", solution))
			a.console.print(text)
			text = text[:0]
			return errors.Join(err, ctx.Err())
		})
		if err != nil {
			return 0, err
		}
	}
	err := o.encodeFields(askAll)
	a.console.print(p.end(text, o))
	return o.exit, err
}

// stats adds up the work of the parts. It is nil unless all report theirs.
func (w *whole) stats() *statsField {
	var sum statsField
	for _, p := range w.parts {
		s := p.Stats
		if s == nil {
			return nil
		}
		sum = statsField{
			sum.Nodes + s.Nodes, sum.Failures + s.Failures, sum.Propagations + s.Propagations,
			sum.Restarts + s.Restarts, sum.Learned + s.Learned,
			math.Round((sum.Setup+s.Setup)*1e6) / 1e6, math.Round((sum.Search+s.Search)*1e6) / 1e6,
		}
	}
	return &sum
}

package fzn

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"os/signal"
	"runtime"
	"slices"
	"syscall"
	"time"

	"github.com/spf13/pflag"

	"github.com/cpsolve/cpsolve/formats"
	"github.com/cpsolve/cpsolve/puzzles"
)

const usage = `Solve a FlatZinc model, with MiniZinc's standard flags and output.

Usage:
  cpsolve fzn [flags] MODEL.fzn    "-" reads standard input
  cpsolve fzn --install DIR        then: MZN_SOLVER_PATH=DIR minizinc --solver cpsolve model.mzn

Flags:
`

// badInput is the exit status for bad usage or input. Every answer gets 0,
// even "no solution", since MiniZinc takes any other status for a crash.
const badInput = 2

type options struct {
	all, intermediate, free, statistics, help bool
	learning                                  string
	limit, milliseconds, threads              integerFlag
	seed                                      seedFlag
	gap                                       float64
	install                                   string
}

func (o *options) flags() *pflag.FlagSet {
	f := pflag.NewFlagSet("fzn", pflag.ContinueOnError)
	f.SortFlags = false
	f.SetOutput(io.Discard)
	f.BoolVarP(&o.all, "all-solutions", "a", false, "print every solution, or with an objective every better one")
	f.VarP(&o.limit, "num-solutions", "n", "print at most `N` solutions of a model without an objective")
	f.BoolVarP(&o.intermediate, "intermediate", "i", false, "with an objective, print every better solution")
	f.BoolVarP(&o.free, "free-search", "f", false, "take search annotations as mere advice")
	f.BoolVarP(&o.statistics, "statistics", "s", false, "print statistics")
	f.VarP(&o.milliseconds, "time-limit", "t", "stop after `MS` milliseconds, loading included")
	f.StringVar(&o.learning, "learning", "auto", "`when` the engine learns from conflicts: auto, on or off")
	f.Float64Var(&o.gap, "gap", 0, "stop once the objective is within this `share` of its bound, such as 0.02")
	f.VarP(&o.threads, "parallel", "p", "use `N` threads, or with 0 all cores")
	f.VarP(&o.seed, "random-seed", "r", "seed the search's randomness with `S`")
	f.StringVar(&o.install, "install", "", "write the solver configuration and library to `DIR`")
	f.BoolVarP(&o.help, "help", "h", false, "show this help")
	return f
}

// learnings are in the order of engine.Learning.
var learnings = []string{"auto", "on", "off"}

// maxThreads is far beyond any machine, and keeps a mistyped number from exhausting memory.
const maxThreads = 1024

func (o *options) check(files []string) error {
	switch {
	case o.limit < 0 || o.milliseconds < 0:
		return errors.New("-n and -t cannot be negative")
	case !slices.Contains(learnings, o.learning):
		return errors.New("--learning must be auto, on or off")
	case o.gap < 0 || math.IsNaN(o.gap) || math.IsInf(o.gap, 0):
		return errors.New("--gap must be a number from 0 up, such as 0.02")
	case o.threads < 0 || o.threads > maxThreads:
		return fmt.Errorf("-p must be from 0 to %d", maxThreads)
	case o.install != "" && len(files) > 0:
		return errors.New("--install takes no model")
	case o.install == "" && len(files) != 1:
		return errors.New("give one FlatZinc file; see cpsolve fzn --help")
	}
	return nil
}

func (o *options) workers() int {
	if o.threads == 0 {
		return min(runtime.GOMAXPROCS(0), maxThreads)
	}
	return int(o.threads)
}

// Plugin is the subcommand.
var Plugin = puzzles.Plugin{
	Name:    "fzn",
	Usage:   "MODEL.fzn",
	Summary: "Solve a FlatZinc model, as a solver for MiniZinc",
	Help:    "Its flags and output are MiniZinc's: see cpsolve fzn --help.",
	Run:     command,
}

func command(ctx context.Context, args []string, streams puzzles.Streams) int {
	if err := run(ctx, args, streams.In, streams.Out, streams.Err); err != nil {
		if ctx.Err() == nil { // a failed write ends ctx, and the command reports it
			fmt.Fprintln(streams.Err, "cpsolve fzn:", formats.Describe(err))
		}
		return badInput
	}
	return 0
}

func run(ctx context.Context, args []string, stdin io.Reader, stdout, stderr io.Writer) error {
	o := options{threads: 1}
	flags := o.flags()
	if err := flags.Parse(args); err != nil {
		return err
	}
	if o.help {
		_, err := io.WriteString(stdout, usage+flags.FlagUsages())
		return err
	}
	if err := o.check(flags.Args()); err != nil {
		return err
	}
	if o.install != "" {
		return installSelf(o.install, stdout)
	}
	ctx, stop := signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM)
	defer stop()
	if o.milliseconds > 0 && o.milliseconds < math.MaxInt64/integerFlag(time.Millisecond) {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, time.Duration(o.milliseconds)*time.Millisecond)
		defer cancel()
	}
	return newSession(o, stdout, stderr).run(ctx, flags.Arg(0), stdin)
}

package cli

import (
	"context"
	"errors"
	"fmt"
	"runtime"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/engine/sat"
	"github.com/cpsolve/cpsolve/puzzles"
	"github.com/cpsolve/cpsolve/puzzles/internal/verdict"
)

// maxJobs keeps a slip of the finger from using up the machine's memory.
const maxJobs = 1024

// A question is what the user wants to know about each puzzle.
type question uint8

const (
	askOne question = iota
	askAll
	askCount
	askUnique
)

// options are the flags of every solving command.
type options struct {
	all, count, unique, stats, dimacs bool
	limit                             int64
	format, learning, backend         choice
	satSolver, shardText              string
	seed                              uint64
	timeout                           time.Duration
	jobs                              int

	explain, strict bool
	guidance        guidance
	proof           proofFiles

	// The rest follows from the flags.
	question      question
	shard, shards int
	ownFlags      string // the plug-in's flags and their values, with --shard
	engine        []engine.Option
}

// A choice is the value of a flag that takes one of a few words.
type choice struct {
	value   string
	allowed []string
}

// oneOf returns a choice whose default is the first word.
func oneOf(allowed ...string) choice { return choice{allowed[0], allowed} }

func (c *choice) String() string { return c.value }
func (c *choice) Type() string   { return strings.Join(c.allowed, "|") }

func (c *choice) Set(value string) error {
	if !slices.Contains(c.allowed, value) {
		return fmt.Errorf("it must be one of %s", strings.Join(c.allowed, ", "))
	}
	c.value = value
	return nil
}

// declareFlags declares the flags whose names no plug-in may use. The list is closed: see declareLater.
func (o *options) declareFlags(flags *pflag.FlagSet) {
	o.format = oneOf("text", "json", "yaml", "svg")
	o.learning = oneOf("auto", "on", "off")
	o.backend = oneOf("auto", "cp", "sat")
	flags.BoolVar(&o.all, "all", false, "print every solution as it is found, then the total")
	flags.Int64Var(&o.limit, "limit", 0, "like --all, but at most `N`; with --count, count no further")
	flags.BoolVar(&o.count, "count", false, "print only the number of solutions")
	flags.BoolVar(&o.unique, "unique", false, "prove that there is exactly one solution, or show two")
	flags.BoolVar(&o.explain, "explain", false, "where there is no solution, name clues that cannot all hold")
	flags.Var(&o.format, "format", "how to print results")
	flags.BoolVar(&o.stats, "stats", false, "report nodes, failures and times")
	flags.DurationVar(&o.timeout, "timeout", 0, "give up on a puzzle after this `time`, such as 2s or 500ms")
	flags.IntVar(&o.jobs, "jobs", 0, "use `N` threads (default all cores)")
	flags.StringVar(&o.shardText, "shard", "", "search only part `I/N` of the problem; with --format json, merge adds the parts up")
	flags.Var(&o.learning, "learning", "when the engine learns from conflicts")
	flags.Uint64Var(&o.seed, "seed", 0, "set the search's randomness to `S`")
	flags.Var(&o.backend, "backend", "cp is the engine's own search; sat hands the model to a SAT solver")
	flags.StringVar(&o.satSolver, "sat-solver", "", "run `COMMAND` as the SAT solver, in place of the embedded one")
	flags.BoolVar(&o.dimacs, "dimacs", false, "print the puzzle as CNF, and do not solve it")
}

// declareLater adds the solving flags that are newer than the first release. A
// plug-in may have had the name first, so its own flag wins.
func (o *options) declareLater(flags *pflag.FlagSet) {
	later := pflag.NewFlagSet("", pflag.ContinueOnError)
	later.SortFlags = false
	later.BoolVar(&o.strict, "strict", false, "refuse a puzzle if a line was not used, or its meaning was guessed")
	later.Func("proof", "like --unique, on SAT, and write a proof that others can check to `PREFIX`.cnf and PREFIX.drat", o.proof.setPrefix)
	flags.AddFlagSet(later) // which skips the names that are taken
}

// declare adds the solving flags to a command that has the plug-in's own.
func (o *options) declare(command *cobra.Command) (err error) {
	solving := pflag.NewFlagSet("", pflag.ContinueOnError)
	solving.SortFlags = false
	o.declareFlags(solving)
	solving.VisitAll(func(f *pflag.Flag) {
		if command.Flags().Lookup(f.Name) != nil {
			err = fmt.Errorf("its flag --%s is one that every solving command has", f.Name)
			return
		}
		command.Flags().AddFlag(f)
		if c, ok := f.Value.(*choice); ok {
			complete := cobra.FixedCompletions(c.allowed, cobra.ShellCompDirectiveNoFileComp)
			err = errors.Join(err, command.RegisterFlagCompletionFunc(f.Name, complete))
		}
	})
	return err
}

// settle checks the flags against each other, and works out what follows from them.
func (o *options) settle(ctx context.Context, flags *pflag.FlagSet, plugin *puzzles.Plugin) error {
	if err := o.check(flags); err != nil {
		return err
	}
	if o.proof.wanted() {
		if err := o.settleProof(ctx, flags); err != nil {
			return err
		}
	}
	switch {
	case o.unique:
		o.question, o.limit = askUnique, verdict.UniqueLimit
	case o.count:
		o.question = askCount
	case o.all || o.limit > 0 || plugin.ListAll && !flags.Changed("all"):
		o.question = askAll
	default:
		o.limit = 1
	}
	if o.jobs == 0 {
		o.jobs = runtime.GOMAXPROCS(0)
	}
	switch o.learning.value {
	case "on":
		o.engine = append(o.engine, engine.WithLearning(engine.LearningOn))
	case "off":
		o.engine = append(o.engine, engine.WithLearning(engine.LearningOff))
	}
	if flags.Changed("seed") {
		o.engine = append(o.engine, engine.WithSeed(o.seed))
	}
	if flags.Changed("shard") {
		if err := o.settleShard(); err != nil {
			return err
		}
	}
	if o.backend.value == "sat" || flags.Changed("sat-solver") {
		solver, err := o.chooseSATSolver(ctx)
		if err != nil {
			return err
		}
		o.engine = append(o.engine, engine.WithBackend(sat.Backend(solver)))
	}
	return nil
}

// exclusions lists, after each flag, those that make no sense with it.
var exclusions = [][]string{
	{"unique", "all", "limit", "count", "shard"},
	{"explain", "shard", "dimacs"},
	{"dimacs", "all", "limit", "count", "unique", "shard"},
}

func isGiven(flags *pflag.FlagSet, name string) bool {
	return flags.Changed(name) && flags.Lookup(name).Value.String() != "false"
}

func (o *options) check(flags *pflag.FlagSet) error {
	given := func(name string) bool { return isGiven(flags, name) }
	for _, names := range exclusions {
		if other := slices.IndexFunc(names[1:], given); other >= 0 && given(names[0]) {
			return fmt.Errorf("--%s cannot be used with --%s", names[0], names[1+other])
		}
	}
	switch {
	case given("limit") && o.limit < 1:
		return errors.New("--limit must be at least 1")
	case given("jobs") && (o.jobs < 1 || o.jobs > maxJobs):
		return fmt.Errorf("--jobs must be from 1 to %d", maxJobs)
	case o.timeout < 0:
		return errors.New("--timeout cannot be negative")
	case given("sat-solver") && o.backend.value == "cp":
		return errors.New("--sat-solver cannot be used with --backend cp")
	case given("sat-solver") && strings.TrimSpace(o.satSolver) == "":
		return errors.New("--sat-solver needs a command")
	case o.count && o.format.value == "svg":
		return errors.New("--count cannot be used with --format svg")
	case o.dimacs && o.format.value != "text":
		return fmt.Errorf("--dimacs cannot be used with --format %s", o.format.value)
	}
	return nil
}

package cli

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"runtime/debug"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/cpsolve/cpsolve/formats"
	"github.com/cpsolve/cpsolve/puzzles"
	"github.com/cpsolve/cpsolve/puzzles/internal/guard"
	"github.com/cpsolve/cpsolve/puzzles/internal/interrupt"
	"github.com/cpsolve/cpsolve/puzzles/internal/plugins"
)

// An app is one run of the command.
type app struct {
	name    string
	plugins []puzzles.Plugin
	input   io.Reader
	console *console
	status  int // set by the subcommand that cobra runs
}

// builtIn returns the subcommands that every command has.
func (a *app) builtIn(args []string) []puzzles.Plugin {
	return slices.Concat(a.generatePlugin(args), a.bookPlugin(), []puzzles.Plugin{a.mergePlugin()})
}

func (a *app) run(ctx context.Context, args []string) int {
	a.plugins = slices.Concat(a.plugins, a.builtIn(args))
	if err := checkPlugins(a.plugins); err != nil {
		return a.fail(err)
	}
	wanted := a.plugins
	if at, plugin := findSubcommand(args, a.plugins); plugin != nil {
		rest := slices.Concat(args[:at], args[at+1:])
		if plugin.Run != nil && plugin.Flags == nil {
			return a.runPlain(ctx, plugin, rest)
		}
		// The other subcommands would only cost time to build.
		wanted, args = []puzzles.Plugin{*plugin}, append([]string{plugin.Name}, rest...)
	}
	root, err := a.rootCommand(wanted)
	if err != nil {
		return a.fail(err)
	}
	if len(args) > 0 && args[0] == wanted[0].Name {
		args = append(args[:1:1], flagsFirst(args[1:], root.Commands()[0].Flags())...)
	}
	root.SetArgs(append([]string{}, args...))
	if command, err := root.ExecuteContextC(ctx); err != nil {
		// Cobra indents its suggestions with tabs, which would be escaped.
		cause := strings.ReplaceAll(strings.TrimSpace(err.Error()), "\n\t", "\n  ")
		return a.fail(fmt.Errorf("%s\nRun '%s --help' for usage", cause, command.CommandPath()))
	}
	return a.status
}

// fail reports bad usage, or a failure that is not one puzzle's.
func (a *app) fail(err error) int {
	a.console.warn(a.console.paint(red, a.name+": "+formats.Describe(err)) + "\n")
	return exitInvalid
}

func checkPlugins(plugins []puzzles.Plugin) error {
	for i, p := range plugins {
		if p.Name == "" || p.Name[0] == '-' || strings.ContainsAny(p.Name, " \t\n") {
			return fmt.Errorf("plug-in %d needs a Name of one word, not %q", i+1, p.Name)
		}
		if p.Name == "help" || p.Name == "completion" ||
			slices.ContainsFunc(plugins[:i], func(other puzzles.Plugin) bool { return other.Name == p.Name }) {
			return fmt.Errorf("two subcommands are called %q", p.Name)
		}
	}
	return nil
}

func (a *app) rootCommand(plugins []puzzles.Plugin) (*cobra.Command, error) {
	root := &cobra.Command{
		Use:           a.name,
		Short:         "Solve puzzles by constraint propagation and search",
		SilenceErrors: true,
		SilenceUsage:  true,
		RunE: func(root *cobra.Command, _ []string) error {
			a.console.warn(root.UsageString())
			a.status = exitInvalid
			return nil
		},
	}
	if len(plugins) > 1 {
		root.Version = version()
	} else {
		root.CompletionOptions.DisableDefaultCmd = true // the one subcommand has been chosen
	}
	root.SetOut(a.console.unbuffered())
	root.SetErr(a.console.messages())
	for _, plugin := range plugins {
		err := guard.Call(func() error {
			command, err := a.subcommand(plugin)
			if err == nil {
				readIntegersAsDecimal(command.Flags())
				command.GroupID = plugin.Group
				root.AddCommand(command)
			}
			return err
		})
		if err != nil {
			return nil, fmt.Errorf("plug-in %s: %w", plugin.Name, err)
		}
	}
	addGroups(root, plugins)
	return root, nil
}

// addGroups heads the list of commands. Where there are groups, puzzles that have none
// make a last one, apart from the tools, which cobra lists as additional commands.
func addGroups(root *cobra.Command, plugins []puzzles.Plugin) {
	add := func(group string) {
		if group != "" && !root.ContainsGroup(group) {
			root.AddGroup(&cobra.Group{ID: group, Title: group + ":"})
		}
	}
	for _, plugin := range plugins {
		add(plugin.Group)
	}
	for _, command := range root.Commands() {
		if solves := command.RunE != nil; solves && command.GroupID == "" && !command.Hidden && root.Groups() != nil {
			command.GroupID = "Other puzzles"
			add(command.GroupID)
		}
	}
}

func version() string {
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		return info.Main.Version
	}
	return "(devel)"
}

func (a *app) subcommand(plugin puzzles.Plugin) (*cobra.Command, error) {
	own := plugins.Declare(&plugin)
	if plugin.Usage == "" && plugin.Read != nil && plugin.Parse == nil {
		plugin.Usage = "[FILE...]"
	}
	command := &cobra.Command{
		Use:                strings.TrimSpace(plugin.Name + " " + plugin.Usage),
		Short:              plugin.Summary,
		Long:               strings.TrimSpace(plugin.Summary + "\n\n" + plugin.Help),
		Hidden:             plugin.Hidden,
		DisableFlagParsing: plugin.Run != nil && plugin.Flags == nil,
	}
	command.Flags().SortFlags = false
	addOwnFlags(own, command.Flags())
	if plugin.Parse != nil {
		command.ValidArgsFunction = cobra.NoFileCompletions
	}
	switch solves := plugin.Read != nil || plugin.Parse != nil; {
	case solves == (plugin.Run != nil):
		return nil, errors.New("it needs Read or Parse, or else Run")
	case solves:
		return command, a.makeSolving(command, &plugin, own)
	}
	command.Run = func(command *cobra.Command, args []string) {
		a.status = a.runPlain(command.Context(), &plugin, args)
	}
	return command, nil
}

// makeSolving gives a command the solving flags, and has it run a batch.
func (a *app) makeSolving(command *cobra.Command, plugin *puzzles.Plugin, own *flag.FlagSet) error {
	o := &options{}
	if err := o.declare(command); err != nil {
		return err
	}
	o.guidance.declare(command.Flags())
	o.declareLater(command.Flags())
	command.RunE = func(command *cobra.Command, args []string) error {
		if err := o.settle(command.Context(), command.Flags(), plugin); err != nil {
			return err
		}
		if o.shards > 0 {
			o.ownFlags = describeFlags(own, command.Flags())
		}
		b := &batch{app: a, plugin: plugin, options: o}
		if err := b.settleGuidance(command.Context(), args); err != nil {
			return err
		}
		if err := b.clearProof(args, command.Flags()); err != nil {
			a.status = a.fail(err)
			return nil
		}
		a.status = b.withdrawProof(b.run(command.Context(), args))
		return nil
	}
	return nil
}

func (a *app) streams(ctx context.Context) puzzles.Streams {
	// Whoever writes the input may be waiting for our answer to what it has sent.
	in := interrupt.Reader(ctx, a.input, func() { _ = a.console.flush() })
	return puzzles.Streams{In: in, Out: a.console.unbuffered(), Err: a.console.messages()}
}

// streamsFor returns the streams with which to read paths, and prompts if that means a terminal.
func (a *app) streamsFor(ctx context.Context, paths []string) puzzles.Streams {
	if len(paths) == 0 && isTerminal(a.input) && isTerminal(a.console.err) {
		a.console.warn("Reading standard input; Ctrl-D ends it.\n")
	}
	return a.streams(ctx)
}

func (a *app) runPlain(ctx context.Context, plugin *puzzles.Plugin, args []string) (status int) {
	err := guard.Call(func() error {
		status = plugin.Run(ctx, args, a.streams(ctx))
		return nil
	})
	if err != nil {
		return a.fail(fmt.Errorf("%s: %w", plugin.Name, err))
	}
	return status
}

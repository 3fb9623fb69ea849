// Package cli makes a command of a list of plug-ins: flags, batches, output,
// help, shell completion and exit status. docs/cli.md is its manual.
package cli

import (
	"context"
	"errors"
	"io"
	"os"
	"os/signal"
	"path/filepath"
	"strings"
	"syscall"
	"time"

	"github.com/cpsolve/cpsolve/formats"
	"github.com/cpsolve/cpsolve/internal/stall"
	"github.com/cpsolve/cpsolve/puzzles"
)

// The exit statuses.
const (
	exitSolved     = 0
	exitUnsolvable = 1
	exitInvalid    = 2
	exitStopped    = 3
	exitNotUnique  = 4
	// exitClosedPipe is what a shell shows for a process that SIGPIPE ended.
	exitClosedPipe = 141
)

// worse returns the status of a batch in which both were earned.
func worse(a, b int) int {
	for _, status := range [...]int{exitInvalid, exitStopped, exitUnsolvable, exitNotUnique} {
		if a == status || b == status {
			return status
		}
	}
	return exitSolved
}

// Main runs the command with the process's arguments and streams, and exits.
// Each plug-in is a subcommand, beside merge, help and completion, and generate
// and book if any plug-in has puzzles for them.
func Main(plugins ...puzzles.Plugin) {
	serveSAT()
	tuneCollector()
	streams := puzzles.Streams{In: os.Stdin, Out: os.Stdout, Err: os.Stderr}
	os.Exit(Run(context.WithValue(untilInterrupted(), inMain{}, true), os.Args, streams, plugins...))
}

// untilInterrupted returns a context that Ctrl-C or SIGTERM ends.
func untilInterrupted() context.Context {
	ctx, cancel := context.WithCancel(context.Background())
	signals := make(chan os.Signal, 4)
	// With SIGPIPE caught, a closed pipe is a failed write, which leaves time to end child processes.
	signal.Notify(signals, os.Interrupt, syscall.SIGTERM, syscall.SIGPIPE)
	go func() {
		for <-signals == syscall.SIGPIPE {
			continue
		}
		cancel()
		// A later signal kills a plug-in that will not stop. It has to be later,
		// since some programs signal both a process and its group.
		time.Sleep(time.Second / 2)
		signal.Reset(os.Interrupt, syscall.SIGTERM)
	}()
	return ctx
}

// Run is [Main] for tests and for programs that go on: it leaves the process's
// signals and settings alone, and returns the exit status. As in os.Args,
// args[0] is the program. Cancelling ctx has the effect of Ctrl-C. After that, or
// a time-out, a write that blocks is left to finish by itself, perhaps after Run returns.
func Run(ctx context.Context, args []string, streams puzzles.Streams, plugins ...puzzles.Plugin) int {
	ctx, hurry, free := stall.WithHurry(ctx)
	defer free()
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	a := &app{name: "cpsolve", plugins: plugins, console: newConsole(streams, hurry, cancel)}
	if len(args) > 0 {
		a.name, args = strings.TrimSuffix(filepath.Base(args[0]), ".exe"), args[1:]
	}
	if streams.In == nil {
		streams.In = strings.NewReader("")
	}
	a.input = streams.In
	status := a.run(ctx, args)
	switch err := a.console.close(); {
	case isClosedPipe(err):
		return exitClosedPipe
	case err != nil:
		a.console.reportFailure(a.name + ": cannot write the output: " + formats.Describe(err))
		status = exitInvalid
	}
	if a.console.stalled() {
		return exitStopped
	}
	return status
}

func isClosedPipe(err error) bool {
	return errors.Is(err, syscall.EPIPE) || errors.Is(err, io.ErrClosedPipe)
}

// Package puzzletest checks a plug-in on a few sample puzzles: that every way
// of searching finds the same answers, that a search can be cancelled, and that
// bad input is an error and never a panic.
package puzzletest

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/cpsolve/cpsolve/puzzles"
	"github.com/cpsolve/cpsolve/puzzles/cli"
	"github.com/cpsolve/cpsolve/puzzles/internal/guard"
	"github.com/cpsolve/cpsolve/puzzles/internal/plugins"
)

// A Sample is one puzzle, or one piece of bad input.
type Sample struct {
	// Input is the text of a file, for the plug-in's Read. Args, if Input is
	// empty and the plug-in has Parse, are the arguments for that.
	Input string
	Args  []string
	// Flags are the plug-in's own, as on the command line.
	Flags []string

	// Solutions is how many the puzzle has. All are found several times, so keep it small.
	Solutions int64
	// Bad says that the plug-in must refuse the sample.
	Bad bool
	// NoSAT leaves out the SAT backend, for a model that does not suit it. A
	// puzzle with a Search of its own never gets that backend.
	NoSAT bool
}

func (s Sample) String() string {
	if s.Input != "" {
		return fmt.Sprintf("%.40q", s.Input)
	}
	return fmt.Sprintf("%q", s.Args)
}

// patience is how long one sample may take before it counts as hung.
var patience = time.Minute

// Check returns an error for each sample on which the plug-in goes wrong. For a good sample:
//
//   - the number of answers is right, they differ, and JSON can hold them;
//   - every solution meets each constraint's Holds;
//   - learning on and off, two workers, shards, counting and the SAT backend agree;
//   - a cancelled search ends with an error, and does not claim to be complete;
//   - the sample, damaged in many small ways, causes no panic.
//
// Each of the plug-in's Examples must also read as one puzzle.
func Check(plugin puzzles.Plugin, samples ...Sample) error {
	if len(samples) == 0 {
		return errors.New("there are no samples")
	}
	var messages bytes.Buffer
	if cli.Run(context.Background(), []string{"puzzletest", plugin.Name, "--help"}, puzzles.Streams{Err: &messages}, plugin) != 0 {
		return errors.New(strings.TrimSpace(messages.String()))
	}
	var errs []error
	for i, sample := range samples {
		if err := watch(func() error { return checkSample(plugin, sample) }); err != nil {
			errs = append(errs, fmt.Errorf("%s, sample %d (%v): %w", plugin.Name, i+1, sample, err))
		}
	}
	for _, example := range plugin.Examples {
		if err := watch(func() error { return checkExample(plugin, example) }); err != nil {
			errs = append(errs, fmt.Errorf("%s, example %q: %w", plugin.Name, example.Title, err))
		}
	}
	return errors.Join(errs...)
}

// watch turns a panic or a hang into an error.
func watch(check func() error) error {
	done := make(chan error, 1)
	go func() { done <- guard.Call(check) }()
	select {
	case err := <-done:
		return err
	case <-time.After(patience):
		return fmt.Errorf("no result after %v: the plug-in hangs or ignores its context, or the sample is too hard", patience)
	}
}

func checkSample(plugin puzzles.Plugin, sample Sample) error {
	list, err := load(plugin, sample)
	switch {
	case sample.Bad && (err == nil || guard.IsPanic(err)):
		return errors.Join(errors.New("bad input must be refused with an error when it is read"), err)
	case sample.Bad:
		return nil
	case err != nil:
		return fmt.Errorf("it was refused: %w", err)
	case len(list) != 1:
		return fmt.Errorf("it was read as %d puzzles, not one", len(list))
	}
	if err := checkAnswers(list[0], sample); err != nil {
		return err
	}
	if err := checkCancelling(list[0], sample.Solutions); err != nil {
		return err
	}
	return checkDamage(plugin, sample)
}

// load reads a sample as the command would, up to the first error.
func load(plugin puzzles.Plugin, sample Sample) (list []puzzles.Puzzle, err error) {
	defer guard.Recover(&err)
	if err := plugins.Declare(&plugin).Parse(sample.Flags); err != nil {
		return nil, err
	}
	if sample.Input == "" && plugin.Parse != nil {
		p, err := plugin.Parse(sample.Args)
		return []puzzles.Puzzle{p}, err
	}
	if plugin.Read == nil {
		panic("the sample has Input, but the plug-in has no Read")
	}
	return readAll(&plugin, sample.Input)
}

func readAll(plugin *puzzles.Plugin, text string) (list []puzzles.Puzzle, fault error) {
	err := plugins.ReadText(plugin, text, func(p puzzles.Puzzle, err error) bool {
		list, fault = append(list, p), err
		return err == nil
	})
	if err = cmp.Or(err, fault); err != nil {
		return nil, err
	}
	return list, nil
}

func checkExample(plugin puzzles.Plugin, example puzzles.Example) error {
	plugins.Declare(&plugin)
	list, err := readAll(&plugin, example.Text)
	if err == nil && len(list) != 1 {
		err = fmt.Errorf("it was read as %d puzzles, not one", len(list))
	}
	return err
}

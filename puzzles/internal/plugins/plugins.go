// Package plugins sets a plug-in up and reads with it, alike for the command, books, the web page and puzzletest.
package plugins

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/cpsolve/cpsolve/formats"
	"github.com/cpsolve/cpsolve/puzzles"
	"github.com/cpsolve/cpsolve/puzzles/internal/guard"
)

// Declare returns a plug-in's own flags, and changes it to obey them once they are set.
func Declare(plugin *puzzles.Plugin) *flag.FlagSet {
	flags := flag.NewFlagSet(plugin.Name, flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	if plugin.Flags != nil {
		plugin.Flags(flags, plugin)
	}
	return flags
}

// Read hands each of a file's puzzles, or its fault, to next until that returns false.
// Its own error is a fault of the file as a whole: a panic, or that it has no puzzle.
func Read(plugin *puzzles.Plugin, file puzzles.File, next func(puzzles.Puzzle, error) bool) (err error) {
	defer guard.Recover(&err)
	err = errors.New("there is no puzzle in the input")
	for p, fault := range plugin.Read(file.Reader, file.Name) {
		if err = nil; p.Start.File == "" {
			p.Start.File = file.Name
		}
		if !next(p, fault) {
			break
		}
	}
	return err
}

// ReadText is [Read] for a text with no name. A plug-in that has only Parse gets its words,
// but for any that the command would take for a flag.
func ReadText(plugin *puzzles.Plugin, text string, next func(puzzles.Puzzle, error) bool) error {
	if plugin.Read != nil {
		return Read(plugin, puzzles.File{Reader: strings.NewReader(text)}, next)
	}
	words := strings.Fields(text)
	if at := slices.IndexFunc(words, func(word string) bool { return strings.HasPrefix(word, "--") }); at >= 0 {
		return fmt.Errorf("%.40q looks like an option, which is set apart from the text", words[at])
	}
	return guard.Call(func() error {
		next(plugin.Parse(words))
		return nil
	})
}

// Faults returns those in an error. One that has none becomes a fault at start.
func Faults(err error, start formats.Position) formats.Faults {
	if faults, ok := errors.AsType[formats.Faults](err); ok {
		return faults
	}
	if fault, ok := errors.AsType[*formats.Fault](err); ok {
		return formats.Faults{fault}
	}
	return formats.Faults{{Position: start, Cause: err.Error()}}
}

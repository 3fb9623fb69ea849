package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"unicode"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/engine/cnf"
	"github.com/cpsolve/cpsolve/engine/sat"
)

// satChildCommand is the hidden subcommand that runs the embedded solver for a parent.
const satChildCommand = "__sat"

// inMain marks the context of a run by [Main]. Only then is the program known
// to have the hidden subcommand: one that calls [Run] may do anything with its arguments.
type inMain struct{}

// serveSAT runs the hidden subcommand and exits, if the arguments ask for it.
func serveSAT() {
	if len(os.Args) != 2 || os.Args[1] != satChildCommand {
		return
	}
	if err := sat.Serve(os.Stdin, os.Stdout); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(exitInvalid)
	}
	os.Exit(exitSolved)
}

// chooseSATSolver returns the solver for --backend sat, which is o.satSolver if that is set.
func (o *options) chooseSATSolver(ctx context.Context) (sat.Solver, error) {
	if o.satSolver != "" {
		words, err := splitCommand(o.satSolver)
		if err != nil {
			return nil, fmt.Errorf("--sat-solver: %w", err)
		}
		return sat.External(words[0], words[1:]...), nil
	}
	if ctx.Value(inMain{}) == nil {
		return sat.Embedded(), nil
	}
	self, err := os.Executable()
	if err != nil {
		return nil, fmt.Errorf("cannot find this program, to run the embedded SAT solver: %w", err)
	}
	return sat.Child(self, satChildCommand), nil
}

// splitCommand splits at spaces that are not in quotes. Nothing else is
// special, so a Windows path keeps its backslashes.
func splitCommand(command string) (words []string, err error) {
	var word strings.Builder
	var quote rune
	inWord := false
	for _, r := range command + " " {
		switch {
		case quote != 0 && r == quote:
			quote = 0
		case quote == 0 && (r == '\'' || r == '"'):
			quote, inWord = r, true
		case quote != 0 || !unicode.IsSpace(r):
			word.WriteRune(r)
			inWord = true
		case inWord:
			words, inWord = append(words, word.String()), false
			word.Reset()
		}
	}
	switch {
	case quote != 0:
		return nil, fmt.Errorf("the quote %c is not closed", quote)
	case len(words) == 0 || words[0] == "":
		return nil, errors.New("the command names no program")
	}
	return words, nil
}

// writeDIMACS writes a model as CNF, for --dimacs.
func writeDIMACS(ctx context.Context, w io.Writer, m *engine.Model) error {
	formula, err := cnf.Compile(ctx, m)
	if err != nil {
		return err
	}
	return formula.WriteDIMACS(w)
}

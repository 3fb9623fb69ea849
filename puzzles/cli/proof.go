package cli

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"iter"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/google/renameio/v2/maybe"
	"github.com/spf13/pflag"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/engine/sat"
	"github.com/cpsolve/cpsolve/formats"
	"github.com/cpsolve/cpsolve/puzzles"
	"github.com/cpsolve/cpsolve/puzzles/internal/verdict"
)

// proofFiles are the formula and the proof that --proof writes.
type proofFiles struct {
	paths   []string // as the user named them; nil without the flag
	targets []string // with links followed
	prover  *sat.Prover
}

func (p *proofFiles) wanted() bool { return p.paths != nil }

func (p *proofFiles) setPrefix(prefix string) error {
	if _, name := filepath.Split(prefix); name == "" || name == "." || name == ".." || prefix[0] == '-' {
		return errors.New("give the start of the two files' names, such as out/puzzle")
	}
	p.paths = []string{prefix + ".cnf", prefix + ".drat"}
	return nil
}

// settleProof checks --proof against the other flags, and sets those that it implies.
func (o *options) settleProof(ctx context.Context, flags *pflag.FlagSet) error {
	for _, name := range []string{"all", "limit", "count", "shard", "dimacs"} {
		if isGiven(flags, name) {
			return fmt.Errorf("--proof cannot be used with --%s", name)
		}
	}
	switch {
	case o.backend.value == "cp":
		return errors.New("--proof cannot be used with --backend cp")
	case o.guidance.wanted():
		return errors.New("--proof cannot be used with --candidates, --steps, --hint or --grade")
	}
	o.unique, o.backend.value = true, "sat"
	solver, err := o.chooseSATSolver(ctx)
	if err == nil {
		o.proof.prover, err = sat.NewProver(solver)
	}
	return err
}

// clearProof checks that the files can be written, and removes any from an
// earlier run, which could be taken for this puzzle's.
func (b *batch) clearProof(args []string, flags *pflag.FlagSet) error {
	if !b.proof.wanted() {
		return nil
	}
	inputs := slices.Clone(args)
	flags.Visit(func(f *pflag.Flag) { inputs = append(inputs, f.Value.String()) }) // a plug-in's flag may name a file
	for _, path := range b.proof.paths {
		target, err := followLinks(path)
		if err == nil {
			err = b.checkProofTarget(target, inputs)
		}
		if err != nil {
			return cannotWrite(path, err)
		}
		b.proof.targets = append(b.proof.targets, target)
	}
	return b.proof.remove()
}

func (b *batch) checkProofTarget(target string, inputs []string) error {
	old, _ := os.Stat(target)
	isOld := func(path string) bool {
		info, err := os.Stat(path)
		return err == nil && os.SameFile(info, old)
	}
	switch {
	case slices.Contains(b.proof.targets, target):
		return errors.New("it is the same file as the formula")
	case old == nil:
	case !old.Mode().IsRegular():
		return errors.New("it is not a regular file")
	case slices.ContainsFunc(inputs, isOld) || isStream(old, b.input):
		return errors.New("it is the input")
	case isStream(old, b.console.out) || isStream(old, b.console.err):
		return errors.New("the output goes there")
	}
	return checkReplaceable(target)
}

func (p *proofFiles) remove() (err error) {
	for i, target := range p.targets {
		if failure := os.Remove(target); !errors.Is(failure, fs.ErrNotExist) {
			err = errors.Join(err, cannotWrite(p.paths[i], failure))
		}
	}
	return err
}

// solveOnly solves the input's one puzzle, once it is known that no other follows.
func (b *batch) solveOnly(ctx context.Context, entries iter.Seq[*entry]) int {
	var only *entry
	for e := range entries {
		switch {
		case only == nil:
			only = new(*e)
		case e.err != nil:
			return b.fail(e.err)
		default:
			return b.fail(fmt.Errorf("--proof is for one puzzle, but there is a second at %s", e.source()))
		}
	}
	if only == nil || b.cutShort {
		return exitStopped
	}
	return b.newSolver().solve(ctx, only, b.console)
}

// prove takes the place of the search where a proof is wanted. The files are
// written last, so that a run that is stopped or killed leaves none.
func (s *solver) prove(ctx context.Context, e *entry, o *outcome) (err error) {
	if e.puzzle.Search != nil {
		return errors.New("--proof cannot be used: this puzzle is not one model of variables and constraints")
	}
	request := s.request
	request.Options = append(slices.Clip(request.Options), engine.WithBackend(s.proof.prover))
	if o.Result, err = puzzles.Solve(ctx, e.puzzle, request); err != nil || s.answerErr != nil {
		return errors.Join(err, s.answerErr)
	}
	if verdict.Of(o.Result, request.Limit) == verdict.Several {
		o.remark("No proof was written, since there is a second solution.")
		return nil
	}
	var formula, proof bytes.Buffer
	if err := s.proof.prover.WriteProof(ctx, &formula, &proof); err != nil {
		return err
	}
	if err := s.explainFailure(ctx, e, o); err != nil {
		return err
	}
	if err := ctx.Err(); err != nil {
		return err
	}
	for i, data := range [][]byte{formula.Bytes(), proof.Bytes()} {
		if err := maybe.WriteFile(s.proof.targets[i], data, 0o666); err != nil {
			return cannotWrite(s.proof.paths[i], err)
		}
	}
	text := "Proof: " + formats.Safe(strings.Join(s.proof.paths, " and "))
	o.Remarks = append(o.Remarks, puzzles.Remark{Text: text, Field: "proof", Data: s.proof.paths})
	return nil
}

// withdrawProof removes what a failed run has written, and returns the exit status.
func (b *batch) withdrawProof(status int) int {
	if status != exitSolved && status != exitUnsolvable {
		if err := b.proof.remove(); err != nil {
			return b.fail(err)
		}
	}
	return status
}

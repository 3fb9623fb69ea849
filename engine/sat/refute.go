package sat

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"github.com/cpsolve/cpsolve/engine/cnf"
	"github.com/cpsolve/cpsolve/engine/internal/dimacs"
	"github.com/cpsolve/cpsolve/engine/sat/internal/process"
)

// A refuter is a solver that can log a proof.
type refuter interface {
	Solver
	// refute solves clauses from scratch, and writes the steps of a DRAT proof
	// that lead up to the empty clause. It fails if they can be satisfied.
	refute(ctx context.Context, booleans int, clauses []cnf.Lit, proof io.Writer) error
}

var errSatisfiable = errors.New("it now finds a solution where it had found none")

func refuterOf(solver Solver) (refuter, error) {
	r, ok := solver.(refuter)
	if e, isExternal := solver.(external); isExternal {
		ok = strings.HasPrefix(strings.ToLower(filepath.Base(e.program)), "cadical")
	}
	if !ok {
		return nil, fmt.Errorf("cannot get a proof from %s: use the embedded solver or cadical", describe(solver))
	}
	return r, nil
}

func (embedded) refute(ctx context.Context, booleans int, clauses []cnf.Lit, proof io.Writer) error {
	out := bufio.NewWriter(proof)
	satisfiable, err := solveAndLog(ctx, booleans, clauses, out)
	if err == nil && satisfiable {
		return errSatisfiable
	}
	return errors.Join(err, out.Flush())
}

// solveAndLog writes each clause that gophersat learns, but for the empty one,
// which it leaves out if unit propagation alone refutes the formula.
func solveAndLog(ctx context.Context, booleans int, clauses []cnf.Lit, out *bufio.Writer) (satisfiable bool, err error) {
	learned, logged := make(chan string, 256), make(chan struct{})
	go func() {
		defer close(logged)
		for clause := range learned {
			if clause != "0" {
				_, _ = out.WriteString(clause + "\n") // Flush repeats the error
			}
		}
	}()
	session := embeddedSession{ctx: ctx, booleans: booleans, learned: learned}
	_, satisfiable, err = session.Solve(clauses)
	close(learned)
	<-logged
	return satisfiable, err
}

func (c child) refute(ctx context.Context, booleans int, clauses []cnf.Lit, proof io.Writer) error {
	s, err := c.start(ctx, proofGreeting, booleans)
	if err != nil {
		return err
	}
	defer s.Close()
	if err := s.request(clauses); err != nil {
		return err
	}
	verdict, err := dimacs.CopyProof(proof, s.replies)
	switch {
	case err != nil || verdict == dimacs.Unsatisfiable:
		return err
	case verdict == dimacs.Satisfiable:
		return errSatisfiable
	}
	s.Close()
	return fmt.Errorf("its process gave no answer, and ended with %v", s.Wait())
}

// answerWithProof answers a child's one call as a DIMACS solver would.
func answerWithProof(clauses []cnf.Lit, booleans int, output io.Writer) error {
	out := bufio.NewWriterSize(output, 1<<16)
	satisfiable, err := solveAndLog(context.Background(), booleans, clauses, out)
	if err != nil {
		return err
	}
	verdict := dimacs.Unsatisfiable
	if satisfiable {
		verdict = dimacs.Satisfiable
	}
	fmt.Fprintln(out, "s", verdict)
	return out.Flush()
}

// refute has CaDiCaL print its proof on standard output, so that no file is left if it is killed.
func (e external) refute(ctx context.Context, booleans int, clauses []cnf.Lit, proof io.Writer) error {
	p, err := process.Start(ctx, e.program, slices.Concat(e.args, []string{"-q", "--no-binary", "-", "-"}))
	if err != nil {
		return err
	}
	defer p.Close()
	go feed(p, booleans, clauses)
	verdict, err := dimacs.CopyProof(proof, p.Output)
	switch {
	case err != nil:
		return err
	case verdict == dimacs.Satisfiable:
		return errSatisfiable
	}
	return checkAnswer(&dimacs.Answer{Verdict: verdict}, p.Wait())
}

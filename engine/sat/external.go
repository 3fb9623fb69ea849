package sat

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/cpsolve/cpsolve/engine/cnf"
	"github.com/cpsolve/cpsolve/engine/internal/dimacs"
	"github.com/cpsolve/cpsolve/engine/sat/internal/process"
)

// The exit statuses of the SAT competitions.
const (
	exitSatisfiable   = 10
	exitUnsatisfiable = 20
)

// External returns a solver that runs a program, with no shell, once for each
// solution. The program reads DIMACS CNF on standard input. It prints
// "s SATISFIABLE" and "v" lines, or prints "s UNSATISFIABLE" and exits with
// status 20; anything else is an error.
//
// When the search's context ends or this process dies, the program is killed
// with all the processes that it started.
func External(program string, args ...string) Solver {
	return external{program, slices.Clone(args)}
}

type external struct {
	program string
	args    []string
}

func (e external) describe() string { return fmt.Sprintf("the SAT solver %q", e.program) }

func (e external) Start(ctx context.Context, booleans int) (Session, error) {
	return &externalSession{external: e, ctx: ctx, booleans: booleans}, nil
}

type externalSession struct {
	external
	ctx      context.Context
	booleans int
	clauses  []cnf.Lit
}

func (s *externalSession) Solve(clauses []cnf.Lit) (assignment []bool, satisfiable bool, err error) {
	if s.clauses == nil {
		s.clauses = slices.Clip(clauses) // the first call's are many, and often all that there are
	} else {
		s.clauses = append(s.clauses, clauses...)
	}
	p, err := process.Start(s.ctx, s.program, s.args)
	if err != nil {
		return nil, false, fmt.Errorf("cannot run %s: %w", s.describe(), err)
	}
	defer p.Close()
	go feed(p, s.booleans, s.clauses)
	answer, err := dimacs.ReadAnswer(p.Output, s.booleans)
	if err == nil {
		err = checkAnswer(answer, p.Wait())
	}
	if err != nil {
		return nil, false, fmt.Errorf("%s failed: %w", s.describe(), err)
	}
	return answer.Assignment, answer.Verdict == dimacs.Satisfiable, nil
}

func feed(p *process.Process, booleans int, clauses []cnf.Lit) {
	// A solver may answer before it has read everything, so only its answer counts.
	_ = dimacs.Write(p.Input, booleans, clauses)
	p.Input.Close()
}

func (s *externalSession) Close() { s.clauses = nil }

// checkAnswer is strictest with "unsatisfiable", which nothing else can check.
func checkAnswer(a *dimacs.Answer, exit process.Exit) error {
	switch {
	case a.Verdict == dimacs.Satisfiable && (exit.Status == exitSatisfiable || exit.Status == 0):
		if !a.HasValues && len(a.Assignment) > 0 {
			return errors.New(`it printed "s SATISFIABLE" but no "v" line`)
		}
		return nil
	case a.Verdict == dimacs.Unsatisfiable && a.HasValues:
		return errors.New(`it printed "s UNSATISFIABLE" and also a "v" line`)
	case a.Verdict == dimacs.Unsatisfiable && exit.Status == exitUnsatisfiable:
		return nil
	case a.Verdict == dimacs.Unsatisfiable:
		return fmt.Errorf(`it printed "s UNSATISFIABLE", which needs exit status %d, but ended with %v`, exitUnsatisfiable, exit)
	case a.Verdict != "":
		return fmt.Errorf("it printed %.60q and ended with %v", "s "+a.Verdict, exit)
	case a.Stray != "":
		return fmt.Errorf(`it printed %.60q but no "s" line, and ended with %v`, a.Stray, exit)
	}
	return fmt.Errorf(`it printed no "s" line, and ended with %v`, exit)
}

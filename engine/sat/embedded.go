package sat

import (
	"context"
	"fmt"

	gophersat "github.com/crillab/gophersat/solver"

	"github.com/cpsolve/cpsolve/engine/cnf"
)

// Embedded returns gophersat, run in this process. Its solvers share memory,
// so the whole process makes one call at a time, and other code must not use
// gophersat meanwhile. A call cannot be cancelled: a search stops only between
// solutions. [Child] and [External] have neither limit.
func Embedded() Solver { return embedded{} }

type embedded struct{}

// gophersatLock is a channel, so that the wait for it can be cancelled.
var gophersatLock = make(chan struct{}, 1)

func (embedded) Start(ctx context.Context, booleans int) (Session, error) {
	return &embeddedSession{ctx: ctx, booleans: booleans}, nil
}

// An embeddedSession keeps to ParseSliceNb, Solve, Model and AppendClause.
// Gophersat's counting, assumptions and cardinality constraints give wrong answers.
type embeddedSession struct {
	ctx      context.Context
	booleans int
	solver   *gophersat.Solver
	learned  chan string // if set, gets each learned clause as a line of DIMACS
}

func (s *embeddedSession) Solve(clauses []cnf.Lit) (assignment []bool, satisfiable bool, err error) {
	select {
	case gophersatLock <- struct{}{}:
	case <-s.ctx.Done():
		return nil, false, s.ctx.Err()
	}
	defer func() {
		<-gophersatLock
		if cause := recover(); cause != nil {
			err = fmt.Errorf("the embedded SAT solver failed: %v", cause)
		}
	}()
	s.add(splitClauses(clauses))
	switch status := s.solver.Solve(); status {
	case gophersat.Sat:
		return s.solver.Model(), true, nil
	case gophersat.Unsat:
		return nil, false, nil
	default:
		return nil, false, fmt.Errorf("the embedded SAT solver ended with status %v", status)
	}
}

func (s *embeddedSession) add(clauses [][]int) {
	if s.solver == nil {
		s.solver = gophersat.New(gophersat.ParseSliceNb(clauses, s.booleans))
		s.solver.Certified, s.solver.CertChan = s.learned != nil, s.learned
		return
	}
	for _, clause := range clauses {
		lits := make([]gophersat.Lit, len(clause))
		for i, l := range clause {
			lits[i] = gophersat.IntToLit(int32(l))
		}
		s.solver.AppendClause(gophersat.NewClause(lits))
	}
}

func (s *embeddedSession) Close() { s.solver = nil }

func splitClauses(literals []cnf.Lit) (clauses [][]int) {
	all, start := make([]int, len(literals)), 0
	for i, l := range literals {
		if all[i] = int(l); l == 0 {
			clauses, start = append(clauses, all[start:i]), i+1
		}
	}
	return clauses
}

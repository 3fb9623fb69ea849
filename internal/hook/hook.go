// Package hook lets this module call functions of the engine's packages that
// are no part of their API.
//
// The packages that own the functions import this one, so it cannot name their
// types. The owner sets each variable, and a caller asserts its type once, in a
// variable of its own package, so that a mismatch stops every test at its start.
package hook

import (
	"context"
	"io"
)

// Each is the unexported function of that name, whose comment says what it does.
var (
	NewRefuter      any // of package engine
	SkipPresolve    any // of package engine
	WithWorkerShare any // of package engine
	LoopClosure     any // of package constraint
	CompileLazy     any // of package cnf
)

// A LazyChecker checks the candidate solutions of one search against the constraints
// that a formula leaves out. Lit is that of package cnf, and each clause is ended by 0.
type LazyChecker[Lit any] interface {
	// Check returns lemmas that rule out an assignment, or none if it is a solution of the model.
	// The values are what the formula's Decode made of it. After an error the checker is spent.
	Check(ctx context.Context, assignment []bool, values []int) (lemmas [][]Lit, err error)
	// Lemmas returns all that Check has returned, in one list.
	Lemmas() []Lit
	// WriteDIMACS writes the formula, then the lemmas, then the clauses that rule out solutions.
	// Comments before the header say which clauses those are, and what is not encoded in full.
	WriteDIMACS(w io.Writer, exclusions [][]Lit) error
}

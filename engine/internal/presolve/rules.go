package presolve

import "github.com/cpsolve/cpsolve/engine/internal/linearize"

// Rules are how package engine reaches package constraint, which imports it
// and alone knows what the constraints mean. Each constraint that gives the rules
// something to go on returns them from a method Presolver, and the engine asks
// the first that it finds. The type parameters are the engine's types of those names.
type Rules[Model, Constraint, Lit any] interface {
	// Simplify moves into the task's variables what they can hold, and rewrites its
	// constraints to suit. It reports false if it gives up, and the task is then void.
	Simplify(m Model, task *Task[Constraint, Lit]) bool
	// Implied returns further constraints that all of m's solutions meet.
	Implied(m Model) []Constraint
	// Linearize writes linear rows that all of m's solutions meet.
	Linearize(m Model, b *linearize.Builder, decode func(Lit) Literal)
	// MostlyLinear reports whether m is largely made of sums, so that a relaxation may refute it.
	MostlyLinear(m Model) bool
}

// A Task is a model to simplify.
type Task[Constraint, Lit any] struct {
	*Variables
	// Constraints keep their places, and are nil once removed. New ones go at the end.
	Constraints []Constraint
	// Decode shows the inside of one of the engine's literals.
	Decode  func(Lit) Literal
	Stopped func() bool
}

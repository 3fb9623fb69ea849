// Package form lets a built-in constraint tell package engine how it reads and
// how it is written as FlatZinc. Engine imports this package, so its types
// appear here as type parameters.
package form

// A Form is all that a model needs to print and to write one constraint. Any of
// the functions may be nil: Parts stands in for the other two, and a table of
// the constraint's solutions for all three.
//
// Helper variables must follow from the model's own, so that a solver that lists
// all solutions finds none twice.
type Form[Model, Var, Lit, Constraint any] struct {
	Text Text
	// Post writes what makes the constraint hold.
	Post func(Writer[Model, Var, Lit, Constraint])
	// Truth returns a literal that is true exactly when the constraint holds.
	Truth func(Writer[Model, Var, Lit, Constraint]) Lit
	// Parts returns simpler constraints that together mean the same. They may
	// end up under a flag, so whatever else it writes must rule out nothing.
	Parts func(Writer[Model, Var, Lit, Constraint]) []Constraint
}

// A Text is a format with a %v for each argument. Variables, literals,
// constraints and texts print by the model's names, and slices as lists without brackets.
type Text struct {
	Format string
	Args   []any
}

// A Writer collects FlatZinc. An argument is an int, a [Set], a variable (as an
// integer), a literal (as a Boolean), a slice of ints, variables or literals, or [BySign].
type Writer[Model, Var, Lit, Constraint any] interface {
	// Model has the variables, and takes helpers and the constraints that define them.
	Model() Model
	// Call writes a constraint.
	Call(name string, args ...any)
	// Define gives MiniZinc an item that it needs to understand a call.
	Define(item string)
	// Reify writes the reified form of a built-in, and returns its Boolean.
	Reify(name string, args ...any) Lit
	// Post writes that all the constraints hold.
	Post(constraints ...Constraint)
	// Truth returns a literal that is true exactly when all the constraints hold.
	Truth(constraints ...Constraint) Lit
	// Indicator returns a variable that is 1 if the literal is true, and else 0.
	Indicator(Lit) Var
	// Table writes that the variables take one of the rows, which are laid end to end.
	Table(vars []Var, rows []int)
	// Refuse says why the constraint cannot be written.
	Refuse(reason string)
}

// A Set is written as a set of integers.
type Set []int

// BySign is written as two arrays of Booleans, as bool_clause wants them: the plain and the negated.
type BySign[Lit any] []Lit

// A Term is a literal in a sum. It prints in brackets unless it is a mere name.
type Term[Lit any] struct{ Lit Lit }

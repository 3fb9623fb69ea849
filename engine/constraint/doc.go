// Package constraint has the built-in constraints for package engine.
//
// Each function returns a constraint to give to Model.Add, which reports any
// misuse. The functions copy their slices. A variable may occur more than once
// in any constraint. All of them explain their prunings, so that the search can
// learn. Their propagators use nothing of the engine that your own cannot, but
// presolve and the linear relaxation understand only these constraints.
package constraint

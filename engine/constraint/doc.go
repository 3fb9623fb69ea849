// Package constraint has the built-in constraints for package engine.
//
// Each function returns a constraint to give to Model.Add, which reports any
// misuse. The functions copy their slices. A variable may occur more than once
// in any constraint. All of them explain their prunings, so that the search
// can learn, and use nothing of the engine that your own constraints cannot.
package constraint

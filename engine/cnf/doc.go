// Package cnf compiles a model to a Boolean formula in conjunctive normal form,
// with one Boolean for each value of each variable. Package sat solves such formulas.
//
// A constraint needs no code for this: [Compile] lists the rows that it allows,
// if they are not too many. One that is an [Encoder] writes its own clauses
// instead, as the built-in constraints do. Package sat checks a constraint that
// is too large for either on each candidate solution. docs/sat.md states the caps.
package cnf

// Package effort adds up the work of several searches for one puzzle.
package effort

import "github.com/cpsolve/cpsolve/engine"

// Add returns total with the work and the time of r added. What total says of solutions stays.
func Add(total, r engine.Report) engine.Report {
	total.Nodes += r.Nodes
	total.Failures += r.Failures
	total.Propagations += r.Propagations
	total.Restarts += r.Restarts
	total.Learned += r.Learned
	total.Setup += r.Setup
	total.Search += r.Search
	return total
}

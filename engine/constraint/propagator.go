package constraint

import "github.com/cpsolve/cpsolve/engine"

// newPropagator is &p, in memory that a batch of searches shares.
func newPropagator[T any](setup *engine.Setup, p T) *T {
	place := &engine.Make[T](setup, 1)[0]
	*place = p
	return place
}

// costOfScan makes a propagator that reads all of many variables wait until the short ones have moved their bounds.
func costOfScan(vars int) engine.Cost {
	if vars > 3 {
		return engine.Moderate
	}
	return engine.Cheap
}

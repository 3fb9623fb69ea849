package cli

import (
	"context"
	"errors"
	"io"

	"github.com/cpsolve/cpsolve/engine"
)

var errNoSAT = errors.New("this build has no SAT backend")

// satBackend returns the backend for --backend sat, with o.satSolver if that is set.
func (o *options) satBackend() (engine.Backend, error) { return nil, errNoSAT }

// writeDIMACS writes a model as CNF, for --dimacs.
func writeDIMACS(_ context.Context, _ io.Writer, _ *engine.Model) error { return errNoSAT }

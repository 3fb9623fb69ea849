package engine

import "github.com/cpsolve/cpsolve/internal/hook"

func init() {
	hook.NewRefuter, hook.SkipPresolve, hook.WithWorkerShare = newRefuter, skipPresolve, withWorkerShare
}

package fzn

import (
	"math"
	"strconv"

	"github.com/cpsolve/cpsolve/formats/flatzinc"
	"github.com/cpsolve/cpsolve/internal/intmath"
)

// longestRun is more conflicts than a search will meet.
const longestRun = math.MaxInt32

// runLengths returns the conflicts before each restart, or nil if a is no restart annotation.
func (l *loader) runLengths(a flatzinc.Expr) func(run int) int {
	var growth func(run int) float64
	switch args := a.Items; {
	case a.Text == "restart_none":
		return func(int) int { return math.MaxInt }
	case a.Text == "restart_constant" && len(args) == 1:
		growth = func(int) float64 { return 1 }
	case a.Text == "restart_linear" && len(args) == 1:
		growth = func(run int) float64 { return float64(run) }
	case a.Text == "restart_luby" && len(args) == 1:
		growth = func(run int) float64 { return float64(intmath.Luby(uint(run))) }
	case a.Text == "restart_geometric" && len(args) == 2:
		base := float64(args[0].Int)
		if args[0].Kind == flatzinc.Float {
			base, _ = strconv.ParseFloat(args[0].Text, 64)
		}
		growth = func(run int) float64 { return math.Pow(max(base, 1), float64(run-1)) }
	default:
		return nil
	}
	scale := float64(max(l.integer(l.scalar(a.Items[len(a.Items)-1])), 1))
	return func(run int) int { return int(min(scale*growth(run), longestRun)) }
}

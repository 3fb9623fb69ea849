package guide

import (
	"context"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/formats"
	"github.com/cpsolve/cpsolve/puzzles/diagram"
)

// A Repair is a change that the puzzle offered, and that gives it a solution. It is its own data for JSON.
type Repair struct {
	Text string `json:"text"`
	// Cells names the cells that it changes, and Clue the clue that should have them.
	Cells []string `json:"cells"`
	Clue  string   `json:"clue,omitempty"`
	// Unique says that the changed puzzle has exactly one solution.
	Unique bool `json:"unique"`

	cells []diagram.Cell
}

// The effort for repairs is counted in tries and in the searches' failures, so that it does not depend on time.
const (
	maxRepairs, maxTries          = 8, 400
	maxFailuresInTry, maxFailures = 10_000, 100_000
)

// findRepairs returns those that give exactly one solution, or else those that give any.
func (g *Guide) findRepairs(ctx context.Context, conflict []string) []Repair {
	if g.repairs == nil {
		return []Repair{}
	}
	unique, others := []Repair{}, []Repair{}
	tries, effort := 0, int64(0)
	for offer := range g.repairs(conflict) {
		if tries++; tries > maxTries || effort > maxFailures || len(unique) == maxRepairs || ctx.Err() != nil {
			break
		}
		solutions, failures := countBriefly(ctx, offer.Model())
		effort += failures
		r := Repair{Text: formats.Safe(offer.Text), Cells: []string{}, Clue: offer.Clue, Unique: solutions == 1, cells: offer.Cells}
		for _, cell := range offer.Cells {
			r.Cells = append(r.Cells, cell.String())
		}
		if r.Unique {
			unique = append(unique, r)
		} else if solutions > 1 && len(others) < maxRepairs {
			others = append(others, r)
		}
	}
	if len(unique) > 0 {
		return unique
	}
	return others
}

// countBriefly counts up to two solutions, and gives 0 if that takes too many failures.
func countBriefly(ctx context.Context, m *engine.Model) (solutions int, failures int64) {
	ctx, giveUp := context.WithCancel(ctx)
	defer giveUp()
	watch := engine.WithSteadyProgress(func(r engine.Report) {
		if failures = r.Failures; failures > maxFailuresInTry {
			giveUp()
		}
	})
	for _, err := range engine.Solve(ctx, m, engine.WithLimit(2), engine.WithWorkers(1), watch) {
		if solutions++; err != nil {
			return 0, failures
		}
	}
	if ctx.Err() != nil {
		return 0, failures
	}
	return solutions, failures
}

func repairsText(repairs []Repair) (text string) {
	switch one, unique := len(repairs) == 1, repairs[0].Unique; {
	case one && unique:
		text = "A likely slip, since this change gives exactly one solution:"
	case unique:
		text = "Likely slips, since each of these changes gives exactly one solution:"
	case one:
		text = "A possible slip, though this change gives several solutions:"
	default:
		text = "Possible slips, though each of these changes gives several solutions:"
	}
	for _, r := range repairs {
		text += "\n  " + r.Text
	}
	return text
}

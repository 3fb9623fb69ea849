// Package guide answers what a player or a setter asks about a puzzle of any
// plug-in: its grade, its steps, the next hint, what each entry can be, why
// there is no solution, and where two solutions differ.
//
// The entries of a puzzle are what the player fills in. A *board.Board lists
// them, and those of a *grid.Grid are its cells. With any other view they are the
// model's projected variables, or else its named ones, and there is no picture.
package guide

import (
	"context"
	"errors"
	"iter"
	"slices"
	"time"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/puzzles"
	"github.com/cpsolve/cpsolve/puzzles/board"
	"github.com/cpsolve/cpsolve/puzzles/diagram"
	"github.com/cpsolve/cpsolve/puzzles/grid"
	"github.com/cpsolve/cpsolve/puzzles/internal/effort"
	"github.com/cpsolve/cpsolve/puzzles/internal/verdict"
	"github.com/cpsolve/cpsolve/puzzles/steps"
)

var (
	// ErrNoModel is the error for a puzzle that has a Search in place of Rules.
	ErrNoModel = errors.New("this puzzle is not one model of variables and constraints")
	// ErrNoEntries is the error for a puzzle that does not say what the player fills in.
	ErrNoEntries = errors.New("this puzzle has no board, and its model neither names nor projects the variables that a player fills in")
	// ErrSolvable is the error for explaining a puzzle that has a solution.
	ErrSolvable = errors.New("the puzzle has a solution, so no clues conflict")
)

// A Guide answers questions about one puzzle, which it solves only once. Use it
// from one goroutine. A method that ctx stops returns ctx's error.
type Guide struct {
	model   *engine.Model
	view    puzzles.View
	board   *playfield   // nil if the view has no picture
	vars    []engine.Var // by entry
	options []engine.Option
	repairs func(conflict []string) iter.Seq[puzzles.Repair]

	solutions []engine.Solution
	report    engine.Report
	solved    bool
	reasoner  *steps.Reasoner
}

// New builds the puzzle's model. The options go to every search.
func New(p puzzles.Puzzle, options ...engine.Option) (*Guide, error) {
	if p.Search != nil || p.Rules == nil {
		return nil, ErrNoModel
	}
	g, start := &Guide{options: slices.Clip(options), repairs: p.Repairs}, time.Now()
	if g.model, g.view = p.Rules(); g.model == nil || g.view == nil {
		return nil, errors.New("the puzzle's Rules returned no model or no view")
	}
	g.report.Setup = time.Since(start)
	switch view := g.view.(type) {
	case *board.Board:
		g.board = fieldOfBoard(view)
	case *grid.Grid:
		g.board = fieldOfGrid(view, g.model)
	default:
		g.vars = playersVars(g.model)
		return g, nil
	}
	for _, e := range g.board.Entries() {
		g.vars = append(g.vars, e.Var)
	}
	return g, nil
}

func playersVars(m *engine.Model) []engine.Var {
	vars := m.Projection()
	if len(vars) < len(m.Vars()) {
		return vars
	}
	return slices.DeleteFunc(vars, func(x engine.Var) bool { return !isNamed(m, x) })
}

// Entries returns the name of each entry, such as "r1c2". Lists of values are in this order.
func (g *Guide) Entries() []string {
	names := make([]string, len(g.vars))
	for i, x := range g.vars {
		if g.board != nil {
			names[i] = g.board.Entries()[i].Name()
		} else {
			names[i] = g.model.VarName(x)
		}
	}
	return names
}

// Solutions returns none, one or two of the puzzle's solutions. Fewer than two, with no error, are all that there are.
func (g *Guide) Solutions(ctx context.Context) ([]puzzles.Answer, error) {
	err := g.solve(ctx)
	answers := make([]puzzles.Answer, len(g.solutions))
	for i, s := range g.solutions {
		answers[i] = g.view.Show(s)
	}
	return answers, err
}

func (g *Guide) solve(ctx context.Context) (err error) {
	switch {
	case g.solved:
		return nil
	case g.board == nil && len(g.vars) == 0:
		return ErrNoEntries
	case g.model.HasObjective():
		return errors.New("this puzzle asks for a best solution, so its solutions cannot be proved unique")
	}
	var report engine.Report
	g.solutions = nil
	for solution, failure := range engine.Solve(ctx, g.model, append(g.options, engine.WithLimit(verdict.UniqueLimit), engine.WithReport(&report))...) {
		if err = failure; err == nil {
			g.solutions = append(g.solutions, solution)
		}
	}
	g.report = effort.Add(g.report, report)
	g.report.Solutions, g.report.Complete, g.solved = report.Solutions, report.Complete, err == nil
	return err
}

// Report describes the search of [Guide.Solutions]. Its work includes that of [Guide.Candidates].
func (g *Guide) Report() engine.Report { return g.report }

// Advice is the part of a result that is for a person.
type Advice struct {
	// Text has no final newline.
	Text string
	// Diagram is nil for a puzzle that has no picture.
	Diagram *diagram.Diagram
	// Legend goes under the diagram's text, and says what its highlights are. If it
	// is empty, the diagram shows nothing that a reader of Text needs.
	Legend string
}

// Diagram returns the puzzle's picture, or nil if it has none. Values has a
// value or [board.Unknown] for each entry, or is nil for the blank puzzle.
func (g *Guide) Diagram(values []int) *diagram.Diagram {
	if g.board == nil {
		return nil
	}
	return g.board.Diagram(values)
}

// advise returns the text, and a picture of the values in which some entries are highlighted.
func (g *Guide) advise(text string, values, highlighted []int, legend string) Advice {
	if g.board == nil {
		return Advice{Text: text}
	}
	return Advice{text, highlight(g.board, values, highlighted), legend}
}

func highlight(b *playfield, values, entries []int) *diagram.Diagram {
	d := b.Diagram(values)
	for _, i := range entries {
		d.Highlight(b.Entries()[i].Cell, b.Entries()[i].To)
	}
	return d
}

func (g *Guide) unknowns() []int { return slices.Repeat([]int{board.Unknown}, len(g.vars)) }

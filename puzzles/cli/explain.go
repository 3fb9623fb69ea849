package cli

import (
	"context"
	"errors"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/puzzles"
	"github.com/cpsolve/cpsolve/puzzles/guide"
	"github.com/cpsolve/cpsolve/puzzles/internal/guard"
	"github.com/cpsolve/cpsolve/puzzles/internal/verdict"
)

// explainFailure adds to a result with no solution why there is none, or how to find out.
func (s *solver) explainFailure(ctx context.Context, e *entry, o *outcome) (err error) {
	mention := s.format.value == "text" && s.question != askCount
	if verdict.Of(o.Result, s.limit) != verdict.None || s.shards > 0 || !s.explain && !mention {
		return nil
	}
	defer guard.Recover(&err)
	g, err := guide.New(e.puzzle, s.request.Options...)
	if err != nil && !errors.Is(err, guide.ErrNoModel) {
		return err
	}
	switch named := g != nil && g.HasClues(); {
	case named && s.explain:
		return s.blame(ctx, g, o)
	case named:
		o.remark("Run with --explain to see which clues conflict.")
	case s.explain:
		o.addConflict(engine.Conflict{Complete: true})
		o.remark("This puzzle has no named clues to blame.")
	}
	return nil
}

// blame leaves the status as it is if the time runs out: that there is no solution has been proved.
func (s *solver) blame(ctx context.Context, g *guide.Guide, o *outcome) error {
	e, err := g.Explain(ctx)
	if e == nil {
		return err
	}
	o.addConflict(e.Conflict)
	o.Remarks = append(o.Remarks, puzzles.Remark{Field: "repairs", Data: e.Repairs})
	s.show(o, e.Advice, "", nil)
	o.remark(e.Typos)
	return nil
}

func (o *outcome) addConflict(c engine.Conflict) {
	o.Remarks = append(o.Remarks, []puzzles.Remark{
		{Field: "conflict", Data: c.Clues}, {Field: "suspects", Data: c.Suspects}, {Field: "minimal", Data: c.Complete},
	}...)
}

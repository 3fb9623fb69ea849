package engine

import (
	"context"
	"slices"
)

// A series is many searches that answer one question, and that the caller sees as one.
type series struct {
	solver  *Solver
	ctx     context.Context
	options []Option
	wanted  settings
	total   Report
	latest  Report
	failed  bool
}

func (s *Solver) newSeries(ctx context.Context, options []Option) series {
	q := series{solver: s, ctx: ctx, options: slices.Clip(options)}
	for _, option := range slices.Concat(s.options, options) {
		option(&q.wanted)
	}
	return q
}

func (q *series) search(yield func([]int) bool, options ...Option) (int64, error) {
	count, err := q.solver.search(q.ctx, append(slices.Concat(q.options, options), func(s *settings) {
		s.shard, s.shards, s.satisfy, s.report = 0, 0, true, &q.latest
		if s.progress != nil {
			s.progress = func(r Report) { q.wanted.progress(q.total.plus(r)) }
		}
	}), yield)
	q.total, q.failed = q.total.plus(q.latest), err != nil
	return count, err
}

func (q *series) end() {
	if q.total.Complete = !q.failed; q.wanted.report != nil {
		*q.wanted.report = q.total
	}
}

// plus adds the work and the solutions of another search.
func (r Report) plus(other Report) Report {
	r.Solutions, r.Nodes, r.Failures = r.Solutions+other.Solutions, r.Nodes+other.Nodes, r.Failures+other.Failures
	r.Propagations, r.Restarts, r.Learned = r.Propagations+other.Propagations, r.Restarts+other.Restarts, r.Learned+other.Learned
	r.Setup, r.Search = r.Setup+other.Setup, r.Search+other.Search
	return r
}

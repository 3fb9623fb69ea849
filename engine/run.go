package engine

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"sync"
	"time"

	"github.com/cpsolve/cpsolve/engine/internal/core"
	"github.com/cpsolve/cpsolve/engine/internal/portfolio"
	"github.com/cpsolve/cpsolve/engine/internal/search"
)

const (
	maxShards = 1 << 20
	// maxTwoStores is the most variables and constraints for which plain search gets a store beside that of learning.
	maxTwoStores = 50_000
	// fewSolutions is the most that a model that looks ahead finds by learning alone.
	fewSolutions = 8
)

// A run is one call of a search. It turns a model and options into a job, and the job's result into a report.
type run struct {
	settings
	job     portfolio.Job
	ctx     context.Context
	model   *Model
	start   time.Time
	sampled *sync.Map // see Report.Sampled
	solver  *Solver   // if its workers serve
	ranking
}

// A searcher is behind every way to solve. It returns the number of solutions.
type searcher func(ctx context.Context, options []Option, yield func([]int) bool) (int64, error)

func (m *Model) search(ctx context.Context, options []Option, yield func([]int) bool) (int64, error) {
	return newRun(ctx, m, options).do(yield)
}

func newRun(ctx context.Context, m *Model, options []Option) *run {
	r := &run{ctx: ctx, model: m, start: time.Now()}
	r.workers, r.tuning = 1, search.UsualTuning()
	for _, option := range options {
		option(&r.settings)
	}
	return r
}

func (r *run) do(yield func([]int) bool) (int64, error) {
	err := r.check()
	if err == nil {
		r.gatherHint()
		yield, err = r.expand(r.simplify(yield))
	}
	if err == nil {
		err = r.runRanks(yield)
	}
	if r.report != nil {
		*r.report = r.snapshot()
	}
	return r.earlier.Solutions + r.job.Solutions, err
}

func (r *run) runJob(yield func([]int) bool) error {
	r.describe(yield)
	r.job.Interrupt.Follow(r.ctx)
	defer r.job.Interrupt.Release()
	if r.backend != nil {
		return r.runBackend()
	}
	return r.job.Run()
}

func (r *run) check() error {
	m := r.model
	switch {
	case m == nil || m.id == 0:
		return errors.New("invalid model: make it with NewModel")
	case m.err != nil:
		return m.err
	case m.sequence != nil && m.sequence.open && len(m.domains.List)+len(m.constraints) > 0:
		return fmt.Errorf("invalid model: %w", errOpenSequence)
	case r.limit < 0 || r.workers < 1 || r.learning > LearningOff:
		return fmt.Errorf("invalid option: limit %d, workers %d, learning %d", r.limit, r.workers, r.learning)
	case r.gap < 0 || math.IsNaN(r.gap) || math.IsInf(r.gap, 0):
		return fmt.Errorf("invalid option: gap %v", r.gap)
	case (r.shard != 0 || r.shards != 0) && (r.shard < 1 || r.shard > r.shards || r.shards > maxShards):
		return fmt.Errorf("there is no shard %d of %d: they count from 1, and there are at most %d", r.shard, r.shards, maxShards)
	case r.shards > 0 && m.HasObjective():
		return errors.New("a model with an objective cannot be split into shards")
	}
	for _, l := range r.assumptions {
		if err := m.checkVars(l.x); err != nil {
			return fmt.Errorf("assumption %v: %w", l, err)
		}
	}
	for _, l := range r.hint {
		if err := m.checkVars(l.x); err != nil {
			return fmt.Errorf("hint %v: %w", l, err)
		}
	}
	return r.ctx.Err()
}

// describe fills in the job.
func (r *run) describe(yield func([]int) bool) {
	j, m := &r.job, r.model
	if r.audit {
		r.learning, r.sampled = LearningOn, cmp.Or(r.sampled, new(sync.Map))
	}
	j.Source, j.Domains, j.Phases, j.Fixed = r, &m.domains, m.phases, m.fixedSearch
	if j.Optimizing = m.HasObjective() && !r.satisfy; j.Optimizing {
		j.Cost = m.objectives[r.rank].signed
	}
	if r.solver != nil {
		j.Lasting, j.Kept, j.Facts = true, &r.solver.workers, r.solver.facts
	}
	j.Unit, j.Seed, j.Tuning, j.Threads, j.Limit, j.Yield = 1, r.seed, r.tuning, r.workers, r.limit-min(r.limit, r.earlier.Solutions), yield
	j.Share, j.Gap, j.PlainFirst = r.share, r.gap, r.plainFirst
	j.Single, j.Shard, j.Shards, j.MayLearn = r.limit == 1, r.shard, r.shards, r.learning != LearningOff
	j.MayBePlain = r.learning == LearningOff || r.learning == LearningAuto && len(m.domains.List)+len(m.constraints) <= maxTwoStores
	// Plain search is still the faster way through very many solutions.
	j.LooksAhead = m.looksAhead && j.MayLearn && !j.Fixed && !j.Optimizing && !j.Lasting
	j.MayBePlain = j.MayBePlain && (!j.LooksAhead || r.limit == 0 || r.limit > fewSolutions)
	for _, l := range slices.Concat(r.assumptions, r.settled) {
		j.Assumptions = append(j.Assumptions, m.domains.Compare(l.x.index, l.op, l.value))
	}
	r.describeHint()
	if r.runLength != nil {
		j.RunLength = func(run int) int64 { return int64(r.runLength(run)) }
		// Plain search would take its turns with no restarts.
		j.MayBePlain = j.MayBePlain && (!j.MayLearn || !j.Fixed || !j.RestartsPhases())
	}
	if m.projection != nil && !j.Optimizing && r.sought == nil {
		helpers := core.Extend(nil, len(m.domains.List), true)
		for _, x := range m.projection {
			helpers[x.index] = false
		}
		// A variable with one value is no helper, and a search without helpers is faster.
		for v := range m.domains.List {
			helpers[v] = helpers[v] && m.domains.List[v].Lo < m.domains.List[v].Hi
		}
		if slices.Contains(helpers, true) {
			j.Projection, j.Helpers = indexes(m.projection), helpers
		}
	}
	if yield == nil && r.limit == 0 && r.shards == 0 && r.backend == nil && len(r.assumptions) == 0 && j.Helpers == nil {
		j.Symmetries = m.usableSymmetries()
	}
	if r.progress != nil {
		j.Progress, j.Steady = func() { r.progress(r.snapshot()) }, r.steady
	}
}

// NewWorker implements [portfolio.Source].
func (r *run) NewWorker(learns bool) *search.Worker {
	h := newHost(r.model, learns)
	if r.audit && learns {
		h.startAudit(func(constraint string) { r.sampled.Store(constraint, nil) })
	}
	return &h.worker
}

// NewWalk implements [portfolio.Source].
func (r *run) NewWalk() *search.Walk {
	if !r.model.onlySequence() || len(r.assumptions)+len(r.hint) > 0 {
		return nil
	}
	return r.model.sequence.newWalk(&r.job.Problem)
}

// Fingerprint implements [portfolio.Source].
func (r *run) Fingerprint() []byte { return r.model.fingerprint() }

func (r *run) snapshot() Report {
	j, counts := &r.job, r.job.Counts()
	report := Report{
		Solutions: j.Solutions, Complete: j.Complete, Problem: j.Hash, Nodes: counts.Nodes, Failures: counts.Failures,
		Propagations: counts.Propagations, Restarts: counts.Restarts, Learned: counts.Learned,
	}
	if !j.Ready.IsZero() {
		report.Setup = j.Ready.Sub(r.start)
	}
	if r.rank > 0 {
		report.Setup = 0
		report = report.plus(r.earlier)
	}
	report.Search = time.Since(r.start) - report.Setup
	r.reportObjective(&report)
	if j.Complete && report.Solutions == 0 && !j.FailedKnown {
		report.FailedAssumptions = r.assumptions
	} else if j.Complete && report.Solutions == 0 {
		for _, place := range j.Failed {
			report.FailedAssumptions = append(report.FailedAssumptions, r.assumptions[place])
		}
	}
	if r.sampled != nil {
		r.sampled.Range(func(constraint, _ any) bool {
			report.Sampled = append(report.Sampled, constraint.(string))
			return true
		})
		slices.Sort(report.Sampled)
	}
	return report
}

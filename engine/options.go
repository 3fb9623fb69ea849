package engine

import (
	"context"
	"iter"
	"time"

	"github.com/cpsolve/cpsolve/engine/internal/search"
)

// An Option changes how one search runs.
type Option func(*settings)

type settings struct {
	limit       int64
	workers     int
	share       func() int
	learning    Learning
	seed        uint64
	assumptions []Lit
	shard       int
	shards      int
	backend     Backend
	report      *Report
	progress    func(Report)
	steady      bool // progress is due at every pause
	audit       bool
	simplifies  *bool // nil leaves it to the model
	satisfy     bool  // any solution will do, whatever the objective
	gap         float64
	runLength   func(run int) int
	tuning      search.Tuning

	hint          []Lit
	hintSolutions []Solution
	plainFirst    bool
	sought        []uint64 // see search.Problem
	preferred     []Lit    // values to try first, in the search's own order of variables
}

// WithLimit ends the search after n solutions. 0, the default, is no limit.
func WithLimit(n int64) Option { return func(s *settings) { s.limit = n } }

// WithGap ends the search, with no error, at a solution that is close enough to the best: one with
// |Objective − Bound| ≤ relative × |Objective|, as in the [Report]. So 0.02 is 2%, for either sign,
// and an objective of 0 has to be proved best. The report is Complete only with such a proof.
// With ranked objectives, the first that gets so close without a proof ends the whole search.
func WithGap(relative float64) Option { return func(s *settings) { s.gap = relative } }

// WithRestarts says after how many conflicts each run, from 1, of a search by the phases of
// [Model.Branch] ends in a restart. With [Model.FixSearch] it restarts only if some phase is [Random] or
// [FailureWeighted], since it would otherwise choose the same again. It needs learning. Any worker may call conflicts.
func WithRestarts(conflicts func(run int) int) Option {
	return func(s *settings) { s.runLength = conflicts }
}

// WithWorkers lets a search use n threads; the default is 1. An easy search
// stays on one. A longer one splits the work if it wants many solutions, and
// otherwise races workers that search differently. Which solutions come first
// may then vary from run to run, unless the model fixes their order.
func WithWorkers(n int) Option { return func(s *settings) { s.workers = n } }

// withWorkerShare is for searches that share a machine. A long search asks share
// from time to time how many of its [WithWorkers] it may use by now, and calls in more when that grows.
func withWorkerShare(share func() int) Option { return func(s *settings) { s.share = share } }

// Learning says when a search learns clauses from its conflicts.
type Learning uint8

// The ways of learning. They differ in speed and in which solution comes first, never in the solutions.
const (
	LearningAuto Learning = iota // taking turns with plain search, by their progress; the default
	LearningOn
	LearningOff
)

// WithLearning forces learning on or off.
func WithLearning(l Learning) Option { return func(s *settings) { s.learning = l } }

// WithSeed sets the search's randomness. On one thread, one seed gives one result.
func WithSeed(seed uint64) Option { return func(s *settings) { s.seed = seed } }

// WithAssumptions allows only solutions in which all of lits are true. If there
// is none, [Report.FailedAssumptions] says which are to blame.
func WithAssumptions(lits ...Lit) Option {
	return func(s *settings) { s.assumptions = append(s.assumptions, lits...) }
}

// WithShard searches only part `index`, from 1, of `of` parts. The split
// depends on the model alone, so the parts can run anywhere; their solutions
// are disjoint and add up to the whole.
func WithShard(index, of int) Option { return func(s *settings) { s.shard, s.shards = index, of } }

// WithBackend hands the search to b in place of the engine's own.
func WithBackend(b Backend) Option { return func(s *settings) { s.backend = b } }

// WithReport has the search fill in r when it ends, for whatever reason.
func WithReport(r *Report) Option { return func(s *settings) { s.report = r } }

// WithProgress calls f about ten times a second during a search, with the figures so far.
func WithProgress(f func(Report)) Option { return func(s *settings) { s.progress = f } }

// WithSteadyProgress is like [WithProgress], but calls f after each slice of work, however long that
// took. With one worker, a search that f cancels by its figures always stops at the same place, which
// gives a generator a limit on effort that does not depend on the machine.
func WithSteadyProgress(f func(Report)) Option {
	return func(s *settings) { s.progress, s.steady = f, true }
}

// WithAudit is a slow test mode. It turns learning on, and checks by brute
// force that each explanation, with the constraint's Holds, implies its pruning
// or failure. The first that does not ends the search with an error. Where there
// are too many assignments to try, it samples them, and [Report.Sampled] says so.
func WithAudit() Option { return func(s *settings) { s.audit = true } }

// A Backend is another way to find a model's solutions, such as package sat.
// The engine still applies limits, assumptions, shards and the objective, and
// checks each solution against the model.
type Backend interface {
	// Solutions yields a value for each of m's variables, by index, once for each
	// solution that differs on [Model.Projection]. The slices belong to the
	// caller. Ending without an error means that there are no more, unless ctx has ended.
	Solutions(ctx context.Context, m *Model) iter.Seq2[[]int, error]
}

// A Report describes a search.
type Report struct {
	// Solutions is the number found.
	Solutions int64
	// Complete is true only if the search proved that there are no more
	// solutions, or with an objective, none better than the last.
	Complete bool
	// Objective is the objective's value in the last solution, if there is one.
	// Bound is a value that no solution can beat: a lower bound when minimising,
	// and an upper one when maximising. It equals Objective once that is proved best.
	Objective, Bound int
	// Rank says which of several objectives those two speak of, from 0.
	// The ones before it are settled, and Bound holds for solutions that keep them so.
	Rank int
	// FailedAssumptions is set when a complete search found nothing: these
	// assumptions cannot all hold. It is not always minimal, and without learning
	// it is all of them. It is empty if the model has no solution anyway, though
	// the search may not notice that.
	FailedAssumptions []Lit
	// Problem, with [WithShard], is a hash of the model's shape and of the split.
	// It is the same for all parts of one problem.
	Problem string
	// Sampled, with [WithAudit], describes each constraint that had an explanation
	// with too many assignments to try them all. A fault there may have gone unseen.
	Sampled []string

	// The work done, by all workers together.
	Nodes, Failures, Propagations, Restarts, Learned int64
	// Setup is the time to build propagators and run them once; Search is the rest.
	Setup, Search time.Duration
}

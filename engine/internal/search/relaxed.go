package search

import (
	"github.com/cpsolve/cpsolve/engine/internal/core"
	"github.com/cpsolve/cpsolve/engine/internal/linearize"
	"github.com/cpsolve/cpsolve/engine/internal/relaxation"
)

// RelaxedName is what a scheduler calls [Relaxed].
const RelaxedName = "relaxed"

const (
	// sliceWork is the least that the relaxation runs for at a time.
	sliceWork = 300_000
	// The most solves at one node, at the root, and at a node where the point is integral and so claims to be a solution.
	nodeRounds, rootRounds, integralRounds = 4, 200, 30
	// Cuts end after so many rounds in a row that hardly raise the bound.
	idleCutRounds = 4
	// They get so much work, and one part in cutShare of the rest.
	freeCutWork, cutShare = 15_000_000, 8
	// A node may take a share of what the root took, and at least this.
	leastNodeWork = 3_000_000
)

// Relaxed is conflict-driven search that solves a linear relaxation at each
// node. That bounds the cost, prunes, and says where to branch.
type Relaxed struct {
	ConflictDriven
	link     *linearize.Link
	pruner   core.Propagator
	brancher relaxedBrancher

	run          run
	node         visit
	rootWork     int64 // until the first decision; 0 before that
	cuts         cutting
	rootCost     float64
	unaided      int // the least cost by propagation alone
	started      int64
	judgedAt     int64
	conflicts    int64
	helped       int64 // conflicts whose analysis met the relaxation
	explanations int64
	reachedLeaf  bool
}

// A cutting is how the rounds of cuts have gone.
type cutting struct {
	began      int64   // the round that has yet to be judged, or 0
	from       float64 // the bound before it
	work       int64
	idleRounds int
}

// A visit is what has been done at the current node.
type visit struct {
	conflicts   int // of the worker: a change shows that the node is another
	began       int64
	certifiedAt int64
	rounds      int
	optimal     bool // the relaxation's point is worth following
}

// NewRelaxed returns the strategy for a worker of its own.
func NewRelaxed(w *Worker) *Relaxed {
	r := &Relaxed{ConflictDriven: ConflictDriven{Worker: w}}
	r.relaxed = r
	return r
}

// Step implements [Strategy].
func (r *Relaxed) Step(budget int64) Outcome {
	s := r.Store
	if r.link == nil {
		if s.Backtrack(0); s.Propagate() != core.Fixpoint {
			r.refuted = !s.Stopped()
			return Paused
		}
		if r.link, r.pruner = r.Link(); r.link == nil {
			return GaveUp
		}
		r.brancher.init(r.link)
		r.started, r.judgedAt, r.node = s.Work(), trialWork, visit{began: s.Work()}
		if r.Optimizing {
			r.unaided = s.Least(r.Cost)
			r.rootCost = float64(r.unaided)
		}
	}
	if r.learner.enforced != r.Bound && !r.solved {
		r.retrace()
	}
	r.solved = false
	failures := r.Failures
	outcome := r.ConflictDriven.Step(budget)
	r.conflicts += r.Failures - failures
	if outcome == Found {
		r.untilRestart, r.reachedLeaf, r.run.misses[r.run.style] = 0, true, 0
	}
	if outcome == Paused && r.Favourite != RelaxedName && !r.pays() {
		return GaveUp
	}
	return outcome
}

// settle does the next piece of work on the relaxation at this node, and reports whether none was left.
func (r *Relaxed) settle() bool {
	s, link, node := r.Store, r.link, &r.node
	if node.conflicts != r.learner.conflicts {
		if link.Explanations > r.explanations {
			r.helped, r.explanations = r.helped+1, link.Explanations
		}
		r.brancher.noteFailure()
		r.run.resume()
		*node = visit{conflicts: r.learner.conflicts, began: s.Work()}
	}
	if r.run.number != r.restarts {
		r.beginRun()
	}
	r.dropDecided()
	if node.optimal = !link.Sync(); node.optimal || len(r.run.plan) > 0 {
		return true
	}
	if !r.atRoot() && (node.rounds > r.mostRounds() || s.Work()-node.began > max(leastNodeWork, r.rootWork/4)) || node.rounds > 2*rootRounds {
		return true
	}
	status := link.Solve(sliceWork)
	if status == relaxation.Unfinished {
		// A long solve shows its bound now and then.
		if spent := s.Work() - node.began; spent > max(2*node.certifiedAt, leastNodeWork/2) {
			node.certifiedAt = spent
			r.prune()
		}
		return false
	}
	node.rounds++
	if node.optimal = status == relaxation.Optimal; !node.optimal {
		return !r.prune()
	}
	r.brancher.noteOptimum(s)
	pruned := r.prune()
	if r.atRoot() {
		r.rootCost = max(r.rootCost, link.Cost())
	}
	tightened := node.rounds < r.mostRounds() && (link.Tighten(false) || r.atRoot() && r.cut())
	return !pruned && !tightened
}

// atRoot reports whether the search has taken no decision of its own.
func (r *Relaxed) atRoot() bool { return r.rootWork == 0 || r.Store.Level() == len(r.path) }

func (r *Relaxed) mostRounds() int {
	switch {
	case r.atRoot():
		return rootRounds
	case r.run.style == byActivity:
		return 1
	case len(r.brancher.fractional) == 0:
		return integralRounds
	}
	return nodeRounds
}

// cut derives cuts while they raise the bound, and reports whether it found any. They
// get only a part of the work, so on a large model most come after the first dive.
func (r *Relaxed) cut() bool {
	c, work := &r.cuts, r.Store.Work()
	if c.began > 0 {
		c.work, c.began = c.work+work-c.began, 0
		if c.idleRounds++; r.rootCost-c.from > 0.002*r.gain()+1e-6 {
			c.idleRounds = 0
		}
	}
	if c.idleRounds >= idleCutRounds || c.work > freeCutWork+(work-r.started)/cutShare || r.rootWork == 0 && work-r.started > trialWork {
		return false
	}
	if !r.link.Tighten(true) {
		c.work, c.idleRounds = c.work+r.Store.Work()-work, c.idleRounds+1
		return false
	}
	c.began, c.from = work, r.rootCost
	return true
}

// prune reports whether the pruner has something to do at the next propagation.
func (r *Relaxed) prune() bool {
	if !r.link.Certify() {
		return false
	}
	r.Store.Wake(r.pruner)
	return true
}

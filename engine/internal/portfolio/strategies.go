package portfolio

import "github.com/cpsolve/cpsolve/engine/internal/search"

// A kind is a strategy that a scheduler may give turns to.
type kind struct {
	name string
	role role
	// handicap multiplies its forecast. A search that keeps to one order closes the same nodes after each restart.
	handicap float64
	suits    func(*search.Problem) bool
	make     func(*search.Worker) search.Strategy
}

func (k *kind) learns() bool { return k.role != plain }

// kinds lists the strategies, in the order of their first turns.
var kinds = [...]kind{
	{
		name:     "depth-first",
		handicap: 1,
		suits:    func(*search.Problem) bool { return true },
		make:     func(w *search.Worker) search.Strategy { return &search.DepthFirst{Worker: w} },
	},
	{
		name:     "advised",
		role:     learning,
		handicap: 2,
		suits:    func(p *search.Problem) bool { return len(p.Phases) > 0 },
		make:     func(w *search.Worker) search.Strategy { return &search.ConflictDriven{Worker: w, Advised: true} },
	},
	{
		name:     "conflict-driven",
		role:     learning,
		handicap: 1,
		suits:    func(p *search.Problem) bool { return len(p.Phases) == 0 || !p.Fixed },
		make:     func(w *search.Worker) search.Strategy { return &search.ConflictDriven{Worker: w} },
	},
	{
		name:     "probing",
		role:     learning,
		handicap: 1,
		suits:    func(p *search.Problem) bool { return p.Optimizing && !p.Fixed },
		make:     func(w *search.Worker) search.Strategy { return &search.ConflictDriven{Worker: w, Probing: true} },
	},
	{
		name:  "neighbourhood",
		role:  improving,
		suits: func(p *search.Problem) bool { return p.Optimizing },
		make:  func(w *search.Worker) search.Strategy { return &search.Neighbourhoods{Worker: w} },
	},
	{
		name:     search.RelaxedName,
		role:     relaxed,
		handicap: 1,
		suits:    func(p *search.Problem) bool { return p.Optimizing || p.Single },
		make:     func(w *search.Worker) search.Strategy { return search.NewRelaxed(w) },
	},
	{
		name:     "core-guided",
		role:     coreGuided,
		handicap: 1,
		suits:    func(p *search.Problem) bool { return p.Optimizing },
		make:     func(w *search.Worker) search.Strategy { return search.NewCoreGuided(w) },
	},
}

package portfolio

import (
	"math"

	"github.com/cpsolve/cpsolve/engine/internal/core"
)

const (
	// A worker for a single strategy waits for so many turns' work, and so many times a set-up, so that an easy problem does without.
	spareTurns  = 15
	spareSetups = 5
	// A proof that takes more than so many turns' work is no quick one.
	quickTurns = 1000
	// maxCopiedBytes is the largest store that such workers copy.
	maxCopiedBytes = 200 << 20
	// The most and the least that neighbourhood search weighs between improvements, beside 1 for the best prover.
	mostImproving  = 1.0
	leastImproving = 0.12
)

// affinities weigh the roles on racing threads, so that they divide the work: the
// first proves, the second bounds and improves, and further ones take turns at both.
var affinities = [...][roles]float64{
	{plain: 1, learning: 1, improving: 0.3},
	{learning: 0.2, improving: 1, relaxed: 1, coreGuided: 1},
	{learning: 1, improving: 0.3},
	{learning: 0.1, improving: 1},
}

// affinity is 0 for a role that is to have no turn for now.
func (s *scheduler) affinity(a *arm) float64 {
	if a.role > learning && a.strategy == nil && !a.favoured {
		w := s.workers[learning]
		if w == nil || s.spent < max(spareTurns*s.TurnWork, spareSetups*w.SetupWork()) || w.Bytes() > maxCopiedBytes {
			return 0
		}
		if a.role == relaxed && !s.Optimizing && !s.job.mostlyLinear() {
			return 0
		}
	}
	switch {
	case a.role == improving && s.Bound == core.NoValue:
		return 0
	case !s.Optimizing || s.job.joined.Load() == 0, a.role == learning && s.Bound == core.NoValue:
		return 1
	case s.Variant < 2:
		return affinities[s.Variant][a.role]
	}
	return affinities[2+s.Variant%2][a.role]
}

// weigh says how much of the work each arm deserves. While solutions keep coming, that
// goes by how fast each brings them, and otherwise by how soon it would finish.
func (s *scheduler) weigh() (weights [len(kinds)]float64) {
	spent := float64(s.spent)
	soonest, fastest, luckiest := math.Inf(1), 0.0, 0.0
	for i := range s.arms {
		a := &s.arms[i]
		if weights[i] = s.affinity(a); weights[i] == 0 {
			continue
		}
		if a.role != improving && (a.turns > 0 || a.role <= learning) {
			soonest = min(soonest, a.forecast(spent, s.Optimizing))
		}
		if a.gained > 0 {
			fastest, luckiest = max(fastest, a.gained/a.work), max(luckiest, a.hits/a.turns)
		}
	}
	// Improvements are too uneven to trust a lead in them as much as one in numbers.
	sharpness := 2.0
	if s.Optimizing {
		sharpness = 0.5
	}
	for i := range s.arms {
		a := &s.arms[i]
		if weights[i] == 0 {
			continue
		}
		weight := (1 - luckiest) * math.Pow(min(soonest/a.forecast(spent, s.Optimizing), 1), 3)
		if a.role == improving {
			weight = (1 - luckiest) * s.improvingShare()
		}
		if a.gained > 0 {
			weight += a.hits / a.turns * math.Pow(a.gained/a.work/fastest, sharpness)
		} else if a.turns == 0 && s.Optimizing {
			weight += luckiest
		}
		if a.favoured {
			weight = 100
		}
		weights[i] *= max(weight, a.claim, leastWeight)
	}
	return weights
}

// improvingShare grows as a quick proof becomes unlikely, and fades with the work since the last improvement.
func (s *scheduler) improvingShare() float64 {
	spent := float64(s.spent + 1)
	lasting := min(spent/(quickTurns*float64(s.TurnWork+1)), 1)
	return max(mostImproving*math.Sqrt(lasting*float64(s.improvedAt)/spent), leastImproving)
}

// deal shares out the work of a turn as credit, and returns the arm that is owed most.
func (s *scheduler) deal(work float64) (next *arm) {
	weights := s.weigh()
	// Strategies on one worker share their clauses, so together they weigh as the best of them.
	var sums, best [roles]float64
	for i, a := range s.arms {
		sums[a.role], best[a.role] = sums[a.role]+weights[i], max(best[a.role], weights[i])
	}
	total := 0.0
	for _, weight := range best {
		total += weight
	}
	for i := range s.arms {
		if a := &s.arms[i]; weights[i] > 0 {
			if a.credit += work * weights[i] / sums[a.role] * best[a.role] / total; next == nil || a.credit > next.credit {
				next = a
			}
		}
	}
	return next
}

package relaxation

import (
	"math"
	"math/rand/v2"
	"testing"
)

func (p *Problem) column(hi, cost int) int32 {
	column := int32(len(p.Lo))
	p.Lo, p.Hi = append(p.Lo, 0), append(p.Hi, hi)
	if cost != 0 {
		p.Cost = append(p.Cost, Term{column, cost})
	}
	return column
}

func (p *Problem) atMost(hi int, terms ...Term) { p.Rows = append(p.Rows, Row{terms, NoLower, hi}) }

// roster returns a nurse roster, whose relaxation is highly degenerate.
func roster(nurses, days int) Problem {
	var p Problem
	random := rand.New(rand.NewPCG(1, 3))
	cover := make([][3][]Term, days)
	for range nurses {
		var works, nights []Term
		var before [3]int32
		for day := range days {
			shifts := [3]int32{p.column(1, 0), p.column(1, 0), p.column(1, 0)}
			works = append(works, Term{p.column(1, max(0, random.IntN(20)-14)), 1})
			nights = append(nights, Term{shifts[2], 1})
			p.Rows = append(p.Rows, Row{[]Term{works[day], {shifts[0], -1}, {shifts[1], -1}, {shifts[2], -1}}, 0, 0})
			for late, column := range shifts {
				cover[day][late] = append(cover[day][late], Term{column, -1})
				for early := 0; early < late && day >= 1; early++ {
					p.atMost(1, Term{before[late], 1}, Term{shifts[early], 1})
				}
			}
			if before = shifts; day >= 2 {
				p.atMost(0, works[day-1], Term{works[day-2].Column, -1}, Term{works[day].Column, -1}, Term{p.column(1, 3), -1})
			}
			if day >= 5 {
				p.atMost(5, works[day-5:day+1]...)
			}
		}
		p.atMost(days*5/7, works...)
		p.atMost(days/7, append(nights, Term{p.column(days, 4), -1})...)
	}
	for day := range days {
		for shift, need := range []int{nurses / 3, nurses / 4, nurses / 6} {
			p.atMost(-need, append(cover[day][shift], Term{p.column(need, 20), -1})...)
		}
	}
	return p
}

func knapsacks(items, count int) Problem {
	var p Problem
	random := rand.New(rand.NewPCG(1, 4))
	for range items {
		p.column(1, -500-random.IntN(500))
	}
	for range count {
		terms := make([]Term, items)
		for j := range terms {
			terms[j] = Term{int32(j), 1 + random.IntN(1000)}
		}
		p.atMost(125*items, terms...)
	}
	return p
}

// branchAndBound returns the least cost of an integer point, or NoUpper.
func branchAndBound(r *Relaxation, p Problem) (best int) {
	best = NoUpper
	lo, hi := append([]int(nil), p.Lo...), append([]int(nil), p.Hi...)
	var visit func()
	visit = func() {
		if r.Solve(best-1, plenty) != Optimal {
			return
		}
		for j := range int32(len(lo)) {
			if value := r.Value(j); math.Abs(value-math.Round(value)) > 1e-5 {
				least, most, below := lo[j], hi[j], int(math.Floor(value))
				for _, bounds := range [][2]int{{below + 1, most}, {least, below}, {least, most}} {
					lo[j], hi[j] = bounds[0], bounds[1]
					if r.SetBounds(j, lo[j], hi[j]); bounds != [2]int{least, most} {
						visit()
					}
				}
				return
			}
		}
		best = int(math.Round(r.Objective()))
	}
	visit()
	return best
}

func TestBranchAndBoundWithCutsAgreesWithBruteForce(t *testing.T) {
	cuts := 0
	for seed := range uint64(400) {
		random := rand.New(rand.NewPCG(seed, 5))
		p := randomProblem(random, 5+random.IntN(3), 2+random.IntN(6), []int{2, 9, 100}[seed%3], 50)
		p.Rows, p.Lazy = append(p.Rows, p.Lazy...), nil
		want := NoUpper
		for _, point := range solutions(p) {
			want = min(want, int(exactSum(p.Cost, point).Int64()))
		}
		r := New(p)
		for range 5 {
			r.Solve(NoUpper, plenty)
			cuts += r.Tighten(true)
		}
		if got := branchAndBound(r, p); got != want {
			t.Fatalf("seed %d: the least cost is %d, not %d", seed, want, got)
		}
	}
	if cuts < 400 {
		t.Errorf("only %d cuts", cuts)
	}
}

func TestCutsCloseMuchOfTheGapOfKnapsacks(t *testing.T) {
	p := knapsacks(15, 2)
	best := branchAndBound(New(p), p)
	r := New(p)
	r.Solve(NoUpper, plenty)
	gap := float64(best) - r.Objective()
	for round := 0; round < 20 && r.Tighten(true) > 0; round++ {
		r.Solve(NoUpper, plenty)
	}
	if left := float64(best) - r.Objective(); left > gap/2 || left < -1e-3 {
		t.Errorf("cuts leave %v of a gap of %v", left, gap)
	}
}

func TestADegenerateRosterDoesNotStall(t *testing.T) {
	r := New(roster(18, 21))
	if status := r.Solve(NoUpper, 3e8); status != Optimal {
		t.Errorf("status %d after %d work", status, r.Work())
	}
}

func TestSolvingAgainIsCheapAndAllocatesNothing(t *testing.T) {
	r, column := New(knapsacks(40, 5)), int32(0)
	probe := func() {
		for _, bounds := range [][2]int{{0, 0}, {1, 1}, {0, 1}} {
			r.SetBounds(column, bounds[0], bounds[1])
			r.Solve(NoUpper, plenty)
			r.Certificate()
		}
		column = (column + 1) % 40
	}
	if allocations := testing.AllocsPerRun(400, probe); allocations > 0 || r.Work() > 1200*10000 {
		t.Errorf("%v allocations a probe, and %d work in all", allocations, r.Work())
	}
}

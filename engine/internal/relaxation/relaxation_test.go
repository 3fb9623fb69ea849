package relaxation

import (
	"math"
	"math/big"
	"math/rand/v2"
	"slices"
	"testing"
)

const plenty = 1 << 32

func randomTerms(random *rand.Rand, columns, count, size int) []Term {
	terms := make([]Term, count)
	for i := range terms {
		terms[i] = Term{int32(random.IntN(columns)), random.IntN(2*size+1) - size}
	}
	return terms
}

// randomProblem returns a problem whose rows pass near one point, so that most are feasible.
func randomProblem(random *rand.Rand, columns, rows, size, offset int) Problem {
	var p Problem
	point := make([]int, columns)
	for j := range point {
		lo, width := random.IntN(3)-1, 1+random.IntN(2)*random.IntN(3)
		if random.IntN(3) == 0 {
			lo += offset * (random.IntN(3) - 1)
		}
		p.Lo, p.Hi, point[j] = append(p.Lo, lo), append(p.Hi, lo+width), lo+random.IntN(width+1)
	}
	for range rows {
		row := Row{randomTerms(random, columns, 2+random.IntN(5), size), NoLower, NoUpper}
		at := int(exactSum(row.Terms, point).Int64())
		switch random.IntN(7) {
		case 0:
			row.Lo, row.Hi = at, at
		case 1:
			row.Lo, row.Hi = at-random.IntN(size+1), at+random.IntN(size+1)-random.IntN(2)*random.IntN(2)*(6/columns)
		case 2, 3:
			row.Lo = at - random.IntN(size+1)
		default:
			row.Hi = at + random.IntN(size+1)
		}
		if random.IntN(3) == 0 {
			p.Lazy = append(p.Lazy, row)
		} else {
			p.Rows = append(p.Rows, row)
		}
	}
	p.Cost = randomTerms(random, columns, random.IntN(2*columns), size)
	return p
}

func product(a, b int) *big.Int { return new(big.Int).Mul(big.NewInt(int64(a)), big.NewInt(int64(b))) }

func exactSum(terms []Term, point []int) *big.Int {
	sum := new(big.Int)
	for _, t := range terms {
		sum.Add(sum, product(t.Coeff, point[t.Column]))
	}
	return sum
}

func meets(row Row, point []int) bool {
	sum := exactSum(row.Terms, point)
	return (row.Lo == NoLower || sum.Cmp(product(row.Lo, 1)) >= 0) && (row.Hi == NoUpper || sum.Cmp(product(row.Hi, 1)) <= 0)
}

// solutions lists the integer points of a problem by brute force.
func solutions(p Problem) (all [][]int) {
	rows, point := slices.Concat(p.Rows, p.Lazy), slices.Clone(p.Lo)
	for {
		if !slices.ContainsFunc(rows, func(row Row) bool { return !meets(row, point) }) {
			all = append(all, slices.Clone(point))
		}
		j := 0
		for ; j < len(point) && point[j] == p.Hi[j]; j++ {
			point[j] = p.Lo[j]
		}
		if j == len(point) {
			return all
		}
		point[j]++
	}
}

// rebound gives a few columns random bounds, and frees a few.
func rebound(random *rand.Rand, r *Relaxation, p Problem, lo, hi []int) {
	for j := range lo {
		switch draw := random.IntN(len(lo) + 3); {
		case draw < 2:
			lo[j] = p.Lo[j] + random.IntN(p.Hi[j]-p.Lo[j]+1)
			hi[j] = lo[j] + random.IntN(p.Hi[j]-lo[j]+1)
		case draw%3 == 0:
			lo[j], hi[j] = p.Lo[j], p.Hi[j]
		default:
			continue
		}
		r.SetBounds(int32(j), lo[j], hi[j])
	}
}

// excess returns the least value of the terms of a certificate within some bounds, less K.
func excess(c Certificate, lo, hi []int) int {
	total := -c.K
	for _, t := range c.Terms {
		total += min(t.Coeff*lo[t.Column], t.Coeff*hi[t.Column])
	}
	return total
}

func checkRoom(t *testing.T, c Certificate, p Problem) {
	t.Helper()
	total := math.Abs(float64(c.K))
	for i, term := range slices.Concat(c.Terms, p.Cost) {
		size := math.Abs(float64(term.Coeff)) * float64(max(-p.Lo[term.Column], p.Hi[term.Column]))
		if i >= len(c.Terms) {
			size *= float64(c.CostCoeff)
		}
		total += size
	}
	if total >= 1<<62 || c.CostCoeff < 0 {
		t.Fatalf("%+v leaves no room in %+v", c, p)
	}
}

func TestNoCertificateOrCutExcludesASolution(t *testing.T) {
	sizes, offsets := []int{1, 3, 20, 1000, 1 << 20, 1 << 44, 1 << 61}, []int{0, 0, 0, 1000, 1 << 30, 1 << 46, 1 << 61}
	checked := 0
	for seed := range uint64(1000) {
		random := rand.New(rand.NewPCG(seed, 1))
		p := randomProblem(random, 2+random.IntN(5), 1+random.IntN(6), sizes[seed%7], offsets[seed/7%7])
		points, r := solutions(p), New(p)
		lo, hi := slices.Clone(p.Lo), slices.Clone(p.Hi)
		for round := range 8 {
			r.Solve(NoUpper, int64(random.IntN(3))*1e6)
			if c, ok := r.Certificate(); ok {
				checkRoom(t, c, p)
				for _, point := range points {
					cost := exactSum(p.Cost, point)
					sum := exactSum(c.Terms, point)
					if sum.Sub(sum, cost.Mul(cost, product(c.CostCoeff, 1))).Cmp(product(c.K, 1)) > 0 {
						t.Fatalf("seed %d: %+v excludes %v", seed, c, point)
					}
					checked++
				}
			}
			if r.Tighten(true); round > 2 {
				rebound(random, r, p, lo, hi)
			}
		}
		for _, c := range slices.Concat(r.active, r.pool) {
			if i := slices.IndexFunc(points, func(point []int) bool { return !meets(c.Row, point) }); i >= 0 {
				t.Fatalf("seed %d: %+v excludes %v", seed, c.Row, points[i])
			}
		}
	}
	if checked < 10000 {
		t.Errorf("only %d points were checked", checked)
	}
}

// A feasible point that costs what the exact certificate proves is optimal, whatever method found the two.
func TestEveryAnswerIsProved(t *testing.T) {
	seen := map[Status]int{}
	for seed := range uint64(200) {
		random := rand.New(rand.NewPCG(seed, 2))
		columns := 3 + random.IntN(120)
		p := randomProblem(random, columns, 1+random.IntN(2*columns), []int{1, 2, 10, 1000}[seed%4], 0)
		r, lo, hi := New(p), slices.Clone(p.Lo), slices.Clone(p.Hi)
		cutoff := NoUpper
		for round := range 40 {
			status := r.Solve(cutoff, 20000)
			for status == Unfinished || status == Optimal && r.Tighten(round == 0 && seen[Optimal]%2 == 0 && r.Work() < 3e6) > 0 {
				status = r.Solve(cutoff, plenty)
			}
			seen[status]++
			c, ok := r.Certificate()
			bound := float64(excess(c, lo, hi)) / float64(max(1, c.CostCoeff))
			switch {
			case !ok, status == Failed, (status == Infeasible) != (c.CostCoeff == 0),
				status == Infeasible && bound <= 0,
				status == CutOff && bound <= float64(cutoff),
				status == Optimal && math.Abs(bound-r.Objective()) > 1e-3+1e-5*math.Abs(bound):
				t.Fatalf("seed %d, round %d: status %d at %v, but the bound is %v (%v)", seed, round, status, r.Objective(), bound, ok)
			case status == Optimal:
				checkFeasible(t, r, p, lo, hi)
				cutoff = int(bound) + random.IntN(20)
			default:
				cutoff = NoUpper
			}
			rebound(random, r, p, lo, hi)
		}
	}
	if min(seen[Optimal], seen[Infeasible], seen[CutOff]) < 200 {
		t.Errorf("too few of some status: %v", seen)
	}
}

func checkFeasible(t *testing.T, r *Relaxation, p Problem, lo, hi []int) {
	t.Helper()
	rows := slices.Concat(p.Rows, p.Lazy)
	for j := range lo {
		rows = append(rows, Row{[]Term{{int32(j), 1}}, lo[j], hi[j]})
	}
	for _, row := range rows {
		sum, tolerance := 0.0, 0.0
		for _, term := range row.Terms {
			sum += float64(term.Coeff) * r.Value(term.Column)
			tolerance += 2e-5 * math.Abs(float64(term.Coeff))
		}
		if sum < float64(row.Lo)-tolerance || sum > float64(row.Hi)+tolerance {
			t.Fatalf("%+v has the value %v", row, sum)
		}
	}
}

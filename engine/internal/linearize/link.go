package linearize

import (
	"math"

	"github.com/cpsolve/cpsolve/engine/internal/core"
	"github.com/cpsolve/cpsolve/engine/internal/relaxation"
)

// tolerance is how far a value may be from an integer, or from a bound, and still count as on it.
const tolerance = 1e-5

// A Link keeps a relaxation in step with a store. Its methods must be called at a fixpoint.
type Link struct {
	Columns []Column
	Pruner

	lp        *relaxation.Relaxation
	lo, hi    []int             // by column, as the relaxation has them
	columnsOf [][]int32         // by variable
	synonyms  map[core.Var]form // of the Booleans that name a literal
	tours     []tour
	solvedFor int // the cutoff
	charged   int64
	// The cell `progress` has how much of the trail has been read, and the next how much of `narrowed` is still in force.
	progress core.Cell
	narrowed []core.Var
	stale    bool // the point is no optimum for these bounds
}

// Link returns nil if the rows make no useful relaxation. The builder is spent.
func (b *Builder) Link(cost core.Signed, optimizing bool) *Link {
	var objective Sum
	if optimizing {
		objective = Sum{b.Var(int(cost.Var())).Times(cost.Sign())}
	}
	l := b.lay(objective)
	if l == nil {
		return nil
	}
	k := &Link{
		Columns: l.columns, lp: relaxation.New(l.problem), columnsOf: make([][]int32, b.store.Vars()),
		tours: l.layTours(), progress: b.store.NewCells(2), stale: true, synonyms: map[core.Var]form{},
	}
	k.lo, k.hi = append(k.lo, l.problem.Lo...), append(k.hi, l.problem.Hi...)
	k.Pruner = Pruner{store: b.store, columns: l.columns, cost: cost, optimizing: optimizing, offset: l.offset, kept: b.store.NewCells(1)}
	if optimizing {
		lo, hi := b.Bounds(int(cost.Var()))
		k.costReach = float64(max(-lo, hi))
	}
	for number := range b.synonyms {
		if f, ok := l.formOf(Operand{atom: number}); ok {
			k.synonyms[b.atoms[number].v] = f
		}
	}
	for i, c := range l.columns {
		// With its own bounds the cost would hide what the rows say of it.
		if c.Var >= 0 && (!optimizing || !c.Integer || c.Var != cost.Var()) {
			k.columnsOf[c.Var] = append(k.columnsOf[c.Var], int32(i))
		}
	}
	return k
}

// Sync gives the relaxation the store's bounds, and reports whether it has to be solved again.
func (k *Link) Sync() (stale bool) {
	s := k.store
	if s.Get(k.progress) == 0 { // the root keeps no trail
		for v := range k.columnsOf {
			k.syncVar(core.Var(v))
		}
		k.narrowed = k.narrowed[:0]
	}
	kept := s.Get(k.progress + 1)
	for _, v := range k.narrowed[kept:] {
		k.syncVar(v)
	}
	k.narrowed = k.narrowed[:kept]
	for at := int(s.Get(k.progress)); at < s.Changes(); at++ {
		if v := s.ChangedAt(at); len(k.columnsOf[v]) > 0 {
			k.syncVar(v)
			k.narrowed = append(k.narrowed, v)
		}
	}
	s.Set(k.progress, uint64(s.Changes()))
	s.Set(k.progress+1, uint64(len(k.narrowed)))
	return k.stale || k.cutoff() != k.solvedFor
}

func (k *Link) syncVar(v core.Var) {
	k.store.Charge(2 + 6*len(k.columnsOf[v]))
	for _, i := range k.columnsOf[v] {
		lo, hi := k.Bounds(i)
		if lo == k.lo[i] && hi == k.hi[i] {
			continue
		}
		if !k.stale {
			value := k.lp.Value(i)
			k.stale = lo < k.lo[i] || hi > k.hi[i] || value < float64(lo)-tolerance || value > float64(hi)+tolerance
		}
		k.lo[i], k.hi[i] = lo, hi
		k.lp.SetBounds(i, lo, hi)
	}
}

// Bounds returns what the store allows a column.
func (k *Link) Bounds(column int32) (lo, hi int) {
	switch s, c := k.store, &k.Columns[column]; {
	case c.Var < 0:
	case c.Integer:
		return s.Min(c.Var), s.Max(c.Var)
	case s.IsTrue(c.Literal):
		return 1, 1
	case s.IsFalse(c.Literal):
		return 0, 0
	}
	return 0, 1
}

// cutoff is the greatest cost that the store allows, as the relaxation counts it.
func (k *Link) cutoff() int {
	if !k.optimizing {
		return 0
	}
	return -k.store.Least(k.cost.Neg()) - k.offset
}

// Solve goes on with the relaxation for about so much work.
func (k *Link) Solve(work int64) relaxation.Status {
	k.solvedFor = k.cutoff()
	status := k.lp.Solve(k.solvedFor, work)
	k.stale = status != relaxation.Optimal
	k.charge()
	return status
}

// Tighten adds rows that the optimum violates, and reports whether there were any. Cuts are derived only if asked for.
func (k *Link) Tighten(deriveCuts bool) bool {
	for i := range k.tours {
		cuts, work := k.tours[i].subtourCuts(k.lp)
		k.lp.AddRows(cuts...)
		k.store.Charge(work)
	}
	added := k.lp.Tighten(deriveCuts) > 0
	k.stale = k.stale || added
	k.charge()
	return added
}

// Certify hands the pruner what the last call of Solve has proved, and reports whether that can prune.
func (k *Link) Certify() bool {
	certificate, ok := k.lp.Certificate()
	k.charge()
	return ok && k.adopt(certificate)
}

func (k *Link) charge() {
	k.store.Charge(int(k.lp.Work() - k.charged))
	k.charged = k.lp.Work()
}

// Value returns a column's value at the relaxation's point.
func (k *Link) Value(column int32) float64 { return k.lp.Value(column) }

// Cost returns that of the relaxation's point.
func (k *Link) Cost() float64 { return k.lp.Objective() + float64(k.offset) }

// Fraction returns how far a column's value is above an integer, or 0 if it is as good as on one.
func (k *Link) Fraction(column int32) float64 {
	value := k.lp.Value(column)
	if fraction := value - math.Floor(value); fraction > tolerance && fraction < 1-tolerance {
		return fraction
	}
	return 0
}

// Toward returns a decision on an open variable that leads to the relaxation's point, unless that says nothing of it.
func (k *Link) Toward(v core.Var) (decision core.Literal, ok bool) {
	s, likeliest := k.store, -1.0
	if f, named := k.synonyms[v]; named {
		if f.valueIn(k.lp) > 0.5 {
			return s.Compare(v, core.Eq, s.Max(v)), true
		}
		return s.Compare(v, core.Eq, s.Min(v)), true
	}
	for _, i := range k.columnsOf[v] {
		switch c, value := &k.Columns[i], k.lp.Value(i); {
		case k.lo[i] == k.hi[i]:
		case c.Integer && !ok:
			if wanted := int(math.Round(value)); wanted < s.Max(v) {
				decision, ok = s.Compare(v, core.Le, max(wanted, s.Min(v))), true
			} else {
				decision, ok = s.Compare(v, core.Eq, s.Max(v)), true
			}
		case !c.Integer && value > likeliest:
			if decision, ok, likeliest = c.Literal, true, value; value < tolerance || value < 0.5 && len(k.columnsOf[v]) == 1 {
				decision = decision.Not()
			}
		}
	}
	s.Charge(5 * len(k.columnsOf[v]))
	return decision, ok && !s.IsTrue(decision) && !s.IsFalse(decision)
}

package engine

import "github.com/cpsolve/cpsolve/engine/internal/core"

// An Explanation asks a propagator why it pruned or failed, and collects the
// answer. Its methods show the domains as they were just before.
//
// The answer is a set of facts that were true then, given by the Because
// methods. The facts and the constraint alone must rule out what
// [Explanation.Pruned] describes. The fewer and weaker the facts, the more the
// search learns.
type Explanation struct {
	core  *core.Explanation
	model *Model
}

// Failed reports whether the question is why Propagate returned false although
// no pruning did. The facts must then contradict the constraint.
func (e *Explanation) Failed() bool { return e.core.Failed() }

// Pruned returns the variable and the least and greatest of the values to rule
// out. They are among those that one call of a pruning method removed. After
// SetMin, SetMax or Assign on a variable that is no [Word], all values beyond
// the bound must be ruled out, and lo is [MinValue] or hi is [MaxValue].
// If the propagator failed, x is the zero Var.
func (e *Explanation) Pruned() (x Var, lo, hi int) {
	if e.Failed() {
		return Var{}, 0, 0
	}
	v, lo, hi := e.core.Pruned()
	return e.model.varAt(v), lo, hi
}

// PrunedMask returns exactly the values to rule out, if the variable is a
// [Word]. Otherwise, and if the propagator failed, the mask is 0.
func (e *Explanation) PrunedMask() (w Word, mask uint64) {
	w.index, mask = e.core.PrunedMask()
	return w, mask
}

// Needed returns, after [Store.Raise] on v, the bound that the facts must imply.
// It may be less than the one that was set.
func (e *Explanation) Needed(v View) int { return e.core.Needed(v.signed) + v.offset }

// Note returns what [Store.Note] had attached, or 0.
func (e *Explanation) Note() uint64 { return e.core.Note() }

// Mask returns w's values as they were.
func (e *Explanation) Mask(w Word) uint64 { return e.core.Mask(w.index) }

// Min returns x's least value as it was.
func (e *Explanation) Min(x Var) int { return e.core.Least(x.index.Plus()) }

// Max returns x's greatest value as it was.
func (e *Explanation) Max(x Var) int { return -e.core.Least(x.index.Minus()) }

// Least returns a view's least value as it was.
func (e *Explanation) Least(v View) int { return e.core.Least(v.signed) + v.offset }

// IsTrue reports whether l was true, so that it may be given as a fact.
func (e *Explanation) IsTrue(l Lit) bool { return e.core.IsTrue(e.compile(l)) }

func (e *Explanation) compile(l Lit) core.Literal { return e.core.Compare(l.x.index, l.op, l.value) }

// Root returns the bounds that x has before any decision. A fact that they
// imply costs nothing.
func (e *Explanation) Root(x Var) (lo, hi int) {
	return e.core.RootLeast(x.index.Plus()), -e.core.RootLeast(x.index.Minus())
}

// Free returns values that w had lost and that cost nothing to cite: they went
// before any decision, or the clause being learned cites them already.
func (e *Explanation) Free(w Word) uint64 { return e.core.Free(w.index) }

// FreeLeast returns the greatest lower bound on a view that costs nothing to cite, in the sense of [Explanation.Free].
func (e *Explanation) FreeLeast(v View) int { return e.core.FreeLeast(v.signed) + v.offset }

// BecauseLeast gives the fact that a view had no value below bound.
func (e *Explanation) BecauseLeast(v View, bound int) { e.core.BecauseLeast(v.signed, bound-v.offset) }

// Because gives the fact that l was true.
func (e *Explanation) Because(l Lit) { e.core.Because(e.compile(l)) }

// BecauseLost gives the fact that w had none of the values in mask.
func (e *Explanation) BecauseLost(w Word, mask uint64) { e.core.BecauseLost(w.index, mask) }

// BecauseDomain gives everything that x had lost as a fact.
func (e *Explanation) BecauseDomain(x Var) { e.core.BecauseDomain(x.index) }

func (e *Explanation) ask(p Propagator, c Constraint) {
	if explainer, ok := p.(Explainer); ok {
		explainer.Explain(e)
		return
	}
	for _, x := range c.Scope() {
		e.BecauseDomain(x)
	}
}

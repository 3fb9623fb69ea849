package constraint

import (
	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/internal/intmath"
)

// A termFact is scratch space for the bound that an explanation cites of a term.
type termFact struct {
	view  engine.View // whose least value that is
	size  int         // of the coefficient
	bound int
	gain  int // how far the bound is from one that costs nothing to cite
}

// Explain cites the other terms' bounds, as few and as weak as the slack allows.
func (p *linearBounds) Explain(e *engine.Explanation) {
	note := e.Note()
	if note&noteIndivisible != 0 {
		p.explainDivisibility(e)
		return
	}
	sign := 1 - 2*int(note&noteAtLeast)
	slack, facts := -sign*p.k-1, (*p.facts)[:0] // how far the cited bounds overshoot what is needed
	var pruned engine.Var
	if note&noteRefuted == 0 {
		p.guard.cite(e)
		pruned, _, _ = e.Pruned()
	}
	for _, t := range p.terms {
		t.coeff *= sign
		view, size := t.view(), absInt(t.coeff)
		if t.x == pruned {
			slack += size * (1 - e.Needed(view.Neg()))
			continue
		}
		bound, free := e.Least(view), e.FreeLeast(view)
		if slack += size * bound; bound > free {
			facts = append(facts, termFact{view, size, bound, bound - free})
		} else {
			e.BecauseLeast(view, bound)
		}
	}
	// Spend the slack on whole terms, the narrow ones first, and only then on weaker bounds.
	for i := len(facts) - 1; i >= 0; i-- {
		if f := &facts[i]; f.size*f.gain <= slack {
			slack, f.bound, f.gain = slack-f.size*f.gain, f.bound-f.gain, 0
		}
	}
	for _, f := range facts {
		if f.gain > 0 && slack >= f.size {
			f.bound, slack = f.bound-slack/f.size, slack%f.size
		}
		e.BecauseLeast(f.view, f.bound)
	}
	*p.facts = facts
}

func (p *linearBounds) explainDivisibility(e *engine.Explanation) {
	divisor := 0
	for _, t := range p.terms {
		if e.Min(t.x) != e.Max(t.x) {
			divisor = intmath.GCD(divisor, t.coeff)
		}
	}
	for _, t := range p.terms {
		if t.coeff%divisor != 0 {
			e.Because(t.x.Eq(e.Min(t.x)))
		}
	}
}

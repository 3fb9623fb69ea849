package constraint

import "github.com/cpsolve/cpsolve/engine"

// These methods let the engine refute cycles of bounds: see engine.Relaxer.

type inequalitySink = func(coeffs []int, vars []engine.Var, k int)

func relaxEquality(x, y engine.Var, offset int, yield inequalitySink) {
	yield([]int{1, -1}, []engine.Var{x, y}, offset)
	yield([]int{-1, 1}, []engine.Var{x, y}, -offset)
}

func (p *equalPair) Relax(s *engine.Store, yield inequalitySink) {
	if p.guard.state(s) == guardOn {
		relaxEquality(p.x.x, p.y.x, p.offset, yield)
	}
}

func (p *selection) Relax(s *engine.Store, yield inequalitySink) {
	if s.Fixed(p.index) {
		relaxEquality(p.result.x, p.array[s.Min(p.index)].x, 0, yield)
	}
}

func (p *linearBounds) Relax(s *engine.Store, yield inequalitySink) {
	if p.guard.state(s) != guardOn {
		return
	}
	var coeffs, negated []int
	var vars []engine.Var
	for _, t := range p.terms {
		coeffs, negated, vars = append(coeffs, t.coeff), append(negated, -t.coeff), append(vars, t.x)
	}
	if yield(coeffs, vars, p.k); p.equal {
		yield(negated, vars, -p.k)
	}
}

func (p *maximum) Relax(_ *engine.Store, yield inequalitySink) {
	coeffs := []int{1, -1}
	if p.orientation {
		coeffs = []int{-1, 1}
	}
	for _, x := range p.vars {
		yield(coeffs, []engine.Var{x, p.result}, 0)
	}
}

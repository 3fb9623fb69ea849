package engine

import "github.com/cpsolve/cpsolve/engine/internal/core"

// A View is a variable or its negation, plus a constant. It needs no variable
// of its own. An upper bound is a lower bound on the negation, so a propagator
// that is written for lower bounds of views serves both ways.
//
// The constant must lie within twice [MaxValue].
type View struct {
	offset int
	signed core.Signed
	model  uint32
}

// View returns x itself as a view.
func (x Var) View() View { return View{0, x.index.Plus(), x.model} }

// Var returns the variable behind v.
func (v View) Var() Var { return Var{v.signed.Var(), v.model} }

// Neg returns the view −v.
func (v View) Neg() View { return View{-v.offset, v.signed.Neg(), v.model} }

// Plus returns the view v+c.
func (v View) Plus(c int) View { return View{v.offset + c, v.signed, v.model} }

// Ge returns the literal v ≥ bound.
func (v View) Ge(bound int) Lit {
	if v.signed.Sign() > 0 {
		return v.Var().Ge(bound - v.offset)
	}
	return v.Var().Le(v.offset - bound)
}

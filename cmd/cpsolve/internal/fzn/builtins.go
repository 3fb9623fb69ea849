package fzn

import (
	"errors"
	"strings"

	"github.com/cpsolve/cpsolve/engine/constraint"
)

// A builtin is a kind of constraint that a model may call.
type builtin struct {
	// signature has a letter for each argument but the controlling Boolean: i is
	// an integer, v an integer variable, b a Boolean variable and s a set. A
	// capital is an array of such.
	signature string
	// normalize, if there is one, checks the arguments and puts them as post wants them.
	normalize func(*call) error
	post      func(*binding, *call)
	// bound, if there is one, infers bounds on the variables.
	bound func(*inference, *call)
	// deny does so for a reified call that does not hold.
	deny func(*inference, *call)

	reifiable bool // it also has a _reif and an _imp form
	resulting bool // its bare name takes a controlling Boolean too
	relation  constraint.Relation
}

func builtins() map[string]*builtin {
	all := map[string]*builtin{
		"int_lin_eq":  linearBuiltin("IVi", constraint.Eq, checkTerms),
		"int_lin_ne":  linearBuiltin("IVi", constraint.Ne, checkTerms),
		"int_lin_le":  linearBuiltin("IVi", constraint.Le, checkTerms),
		"bool_lin_eq": linearBuiltin("IBv", constraint.Eq, moveTotalLeft),
		"bool_lin_le": linearBuiltin("IBv", constraint.Le, moveTotalLeft),
		"int_plus":    linearBuiltin("vvv", constraint.Eq, weigh(0, 1, 1, -1)),
		"bool2int":    linearBuiltin("bv", constraint.Eq, weigh(0, 1, -1)),
		"bool_not":    linearBuiltin("bb", constraint.Ne, weigh(0, 1, -1)),
		"bool_xor":    linearBuiltin("bb", constraint.Ne, weigh(0, 1, -1)),

		"bool_clause":    {signature: "BB", post: (*binding).postClause, bound: (*inference).clause, deny: (*inference).notClause, reifiable: true},
		"array_bool_or":  {signature: "B", post: (*binding).postOr, bound: (*inference).or, deny: (*inference).notOr, reifiable: true, resulting: true},
		"array_bool_and": {signature: "B", post: (*binding).postAnd, bound: (*inference).and, deny: (*inference).notAnd, reifiable: true, resulting: true},
		"array_bool_xor": {signature: "B", post: (*binding).postXor, bound: (*inference).xor, deny: (*inference).notXor, reifiable: true},
		"bool_or":        {signature: "bb", normalize: gather, post: (*binding).postOr, bound: (*inference).or, deny: (*inference).notOr, reifiable: true, resulting: true},
		"bool_and":       {signature: "bb", normalize: gather, post: (*binding).postAnd, bound: (*inference).and, deny: (*inference).notAnd, reifiable: true, resulting: true},
		"set_in":         {signature: "vs", post: (*binding).postSetIn, bound: (*inference).setIn, deny: (*inference).notSetIn, reifiable: true},

		"int_abs":   {signature: "vv", post: (*binding).postAbs, bound: (*inference).abs},
		"int_times": {signature: "vvv", post: operation(constraint.Times), bound: (*inference).times},
		"int_div":   {signature: "vvv", post: operation(constraint.Div), bound: (*inference).div},
		"int_mod":   {signature: "vvv", post: operation(constraint.Mod), bound: (*inference).mod},
		"int_pow":   {signature: "vvv", post: (*binding).postPow, bound: (*inference).pow},

		"int_min":           {signature: "vvv", normalize: resultFirst, post: extremum(constraint.Min), bound: (*inference).minimum},
		"int_max":           {signature: "vvv", normalize: resultFirst, post: extremum(constraint.Max), bound: (*inference).maximum},
		"array_int_minimum": {signature: "vV", post: extremum(constraint.Min), bound: (*inference).minimum},
		"array_int_maximum": {signature: "vV", post: extremum(constraint.Max), bound: (*inference).maximum},

		"array_int_element":      {signature: "vIv", post: (*binding).postElementOf, bound: (*inference).element},
		"array_bool_element":     {signature: "vIb", post: (*binding).postElementOf, bound: (*inference).element},
		"array_var_int_element":  {signature: "vVv", post: (*binding).postElement, bound: (*inference).element},
		"array_var_bool_element": {signature: "vBb", post: (*binding).postElement, bound: (*inference).element},
	}
	all["bool_xor"].resulting, all["int_pow_fixed"] = true, all["int_pow"]
	for _, name := range []string{"array_var_int_element", "array_var_bool_element"} {
		all[name+"_nonshifted"] = all[name] // FlatZinc's arrays all start at 1
	}
	for prefix, signature := range map[string]string{"int_": "vv", "bool_": "bb"} {
		all[prefix+"eq"] = linearBuiltin(signature, constraint.Eq, weigh(0, 1, -1))
		all[prefix+"ne"] = linearBuiltin(signature, constraint.Ne, weigh(0, 1, -1))
		all[prefix+"le"] = linearBuiltin(signature, constraint.Le, weigh(0, 1, -1))
		all[prefix+"lt"] = linearBuiltin(signature, constraint.Le, weigh(-1, 1, -1))
	}
	for _, name := range []string{"int_eq", "int_ne", "int_le", "int_lt"} {
		all["cpsolve_"+name] = all[name] // see mznlib/redefinitions.mzn
	}
	addGlobals(all)
	return all
}

// lookUp returns nil for a name that it does not know.
func lookUp(all map[string]*builtin, name string, args int) (*builtin, form) {
	if b := all[name]; b != nil {
		if b.resulting && args != len(b.signature) {
			return b, reified
		}
		return b, plain
	}
	if bare, ok := strings.CutSuffix(name, "_reif"); ok && all[bare] != nil && all[bare].reifiable {
		return all[bare], reified
	}
	if bare, ok := strings.CutSuffix(name, "_imp"); ok && all[bare] != nil && all[bare].reifiable {
		return all[bare], implied
	}
	return nil, plain
}

func linearBuiltin(signature string, relation constraint.Relation, normalize func(*call) error) *builtin {
	return &builtin{
		signature: signature, normalize: normalize, post: (*binding).postLinear, bound: (*inference).linear,
		deny: (*inference).notLinear, reifiable: true, relation: relation,
	}
}

// terms returns the parts of a linear call: the sum of coeffs times refs stands in its relation to k.
func (c *call) terms() (coeffs []int, refs []ref, k int) {
	return c.args[0].ints, c.args[1].refs, c.args[2].value
}

func (c *call) setTerms(coeffs []int, refs []ref, k int) {
	c.args = append(c.args[:0], argument{ints: coeffs}, argument{refs: refs}, argument{value: k})
}

func (c *call) scalars() []ref {
	refs := make([]ref, len(c.args))
	for i, a := range c.args {
		refs[i] = a.ref
	}
	return refs
}

func checkTerms(c *call) error {
	if coeffs, refs, _ := c.terms(); len(coeffs) != len(refs) {
		return errors.New("it needs as many coefficients as variables")
	}
	return nil
}

func moveTotalLeft(c *call) error {
	coeffs, refs, _ := c.terms()
	c.setTerms(append(coeffs[:len(coeffs):len(coeffs)], -1), append(refs[:len(refs):len(refs)], c.args[2].ref), 0)
	return checkTerms(c)
}

// weigh makes a call's scalar arguments the variables of a sum.
func weigh(k int, coeffs ...int) func(*call) error {
	return func(c *call) error {
		c.setTerms(coeffs, c.scalars(), k)
		return nil
	}
}

func gather(c *call) error {
	c.args[0].refs = c.scalars()
	return nil
}

// resultFirst turns the arguments (a, b, result) into (result, [a, b]).
func resultFirst(c *call) error {
	refs := c.scalars()
	c.args = []argument{{ref: refs[2]}, {refs: refs[:2]}}
	return nil
}

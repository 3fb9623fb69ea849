package enginetest

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/cpsolve/cpsolve/engine"
)

const (
	// drawnAssignments is about how many assignments the drawn variables have together.
	drawnAssignments = 700
	// maxOwnAssignments is the most that the caller's own variables may have together.
	maxOwnAssignments = 1 << 16
	veryWide          = 1_000_000_000
)

// A Case draws the variables and numbers for one random test of a constraint.
type Case struct {
	random      *rand.Rand
	model       *engine.Model
	candidates  [][]int // by variable: the values that the model and the first assumptions leave
	assumptions []engine.Lit
	room        int  // by how much the number of assignments may still be multiplied
	repeats     bool // whether a variable may be handed out again
	wide        bool // whether a domain may outgrow a word
	own         int  // assignments of the caller's own variables
	tooLarge    bool
}

func newCase(random *rand.Rand) *Case {
	return &Case{random: random, model: engine.NewModel(), room: drawnAssignments, own: 1, repeats: random.IntN(4) == 0, wide: random.IntN(2) == 0}
}

// Model returns the case's model, for constants and variables of your own.
// Keep those small, since every assignment is tried.
func (c *Case) Model() *engine.Model { return c.model }

// Int returns a random number from lo to hi, inclusive.
func (c *Case) Int(lo, hi int) int { return lo + c.random.IntN(hi-lo+1) }

// Var returns a variable with a few values, mostly near zero. Its domain may
// have holes, span several words, or reach as far as [engine.MaxValue]; and now
// and then it is a variable that the case has returned before.
func (c *Case) Var() engine.Var { return c.VarIn(engine.MinValue, engine.MaxValue) }

// VarIn is like [Case.Var], with values from lo to hi only.
func (c *Case) VarIn(lo, hi int) engine.Var { return c.draw(lo, hi, 6) }

// Vars returns n variables like those of [Case.VarIn], with fewer values each if they are many.
func (c *Case) Vars(n, lo, hi int) []engine.Var {
	vars := make([]engine.Var, n)
	for i := range vars {
		vars[i] = c.draw(lo, hi, max(7-n, 3))
	}
	return vars
}

// Lit returns a random comparison of a variable from [Case.Var] with one of its values.
func (c *Case) Lit() engine.Lit { return c.literalOn(c.Var()) }

func (c *Case) literalOn(x engine.Var) engine.Lit {
	values := c.candidates[x.Index()]
	v := values[c.random.IntN(len(values))]
	return [...]engine.Lit{x.Ne(v), x.Ne(v), x.Le(v), x.Ge(v), x.Eq(v)}[c.random.IntN(5)]
}

func (c *Case) draw(lo, hi, most int) engine.Var {
	if lo > hi || lo < engine.MinValue || hi > engine.MaxValue {
		return c.model.IntVar(lo, hi) // which records the misuse
	}
	c.adopt()
	if made := c.model.Vars(); c.repeats && len(made) > 0 && c.random.IntN(3) == 0 {
		x := made[c.random.IntN(len(made))]
		if xLo, xHi := c.model.Bounds(x); lo <= xLo && xHi <= hi {
			return x
		}
	}
	x, values := c.declare(lo, hi, c.nearZero(lo, hi, most))
	if len(values) > c.room {
		// An assumption keeps brute force short, and still leaves the variable open at the root.
		values = []int{values[c.random.IntN(len(values))]}
		c.assumptions = append(c.assumptions, x.Eq(values[0]))
	}
	c.room /= len(values)
	c.candidates = append(c.candidates, values)
	return x
}

// nearZero returns up to `most` sorted values in lo..hi.
func (c *Case) nearZero(lo, hi, most int) (values []int) {
	centre := min(max(c.Int(0, 2), lo), hi)
	reach := c.Int(1, 5)
	from, to := max(lo, centre-reach), min(hi, centre+reach)
	for range c.Int(1, most) + c.Int(0, 2) {
		if v := c.Int(from, to); len(values) < most && !slices.Contains(values, v) {
			values = append(values, v)
		}
	}
	slices.Sort(values)
	return values
}

// declare makes a variable around the values, and returns those that it can take in the end.
func (c *Case) declare(lo, hi int, values []int) (engine.Var, []int) {
	shape := c.random.IntN(8)
	if !c.wide || shape > 4 {
		return c.model.IntVarOf(values...), values
	}
	if shape < 3 {
		distance := [...]int{c.Int(60, 200), c.Int(60, 200), veryWide, veryWide, engine.MaxValue}[c.random.IntN(5)]
		values = append(values, min(max(distance*(2*c.Int(0, 1)-1), lo), hi))
		slices.Sort(values)
		values = slices.Compact(values)
		return c.model.IntVarOf(values...), values
	}
	first, last := values[0], values[0]+len(values)-1
	for i := range values {
		values[i] = first + i
	}
	if shape == 3 {
		x := c.model.IntVar(max(lo, first-c.Int(0, 70)), min(hi, last+c.Int(30, 70)))
		c.assumptions = append(c.assumptions, x.Ge(first), x.Le(last))
		return x, values
	}
	x := c.model.IntVar(max(lo, first-veryWide), min(hi, last+veryWide))
	c.model.Add(x.Ge(first), x.Le(last))
	return x, values
}

// adopt lists the values of the variables that the caller made, as long as there are not too many.
func (c *Case) adopt() {
	for _, x := range c.model.Vars()[len(c.candidates):] {
		lo, _ := c.model.Bounds(x)
		values := []int{lo}
		if c.model.Size(x) > maxOwnAssignments/c.own {
			c.tooLarge = true
		} else {
			values = slices.Collect(c.model.Values(x))
		}
		c.own *= len(values)
		c.candidates = append(c.candidates, values)
	}
}

func (c *Case) describe(constraint engine.Constraint) string {
	var text strings.Builder
	fmt.Fprintf(&text, "%T on", constraint)
	for _, x := range constraint.Scope() {
		fmt.Fprintf(&text, " x%d", x.Index())
	}
	for _, x := range c.model.Vars() {
		if lo, hi := c.model.Bounds(x); c.model.Size(x) > hi-lo {
			fmt.Fprintf(&text, "\nx%d in %d..%d", x.Index(), lo, hi)
		} else {
			fmt.Fprintf(&text, "\nx%d in %v", x.Index(), slices.Collect(c.model.Values(x)))
		}
	}
	for _, given := range c.model.Constraints() {
		if l, ok := given.(engine.Lit); ok {
			fmt.Fprintf(&text, "\ngiven %v", l)
		}
	}
	if len(c.assumptions) > 0 {
		fmt.Fprintf(&text, "\nassuming %v", c.assumptions)
	}
	return text.String()
}

package engine

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"iter"
	"maps"
	"slices"
	"sync/atomic"

	"github.com/cpsolve/cpsolve/engine/internal/core"
	"github.com/cpsolve/cpsolve/engine/internal/search"
)

// A Model is a problem: variables, constraints, and optionally an objective
// and advice on how to search. Its methods return no errors: the first misuse
// is kept, and [Model.Err] and every search return it.
//
// Do not change a model while it is being searched.
type Model struct {
	id          uint32 // marks the variables that this model makes
	domains     core.Domains
	constraints []named
	phases      []search.Phase
	fixedSearch bool
	looksAhead  bool
	asWritten   bool
	objectives  []View // to minimise, in order of rank
	expanders   int    // among the constraints
	projection  []Var  // nil means every variable
	symmetries  []func(Var, int) (Var, int)
	sequence    *sequence
	varName     func(Var) string
	names       map[Var]string
	err         error
}

type named struct {
	Constraint
	name string
}

func (c named) describe() string {
	if c.name != "" {
		return fmt.Sprintf("constraint %q", c.name)
	}
	return fmt.Sprintf("constraint %T", c.Constraint)
}

// NewModel returns an empty model.
func NewModel() *Model { return &Model{id: newModelID()} }

var lastModelID atomic.Uint32

// newModelID is odd, since 0 stands for no model.
func newModelID() uint32 { return lastModelID.Add(2) - 1 }

// Clone returns a copy that can grow apart from m. Variables made so far
// belong to both, and later ones only to the model that makes them. Cloning is
// cheap, so puzzles that share their rules can share one model and add only their clues.
func (m *Model) Clone() *Model {
	c := *m
	c.id, c.names = newModelID(), maps.Clone(m.names)
	c.domains, c.phases, c.constraints = m.domains.Clone(), slices.Clip(c.phases), slices.Clip(c.constraints)
	return &c
}

// CloneVars returns a model with m's variables and nothing else, in which to try
// some of m's constraints by themselves.
func (m *Model) CloneVars() *Model {
	return &Model{id: newModelID(), domains: m.domains.Clone(), varName: m.varName, names: maps.Clone(m.names), err: m.err}
}

// Err returns the first misuse of the model, such as an empty domain, another
// model's variable, or a constraint whose arithmetic could overflow.
func (m *Model) Err() error { return m.err }

func (m *Model) fail(err error) {
	if m.err == nil {
		m.err = fmt.Errorf("invalid model: %w", err)
	}
}

func (m *Model) varAt(v core.Var) Var { return Var{v, m.domains.List[v].Maker} }

var errForeignVar = errors.New("a variable belongs to another model, or to none")

func (m *Model) checkVars(vars ...Var) error {
	for _, x := range vars {
		if !x.isIn(m.domains.List) {
			return errForeignVar
		}
	}
	return nil
}

// accepts records a misuse of the named method unless all of vars are m's.
func (m *Model) accepts(method string, vars ...Var) bool {
	err := m.checkVars(vars...)
	if err != nil {
		m.fail(fmt.Errorf("%s: %w", method, err))
	}
	return err == nil
}

// Add adds constraints that every solution must satisfy.
func (m *Model) Add(constraints ...Constraint) { m.AddNamed("", constraints...) }

// AddNamed adds constraints that together make up one clue. Where there is no
// solution, clues are what gets blamed; constraints without a name are the
// fixed rules. Constraints added under the same name are one clue.
func (m *Model) AddNamed(name string, constraints ...Constraint) {
	m.symmetries = nil
	for _, c := range constraints {
		if err := m.validate(c); err != nil {
			m.fail(fmt.Errorf("%s, added after %d others: %w", named{c, name}.describe(), len(m.constraints), err))
			return
		}
		if len(m.constraints) == cap(m.constraints) {
			// One step to a useful size saves a puzzle's set-up several copies.
			m.constraints = slices.Grow(m.constraints, 30+min(len(m.constraints), 30))
		}
		m.constraints = append(m.constraints, named{c, name})
		if _, ok := c.(Expander); ok {
			m.expanders++
		}
	}
}

func (m *Model) validate(c Constraint) error {
	switch c := c.(type) {
	case nil:
		return errors.New("it is nil")
	case Lit:
		return m.checkVars(c.x)
	}
	if err := m.checkVars(c.Scope()...); err != nil {
		return err
	}
	if v, ok := c.(Validator); ok {
		return v.Validate(m)
	}
	return nil
}

// Project makes solutions that agree on vars count as one: a search yields
// only one of them. Use it when the other variables are mere helpers.
func (m *Model) Project(vars ...Var) {
	if m.accepts("Project", vars...) {
		m.projection = append([]Var{}, vars...)
	}
}

// NameVars says what messages and exported formulas call each variable. The
// function is called only when a name is needed. Where it returns "", those of
// earlier calls are asked, latest first, so each part of a model can name its own.
func (m *Model) NameVars(name func(Var) string) {
	if name == nil {
		return
	}
	earlier := m.varName
	m.varName = func(x Var) string {
		if own := name(x); own != "" || earlier == nil {
			return own
		}
		return earlier(x)
	}
}

// VarName returns x's name, which is "x" and its index unless [Model.Name] or [Model.NameVars] gives one.
func (m *Model) VarName(x Var) string {
	if name := m.givenName(x); name != "" {
		return name
	}
	return fmt.Sprintf("x%d", x.index)
}

// Vars returns all the variables, in the order made.
func (m *Model) Vars() []Var {
	vars := make([]Var, len(m.domains.List))
	for i := range vars {
		vars[i] = m.varAt(core.Var(i))
	}
	return vars
}

// Projection returns the variables that tell solutions apart: those given to
// [Model.Project], or else all.
func (m *Model) Projection() []Var {
	if m.projection == nil {
		return m.Vars()
	}
	return slices.Clone(m.projection)
}

// Constraints yields each constraint after its name, which is "" for a fixed rule.
// For a [Bundle] it yields the parts.
func (m *Model) Constraints() iter.Seq2[string, Constraint] {
	return func(yield func(string, Constraint) bool) {
		for _, c := range m.constraints {
			parts := []Constraint{c.Constraint}
			if bundle, ok := c.Constraint.(Bundle); ok {
				parts = bundle.Parts()
			}
			for _, part := range parts {
				if !yield(c.name, part) {
					return
				}
			}
		}
	}
}

// fingerprint hashes the domains, and the constraints' names and scopes.
func (m *Model) fingerprint() []byte {
	digest := sha256.New()
	for v, d := range m.domains.List {
		fmt.Fprintln(digest, d.Lo, d.Hi, d.Mask, m.domains.Gaps(core.Var(v)))
	}
	for _, c := range m.constraints {
		fmt.Fprintf(digest, "%q %d\n", c.name, indexes(c.Scope()))
	}
	return digest.Sum(nil)
}

// check says why values, one for each variable, are not a solution.
func (m *Model) check(values []int) error {
	if len(values) != len(m.domains.List) {
		return fmt.Errorf("it has %d values for %d variables", len(values), len(m.domains.List))
	}
	for i, v := range values {
		if !m.domains.Has(core.Var(i), v) {
			return fmt.Errorf("%s cannot be %d", m.VarName(m.varAt(core.Var(i))), v)
		}
	}
	for _, c := range m.constraints {
		if !holdsIn(c, values) {
			return fmt.Errorf("it breaks %s", c.describe())
		}
	}
	return nil
}

// holdsIn takes a value for each variable of the model.
func holdsIn(c Constraint, values []int) bool {
	scope := c.Scope()
	scoped := make([]int, len(scope))
	for i, x := range scope {
		scoped[i] = values[x.index]
	}
	return c.Holds(scoped)
}

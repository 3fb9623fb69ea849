package engine

import (
	"fmt"
	"reflect"
	"strconv"
	"strings"

	"github.com/cpsolve/cpsolve/engine/internal/core"
	"github.com/cpsolve/cpsolve/engine/internal/form"
	"github.com/cpsolve/cpsolve/engine/internal/search"
)

// formed is what the built-in constraints are.
type formed interface {
	Form() form.Form[*Model, Var, Lit, Constraint]
}

// String lists the model, a line for each variable, constraint, objective and
// phase. Variables go by their names, and unnamed constants by their values. A
// constraint of your own prints by its String method, or else as its type and scope.
// The listing is for people, and its layout may change.
func (m *Model) String() string {
	var out strings.Builder
	line := func(format string, args ...any) { fmt.Fprintln(&out, m.show(form.Text{Format: format, Args: args})) }
	for _, x := range m.Vars() {
		if !m.isConstant(x) {
			line("var %v in %v", x, m.showDomain(x))
		}
	}
	for name, c := range m.Constraints() {
		if name == "" {
			line("%v", c)
		} else {
			line("%v: %v", strconv.Quote(name), c)
		}
	}
	if m.sequence != nil && m.sequence.open {
		line("OpenSequence()")
	}
	for rank, cost := range m.objectives {
		line(strings.Repeat("then ", min(rank, 1))+"%v %v", goalOf(cost), cost.Var())
	}
	if m.projection != nil {
		line("project on [%v]", m.projection)
	}
	for _, phase := range m.phases {
		line("branch on [%v] by %v, %v", m.phaseVars(phase), varOrderNames[phase.VarOrder].goName, valueOrderNames[phase.ValueOrder].goName)
	}
	if m.fixedSearch {
		line("fixed search")
	}
	if m.err != nil {
		line("%v", m.err)
	}
	return strings.TrimSuffix(out.String(), "\n")
}

type orderName struct{ goName, annotation string }

var (
	varOrderNames = [...]orderName{
		InputOrder:      {"InputOrder", "input_order"},
		SmallestDomain:  {"SmallestDomain", "first_fail"},
		FailureWeighted: {"FailureWeighted", "dom_w_deg"},
		LargestDomain:   {"LargestDomain", "anti_first_fail"},
		SmallestMin:     {"SmallestMin", "smallest"},
		LargestMax:      {"LargestMax", "largest"},
		MostConstrained: {"MostConstrained", "occurrence"},
		LargestRegret:   {"LargestRegret", "max_regret"},
	}
	valueOrderNames = [...]orderName{
		Ascending:  {"Ascending", "indomain_min"},
		Descending: {"Descending", "indomain_max"},
		Median:     {"Median", "indomain_median"},
		Middle:     {"Middle", "indomain_middle"},
		Random:     {"Random", "indomain_random"},
		LowerHalf:  {"LowerHalf", "indomain_split"},
		UpperHalf:  {"UpperHalf", "indomain_reverse_split"},
	}
)

func goalOf(cost View) string {
	if cost.signed.Sign() < 0 {
		return "maximize"
	}
	return "minimize"
}

func (m *Model) phaseVars(phase search.Phase) (vars []Var) {
	for _, v := range phase.Vars {
		vars = append(vars, m.varAt(v))
	}
	return vars
}

func (m *Model) isConstant(x Var) bool { return m.Size(x) == 1 && m.givenName(x) == "" }

func (m *Model) isBoolean(x Var) bool {
	lo, hi := m.Bounds(x)
	return lo == 0 && hi == 1
}

// showDomain gives a range or a set, as FlatZinc has them.
func (m *Model) showDomain(x Var) string {
	if lo, hi := m.Bounds(x); m.Size(x) == hi-lo+1 {
		return fmt.Sprintf("%d..%d", lo, hi)
	}
	var values []string
	for v := range m.Values(x) {
		values = append(values, strconv.Itoa(v))
	}
	return "{" + strings.Join(values, ", ") + "}"
}

// show prints an argument of a [form.Text].
func (m *Model) show(arg any) string {
	switch arg := arg.(type) {
	case form.Text:
		shown := make([]any, len(arg.Args))
		for i := range shown {
			shown[i] = m.show(arg.Args[i])
		}
		return fmt.Sprintf(arg.Format, shown...)
	case form.Term[Lit]:
		if m.isBoolean(arg.Lit.x) && arg.Lit.Allows(0) != arg.Lit.Allows(1) {
			return m.showLit(arg.Lit)
		}
		return "(" + m.showLit(arg.Lit) + ")"
	case Var:
		return m.showVar(arg)
	case Lit:
		return m.showLit(arg)
	case Constraint:
		return m.showConstraint(arg)
	}
	list := reflect.ValueOf(arg)
	if list.Kind() != reflect.Slice {
		return fmt.Sprint(arg)
	}
	shown := make([]string, list.Len())
	for i := range shown {
		shown[i] = m.show(list.Index(i).Interface())
	}
	return strings.Join(shown, ", ")
}

func (m *Model) showVar(x Var) string {
	if lo, _ := m.Bounds(x); m.isConstant(x) {
		return strconv.Itoa(lo)
	}
	name := m.VarName(x)
	if strings.ContainsFunc(name, func(r rune) bool { return !strconv.IsPrint(r) }) {
		return strconv.Quote(name)
	}
	return name
}

func (m *Model) showLit(l Lit) string {
	switch name := m.showVar(l.x); {
	case !m.isBoolean(l.x) || l.Allows(0) == l.Allows(1):
		return fmt.Sprintf("%s %s %d", name, [...]string{core.Ge: ">=", core.Le: "<=", core.Ne: "!=", core.Eq: "=="}[l.op], l.value)
	case l.Allows(0):
		return "!" + name
	default:
		return name
	}
}

func (m *Model) showConstraint(c Constraint) string {
	switch c := c.(type) {
	case formed:
		return m.show(c.Form().Text)
	case fmt.Stringer:
		return c.String()
	case Bundle:
		return "All(" + m.show(c.Parts()) + ")"
	case *sequence:
		return "Sequence(" + m.show(c.vars) + ")"
	}
	return strings.TrimPrefix(fmt.Sprintf("%T(%s)", c, m.show(c.Scope())), "*")
}

package engine

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/cpsolve/cpsolve/engine/internal/core"
	"github.com/cpsolve/cpsolve/engine/internal/form"
)

func joined[T any](items []T, show func(T) string) string {
	shown := make([]string, len(items))
	for i, item := range items {
		shown[i] = show(item)
	}
	return strings.Join(shown, ", ")
}

func (w *flatWriter) argument(arg any) string {
	switch arg := arg.(type) {
	case int:
		return w.number(arg)
	case Var:
		return w.integer(arg)
	case Lit:
		return w.boolean(arg)
	case []int:
		return w.numbers(arg)
	case []Var:
		return "[" + joined(arg, w.integer) + "]"
	case []Lit:
		return "[" + joined(arg, w.boolean) + "]"
	case form.Set:
		return "{" + joined(arg, w.number) + "}"
	case form.BySign[Lit]:
		var plain, negated []Lit
		for _, l := range arg {
			if w.isNegated(l) {
				negated = append(negated, l.Not())
			} else {
				plain = append(plain, l)
			}
		}
		return w.argument(plain) + ", " + w.argument(negated)
	}
	panic(fmt.Sprintf("a %T is no FlatZinc argument", arg))
}

func (w *flatWriter) number(n int) string {
	if n < MinValue || n > MaxValue {
		w.Refuse(fmt.Sprintf("the number %d lies beyond ±%d", n, MaxValue))
	}
	return strconv.Itoa(n)
}

func (w *flatWriter) numbers(values []int) string {
	list := "[" + joined(values, w.number) + "]"
	if len(values) < minShared {
		return list
	}
	if w.arrayNames[list] == "" {
		w.arrayNames[list] = fmt.Sprint("numbers", len(w.arrayNames))
		fmt.Fprintf(&w.arrays, "array [1..%d] of int: %s = %s;\n", len(values), w.arrayNames[list], list)
	}
	return w.arrayNames[list]
}

func (w *flatWriter) identifier(x Var) string {
	if x.Index() < len(w.ids) {
		return w.ids[x.index]
	}
	return fmt.Sprint("helper", x.index)
}

func (w *flatWriter) integer(x Var) string {
	if lo, hi := w.model.Bounds(x); lo == hi {
		return strconv.Itoa(lo)
	}
	return w.identifier(x)
}

func (w *flatWriter) constant(value bool) Lit {
	if w.one == (Var{}) {
		w.one = w.model.Const(1)
	}
	if value {
		return w.one.True()
	}
	return w.one.False()
}

// isDecided reports whether the bounds of its variable settle l.
func (w *flatWriter) isDecided(l Lit) bool {
	lo, hi := w.model.Bounds(l.x)
	return l.Allows(lo) == l.Allows(hi) && l.Allows(lo) == l.Allows(min(max(l.value, lo), hi))
}

// isNegated picks one of a literal and its opposite, so that clauses need a Boolean for just the other.
func (w *flatWriter) isNegated(l Lit) bool {
	if w.model.isBoolean(l.x) {
		return l.Allows(0)
	}
	return l.op == core.Ne || l.op == core.Le
}

func (w *flatWriter) boolean(l Lit) string {
	if lo, _ := w.model.Bounds(l.x); w.isDecided(l) {
		return strconv.FormatBool(l.Allows(lo))
	}
	if w.model.isBoolean(l.x) {
		if w.isNegated(l) {
			l = l.x.False()
		} else {
			l = l.x.True()
		}
	}
	if _, known := w.booleans[l]; !known {
		flag := w.newFlag()
		switch name, args := comparison(l); {
		case w.flags[l.x]:
			w.Call("bool_not", l.Not(), flag)
		case w.model.isBoolean(l.x) && l == l.x.True():
			w.Call("bool2int", flag, l.x)
		default:
			w.Call(name+"_reif", append(args, flag)...)
		}
		w.booleans[l] = flag.x
	}
	return w.identifier(w.booleans[l])
}

// comparison returns the built-in that states l.
func comparison(l Lit) (name string, args []any) {
	switch l.op {
	case core.Ge:
		return "int_le", []any{l.value, l.x}
	case core.Le:
		return "int_le", []any{l.x, l.value}
	case core.Ne:
		return "int_ne", []any{l.x, l.value}
	}
	return "int_eq", []any{l.x, l.value}
}

package linearize

import (
	"cmp"
	"slices"

	"github.com/cpsolve/cpsolve/engine/internal/core"
)

// smallDomain is the most values that all get a column as soon as two literals need one.
const smallDomain = 8

// encode adds the rows that tie a variable's literals to each other and to its value.
// With a literal for each value it returns the values, and else nil.
func (b *Builder) encode(v int) []int {
	size := b.store.Size(core.Var(v))
	switch {
	case size <= 2 || len(b.literals[v]) == 0:
		return nil
	case !b.Encoded(v):
		b.encodeInPart(v)
		return nil
	}
	values := b.Values(v, size)
	choice, total := Sum{Constant(-1)}, Sum{}
	for _, value := range values {
		choice, total = append(choice, b.Equal(v, value).Times(1)), append(total, b.Equal(v, value).Times(value-values[0]))
	}
	if b.Zero(choice); b.hasValue(v) {
		b.Zero(append(total, Constant(values[0]), b.Var(v).Times(-1)))
	}
	return values
}

func (b *Builder) hasValue(v int) bool {
	_, used := b.numbers[atom{kind: integer, v: core.Var(v)}]
	return used
}

// encodeInPart cuts the range into stretches at the literals x ≥ v. The
// literals x = v inside a stretch share what lies between those at its ends.
func (b *Builder) encodeInPart(v int) {
	s, x := b.store, core.Var(v)
	numbers := slices.Clone(b.literals[v])
	slices.SortFunc(numbers, func(i, j int32) int {
		return cmp.Or(cmp.Compare(b.atoms[i].value, b.atoms[j].value), cmp.Compare(b.atoms[j].kind, b.atoms[i].kind))
	})
	var least, most Sum // of the variable
	for from, entered := s.Min(x), True; ; {
		inside := 0
		for inside < len(numbers) && b.atoms[numbers[inside]].kind == equal {
			inside++
		}
		to, left := s.Max(x), True.Not()
		if inside < len(numbers) {
			to, left = s.AtOrBelow(x, b.atoms[numbers[inside]].value-1), Operand{atom: numbers[inside]}
		}
		lo, hi := b.trim(x, from, to, numbers[:inside])
		excess := Sum{entered.Times(-1), left.Times(1)}
		least, most = append(least, entered.Times(lo), left.Times(-lo)), append(most, entered.Times(hi), left.Times(-hi))
		for _, number := range numbers[:inside] {
			l, value := Operand{atom: number}, b.atoms[number].value
			excess, least, most = append(excess, l.Times(1)), append(least, l.Times(value-lo)), append(most, l.Times(value-hi))
		}
		if b.add(row{sum: excess, exact: lo > hi, lazy: lo <= hi}); inside == len(numbers) {
			break
		}
		from, entered, numbers = b.atoms[left.atom].value, left, numbers[inside+1:]
	}
	if b.hasValue(v) {
		b.LazyLimit(append(least, b.Var(v).Times(-1)))
		b.LazyLimit(append(most.Times(-1), b.Var(v).Times(1)))
	}
}

// trim returns the least and greatest value of a stretch that has none of the sorted literals x = v. If there is none, lo > hi.
func (b *Builder) trim(x core.Var, from, to int, numbers []int32) (lo, hi int) {
	lo, hi = from, to
	for ; len(numbers) > 0 && b.atoms[numbers[0]].value == lo; numbers = numbers[1:] {
		if lo == hi {
			return hi + 1, hi
		}
		lo = b.store.Next(x, lo)
	}
	for i := len(numbers) - 1; i >= 0 && b.atoms[numbers[i]].value == hi; i-- {
		hi = b.store.AtOrBelow(x, hi-1)
	}
	return lo, hi
}

// expand passes on a multiple of an operand as multiples of the atoms that get columns, and of 1.
func (b *Builder) expand(o Operand, coeff int, encodings [][]int, emit func(atom int32, coeff int)) {
	if o.negated {
		emit(True.atom, coeff)
		coeff = -coeff
	}
	switch a := b.atoms[o.atom]; {
	case a.kind == integer && b.store.Size(a.v) <= 2:
		lo, hi := b.Bounds(int(a.v))
		emit(True.atom, coeff*lo)
		b.expand(b.Equal(int(a.v), hi), coeff*(hi-lo), encodings, emit)
	case a.kind == atLeast && encodings[a.v] != nil:
		values := encodings[a.v]
		at, _ := slices.BinarySearch(values, a.value)
		if values = values[at:]; at < len(values) {
			emit(True.atom, coeff)
			values, coeff = encodings[a.v][:at], -coeff
		}
		for _, value := range values {
			emit(b.Equal(int(a.v), value).atom, coeff)
		}
	default:
		if synonym, ok := b.synonyms[o.atom]; ok {
			b.expand(synonym, coeff, encodings, emit)
		} else {
			emit(o.atom, coeff)
		}
	}
}

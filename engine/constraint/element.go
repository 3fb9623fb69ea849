package constraint

import (
	"slices"

	"github.com/cpsolve/cpsolve/engine"
)

// Element requires result = array[index]. The index counts from 0, and cannot
// lie outside the array. For an index that counts from 1, put any variable in
// front and require index.Ge(1): an entry outside the index's domain costs nothing.
func Element(result, index engine.Var, array []engine.Var) engine.Constraint {
	return &element{append([]engine.Var{result, index}, array...)}
}

type element struct {
	vars []engine.Var // the result, the index, then the array
}

func (c *element) Scope() []engine.Var { return c.vars }

func (c *element) Holds(values []int) bool {
	index, array := values[1], values[2:]
	return 0 <= index && index < len(array) && array[index] == values[0]
}

func (c *element) Post(setup *engine.Setup) {
	setup.Exact()
	m, result, index, array := setup.Model(), c.vars[0], c.vars[1], c.vars[2:]
	first, last := confineIndex(setup, index, len(array))
	if first > last {
		return
	}
	used := array[first : last+1]
	if !slices.ContainsFunc(used, func(x engine.Var) bool { return m.Size(x) > 1 }) {
		values := make([]int, len(array))
		for i, x := range array {
			values[i], _ = m.Bounds(x)
		}
		setup.Post(&elementOf{[2]engine.Var{result, index}, values})
		return
	}
	p := &selection{result: newOperand(setup, result), index: index, array: make([]operand, len(array))}
	allWords := p.result.isWord
	for i, x := range used {
		p.array[first+i] = newOperand(setup, x)
		allWords = allWords && p.array[first+i].isWord
	}
	setup.Add(p, engine.Moderate, engine.OnDomain, result, index)
	setup.Watch(engine.OnDomain, used...)
	if allWords {
		setup.Idempotent()
	}
}

// confineIndex keeps index within an array of n entries, and returns the bounds that leaves.
func confineIndex(setup *engine.Setup, index engine.Var, n int) (first, last int) {
	setup.Clause(index.Ge(0))
	setup.Clause(index.Le(n - 1))
	lo, hi := setup.Model().Bounds(index)
	return max(lo, 0), min(hi, n-1)
}

// A selection propagates result = array[index]: to domain consistency among Words, else on bounds.
type selection struct {
	result operand
	index  engine.Var
	array  []operand
}

// The notes of a selection. Above these bits is the entry concerned.
const (
	noteEntryApart = iota + 1
	noteEntryChosen
	noteNoEntry
	selectionRuleBits = 2
)

func (p *selection) Propagate(s *engine.Store) bool {
	var covered uint64
	lo, hi := engine.MaxValue, engine.MinValue
	for i := s.Min(p.index); i <= s.Max(p.index); i = s.Next(p.index, i) {
		switch entry := &p.array[i]; {
		case apart(s, &p.result, entry, 0):
			s.Note(uint64(i)<<selectionRuleBits | noteEntryApart)
			if !s.Remove(p.index, i) {
				return false
			}
		case p.result.isWord:
			covered |= entry.cover(s, p.result.base)
		default:
			lo, hi = min(lo, s.Min(entry.x)), max(hi, s.Max(entry.x))
		}
	}
	if s.Fixed(p.index) {
		i := s.Min(p.index)
		s.Note(uint64(i)<<selectionRuleBits | noteEntryChosen)
		return equate(s, &p.result, &p.array[i], 0)
	}
	s.Note(noteNoEntry)
	if p.result.isWord {
		return s.Keep(p.result.word, covered)
	}
	return s.SetMin(p.result.x, lo) && s.SetMax(p.result.x, hi)
}

func (p *selection) Explain(e *engine.Explanation) {
	switch i := int(e.Note() >> selectionRuleBits); e.Note() & (1<<selectionRuleBits - 1) {
	case noteEntryApart:
		becauseApart(e, &p.result, &p.array[i], 0)
	case noteEntryChosen:
		e.Because(p.index.Eq(i))
		explainEquate(e, &p.result, &p.array[i], 0)
	default:
		p.explainNoEntry(e, lossOf(e, &p.result, 0))
	}
}

// explainNoEntry says of each entry why it could not give the result these values.
func (p *selection) explainNoEntry(e *engine.Explanation, values loss) {
	first, last := e.Root(p.index) // under a flag, these may lie outside the array
	for i := max(first, 0); i <= min(last, len(p.array)-1); i++ {
		entry := &p.array[i]
		if lo, hi := e.Root(entry.x); hi < values.lo || lo > values.hi {
			continue
		}
		switch {
		case entry.isWord && values.mask != 0 && shiftMask(values.mask, values.base-entry.base)&^e.Free(entry.word) == 0:
			entry.becauseLacks(e, values)
		case e.IsTrue(p.index.Ne(i)):
			e.Because(p.index.Ne(i))
		default:
			entry.becauseLacks(e, values)
		}
	}
}

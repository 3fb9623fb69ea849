package arrange

import (
	"fmt"

	"github.com/cpsolve/cpsolve/engine"
)

// A Kind says whether order matters, and whether an item may come again.
// Items are told apart by their index, so two equal items are two items.
type Kind uint8

// The kinds, each with what it makes of "ABC" by 2.
const (
	PermutationWithRepetition Kind = iota // AA AB AC BA BB BC CA CB CC
	Permutation                           // AB AC BA BC CA CB
	CombinationWithRepetition             // AA AB AC BB BC CC
	Combination                           // AB AC BC
)

// String returns a name such as "permutation-with-repetition".
func (k Kind) String() string {
	if k > Combination {
		return fmt.Sprintf("Kind(%d)", uint8(k))
	}
	return [...]string{"permutation-with-repetition", "permutation", "combination-with-repetition", "combination"}[k]
}

func (k Kind) repeats() bool {
	return k == PermutationWithRepetition || k == CombinationWithRepetition
}

// A picker knows which items a kind allows after those picked so far.
// It has nothing to undo, since a walker is not told when the search goes back.
type picker struct {
	kind     Kind
	picked   []int // by position, the item's index
	pickedAt []int // for a Permutation, by index, the position where the item was last picked
}

func newPicker(kind Kind, items, length int) picker {
	p := picker{kind: kind, picked: make([]int, length)}
	if kind == Permutation {
		p.pickedAt = make([]int, items)
	}
	return p
}

// least returns the first index that may stand at position.
func (p *picker) least(position int) int {
	switch {
	case position == 0 || p.kind < CombinationWithRepetition:
		return 0
	case p.kind == Combination:
		return p.picked[position-1] + 1
	}
	return p.picked[position-1]
}

// spent reports whether a Permutation has the item before position.
func (p *picker) spent(position, index int) bool {
	if index >= len(p.pickedAt) {
		return false
	}
	at := p.pickedAt[index]
	return at < position && p.picked[at] == index
}

func (p *picker) pick(position, index int) {
	p.picked[position] = index
	if index < len(p.pickedAt) {
		p.pickedAt[index] = position
	}
}

// A misuse is a constraint that no model accepts, so that every search returns its error.
type misuse struct{ err error }

func (misuse) Scope() []engine.Var            { return nil }
func (misuse) Holds([]int) bool               { return false }
func (c misuse) Validate(*engine.Model) error { return c.err }

func invalidModel(format string, args ...any) *engine.Model {
	m := engine.NewModel()
	m.Add(misuse{fmt.Errorf(format, args...)})
	return m
}

package variant

import (
	"io"
	"iter"

	"github.com/cpsolve/cpsolve/formats/variants"
	"github.com/cpsolve/cpsolve/puzzles"
)

// Reader reads variant files and links with these rules. It hands what is in another form to other, unless that is nil.
func Reader(rules []Rule, other puzzles.Reader) puzzles.Reader {
	return func(r io.Reader, name string) iter.Seq2[puzzles.Puzzle, error] {
		return func(yield func(puzzles.Puzzle, error) bool) {
			var refusal error // of the puzzle that is about to be yielded
			adapt := func(p variants.Puzzle) (adapted puzzles.Puzzle) {
				adapted, refusal = checked(p, rules)
				if !hasRegions(&p) {
					sayFirst(&adapted, "This grid has no boxes.")
				}
				return adapted
			}
			for p, err := range variants.ReadMixed(r, name, Syntaxes(rules), adapt, other) {
				if err == nil {
					err = refusal
				}
				if refusal = nil; !yield(p, err) {
					return
				}
			}
		}
	}
}

// Syntaxes gives how each rule is written.
func Syntaxes(rules []Rule) []variants.Syntax {
	syntaxes := make([]variants.Syntax, len(rules))
	for i, rule := range rules {
		syntaxes[i] = rule.Syntax
	}
	return syntaxes
}

package kenken

import (
	"fmt"
	"slices"
	"strings"

	"github.com/cpsolve/cpsolve/formats/cages"
)

// sayRules returns the sentences for what sets a puzzle apart from plain KenKen.
func sayRules(p *cages.Puzzle) (sentences []string) {
	if slices.ContainsFunc(p.Cages, func(c cages.Cage) bool { return c.Op == cages.Any && len(c.Cells) > 1 }) {
		sentences = append(sentences, "Where a cage shows no operation, it is one of +, −, × and ÷, and you must find which.")
	}
	if p.Values != nil {
		values := strings.ReplaceAll(strings.Trim(fmt.Sprint(p.Values), "[]"), " ", ", ")
		sentences = append(sentences, "Here the numbers to fill in are "+values+".")
	}
	return sentences
}

package variant

import (
	"fmt"
	"slices"
	"strings"

	"github.com/cpsolve/cpsolve/formats/variants"
	"github.com/cpsolve/cpsolve/puzzles"
)

// sayFirst adds a sentence to a valid puzzle's own rules. A variant file may differ from the kind that opens it.
func sayFirst(p *puzzles.Puzzle, sentence string) {
	if others := p.MoreRules; others != nil {
		p.MoreRules = func() []string { return append([]string{sentence}, others()...) }
	}
}

// sayRules returns the sentence of each rule that the puzzle uses, after the rule's name.
func sayRules(p *variants.Puzzle, rules []Rule) (sentences []string) {
	for _, clue := range p.Clues {
		at := slices.IndexFunc(rules, func(r Rule) bool { return r.Name == clue.Rule })
		if at < 0 || clue.Rule == "given" || rules[at].Says == "" {
			continue
		}
		name := []rune(strings.ReplaceAll(clue.Rule, "-", " "))
		heading := strings.ToUpper(string(name[0])) + string(name[1:])
		if rules[at].Shape == variants.Whole && len(clue.Numbers) > 0 { // which no picture shows
			heading += " (" + strings.ReplaceAll(strings.Trim(fmt.Sprint(clue.Numbers), "[]"), " ", ", ") + ")"
		}
		if sentence := heading + ": " + rules[at].Says; !slices.Contains(sentences, sentence) {
			sentences = append(sentences, sentence)
		}
	}
	return sentences
}

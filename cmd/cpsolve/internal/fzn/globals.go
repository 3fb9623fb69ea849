package fzn

import (
	"errors"
	"slices"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/engine/constraint"
)

// addGlobals adds the constraints that mznlib passes through whole.
func addGlobals(all map[string]*builtin) {
	addAssignment(all)
	addGraphs(all)
	addNoOverlap(all)
	addResources(all)
	addWritten(all)
	all["cpsolve_count"] = &builtin{signature: "Viv", post: (*binding).postCount, bound: (*inference).count}
	all["cpsolve_regular"] = &builtin{signature: "ViiIis", normalize: checkAutomaton, post: (*binding).postRegular}
	for kind, letter := range map[string]string{"int": "V", "bool": "B"} {
		all["cpsolve_table_"+kind] = &builtin{signature: letter + "I", normalize: checkRows, post: (*binding).postTable, bound: (*inference).table}
		all["fzn_lex_less_"+kind] = &builtin{signature: letter + letter, post: (*binding).postLex, relation: constraint.Lt}
		all["fzn_lex_lesseq_"+kind] = &builtin{signature: letter + letter, post: (*binding).postLex, relation: constraint.Le}
	}
}

func (b *binding) array(c *call, i int) []engine.Var { return b.intVars(c.args[i].refs) }

func (b *binding) postLex(c *call) {
	b.model.Add(constraint.Lex(b.array(c, 0), c.relation, b.array(c, 1)))
}

func (b *binding) postCount(c *call) {
	b.model.Add(constraint.Count(b.arg(c, 2), c.args[1].value, b.array(c, 0)...))
}

func checkRows(c *call) error {
	if width := len(c.args[0].refs); width == 0 || len(c.args[1].ints)%width != 0 {
		return errors.New("its rows need one value for each of one or more variables")
	}
	return nil
}

// A tableKey tells which calls name the same array, and so can share its index.
type tableKey struct {
	first *int
	width int
}

func (b *binding) postTable(c *call) {
	vars, cells := b.array(c, 0), c.args[1].ints
	if len(cells) == 0 {
		b.clause()
		return
	}
	key := tableKey{&cells[0], len(vars)}
	if b.tuples[key] == nil {
		b.tuples[key] = constraint.NewTuples(slices.Collect(slices.Chunk(cells, len(vars))))
	}
	b.model.Add(constraint.Table(vars, b.tuples[key]))
}

func checkAutomaton(c *call) error {
	states, symbols, next, start := c.args[1].value, c.args[2].value, c.args[3].ints, c.args[4].value
	switch {
	case states < 1 || symbols < 1 || multiply(states, symbols) != len(next):
		return errors.New("it needs a transition for each state and symbol")
	case start < 1 || start > states || slices.Min(next) < 0 || slices.Max(next) > states:
		return errors.New("it names a state that does not exist")
	}
	return nil
}

func (b *binding) postRegular(c *call) {
	symbols, table := c.args[2].value, c.args[3].ints
	next := func(state, symbol int) (int, bool) {
		if symbol < 1 || symbol > symbols {
			return 0, false
		}
		state = table[(state-1)*symbols+symbol-1]
		return state, state != 0
	}
	b.model.Add(constraint.Regular(b.array(c, 0), c.args[4].value, next, c.args[5].set.has))
}

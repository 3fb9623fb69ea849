package constraint

import (
	"errors"
	"fmt"
	"math/bits"
	"slices"
	"sync"

	"github.com/cpsolve/cpsolve/engine"
)

// Tuples are the rows of a [Table], indexed for propagation. They never
// change, so any number of constraints, models and threads may share them.
type Tuples struct {
	count   int // rows
	words   int // in a set of rows
	columns []column
	pairs   *[2]partners // of two narrow columns
	err     error

	listed sync.Once
	lists  *rowIndex

	understood sync.Once
	common     rowMeaning
}

// A column of values that fit a word gives, for each, the set of rows that have it. Any other gives each row's value.
type column struct {
	supports []uint64
	present  uint64 // of a narrow column: its values as a mask from base
	base     int
	values   []int   // of any other column, sorted
	numbers  []int32 // and by row, the place of its value among them
}

// NewTuples indexes rows, which must all have one length.
func NewTuples(rows [][]int) *Tuples {
	t := &Tuples{count: len(rows), words: (len(rows) + 63) / 64}
	if len(rows) == 0 {
		return t
	}
	for i, row := range rows {
		if len(row) != len(rows[0]) {
			return &Tuples{err: fmt.Errorf("row %d of its table has %d values, but row 0 has %d", i, len(row), len(rows[0]))}
		}
	}
	t.columns = make([]column, len(rows[0]))
	for c := range t.columns {
		t.columns[c].index(rows, c, t.words)
	}
	if len(t.columns) == 2 && t.columns[0].values == nil && t.columns[1].values == nil {
		t.pairs = &[2]partners{t.partnersFrom(rows, 0), t.partnersFrom(rows, 1)}
	}
	return t
}

func (c *column) index(rows [][]int, at, words int) {
	lo, hi := rows[0][at], rows[0][at]
	for _, row := range rows {
		lo, hi = min(lo, row[at]), max(hi, row[at])
	}
	if lo >= engine.MinValue && hi <= engine.MaxValue && hi-lo < 64 {
		if lo < 0 || hi >= 64 {
			c.base = lo
		}
		c.supports = make([]uint64, (hi-c.base+1)*words)
		for r, row := range rows {
			number := row[at] - c.base
			c.present |= 1 << (number & 63)
			c.supports[number*words+r>>6] |= 1 << (r & 63)
		}
		return
	}
	for _, row := range rows {
		c.values = append(c.values, row[at])
	}
	slices.Sort(c.values)
	c.values = slices.Clone(slices.Compact(c.values))
	c.numbers = make([]int32, len(rows))
	for r, row := range rows {
		number, _ := slices.BinarySearch(c.values, row[at])
		c.numbers[r] = int32(number)
	}
}

// valuesOf returns the values that occur in column c, in rising order.
func (t *Tuples) valuesOf(c int) []int {
	column := &t.columns[c]
	values := column.values
	for mask := column.present; mask != 0; mask &= mask - 1 {
		values = append(values, column.base+bits.TrailingZeros64(mask))
	}
	return values
}

// fill makes rows the set of all rows.
func (t *Tuples) fill(rows []uint64) {
	for i := range rows {
		rows[i] = ^uint64(0)
	}
	rows[t.words-1] >>= -t.count & 63
}

// Table requires the values of vars to be one of the rows of tuples. It
// removes every value that is in no row still possible.
func Table(vars []engine.Var, tuples *Tuples) engine.Constraint {
	return &table{slices.Clone(vars), tuples}
}

type table struct {
	vars   []engine.Var
	tuples *Tuples
}

func (c *table) Scope() []engine.Var { return c.vars }

func (c *table) Holds(values []int) bool {
	if c.tuples.count == 0 || len(values) == 0 {
		return c.tuples.count > 0
	}
	x := c.tuples.rowIndex()
	var rarest []int32
	for i, value := range values {
		entry, end := x.within(i, value, value)
		if entry == end {
			return false
		}
		if i == 0 || len(x.rows[entry]) < len(rarest) {
			rarest = x.rows[entry]
		}
	}
	return slices.ContainsFunc(rarest, func(row int32) bool {
		return slices.EqualFunc(x.row(row), values, func(entry int32, value int) bool { return x.values[entry] == value })
	})
}

func (c *table) Validate(*engine.Model) error {
	switch t := c.tuples; {
	case t == nil:
		return errors.New("its tuples are nil")
	case t.err != nil:
		return t.err
	case t.count > 0 && len(t.columns) != len(c.vars):
		return fmt.Errorf("its rows have %d values, for %d variables", len(t.columns), len(c.vars))
	}
	return nil
}

func (c *table) Post(setup *engine.Setup) {
	setup.Exact()
	if c.tuples.count == 0 {
		setup.Clause()
		return
	}
	if len(c.vars) == 0 {
		return
	}
	words, ok := c.asWords(setup)
	switch {
	case !ok:
		setup.Add(newWideTable(c), engine.Moderate, engine.OnDomain, c.vars...)
	case c.tuples.pairs != nil:
		setup.Add(newPropagator(setup, pairTable{[2]tableWord(words), c.tuples.pairs}), engine.Cheap, engine.OnDomain, c.vars...)
	case c.tuples.words == 1:
		setup.Add(newPropagator(setup, shortTable{wordTable{vars: words, tuples: c.tuples}}), engine.Cheap, engine.OnDomain, c.vars...)
	default:
		setup.Add(newCompactTable(setup, words, c.tuples), engine.Moderate, engine.OnDomain, c.vars...)
	}
	setup.Idempotent()
}

// A tableWord is a variable whose mask, rotated, is in terms of its column.
type tableWord struct {
	supports []uint64
	usable   uint64 // the column's values that the variable's word has a bit for
	word     engine.Word
	rotation int32
}

func (x *tableWord) toColumn(mask uint64) uint64 {
	return bits.RotateLeft64(mask, int(x.rotation)) & x.usable
}

func (x *tableWord) fromColumn(mask uint64) uint64 {
	return bits.RotateLeft64(mask&x.usable, -int(x.rotation))
}

func (c *table) asWords(setup *engine.Setup) ([]tableWord, bool) {
	if repeatsVar(c.vars) {
		return nil, false
	}
	words := engine.Make[tableWord](setup, len(c.vars))
	for i, x := range c.vars {
		column := &c.tuples.columns[i]
		word, base, ok := setup.Word(x)
		if !ok || column.values != nil {
			return nil, false
		}
		shift := base - column.base
		usable := column.present & (^uint64(0) << max(shift, 0) >> max(-shift, 0))
		words[i] = tableWord{column.supports, usable, word, int32(shift & 63)}
	}
	return words, true
}

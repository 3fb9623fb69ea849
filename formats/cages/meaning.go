package cages

import (
	"fmt"
	"math"
	"slices"
	"strconv"

	"github.com/cpsolve/cpsolve/formats"
	"github.com/cpsolve/cpsolve/formats/internal/scan"
)

// clueStyle sums up how a puzzle's clues with operators are written. It
// settles whether the sign in "b:2" or "b=2" is an operator or only a binder.
type clueStyle struct {
	colon, equals, bare bool // some have this binder, or none
	before, after       bool // some have the operator on this side of the target
}

func styleOf(clues []*clue) (style clueStyle) {
	for _, c := range clues {
		if c.op != 0 {
			style.colon = style.colon || c.binder == ':'
			style.equals = style.equals || c.binder == '='
			style.bare = style.bare || c.binder == 0
			style.before = style.before || c.before
			style.after = style.after || !c.before
		}
	}
	return style
}

// bareOp gives the meaning of a clue for several cells that has no operator
// but perhaps its binder. It gives 0 if there are two readings.
func (style clueStyle) bareOp(c *clue) Op {
	sameSide := c.before && style.before || !c.before && style.after
	switch {
	case c.binder == '=' && !style.equals && style.bare && sameSide:
		return Given
	case c.binder != ':' || !style.before && !style.after:
		return Any
	case style.colon && !style.bare:
		return Any
	case !style.colon && style.bare && sameSide:
		return Divide
	}
	return 0
}

// settleDashes deals with a grid whose every clue is written as "a - 12", where
// the dash may only bind the label to a target with no operator.
func (r *reader) settleDashes() {
	undashed := func(c *clue) bool { return c.op != Subtract || !c.before || c.binder != 0 || c.negative }
	if len(r.pending) < 2 || slices.ContainsFunc(r.pending, undashed) || hasNegative(r.values()) {
		return
	}
	if r.options.Sums {
		for _, c := range r.pending {
			c.op = Add
		}
		return
	}
	largest := r.puzzle.Size
	if values := r.values(); len(values) > 0 {
		largest = slices.Max(values)
	}
	for _, c := range r.pending {
		if target, err := strconv.Atoi(c.digits); err == nil && target > largest {
			r.faults.At(&c.line.Line, c.targetAt, `every clue has "-" before its target, which could mean subtraction or no operator`,
				fmt.Sprintf("write %s=%s for no operator; no difference is this large", c.label, c.digits))
			return
		}
	}
}

// values gives the values that the current puzzle is read with, or nil for 1 to N.
func (r *reader) values() []int {
	if r.puzzle.Values != nil {
		return r.puzzle.Values
	}
	return r.options.Values
}

// setClue gives a cage of so many cells its clue, and reports what is wrong with that.
func (r *reader) setClue(cage *Cage, c *clue, cells int, style clueStyle) {
	l := &c.line.Line
	cage.Position, cage.Source, cage.Op = l.At(c.start), l.Source, c.op
	if c.op == NoSum {
		r.puzzle.Partial = true
		return
	}
	digits := c.digits
	if c.negative {
		digits = "-" + digits
	}
	var err error
	if cage.Target, err = strconv.ParseInt(digits, 10, 64); err != nil {
		r.faults.At(l, c.targetAt, fmt.Sprintf("the target %s is too large: the limit is %d", scan.Quote(digits), math.MaxInt64), "")
		return
	}
	if c.op == Subtract && c.before && !c.negative && c.targetAt > 0 && l.Text[c.targetAt-1] == '-' && hasNegative(r.values()) {
		r.faults.At(l, c.targetAt-1, "with negative values, this - could be the operator or the target's sign",
			fmt.Sprintf("put the operator last: %s- or -%s+ or -%s=", digits, digits, digits))
		return
	}
	switch {
	case cells == 1:
		cage.Op = Given
	case c.op == 0 && r.options.Sums:
		cage.Op = Add
	case c.op == 0:
		cage.bare = true
		if cage.Op = style.bareOp(c); cage.Op == 0 {
			r.faults.At(l, c.targetAt, `the ":" in this clue could mean division, or the clue could have no operator`,
				fmt.Sprintf("write %s/ for division, or %s? for any operator", digits, digits))
			return
		}
	}
	if fault := cage.checkClue(cells, r.values()); fault != nil {
		r.faults.Add(fault)
	}
	if r.options.Sums && cage.Op != Add && cage.Op != Given {
		r.faults.Add(cage.fault(fmt.Sprintf(`%s has the operator "%v", but this puzzle's clues are sums`, cage.describe(), cage.Op), "write + or no operator"))
	}
}

// finish applies the options to a puzzle with no faults, whose cages are in
// order, and adds the notes that every form shares.
func (r *reader) finish() {
	p := &r.puzzle
	r.settleValues()
	if r.options.Transpose {
		for _, cage := range p.Cages {
			for i, cell := range cage.Cells {
				cage.Cells[i] = Cell{cell.Column, cell.Row}
			}
		}
		sortCages(p.Cages)
	}
	var open []string
	bare, signed := false, false
	firstOpen := formats.Position{}
	for i := range p.Cages {
		cage := &p.Cages[i]
		if cage.Label == "" {
			cage.Label = p.freeLabel(cage.Cells[0].String())
		}
		if !connected(cage.Cells) {
			text := cage.describe() + " is in separate pieces; it is solved as one cage"
			p.Notes = append(p.Notes, formats.Note{Position: cage.Position, Text: text, Warning: true})
		}
		bare, signed = bare || cage.bare && cage.Op == Any, signed || cage.Op != Any && cage.Op != Given
		if cage.Op == Any {
			if open = append(open, cage.Label); len(open) == 1 {
				firstOpen = cage.Position
			}
		}
	}
	if len(open) > 0 {
		r.note(firstOpen, "no operator in "+scan.Count(len(open), "cage")+" ("+someOf(open)+"), so any of + - * / may be used (the no-op variant)")
		// Among clues with operators, one without may be a slip.
		p.Notes[len(p.Notes)-1].Unsure = bare && signed
	}
	slices.SortStableFunc(p.Notes, func(a, b formats.Note) int { return a.Position.Line - b.Position.Line })
}

func (p *Puzzle) freeLabel(label string) string {
	for slices.ContainsFunc(p.Cages, func(c Cage) bool { return c.Label == label }) {
		label += "'"
	}
	return label
}

func (r *reader) settleValues() {
	p := &r.puzzle
	own, asked := p.Values, r.options.Values
	p.Values = slices.Clone(r.values())
	cause := checkValues(p.Values, p.Size)
	if own != nil && asked != nil && !slices.Equal(slices.Sorted(slices.Values(own)), slices.Sorted(slices.Values(asked))) {
		cause = fmt.Sprintf("the puzzle lists the values %v, but %v were asked for", own, asked)
	}
	if cause != "" {
		r.faults.Add(&formats.Fault{Position: p.Start, Cause: cause})
	}
}

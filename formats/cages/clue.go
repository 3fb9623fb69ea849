package cages

import (
	"slices"
	"strings"

	"github.com/cpsolve/cpsolve/formats/internal/scan"
)

// clue is a target and operator as written, before the puzzle gives them meaning.
type clue struct {
	line     *line
	start    int // offsets in the line
	targetAt int
	label    string
	digits   string
	op       Op   // 0 if none is written
	binder   byte // the sign between the label or cells and the clue, or 0
	before   bool // the operator, or else the binder, stands before the target
	negative bool
	// sure is set if the clue has a sign or a spacing that a row of labels would not have.
	sure bool
	// hashed is set if the clue is only a comment unless # is a label.
	hashed bool
}

// cleanClue is a short cut for a line that is just "label=12+", as nearly all lines of a large batch are.
func cleanClue(l *line) (clue, bool) {
	text := l.Body
	sign, last := wordEnd(text, 0), len(text)-1
	if sign == 0 || sign+2 > last || text[sign] != '=' || scan.Digits(text[sign+1:]) != last-sign-1 {
		return clue{}, false
	}
	op := markOp(rune(text[last]))
	return clue{
		line: l, start: l.Indent, targetAt: l.Indent + sign + 1,
		label: text[:sign], digits: text[sign+1 : last], op: op, binder: '=', sure: true,
	}, op != 0
}

// clueParser reads a line as clues with labels, one or many. Since x and
// punctuation may be labels or operators, it tries the likelier reading first
// and goes back if the rest of the line then makes no sense. A wrong choice
// cannot pass unseen, because every label must end up with exactly one clue.
type clueParser struct {
	*tokens
	line    *line
	clues   []clue
	failed  []bool // no clues can start at this token
	partial bool   // "a=?" is a cage with no sum
}

// parse gives the line's clues, or none if it is not made of clues.
func (p *clueParser) parse(l *line, ts *tokens) []clue {
	p.tokens, p.line, p.clues = ts, l, l.clues[:0]
	p.failed = append(p.failed[:0], make([]bool, len(ts.list)+1)...)
	bullet := strings.ContainsRune("-*•", ts.at(0).mark) && ts.at(1).spaced
	if p.from(0, false) || bullet && p.from(1, false) {
		return p.clues
	}
	return p.clues[:0]
}

// from reads clues from token i to the end of the line.
func (p *clueParser) from(i int, hashed bool) bool {
	if p.at(i).kind == endToken {
		return true
	}
	if p.failed[i] {
		return false
	}
	if isFiller(p.at(i).mark) && p.fillerIsLabel(i) && p.labelled(i, i+1, hashed) {
		return true
	}
	j := p.skip(i)
	switch t := p.at(j); {
	case t.kind == endToken, t.mark == '.' && p.at(j+1).kind == endToken:
		return true
	case p.labelAt(j, hashed || t.mark == '#'), p.comment(j):
		return true
	}
	p.failed[i] = true
	return false
}

// fillerIsLabel reports whether a comma, bracket or the like at token i may be a label.
func (p *clueParser) fillerIsLabel(i int) bool {
	if binder, _ := p.binder(i + 1); binder != 0 {
		return p.at(i).spaced
	}
	return i == 0 && len(p.list) <= 4 && !slices.ContainsFunc(p.list[1:], func(t token) bool { return isFiller(t.mark) })
}

// labelAt tries each label that can start at token i.
func (p *clueParser) labelAt(i int, hashed bool) bool {
	t := p.at(i)
	if len(p.clues) > 0 && !t.spaced && !isFiller(p.at(i-1).mark) && (t.kind != wordToken || p.at(i-1).kind != markToken) {
		return false
	}
	if t.kind == markToken {
		return p.labelled(i, i+1, hashed)
	}
	end := p.labelEnd(i)
	if end == i+1 && p.at(end).kind != markToken && strings.EqualFold(p.word(i), "cage") && p.at(end).kind != endToken &&
		p.labelled(end, p.labelEnd(end), hashed) {
		return true
	}
	return p.labelled(i, end, hashed) || t.kind == wordToken && p.joined(i+1, numberToken) && p.fused(i, hashed)
}

// labelEnd gives the token after a label such as "a", "12" or "cage_3".
func (ts *tokens) labelEnd(i int) int {
	for i++; !ts.at(i).spaced && (ts.at(i).kind != markToken || ts.at(i).mark == '_'); {
		i++
	}
	return i
}

// fused reads a clue that touches its label: "a11+", or "cx20" with x for times.
func (p *clueParser) fused(i int, hashed bool) bool {
	c := clue{line: p.line, start: p.at(i).start, label: p.word(i), hashed: hashed}
	if len(c.label) == 2 && wordOp(c.label[1:]) == Multiply {
		times := c
		times.label, times.op, times.before = c.label[:1], Multiply, true
		if p.at(i+2).spaced && p.op(i+2) == 0 && p.target(&times, i+1) {
			return true
		}
	}
	return p.target(&c, i+1)
}

// labelled reads the clue whose label is the tokens from i up to end.
func (p *clueParser) labelled(i, end int, hashed bool) bool {
	c := clue{line: p.line, start: p.at(i).start, label: p.text[p.at(i).start:p.at(end-1).end], hashed: hashed}
	if p.at(end).mark == '.' && p.at(end+1).spaced {
		end++
	}
	c.binder, end = p.binder(p.skip(end))
	c.sure, c.before = c.binder != 0, c.binder != 0
	end = p.skip(end)
	if p.partial && c.binder == '=' && p.at(end).mark == '?' && p.at(p.skip(end+1)).kind != numberToken {
		c.op = NoSum
		return p.accept(&c, end+1)
	}
	if p.at(end).kind != numberToken {
		if c.op = p.op(end); c.op == 0 {
			return false
		}
		c.before, c.sure = true, c.sure || !p.isLetterOp(end) || p.at(end).spaced && !p.at(end+1).spaced
		if end = p.skip(end + 1); p.at(end).mark == '-' && p.joined(end+1, numberToken) {
			c.negative = true
			end++
		}
	}
	// A sign that starts a later clue is an operator, unless that clue has another.
	if p.at(i).kind == markToken && len(p.clues) > 0 && c.binder == 0 && c.op == 0 && (p.op(end+1) == 0 || p.at(i).mark == '=') {
		return false
	}
	return p.target(&c, end)
}

// target reads the number at token i and all that follows it.
func (p *clueParser) target(c *clue, i int) bool {
	if p.at(i).kind != numberToken {
		return false
	}
	c.targetAt, c.digits = p.at(i).start, p.word(i)
	if p.finish(c, i, p.zeroDecimals(i+1)) {
		return true
	}
	end := p.thousands(i + 1)
	for group := i + 2; group < end; group += 2 {
		c.digits += p.word(group)
	}
	return end > i+1 && p.finish(c, i, p.zeroDecimals(end))
}

// finish reads what follows the target at token number, from token i: perhaps
// an operator, and the other clues.
func (p *clueParser) finish(c *clue, number, i int) bool {
	if c.op != 0 && p.accept(c, i) {
		return true
	}
	at := p.skip(i)
	if op := p.op(at); op != 0 && (c.op == 0 || c.op == Subtract && !c.negative) && !p.comment(at) {
		after := *c
		if c.op == Subtract { // the dash was the target's sign, or else a binder
			after.negative = !p.at(number).spaced && (c.binder != 0 || p.at(number-1).spaced || isFiller(p.at(number-2).mark))
			if !after.negative && c.binder != 0 {
				return false
			}
		}
		after.op, after.before = op, false
		after.sure = c.sure || !p.isLetterOp(at) || p.at(number).spaced && !p.at(at).spaced
		if p.accept(&after, at+1) {
			return true
		}
	}
	return c.op == 0 && p.accept(c, i)
}

// accept keeps a clue if the rest of the line, from token i, can be read too.
func (p *clueParser) accept(c *clue, i int) bool {
	p.clues = append(p.clues, *c)
	if p.from(i, c.hashed) {
		return true
	}
	p.clues = p.clues[:len(p.clues)-1]
	return false
}

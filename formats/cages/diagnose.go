package cages

import (
	"strings"

	"github.com/cpsolve/cpsolve/formats/internal/scan"
)

// couldBeClue reports whether a line that does not read as clues was probably meant to.
func (r *reader) couldBeClue(l *line, belowGrid bool) bool {
	if isHeading(l) {
		return false
	}
	r.split(l)
	ts := &r.tokens
	first := ts.skip(0)
	label, next := ts.label(first)
	next = ts.skip(next)
	binder, _ := ts.binder(next)
	region := r.table.match(label)
	switch {
	case binder == '=':
		return region != nil || !isLongWord(label[:wordEnd(label, 0)])
	case region != nil && (binder != 0 || ts.op(next) != 0 || ts.at(next).kind == numberToken && !ts.joined(next+1, wordToken)):
		return !ts.hasLongWord() || !region.mentioned && belowGrid
	}
	return ts.hasTargetAndSign()
}

// label gives the label at token i and the token after it.
func (ts *tokens) label(i int) (string, int) {
	end := i + 1
	if ts.at(i).kind == wordToken || ts.at(i).kind == numberToken {
		end = ts.labelEnd(i)
	}
	return ts.text[ts.at(i).start:ts.at(end-1).end], end
}

// hasTargetAndSign reports whether the line has something like "=12+", or has no words and a "12+" or "+12".
func (ts *tokens) hasTargetAndSign() bool {
	wordy := ts.hasLongWord()
	for i, t := range ts.list {
		if t.kind != numberToken {
			continue
		}
		after := ts.op(i+1) != 0 && ts.at(i+2).kind != numberToken
		before := i > 0 && ts.op(i-1) != 0 && (i < 2 || ts.at(i-2).kind != numberToken)
		if (after || before) && !wordy || after && i > 0 && ts.at(i-1).mark == '=' {
			return true
		}
	}
	return false
}

// faultyClue reports what is wrong with a line of clues. It keeps those of them that can be read.
func (r *reader) faultyClue(l *line) {
	if !r.split(l) {
		r.fault(l, "this line is too long to be a line of clues", commentHint)
		return
	}
	for _, piece := range r.tokens.cluePieces() {
		part := &line{Line: l.Line}
		part.Text = strings.Repeat(" ", piece[0]) + l.Text[piece[0]:piece[1]]
		r.split(part)
		if part.clues = r.parser.parse(part, &r.tokens); len(part.clues) > 0 {
			part.Text = l.Text
			r.takeClues(part)
			continue
		}
		label, _ := r.tokens.label(r.tokens.skip(0))
		if region := r.table.match(label); region != nil {
			region.mentioned = true
		}
		offset, cause, hint := r.tokens.diagnose()
		r.faults.At(&l.Line, offset, cause, hint)
	}
}

// cluePieces cuts a line before each "label=", and gives the offsets of the pieces.
func (ts *tokens) cluePieces() [][2]int {
	pieces := [][2]int{{0, len(ts.text)}}
	for i := ts.skip(0) + 1; i < len(ts.list) && len(pieces) < MaxSize*MaxSize; i++ {
		t := ts.at(i)
		if t.kind != wordToken || !t.spaced && !isFiller(ts.at(i-1).mark) {
			continue
		}
		if binder, _ := ts.binder(ts.labelEnd(i)); binder != 0 {
			pieces[len(pieces)-1][1] = t.start
			pieces = append(pieces, [2]int{t.start, len(ts.text)})
		}
	}
	return pieces
}

// diagnose finds the first thing wrong in what should be one clue.
func (ts *tokens) diagnose() (offset int, cause, hint string) {
	first := ts.skip(0)
	label, i := ts.label(first)
	name := "the clue for " + scan.Quote(label)
	example := "write a whole number and an operator, as in " + scan.Quote(label+"=12+")
	binder, i := ts.binder(ts.skip(i))
	if binder == 0 && (ts.at(first).kind == numberToken && ts.at(ts.skip(i+1)).kind == endToken || ts.op(first) != 0 && ts.at(first).kind == markToken) {
		return ts.at(first).start, "this clue has no label", `start with the cage's label, as in "a=12+"`
	}
	i = ts.skip(i)
	number := i
	for ts.at(number).kind != numberToken && ts.at(number).kind != endToken {
		number++
	}
	hasOp := ts.op(i) != 0
	next := ts.skip(number + 1)
	switch {
	case ts.at(number).kind == endToken:
		return ts.at(i).start, name + " has no target number", example
	case number > i && !hasOp:
		return ts.at(i).start, "unknown operator " + scan.Quote(ts.word(i)) + " in " + name, operatorHint
	case number > ts.skip(i+1) && hasOp:
		return ts.at(ts.skip(i + 1)).start, name + " has two operators", example
	case (ts.at(number+1).mark == '.' || ts.at(number+1).mark == ',') && ts.joined(number+2, numberToken):
		return ts.at(number).start, "the target in " + name + " is not a whole number", example
	case ts.at(next).kind == numberToken || ts.joined(next, wordToken) && ts.joined(next+1, numberToken):
		return ts.at(number).start, "the target in " + name + " is not one number", example
	case ts.op(next) == 0 && !hasOp:
		return ts.at(next).start, "unknown operator " + scan.Quote(ts.word(next)) + " in " + name, operatorHint
	case !hasOp:
		next = ts.skip(next + 1)
	}
	if ts.op(next) != 0 {
		return ts.at(next).start, name + " has two operators", example
	}
	return ts.at(next).start, "unexpected " + scan.Quote(strings.TrimSpace(ts.text[ts.at(next).start:])) + " after " + name, "put # before a remark"
}

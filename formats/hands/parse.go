package hands

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/cpsolve/cpsolve/formats/internal/scan"
)

const handHint = `a hand is whole numbers or the cards A, J, Q and K, as in "3 3 8 8" or "2,5,6,6 => 17"`

// span is a part of a line.
type span struct{ start, end int }

type parser struct {
	line   *scan.Line
	tabbed string // the line with its tabs
	faults scan.Faults
}

func parseLine(line *scan.Line, columns *table) (Hand, error) {
	p := parser{line: line, tabbed: line.Tabbed()}
	hand := Hand{Start: line.Start(), Source: line.Source}
	text := line.Uncommented()
	whole := span{0, len(text)}
	if sign, length := findTargetSign(text); sign >= 0 && (columns == nil || columns.onlyNumbers || !columns.fits(line)) {
		hand.Numbers = p.numbers(nil, span{0, sign})
		p.target(&hand, span{sign + length, len(text)})
	} else if columns == nil || !p.readRow(&hand, columns) {
		hand.Numbers = p.numbers(nil, whole)
	}
	if len(hand.Numbers) == 0 && !p.faults.Any() {
		p.faults.At(line, line.Indent, "the hand has no numbers", handHint)
	}
	if err := p.faults.Take(); err != nil {
		return Hand{Start: hand.Start, Source: hand.Source}, err
	}
	return hand, nil
}

// findTargetSign gives the offset and length of the sign before the target, or -1.
func findTargetSign(text string) (offset, length int) {
	for _, sign := range [...]string{"=>", "->", "=", "→", "⇒"} {
		if at := strings.Index(text, sign); at >= 0 {
			return at, len(sign)
		}
	}
	return -1, 0
}

func (p *parser) target(hand *Hand, within span) {
	target := parser{line: p.line, tabbed: p.tabbed}
	numbers := target.numbers(nil, within)
	if target.faults.Any() || len(numbers) != 1 {
		text := strings.TrimLeft(p.line.Text[within.start:within.end], " ")
		cause := "the target " + scan.Quote(strings.TrimSpace(text)) + " is not one whole number within 64 bits"
		if text == "" {
			cause = "the target is missing"
		}
		p.faults.At(p.line, within.end-len(text), cause, `write a target as in "2,5,6,6 => 17"`)
		return
	}
	hand.Target, hand.HasTarget = numbers[0], true
}

func isBetween(c byte) bool { return strings.IndexByte(` ,;|"'()[]{}`, c) >= 0 }

// nextField finds the first field in a span, and gives what stands before it too.
func nextField(text string, within span) (before string, field span) {
	start := within.start
	for start < within.end && isBetween(text[start]) {
		start++
	}
	end := start
	for end < within.end && !isBetween(text[end]) {
		end++
	}
	return text[within.start:start], span{start, end}
}

// numbers adds the numbers in a span to a list.
func (p *parser) numbers(list []int64, within span) []int64 {
	var last separator
	quoted := false
	for first := true; ; first = false {
		before, field := nextField(p.line.Text, within)
		if field.start == field.end {
			return list
		}
		this := separatorOf(p.tabbed[within.start:field.start], quoted)
		quoted = quoted != (strings.Count(before, `"`)%2 == 1)
		if !first && !p.checkSeparator(before, this, last, within.start) {
			return list
		}
		if len(list) == MaxNumbers {
			p.faults.At(p.line, field.start, fmt.Sprintf("the hand has more than %d numbers", MaxNumbers), "")
			return list
		}
		text := p.line.Text[field.start:field.end]
		number, cause, hint := parseNumber(text)
		if cause != "" {
			p.faults.At(p.line, field.start, scan.Quote(text)+cause, hint)
		}
		if list == nil {
			list = make([]int64, 0, MaxNumbers)
		}
		if list, within.start = append(list, number), field.end; !first {
			last = this
		}
	}
}

// separator is the kind of what stands between two numbers.
type separator struct {
	name   string
	quoted bool
}

// separatorOf names the strongest separator in text, which starts inside quotation marks if quoted is set.
func separatorOf(text string, quoted bool) separator {
	names := [...]string{"commas", "semicolons", "bars", "tabs", "spaces"}
	for i, sign := range []byte(",;|\t ") {
		if at := strings.IndexByte(text, sign); at >= 0 {
			return separator{names[i], quoted != (strings.Count(text[:at], `"`)%2 == 1)}
		}
	}
	return separator{name: "quotation marks"}
}

// checkSeparator refuses what would let a line be misread: an empty field,
// brackets or quotation marks around only part of the hand, and separators of
// two kinds, as in "1,500 2 3" or "1 2 3 4;10".
func (p *parser) checkSeparator(text string, this, last separator, offset int) bool {
	const columnHint = `put "=>" before a target; in a table, name the columns "numbers" and "target" in a header line`
	switch {
	case strings.Count(text, ",")+strings.Count(text, ";") > 1:
		p.faults.At(p.line, offset, "a number is missing between these separators", "")
	case strings.ContainsAny(text, "()[]{}"):
		p.faults.At(p.line, offset, "a bracket stands in the middle of the hand", `put "=>" before a target, and # before a remark`)
	case last.name == "" || this == last:
		return true
	case this.name == last.name:
		p.faults.At(p.line, offset, "only part of the line is in quotation marks, so the rest could be another column", columnHint)
	case this.name == "commas" || last.name == "commas":
		p.faults.At(p.line, offset, "the line mixes commas with other separators, so a comma could be part of a number or end a column",
			"use one kind of separator; "+columnHint)
	default:
		p.faults.At(p.line, offset, fmt.Sprintf("the line mixes %s with %s, so it could have a column that is not part of the hand", last.name, this.name),
			"use one kind of separator; "+columnHint)
	}
	return false
}

func cardValue(text string) int64 {
	if len(text) != 1 {
		return 0
	}
	return [...]int64{0, 1, 11, 12, 13}[strings.IndexByte("ajqk", text[0]|0x20)+1]
}

// parseNumber reads a number or a card, or gives the end of a sentence that says why not.
func parseNumber(text string) (number int64, cause, hint string) {
	if card := cardValue(text); card != 0 {
		return card, "", ""
	}
	// A spreadsheet may add ".0". Three zeros may be a thousand.
	digits := strings.TrimSuffix(strings.TrimSuffix(text, ".0"), ".00")
	if whole, ok := scan.WholeFloat(text); ok && (strings.ContainsAny(text, "eE") || !strings.HasSuffix(text, ".000") && !strings.HasSuffix(text, ".")) {
		digits = whole
	}
	number, err := strconv.ParseInt(digits, 10, 64)
	switch {
	case errors.Is(err, strconv.ErrRange):
		return 0, " is too large", "numbers must fit in 64 bits"
	case err != nil && (strings.HasSuffix(text, ".txt") || strings.HasSuffix(text, ".csv")):
		return 0, " is neither a whole number nor a card", "a file of hands goes to standard input: put < before its name"
	case err != nil && isSpeltCard(text):
		return 0, " is neither a whole number nor a card", "write numbers in digits, and cards as A, J, Q and K with no suit"
	case err != nil:
		return 0, " is neither a whole number nor a card", handHint
	case len(digits) == 3 && digits[0] == '0':
		return 0, " looks like part of a larger number", "write numbers without separators, as in 1000"
	}
	return number, "", ""
}

package cli

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/cpsolve/cpsolve/formats"
	"github.com/cpsolve/cpsolve/puzzles"
	"github.com/cpsolve/cpsolve/puzzles/grid"
	"github.com/cpsolve/cpsolve/puzzles/guide"
	"github.com/cpsolve/cpsolve/puzzles/internal/verdict"
)

// A textPrinter writes results for a person.
type textPrinter struct {
	question question
	// byTitle is for puzzles short enough to be arguments. The title alone heads
	// a result, and a result of one line follows it on that line.
	byTitle bool
	colour  bool
	width   int // of the terminal

	// These belong to the puzzle at hand.
	entry   *entry
	started bool    // something has been printed
	tall    bool    // the last answer has several lines
	held    []shown // with one or two answers at most, the layout depends on them all
	lines   []string
}

type shown struct {
	answer puzzles.Answer
	text   string
}

func (p *textPrinter) begin(text []byte, e *entry) []byte {
	p.entry, p.started, p.tall, p.held = e, false, false, p.held[:0]
	return text
}

func (p *textPrinter) answer(text []byte, a puzzles.Answer) ([]byte, error) {
	drawn := a.Text()
	if _, safe := a.(*grid.Filled); !safe {
		drawn = safeLines(drawn)
	}
	if p.question != askAll {
		p.held = append(p.held, shown{a, drawn})
		return text, nil
	}
	tall := strings.Contains(drawn, "\n")
	if p.started && (tall || p.tall) {
		text = append(text, '\n')
	}
	p.tall = tall
	return append(append(p.appendHeading(text, false), drawn...), '\n'), nil
}

func (p *textPrinter) end(text []byte, o *outcome) []byte {
	switch {
	case o.status == statusInvalid:
		return text
	case p.question == askCount && o.Verdict == puzzles.NoVerdict:
		return append(strconv.AppendInt(text, o.Solutions, 10), '\n')
	}
	p.lines = p.lines[:0]
	if o.Verdict == puzzles.NoVerdict {
		p.addAnswers()
		p.addConclusion(o)
	}
	for _, remark := range o.Remarks {
		if remark.Text != "" {
			p.lines = append(p.lines, safeLines(remark.Text))
		}
	}
	if p.question == askAll && o.Verdict == puzzles.NoVerdict {
		p.lines = append(p.lines, total(o))
	}
	if p.tall {
		text = append(text, '\n')
	}
	text = p.appendHeading(text, len(p.lines) == 1 && !strings.Contains(p.lines[0], "\n"))
	for _, line := range p.lines {
		text = append(append(text, line...), '\n')
	}
	return text
}

// appendHeading says which puzzle of a batch the output is about, unless that has been said.
func (p *textPrinter) appendHeading(text []byte, oneLine bool) []byte {
	e, started := p.entry, p.started
	if p.started = true; started || e.fromArgs {
		return text
	}
	oneLine = oneLine && p.byTitle
	if e.index > 0 && !oneLine {
		text = append(text, '\n')
	}
	title := formats.Safe(e.puzzle.Title)
	if title == "" || !p.byTitle {
		if text = appendSource(text, e.puzzle.Start); title != "" {
			text = append(text, ": "...)
		}
	}
	if text = append(text, title...); oneLine {
		return append(text, ": "...)
	}
	return append(text, '\n')
}

func appendSource(text []byte, start formats.Position) []byte {
	if text = append(text, formats.Safe(start.File)...); start.Line > 0 {
		text = strconv.AppendInt(append(text, ':'), int64(start.Line), 10)
	}
	return text
}

func (p *textPrinter) addAnswers() {
	switch len(p.held) {
	case 0:
	case 1:
		p.lines = append(p.lines, p.held[0].text)
	default:
		p.addPair(p.held[0], p.held[1])
	}
}

func (p *textPrinter) addPair(a, b shown) {
	switch d := guide.Compare(a.answer, b.answer); {
	case d != nil:
		width := p.width
		if _, always := a.answer.(*grid.Filled); always {
			width = math.MaxInt
		}
		pair := sideBySide(d.Diagrams[0].Text(), d.Diagrams[1].Text(), width)
		if p.colour {
			pair = strings.NewReplacer("[", highlight+"[", "]", "]"+plain).Replace(pair) + plain
		}
		p.lines = append(p.lines, pair, verdict.NotUnique+" "+d.Legend)
	case strings.Contains(a.text+b.text, "\n"):
		p.lines = append(p.lines, a.text, "", b.text, verdict.NotUnique)
	default:
		p.lines = append(p.lines, a.text, b.text, verdict.NotUnique)
	}
}

// sideBySide puts two drawings next to each other if they fit the width, and else one below the other.
func sideBySide(a, b string, width int) string {
	const gap = 3
	left, right, widest := strings.Split(a, "\n"), strings.Split(b, "\n"), 0
	for _, line := range slices.Concat(left, right) {
		widest = max(widest, utf8.RuneCountInString(line))
	}
	if 2*widest+gap > width || len(left) != len(right) {
		return a + "\n\n" + b
	}
	for i := range left {
		left[i] = strings.TrimRight(fmt.Sprintf("%-*s%s", widest+gap, left[i], right[i]), " ")
	}
	return strings.Join(left, "\n")
}

func (p *textPrinter) addConclusion(o *outcome) {
	switch {
	case o.status == statusUnsolvable:
		p.lines = append(p.lines, verdict.NoSolution)
	case p.question == askAll: // the total says the rest
	case o.status == statusStopped && o.Solutions == 0:
		p.lines = append(p.lines, "Stopped by "+o.stoppedBy+" before a solution was found.")
	case o.status == statusStopped:
		p.lines = append(p.lines, "Stopped by "+o.stoppedBy+": there may be other solutions.")
	case o.status == statusPart && o.Solutions == 0:
		p.lines = append(p.lines, fmt.Sprintf("Part %d of %d is empty; other parts may hold solutions.", o.shard.Index, o.shard.Of))
	case p.question == askUnique && o.finding == verdict.One:
		p.lines = append(p.lines, verdict.Unique)
	}
}

// total is the last line of a list of solutions.
func total(o *outcome) string {
	line := "Total solutions: " + strconv.FormatInt(o.Solutions, 10)
	if o.status == statusStopped {
		line = fmt.Sprintf("Stopped by %s. Solutions so far: %d", o.stoppedBy, o.Solutions)
	}
	if o.shard != nil {
		line += fmt.Sprintf(" in part %d of %d", o.shard.Index, o.shard.Of)
	}
	if !o.Complete && o.status != statusStopped {
		line += " (the limit; there may be more)"
	}
	return line
}

// safeLines is formats.Safe for text that may have several lines. It drops a final newline.
func safeLines(text string) string {
	text = strings.TrimSuffix(text, "\n")
	var unusual byte
	for _, c := range []byte(text) {
		unusual |= unusualBytes[c]
	}
	if unusual == 0 {
		return text
	}
	lines := strings.Split(text, "\n")
	for n, line := range lines {
		lines[n] = formats.Safe(line)
	}
	return strings.Join(lines, "\n")
}

// unusualBytes has 1 for all but printable ASCII and the newline, so that safeLines needs no branch for a byte.
var unusualBytes = func() (table [256]byte) {
	for c := range table {
		if (c < ' ' || c > '~') && c != '\n' {
			table[c] = 1
		}
	}
	return table
}()

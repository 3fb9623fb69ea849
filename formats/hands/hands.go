// Package hands reads the numbers of the 24 game and Countdown, such as
// "3 3 8 8", "A,J,Q,K" or "2,5,6,6 => 17".
//
// docs/formats-hands.md has an example of each layout.
package hands

import (
	"errors"
	"fmt"
	"io"
	"iter"
	"slices"
	"strings"

	"github.com/cpsolve/cpsolve/formats"
	"github.com/cpsolve/cpsolve/formats/internal/scan"
)

// MaxNumbers is the size of the largest hand.
const MaxNumbers = 8

// Hand is the numbers to combine, and perhaps what to make of them.
type Hand struct {
	// Numbers has 1 to [MaxNumbers] entries, in the order written. The cards
	// A, J, Q and K are 1, 11, 12 and 13.
	Numbers []int64
	// Target is the number after "=" or "=>", in a table's target column, or on
	// an earlier line such as "target: 10", if HasTarget is set.
	Target    int64
	HasTarget bool
	// Answer is what stands in a table's answer column, if HasAnswer is set, and Name is whose it is.
	Name, Answer string
	HasAnswer    bool
	// Start is where the hand stands, and Source is the text of that line.
	Start  formats.Position
	Source string
	// Notes are for the user to see, on standard error.
	Notes []formats.Note
}

// Parse reads one hand from command-line arguments, which it joins with
// spaces. In positions, the file is called "arguments". The error is a [formats.Faults].
func Parse(args ...string) (Hand, error) {
	line := scan.Plain(formats.Line{File: "arguments", Number: 1, Text: strings.Join(args, " ")})
	return parseLine(&line, nil)
}

// Read yields the hands in r, one a line. The name stands for the file in
// positions. A bad line yields a [formats.Faults], with a Hand that has only
// its Start, Source and Notes, and reading goes on. Input with no hand yields one error.
//
// Lines of words above the first hand are a title or a header. A header that
// names the columns of a table tells which hold the hand and its target.
func Read(r io.Reader, name string) iter.Seq2[Hand, error] {
	return func(yield func(Hand, error) bool) {
		rd := reader{lines: scan.NewSource(r, name)}
		for {
			hand, err := rd.next()
			if errors.Is(err, io.EOF) {
				break
			}
			if rd.found = true; !yield(hand, err) {
				return
			}
		}
		if !rd.found {
			yield(rd.noHands(name))
		} else if line := rd.idleTarget; line != nil {
			fault := line.Fault(line.Indent, "this target has no hand below it", `put it above its hands, or after one, as in "2 5 6 6 => 17"`)
			yield(Hand{Start: line.Start(), Source: line.Source, Notes: rd.unused.Take()}, formats.Faults{fault})
		}
	}
}

type reader struct {
	lines     *scan.Source
	found     bool
	titled    bool
	header    *scan.Line // the last line of words
	table     *table
	commented *table     // a header with a # before it, as NumPy writes one
	doubt     *scan.Line // a title that speaks of a target

	target     *int64     // from the last line such as "target: 10"
	idleTarget *scan.Line // that line, until a hand follows it

	// For the next hand:
	guesses []formats.Note // on the last header
	notes   []formats.Note
	unused  scan.Unused
}

func (r *reader) next() (Hand, error) {
	for {
		line, err := r.lines.Next()
		switch {
		case errors.Is(err, io.EOF):
			return Hand{}, io.EOF
		case err != nil:
			return Hand{Start: line.Start(), Source: line.Source}, formats.Faults{scan.AsFault(err)}
		case line.IsComment() && (r.found || !isNumberSign(&line)):
			r.readComment(line)
		case line.IsSeparator(), isFiller(&line):
		case r.header != nil && line.Body == r.header.Body: // files joined end to end
		case r.readTarget(&line):
		case !r.found && r.readHeader(line):
		default:
			hand, err := r.readHand(&line)
			hand.Notes = slices.Concat(r.notes, r.unused.Take(), r.guesses, hand.Notes)
			r.notes, r.guesses, r.idleTarget = nil, nil, nil
			return hand, err
		}
	}
}

func (r *reader) readHand(line *scan.Line) (Hand, error) {
	hand, err := parseLine(line, r.table)
	if err == nil && r.table != nil {
		r.table.readAnswer(&hand, line)
	}
	if t := r.commented; t != nil && r.table == nil && err == nil && !hand.HasTarget && t.fits(line) {
		text := "this comment names a target column, but is not read as a header, so every column is part of the hand; remove the #"
		hand.Notes = append(hand.Notes, formats.Note{Position: t.header.Start(), Text: text, Unsure: true})
	}
	r.commented = nil
	switch {
	case err != nil:
	case hand.HasTarget:
		if r.idleTarget != nil && hand.Target != *r.target {
			text := fmt.Sprintf("this target is not used for the hand on line %d, which has its own", line.Number)
			hand.Notes = append(hand.Notes, formats.Note{Position: r.idleTarget.Start(), Text: text, Unsure: true})
		}
	case r.target != nil:
		hand.Target, hand.HasTarget = *r.target, true
	case r.doubt != nil:
		cause := fmt.Sprintf("this hand's target is unclear: line %d speaks of one, but does not plainly set it", r.doubt.Number)
		fault := line.Fault(line.Indent, cause, `write that line as "target: 10", or put # before it`)
		return Hand{Start: hand.Start, Source: hand.Source}, formats.Faults{fault}
	}
	return hand, err
}

// readComment remembers a comment above the first hand that would be a header with a target.
func (r *reader) readComment(line scan.Line) {
	if r.found {
		return
	}
	line.Text = strings.Replace(line.Source, "#", " ", 1)
	if line = scan.Plain(line.Line); line.Body != "" {
		if t, _ := tableOf(&line, &r.lines.Splitter); t != nil && t.has(targetColumn) {
			r.commented = t
		}
	}
}

// readTarget reads a line such as "target: 10" or "Make 10". The first must
// stand above all hands, or else each might belong to the hand above it.
func (r *reader) readTarget(line *scan.Line) bool {
	if !scan.IsLetter(line.Body[0]) || r.found && r.target == nil {
		return false
	}
	target, ok, _ := readTargetLine(line)
	if ok {
		if r.idleTarget != nil {
			r.unused.Add(r.idleTarget, "another target follows it")
		}
		kept := *line
		r.target, r.idleTarget = &target, &kept
	}
	return ok
}

// readHeader reads a line above the first hand, if it is a title or a header.
func (r *reader) readHeader(line scan.Line) bool {
	// A data frame with no names numbers its columns, and leaves its index's heading empty.
	indexed := strings.HasPrefix(line.Body+",", ",0,1,") || strings.HasPrefix(line.Body+";", ";0;1;") || strings.HasPrefix(line.Source, "\t0\t1")
	counted := !indexed && r.table == nil && r.lines.Ready() && r.countsColumns(&line)
	if !indexed && !counted && !isNumberSign(&line) && (!isWords(&line) || r.isRow(&line)) {
		return false
	}
	columns, guesses := tableOf(&line, &r.lines.Splitter)
	if counted {
		guesses = []formats.Note{{Position: line.Start(), Text: "this line was taken as the numbers of the columns, not as a hand", Unsure: true}}
	}
	if _, _, doubtful := readTargetLine(&line); doubtful && (columns == nil || !columns.has(targetColumn)) {
		r.doubt = &line
	}
	switch isHeader := columns != nil || guesses != nil || roleOf(strings.Trim(line.Body, `",;`)) == handColumn; {
	case isHeader || r.table != nil && len(r.table.unproven) > 0 && len(r.table.roles) == 2:
		if r.table != nil || r.guesses != nil {
			r.unused.Add(r.header, "")
		}
		if !isHeader {
			r.unused.Add(&line, "")
		}
		r.header, r.table, r.guesses, r.lines.InTable = &line, columns, guesses, columns != nil
		return true
	case r.titled || r.header != nil:
		r.unused.Add(&line, "")
	default:
		r.notes = append(r.notes, formats.Note{Position: line.Start(), Text: "this line was taken as a title, not as a hand", Unsure: mayBeRule(&line)})
	}
	if r.titled = true; r.header == nil {
		r.header = &line
	}
	return true
}

// countsColumns reports whether a line is "0,1,2,3", as a data frame with no index heads its columns.
func (r *reader) countsColumns(line *scan.Line) bool {
	text := line.Tabbed()
	delimiter := scan.Delimiter(text)
	if delimiter == 0 || strings.Contains(text, " ") {
		return false
	}
	fields := r.lines.Split(text, delimiter)
	return len(fields) > 2 && fields[0].Text == "0" && scan.IsRuler(len(fields), func(i int) string { return fields[i].Text })
}

// isRow reports whether a line is a good row of the table, however many words its other columns hold.
func (r *reader) isRow(line *scan.Line) bool {
	if r.table == nil || !r.table.fits(line) {
		return false
	}
	trial := *r.table
	trial.unproven = nil
	_, err := parseLine(line, &trial)
	return err == nil
}

func (r *reader) noHands(name string) (Hand, error) {
	if r.header != nil {
		hand := Hand{Start: r.header.Start(), Source: r.header.Source}
		return hand, formats.Faults{r.header.Fault(r.header.Indent, "no hand found: this line has words, not numbers", handHint)}
	}
	start := formats.Position{File: name, Line: 1, Column: 1}
	return Hand{Start: start}, formats.Faults{{Position: start, Cause: "no hand found: the input is empty", Hint: handHint}}
}

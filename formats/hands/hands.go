// Package hands reads the numbers of the 24 game and Countdown, such as
// "3 3 8 8", "A,J,Q,K" or "2,5,6,6 => 17".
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
// its Start and Source, and reading goes on. Input with no hand yields one error.
//
// Lines of words above the first hand are a title or a header. A header that
// names the columns of a table tells which hold the hand and its target.
func Read(r io.Reader, name string) iter.Seq2[Hand, error] {
	return func(yield func(Hand, error) bool) {
		rd := reader{lines: formats.NewLineReader(r, name)}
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
		}
	}
}

// mostNotes bounds the notes on the lines above the first hand.
const mostNotes = 5

type reader struct {
	lines  *formats.LineReader
	found  bool
	header *scan.Line // the last line of words
	table  *table
	target *int64     // from the last line such as "target: 10"
	doubt  *scan.Line // a title that speaks of a target
	notes  []formats.Note
}

func (r *reader) next() (Hand, error) {
	for {
		next, err := r.lines.Next()
		if errors.Is(err, io.EOF) {
			return Hand{}, io.EOF
		}
		line := scan.Plain(next)
		switch {
		case err != nil:
			return Hand{Start: line.Start(), Source: line.Source}, formats.Faults{scan.AsFault(err)}
		case line.IsComment() || line.IsSeparator() || strings.HasPrefix(line.Body, "```") || strings.Trim(line.Body, `,;"|-=+: `) == "":
		case r.readTarget(&line):
		case !r.found && r.readHeader(line):
		case r.header != nil && line.Body == r.header.Body: // files joined end to end
		default:
			hand, err := parseLine(&line, r.table)
			if err == nil && !hand.HasTarget && r.target == nil && r.doubt != nil {
				cause := fmt.Sprintf("this hand's target is unclear: line %d speaks of one, but does not plainly set it", r.doubt.Number)
				fault := line.Fault(line.Indent, cause, `write that line as "target: 10", or put # before it`)
				return Hand{Start: hand.Start, Source: hand.Source}, formats.Faults{fault}
			}
			if err == nil {
				hand.Notes, r.notes = r.notes, nil
				if !hand.HasTarget && r.target != nil {
					hand.Target, hand.HasTarget = *r.target, true
				}
			}
			return hand, err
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
		r.target = &target
	}
	return ok
}

func (r *reader) readHeader(line scan.Line) bool {
	isHeader, hasNumbers := isWords(&line)
	// A data frame with no names numbers its columns, and leaves its index's heading empty.
	if !isHeader && !strings.HasPrefix(line.Body+",", ",0,1,") {
		return false
	}
	columns, note := tableOf(&line)
	r.header, r.table = &line, columns
	if _, _, doubtful := readTargetLine(&line); doubtful && (columns == nil || !slices.Contains(columns.roles, targetColumn)) {
		r.doubt = &line
	}
	if hasNumbers && columns == nil {
		note = "this line was taken as a title, not as a hand"
	}
	if note != "" && len(r.notes) < mostNotes {
		r.notes = append(r.notes, formats.Note{Position: line.Start(), Text: note})
	}
	return true
}

func (r *reader) noHands(name string) (Hand, error) {
	if r.header != nil {
		hand := Hand{Start: r.header.Start(), Source: r.header.Source}
		return hand, formats.Faults{r.header.Fault(r.header.Indent, "no hand found: this line has words, not numbers", handHint)}
	}
	start := formats.Position{File: name, Line: 1, Column: 1}
	return Hand{Start: start}, formats.Faults{{Position: start, Cause: "no hand found: the input is empty", Hint: handHint}}
}

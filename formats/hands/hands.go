// Package hands reads the numbers of the 24 game and Countdown, such as
// "3 3 8 8", "A,J,Q,K" or "2,5,6,6 => 17".
package hands

import (
	"errors"
	"io"
	"iter"
	"strconv"
	"strings"

	"github.com/cpsolve/cpsolve/formats"
)

// MaxNumbers is the size of the largest hand.
const MaxNumbers = 8

// Hand is the numbers to combine, and perhaps what to make of them.
type Hand struct {
	// Numbers has 1 to [MaxNumbers] entries, in the order written. The cards
	// A, J, Q and K are 1, 11, 12 and 13.
	Numbers []int64
	// Target is the number after "=" or "=>", if HasTarget is set.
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
	return parseLine(formats.Line{File: "arguments", Number: 1, Text: strings.Join(args, " ")})
}

// Read yields the hands in r, one a line. The name stands for the file in
// positions. A bad line yields a [formats.Faults], with a Hand that has only
// its Start and Source, and reading goes on. Input with no hand yields one error.
func Read(r io.Reader, name string) iter.Seq2[Hand, error] {
	return func(yield func(Hand, error) bool) {
		lines := formats.NewLineReader(r, name)
		for {
			line, err := lines.Next()
			if errors.Is(err, io.EOF) || line.Text != "" && !yield(parseLine(line)) {
				return
			}
		}
	}
}

func parseLine(line formats.Line) (Hand, error) {
	hand := Hand{Start: line.At(0), Source: line.Text}
	for _, field := range strings.Fields(strings.ReplaceAll(line.Text, ",", " ")) {
		n, err := strconv.ParseInt(field, 10, 64)
		switch {
		case field == "=>" || field == "=":
			hand.HasTarget = true
		case err != nil:
			return hand, formats.Faults{line.Fault(0, "not a number: "+field, "")}
		case hand.HasTarget:
			hand.Target = n
		default:
			hand.Numbers = append(hand.Numbers, n)
		}
	}
	return hand, nil
}

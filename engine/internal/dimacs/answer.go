package dimacs

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"
)

// The verdicts of an "s" line that answer the question.
const (
	Satisfiable   = "SATISFIABLE"
	Unsatisfiable = "UNSATISFIABLE"
)

// maxStrayLines ends the reading of a program that is no SAT solver and never stops.
const maxStrayLines = 1000

// An Answer is a solver's output, in the format of the SAT competitions.
type Answer struct {
	// Verdict is the text of the "s" line, or "" if there is none.
	Verdict string
	// Assignment[i] is Boolean i+1, and false if no "v" line names it.
	Assignment []bool
	// HasValues reports whether there was a "v" line.
	HasValues bool
	// Stray is the first line that is not in the format. Solvers print warnings that way.
	Stray string

	named []bool
}

// ReadAnswer reads to the end of r, or to the first line that makes the answer worthless.
func ReadAnswer(r io.Reader, booleans int) (*Answer, error) {
	a := &Answer{Assignment: make([]bool, booleans), named: make([]bool, booleans)}
	lines := bufio.NewScanner(r)
	lines.Buffer(nil, 1<<20+12*booleans) // all values may stand on one line
	strays := 0
	for lines.Scan() {
		fields := strings.Fields(lines.Text())
		switch {
		case len(fields) == 0 || fields[0] == "c":
		case fields[0] == "s" && len(fields) > 1:
			if a.Verdict != "" {
				return nil, errors.New(`it printed two "s" lines`)
			}
			a.Verdict = strings.Join(fields[1:], " ")
		case fields[0] == "v":
			if err := a.addValues(fields[1:]); err != nil {
				return nil, err
			}
		default:
			if strays++; strays == 1 {
				a.Stray = lines.Text()
			} else if strays > maxStrayLines {
				return nil, fmt.Errorf("its output is not a SAT solver's: %.60q", a.Stray)
			}
		}
	}
	if err := lines.Err(); err != nil {
		return nil, fmt.Errorf("cannot read its output: %w", err)
	}
	return a, nil
}

func (a *Answer) addValues(fields []string) error {
	a.HasValues = true
	for _, field := range fields {
		l, err := strconv.Atoi(field)
		if err != nil || l < -len(a.named) || l > len(a.named) {
			return fmt.Errorf(`its "v" line has %.20q, which is no literal of the formula`, field)
		}
		if l == 0 {
			continue
		}
		i := max(l, -l) - 1
		if a.named[i] && a.Assignment[i] != (l > 0) {
			return fmt.Errorf("it gave Boolean %d both values", i+1)
		}
		a.named[i], a.Assignment[i] = true, l > 0
	}
	return nil
}

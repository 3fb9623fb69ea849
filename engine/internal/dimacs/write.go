// Package dimacs writes the formulas that SAT solvers read, and reads their answers.
package dimacs

import (
	"fmt"
	"io"
	"strconv"
)

// Write writes the header and the clauses, each of which is ended by 0.
func Write[Lit ~int32](w io.Writer, booleans int, literals []Lit) error {
	const chunk = 1 << 15
	clauses := 0
	for _, l := range literals {
		if l == 0 {
			clauses++
		}
	}
	text := fmt.Appendf(nil, "p cnf %d %d\n", booleans, clauses)
	for _, l := range literals {
		if l == 0 {
			text = append(text, "0\n"...)
		} else {
			text = append(strconv.AppendInt(text, int64(l), 10), ' ')
		}
		if len(text) >= chunk {
			if _, err := w.Write(text); err != nil {
				return err
			}
			text = text[:0]
		}
	}
	_, err := w.Write(text)
	return err
}

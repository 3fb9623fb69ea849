package dimacs

import (
	"bufio"
	"fmt"
	"io"
	"strings"

	"github.com/cpsolve/cpsolve/internal/lazy"
)

// proofStep is a line of textual DRAT: a clause to add, or after "d", to delete.
var proofStep = lazy.Regexp(`^(d )?(-?[1-9]\d* )*0$`)

// CopyProof reads output in which a solver prints a textual DRAT proof beside
// its answer. It copies the steps before the empty clause, which solvers do not
// always print, and returns the text of the "s" line.
func CopyProof(w io.Writer, r io.Reader) (verdict string, err error) {
	const maxLine = 1 << 30
	lines, out := bufio.NewScanner(r), bufio.NewWriter(w)
	lines.Buffer(nil, maxLine)
	refuted := false
	for lines.Scan() {
		switch line := lines.Text(); {
		case line == "" || line[0] == 'c' || line[0] == 'v':
		case strings.HasPrefix(line, "s "):
			verdict = line[2:]
		case !proofStep().MatchString(line):
			return "", fmt.Errorf("it printed %.60q, which is no step of a textual DRAT proof", line)
		case refuted || line == "0":
			refuted = true
		default:
			if _, err := fmt.Fprintln(out, line); err != nil {
				return "", err
			}
		}
	}
	if err := lines.Err(); err != nil {
		return "", fmt.Errorf("cannot read its output: %w", err)
	}
	return verdict, out.Flush()
}

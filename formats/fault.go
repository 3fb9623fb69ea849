package formats

import (
	"errors"
	"strings"
)

// Fault is a mistake in a file.
type Fault struct {
	Position Position
	// Source is the text of the line at fault, or empty.
	Source string
	// Cause says what is wrong.
	Cause string
	// Hint says how to mend it, or is empty.
	Hint string
}

// Error gives "FILE:LINE:COLUMN: cause". The result is safe for a terminal.
func (f *Fault) Error() string { return located(f.Position, f.Cause) }

// Detail gives [Fault.Error], then the source line, a caret under the column
// and the hint, each on its own line and with no final newline. A long source
// line is cut down to the part around the caret. The result is safe for a terminal.
func (f *Fault) Detail() string {
	text := f.Error()
	if f.Source != "" {
		text += "\n" + excerpt(f.Source, f.Position.Column)
	}
	if f.Hint != "" {
		text += "\n  hint: " + Safe(f.Hint)
	}
	return text
}

// excerpt shows a line with a caret under the given column.
func excerpt(source string, column int) string {
	const reach, indent = 90, "    "
	runes := []rune(strings.ReplaceAll(source, "\t", " "))
	at := max(0, min(column-1, len(runes)))
	from := max(0, at-reach)
	to := min(len(runes), max(from+reach, at+reach/3))
	before, after := Safe(string(runes[from:at])), Safe(string(runes[at:to]))
	if from > 0 {
		before = "..." + before
	}
	if to < len(runes) {
		after += "..."
	}
	if column <= 0 {
		return indent + before + after
	}
	return indent + before + after + "\n" + indent + strings.Repeat(" ", displayWidth(before)) + "^"
}

// Faults is all the mistakes in one puzzle, in the order of the file.
type Faults []*Fault

// Error gives each fault's "FILE:LINE:COLUMN: cause", one a line.
func (fs Faults) Error() string { return fs.join((*Fault).Error) }

// Unwrap lets [errors.As] find the first [Fault].
func (fs Faults) Unwrap() []error {
	errs := make([]error, len(fs))
	for i, f := range fs {
		errs[i] = f
	}
	return errs
}

// Err gives the faults as an error, or nil if there are none.
func (fs Faults) Err() error {
	if len(fs) == 0 {
		return nil
	}
	return fs
}

func (fs Faults) join(show func(*Fault) string) string {
	parts := make([]string, len(fs))
	for i, f := range fs {
		parts[i] = show(f)
	}
	return strings.Join(parts, "\n")
}

// Describe renders an error for a person: [Fault.Detail] of every fault in
// it, or else its own text. The result is safe for a terminal and has no
// final newline.
func Describe(err error) string {
	if faults, ok := errors.AsType[Faults](err); ok {
		return faults.join((*Fault).Detail)
	}
	if fault, ok := errors.AsType[*Fault](err); ok {
		return fault.Detail()
	}
	lines := strings.Split(err.Error(), "\n")
	for i, line := range lines {
		lines[i] = Safe(line)
	}
	return strings.Join(lines, "\n")
}

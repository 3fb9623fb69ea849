package boards

import "regexp"

var linkStart = regexp.MustCompile(`(?i)^\s*["<]?(?:https?://|(?:[a-z0-9-]+\.)+[a-z]{2,}/\S*(?:\?|%3f))`)

// IsLink reports whether text starts like a link to a puzzle.
func IsLink(text string) bool { return linkStart.MatchString(text) }

func (p *parser) readLink(l *line) {
	p.linked = true
	p.faults.At(&l.Line, l.Indent, "this kind of puzzle cannot be read from a link", "")
}

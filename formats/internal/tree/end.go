package tree

import (
	"strings"
	"unicode"
)

// IsEndMark reports whether a line ends a document: one of YAML's markers, or the fence around a copy from a message.
func IsEndMark(line string) bool {
	line, _, _ = strings.Cut(line, " #")
	line = strings.TrimRight(line, " \t")
	return line == "---" || line == "..." || strings.HasPrefix(line, "```")
}

// Brackets follows the nesting of flow style from line to line.
type Brackets struct {
	depth int
	quote byte // that of the string that is open, or 0
}

// Closes takes the next line, and reports whether no bracket is left open.
func (b *Brackets) Closes(line string) bool {
	b.count(line)
	// No string of JSON spans lines, so a lost quote costs only its own puzzle.
	if b.quote == '"' && strings.Contains(line, `":`) {
		b.quote = 0
	}
	return b.depth <= 0
}

func (b *Brackets) count(text string) {
	last := byte(',') // the last character that is not a space
	for i := 0; i < len(text); i++ {
		c := text[i]
		switch {
		case b.quote == '"' && c == '\\', b.quote == '\'' && strings.HasPrefix(text[i:], "''"):
			i++
		case b.quote != 0:
			if c == b.quote {
				b.quote = 0
			}
		case c == ' ' || c == '\t':
			continue
		case c == '#' && (i == 0 || text[i-1] == ' ' || text[i-1] == '\t'):
			return
		case c == '"' && last != '"' && !unicode.IsLetter(rune(last)), c == '\'' && strings.IndexByte(",:[{", last) >= 0:
			b.quote = c
		case c == '[' || c == '{':
			b.depth++
		case c == ']' || c == '}':
			b.depth--
		}
		last = c
	}
}

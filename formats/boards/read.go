package boards

import (
	"errors"
	"io"
	"iter"
	"strconv"
	"strings"

	"github.com/cpsolve/cpsolve/formats"
)

// Read yields the layouts in r. For a bad one it yields a layout with its Start, and an error.
// Settings has those that the user gave apart from the file, and may be nil.
func (s Syntax) Read(r io.Reader, name string, settings map[string]int) iter.Seq2[*Layout, error] {
	return func(yield func(*Layout, error) bool) {
		lines := formats.NewLineReader(r, name)
		var block []formats.Line
		for {
			line, err := lines.Next()
			if err == nil && line.Text != "---" {
				block = append(block, line)
				continue
			}
			if len(block) > 0 && !yield(s.parse(block), nil) || errors.Is(err, io.EOF) {
				return
			}
			block = nil
		}
	}
}

func (s Syntax) parse(lines []formats.Line) *Layout {
	l := &Layout{Start: lines[0].At(0), Settings: map[string]int{}}
	head := strings.Fields(lines[0].Text)
	if head[0] == "width" {
		l.Columns, _ = strconv.Atoi(head[1])
		l.Rows, _ = strconv.Atoi(strings.Fields(lines[1].Text)[1])
		l.Tokens = make([]Token, l.Rows*l.Columns)
		var clues [][]Token
		for _, line := range lines[3:] {
			var tokens []Token
			for word := range strings.SplitSeq(line.Text, ",") {
				tokens = append(tokens, Token{word, line.At(0), line.Text})
			}
			clues = append(clues, tokens)
		}
		l.Left, l.Top = clues[:l.Rows], clues[l.Rows+1:]
		return l
	}
	l.Rows, _ = strconv.Atoi(head[0])
	l.Columns, _ = strconv.Atoi(head[1])
	for i, setting := range s.Settings {
		if l.Settings[setting.Name] = setting.Min; 2+i < len(head) {
			l.Settings[setting.Name], _ = strconv.Atoi(head[2+i])
		}
	}
	labels := map[string]int{}
	for _, line := range lines[1:] {
		for word := range strings.FieldsSeq(line.Text) {
			if s.Regions {
				if _, seen := labels[word]; !seen {
					labels[word] = len(labels)
				}
				l.Labels, word = append(l.Labels, labels[word]), "."
			}
			l.Tokens = append(l.Tokens, Token{strings.Trim(word, "."), line.At(0), line.Text})
		}
	}
	return l
}

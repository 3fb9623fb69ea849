package boards

import (
	"errors"
	"io"
	"slices"
	"strings"

	"github.com/cpsolve/cpsolve/formats"
	"github.com/cpsolve/cpsolve/formats/internal/scan"
	"github.com/cpsolve/cpsolve/internal/lazy"
)

// A class is what a line is by its own looks.
type class int

const (
	endOfFile  class = iota
	unreadable       // the line reader's fault
	blankLine
	separator
	linkLine
	keywordLine // such as "width 5"
	emptyRow    // nothing but a spreadsheet's delimiters: a row of blanks, or a blank line
	hashRow     // starts with # but has no prose: a row that starts with a wall, or a comment
	textLine    // a row, a size, clues or a title
	comment
)

// A spacing is what parts the words of a line.
type spacing int

const (
	unspaced spacing = iota
	spaced
	delimited
)

type word struct {
	text   string
	offset int
}

type line struct {
	scan.Line
	class   class
	spacing spacing
	words   []word
	keyword string
	fault   *formats.Fault
}

// cells gives the line's words, or its characters if it is unspaced.
func (l *line) cells() []word {
	if l.spacing != unspaced || len(l.words) == 0 {
		return l.words
	}
	var cells []word
	for i, r := range l.words[0].text {
		cells = append(cells, word{string(r), l.words[0].offset + i})
	}
	return cells
}

func (l *line) isRow() bool { return l.class == textLine || l.class == hashRow || l.class == emptyRow }

// marksBlanks reports whether the line writes a blank as a character.
func (l *line) marksBlanks() bool {
	return slices.ContainsFunc(l.cells(), func(w word) bool { return w.text != "" && isBlank(w.text) })
}

func (l *line) token(text string, offset int) Token {
	return Token{Text: text, Position: l.At(offset), Source: l.Source}
}

// A cursor gives a file's lines without its comments, and reads no further than it is asked to look.
type cursor struct {
	*grammar
	lines    *formats.LineReader
	splitter scan.Splitter
	ahead    []*line
	last     *line // the line that was taken last
}

func (c *cursor) peek(i int) *line {
	for len(c.ahead) <= i {
		switch raw, err := c.lines.Next(); {
		case errors.Is(err, io.EOF):
			return &line{class: endOfFile}
		case err != nil:
			c.ahead = append(c.ahead, &line{Line: scan.Plain(raw), class: unreadable, fault: scan.AsFault(err)})
		default:
			if l := c.classify(raw); l.class != comment {
				c.ahead = append(c.ahead, l)
			}
		}
	}
	return c.ahead[i]
}

func (c *cursor) take() *line {
	if c.last = c.peek(0); len(c.ahead) > 0 {
		c.ahead = c.ahead[1:]
	}
	return c.last
}

// skip gives the index of the first line from i on that is of none of the classes.
func (c *cursor) skip(i int, classes ...class) int {
	for limit := i + MaxSize; i < limit && slices.Contains(classes, c.peek(i).class); {
		i++
	}
	return i
}

var (
	keywordStart = lazy.Regexp(`^"?([A-Za-z][\w-]*)"?(?:\s*[:=]\s*|[\s,;]+|$)`)
	// credits are the lines of a .non file that say nothing about the puzzle itself.
	credits = []string{"by", "author", "copyright", "license", "catalogue", "goal", "saved"}
)

func (c *cursor) classify(raw formats.Line) *line {
	l := &line{Line: scan.Plain(raw), class: textLine}
	text, from := c.uncommented(l.Tabbed()), 0
	if match := keywordStart().FindStringSubmatch(l.Body); match != nil {
		l.keyword, from = strings.ToLower(match[1]), l.Indent+len(match[0])
	}
	switch {
	case l.IsSeparator():
		l.class = separator
	case c.isComment(l), !c.Regions && slices.Contains(credits, l.keyword) && from < len(text):
		l.class = comment
	case c.isKeyword(l.keyword, l.Text[from:]):
		l.class, l.words = keywordLine, fields(text, min(from, len(text)), ` ,;"`+"\t")
		return l
	case IsLink(text):
		l.class = linkLine
	case l.IsComment():
		l.class = hashRow
	}
	c.cut(l, text)
	if l.class == textLine && !slices.ContainsFunc(l.words, func(w word) bool { return w.text != "" }) {
		if l.class = blankLine; l.spacing == delimited {
			l.class = emptyRow
		}
	}
	return l
}

func (c *cursor) isKeyword(name, rest string) bool {
	switch name {
	case "title":
		return true
	case "rows", "columns", "top", "left", "bottom", "right", "color", "colour":
		return c.margin != nil
	case "regions":
		return c.Regions && strings.Trim(rest, ",; ") == ""
	}
	return (name == "width" || name == "height" || c.setting(name) >= 0) && scan.Digits(strings.TrimLeft(rest, `"-`)) > 0
}

// isComment also takes Markdown's fence, and the line in which Excel names its delimiter.
func (c *cursor) isComment(l *line) bool {
	if strings.HasPrefix(l.Body, "```") || strings.HasPrefix(l.Body, "sep=") {
		return true
	}
	return l.IsComment() && (!c.hasGrid() || !strings.Contains(l.Body[:min(2, len(l.Body))], "#") || c.hasProse(c.uncommented(l.Body)))
}

// uncommented cuts off a comment that follows something. A # with no prose after it may be a wall.
func (c *cursor) uncommented(text string) string {
	text, _, _ = strings.Cut(text, " //")
	for at := len(text) - len(strings.TrimLeft(text, " \t")) + 1; at < len(text); at++ {
		if text[at] == '#' && (text[at-1] == ' ' || text[at-1] == '\t') && (!c.takes("x") || c.hasProse(text[at:])) {
			if next := strings.IndexByte(text[at+1:], '#'); next < 0 || !c.takes("x") || c.hasProse(text[at:at+1+next]) {
				return strings.TrimRight(text[:at], " \t")
			}
		}
	}
	return text
}

var letters = lazy.Regexp(`\pL{3,}|\p{Lo}{2}`)

// hasProse reports whether text has a word that is neither a cell nor a run of cells.
func (g *grammar) hasProse(text string) bool {
	return slices.ContainsFunc(letters().FindAllString(text, -1), func(run string) bool {
		return !g.takes(run) && strings.ContainsFunc(run, func(r rune) bool { return !g.takes(string(r)) })
	})
}

// cut finds the line's words and what parts them.
func (c *cursor) cut(l *line, text string) {
	l.words = fields(text, 0, " \t")
	delimiter := scan.Delimiter(strings.ReplaceAll(text, "\t", " "))
	if strings.Contains(text, ";") {
		delimiter = ';' // a comma beside it is a decimal point
	}
	// Tabs may also indent a row, or stand among its spaces.
	if strings.Contains(text, "\t") && len(fields(text, 0, "\t")) >= len(l.words) && (len(l.words) != 1 || c.isCellLike(l.words[0].text)) {
		delimiter = '\t'
	}
	if delimiter == 0 {
		if len(l.words) > 1 {
			l.spacing = spaced
		}
		return
	}
	l.spacing, l.words = delimited, nil
	for _, field := range c.splitter.Split(text, delimiter) {
		l.words = append(l.words, word{field.Text, field.Start})
	}
}

// fields gives the words of text from an offset on.
func fields(text string, from int, between string) (words []word) {
	for at := from; at < len(text); at++ {
		n := strings.IndexAny(text[at:], between)
		if n < 0 {
			n = len(text) - at
		}
		if n > 0 {
			words = append(words, word{text[at : at+n], at})
		}
		at += n
	}
	return words
}

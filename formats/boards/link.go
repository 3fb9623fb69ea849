package boards

import (
	"fmt"
	"net/url"
	"regexp"
	"slices"
	"strings"

	"github.com/cpsolve/cpsolve/formats"
	"github.com/cpsolve/cpsolve/formats/internal/scan"
	"github.com/cpsolve/cpsolve/internal/lazy"
)

// A Link is the form that a kind has in links of puzz.link, pzv.jp and their
// copies: HOST/p?NAME/COLUMNS/ROWS/DATA. The zero Link reads none.
type Link struct {
	names  []string
	codecs []Codec
}

// LinkOf gives the form whose data holds what the codecs read, in order.
//
// Names has the kind's names in links, with spaces between them. A link with a
// flag after the name is refused, since most flags change the rules. To accept
// one that does not, list the name with it:
//
//	LinkOf("yajilin yajilin/b yajirin", Arrows.Unknown("x"))
//	LinkOf("heyawake", Borders, RoomNumbers)
func LinkOf(names string, codecs ...Codec) Link {
	return Link{strings.Fields(strings.ToLower(names)), codecs}
}

// linkForm finds an address on a known host, or one on any host that has a name and a size.
var linkForm = lazy.Regexp(`(?i)(?:https?://)?(?:(?:[\w-]+\.)*(?:puzz\.link|pzv\.jp)/|` +
	`(?:[\w-]+\.)+[a-z]{2,}(?::\d+)?/[^\s?]*(?:\?|%3f)[^\s/]+(?:(?:/|%2f)[^\s/]*)*?(?:(?:/|%2f)\d+){2})[^\s"<>()\[\],;]*`)

// IsLink reports whether text holds a link of the form that [Link] describes, for any kind.
func IsLink(text string) bool { return findLink(text) != nil }

func findLink(text string) []int {
	if !strings.Contains(text, "/") {
		return nil
	}
	return linkForm().FindStringIndex(text)
}

// linkParts is NAME, FLAGS, COLUMNS, ROWS and DATA, among what editors and other sites add.
var linkParts = lazy.Regexp(`^[^?]*\?(?:\w+=\w+&)*(?:m\+)?([A-Za-z][\w.-]*?)(?:_edit|_play|_test)?` +
	`((?:/[^/\d][^/]*)*)(?:/(\d+)(?:/(\d+)(?:/([^&#]*?))?)?)?[/=]*(?:[&#].*)?$`)

func (p *parser) readLink(l *line) {
	p.linked = true
	at := findLink(l.Text)
	d := &decoder{parser: p, line: l, text: l.Text[at[0]:at[1]], start: l.At(at[0])}
	if plain, err := url.PathUnescape(d.text); err == nil && plain != d.text {
		d.text, d.escaped = plain, true
	}
	switch rest := p.uncommented(l.Text[at[1]:]); {
	case IsLink(rest):
		d.fail("the line has more than one link", "put each on a line of its own")
	case p.layout.Title == "":
		p.layout.Title = formats.Safe(strings.Trim(l.Text[:at[0]]+" "+rest, ` "<>()[],;:-*`))
	}
	if d.readHead() {
		d.readData()
	}
}

// A decoder reads one link. After its first fault it gives zeros, and reports no more.
type decoder struct {
	*parser
	line    *line
	start   formats.Position
	text    string
	escaped bool // offsets in text are not those in the line
	at, end int  // the data that is left
	mark    int  // where the current clue starts
	unknown *string
}

func (d *decoder) position() formats.Position {
	position := d.start
	if !d.escaped {
		position.Column += d.mark
	}
	return position
}

func (d *decoder) fail(cause, hint string) {
	if !d.failed() {
		d.faults.Add(&formats.Fault{Position: d.position(), Source: d.line.Source, Cause: cause, Hint: hint})
	}
}

func (d *decoder) failed() bool { return d.faults.Any() }

// readHead reads the name and the size, and reports whether the data can be read.
func (d *decoder) readHead() bool {
	const form = "a link ends like p?NAME/COLUMNS/ROWS/DATA"
	at := linkParts().FindStringSubmatchIndex(d.text)
	if at == nil {
		d.fail("this link holds no puzzle", form)
		return false
	}
	part := func(i int) string { return d.text[max(at[2*i], 0):max(at[2*i+1], 0)] }
	name, flags, names := strings.ToLower(part(1)), part(2), d.Link.names
	columns, rows := number(part(3)), number(part(4))
	switch d.mark = at[2]; {
	case len(names) == 0:
		d.fail("this kind of puzzle cannot be read from a link", "")
	case strings.HasPrefix(name, "pzprv"):
		d.fail("this link holds a saved game, which is not supported", "export the puzzle's own URL from the page")
	case !slices.Contains(names, name):
		d.fail(fmt.Sprintf("this is a link to %s, not to %s", scan.Quote(name), names[0]), "")
	case flags != "" && !slices.Contains(names, name+flags):
		d.mark = at[4] + 1
		d.fail(fmt.Sprintf("the flag %s marks a variant of %s with other rules, which is not supported", scan.Quote(flags[1:]), names[0]), "")
	case part(5) == "":
		d.mark = len(d.text)
		d.fail("the link is cut short: it has no clues", form)
	case min(rows, columns) < 1 || max(rows, columns) > MaxSize:
		d.mark = at[6]
		d.fail(fmt.Sprintf("a board has 1 to %d rows and columns, not %s", MaxSize, scan.Quote(part(4)+" by "+part(3))), "")
	default:
		d.layout.Rows, d.layout.Columns, d.at, d.end = rows, columns, at[10], at[11]
	}
	return !d.failed()
}

func (d *decoder) readData() {
	l := d.layout
	d.blankCells()
	for _, codec := range d.Link.codecs {
		if d.unknown = codec.unknown; !d.failed() {
			codec.read(d)
		}
	}
	if d.mark = d.at; d.at < d.end {
		d.fail("the link goes on after the board is full, with "+scan.Quote(d.text[d.at:d.end]), "")
	}
	if d.Regions && l.Labels == nil || d.margin != nil && !d.hasClues() {
		d.fail("the syntax's Link has no codec for its regions or its margin", "")
	}
	if blank := slices.IndexFunc(l.Tokens, func(t Token) bool { return t.Text == "" }); d.Full && blank >= 0 {
		d.mark = 0
		d.fail("the link leaves "+d.cellName(blank)+" blank, which this puzzle does not allow", "")
	}
}

func (d *decoder) blankCells() {
	d.layout.Tokens = slices.Repeat([]Token{{Position: d.start, Source: d.line.Source}}, d.layout.Rows*d.layout.Columns)
}

func (d *decoder) cellName(cell int) string {
	return fmt.Sprintf("row %d, column %d", cell/d.layout.Columns+1, cell%d.layout.Columns+1)
}

// next takes one character of the data.
func (d *decoder) next() byte {
	if d.at == d.end {
		d.mark = d.at
		d.fail("the link is cut short", "copy all of it; a chat or a mail may drop its last dots or break the line")
		return '0'
	}
	d.at++
	return d.text[d.at-1]
}

// digit gives the value of the character that was taken last.
func (d *decoder) digit(c byte, base int) int {
	n := strings.IndexByte("0123456789abcdefghijklmnopqrstuvwxyz"[:base], c)
	if n < 0 {
		d.mark = d.at - 1
		d.fail(scan.Quote(string([]rune(d.text[d.mark:])[:1]))+" cannot stand here in a link to "+d.Link.names[0], "")
	}
	return max(n, 0)
}

// digits takes a number of a fixed length.
func (d *decoder) digits(length, base int) (n int) {
	for range length {
		n = n*base + d.digit(d.next(), base)
	}
	return n
}

// token makes the token of the current clue, which must match pattern.
func (d *decoder) token(text string, pattern *regexp.Regexp, place func() string) Token {
	if d.unknown != nil && strings.HasPrefix(text, "?") {
		text = *d.unknown
	}
	if text != "" && (pattern == nil || !pattern.MatchString(text) || isTooLarge(text)) {
		d.fail(fmt.Sprintf("the link has the clue %s at %s, which is not supported", scan.Quote(text), place()), d.cellHint())
	}
	return Token{Text: text, Position: d.position(), Source: d.line.Source}
}

func (d *decoder) put(cell int, text string) {
	d.layout.Tokens[cell] = d.token(text, d.cell, func() string { return d.cellName(cell) })
}

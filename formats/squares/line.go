package squares

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/cpsolve/cpsolve/formats/internal/scan"
	"github.com/cpsolve/cpsolve/internal/lazy"
)

type class uint8

const (
	endOfFile class = iota
	separator
	unreadable
	blankLine
	drawn    // cells, signs and frames
	gameID   // of Simon Tatham's puzzles
	labelled // "top: 1 2 3 4"
	listed   // "r1c1 < r1c2"
	prose
)

// A line is one line of a file, with its tokens if it is drawn or labelled.
type line struct {
	scan.Line
	class  class
	label  string
	tokens []token
	// ruled says that dashes in it are strokes, rather than blanks.
	ruled bool
	err   error
}

type kind uint8

const (
	cell       kind = iota // a number or a blank
	emptyField             // of a spreadsheet
	across                 // < or >
	down                   // ^ or v
	bar
	stray
)

type token struct {
	kind kind
	text string
	// It is seen in the columns from from up to to. Offset is its place in the line's Text.
	from, to, offset int
}

const (
	tabStop = 8
	// fieldWidth sets a spreadsheet's columns so far apart that no drawn line can line up with them.
	fieldWidth = 1 << 20
	// mostTokens is far more than the widest grid has in one line.
	mostTokens = 400

	blanks = ".-_*?xX·•□☐"
	ups    = "^∧˄⋀Λ"
	downs  = "vV∨˅⋁"
)

var (
	idPattern    = lazy.Regexp(`^"?(?:(?:https?|file)://\S*#|(?i:game id): *)?(\d+)([a-z]*)(:|%3[Aa]|#|%23)([^\s"]{6,})"?$`)
	labelPattern = lazy.Regexp(`^ *"?(?i:(top|bottom|left|right|up|down|north|south|west|east)(?: clues)?"? *[:=,;]?|(?:givens|grid) *:? *$)`)
	wordPattern  = lazy.Regexp(`\pL\pL`)
	namePattern  = lazy.Regexp(`(?i)r\d+c\d+`)
	rulePattern  = lazy.Regexp(`--|[+=─━═]`)
)

func classify(plain scan.Line, splitter *scan.Splitter) *line {
	l := &line{Line: plain, class: drawn}
	text := l.Tabbed()[:len(l.Uncommented())]
	switch label := labelPattern().FindStringSubmatch(l.Text[:len(text)]); {
	case l.IsSeparator():
		l.class = separator
	case l.Body == "":
		l.class = blankLine
		if strings.Count(text, "\t") > 1 {
			l.lex(text, 0, splitter)
		}
	case idPattern().MatchString(l.Body):
		l.class = gameID
	case namePattern().MatchString(text):
		l.class = listed
	case label != nil && (strings.ContainsAny(label[0], ":=") || !wordPattern().MatchString(text[len(label[0]):])):
		l.class, l.label = labelled, strings.ToLower(label[1])
		l.lex(text, len(label[0]), splitter)
	default:
		l.lex(text, 0, splitter)
		l.ruled = rulePattern().MatchString(text) && l.count(across) == 0 && !slices.ContainsFunc(l.tokens, func(t token) bool { return t.kind == cell && t.text != "-" })
		if l.ruled {
			l.tokens = slices.DeleteFunc(l.tokens, func(t token) bool { return t.kind == cell || t.kind == bar })
		}
		if strays := l.count(stray); strays > 1 && wordPattern().MatchString(text) && strays >= l.count(across)+l.count(down) || strays > 0 && scan.IsCaption(l.Body) {
			l.class = prose
		}
	}
	return l
}

// lex finds the tokens of text from start on.
func (l *line) lex(text string, start int, splitter *scan.Splitter) {
	rest := text[start:]
	at := strings.IndexAny(rest, ",;")
	delimiter := byte('\t')
	if at >= 0 {
		delimiter = rest[at]
	} else if strings.Count(rest, "\t") < 2 {
		l.lexPart(text, start, len(text), 0)
		return
	}
	column := 0
	for i, field := range splitter.Split(rest, delimiter) {
		if delimiter != '\t' {
			column = (i + 1) * fieldWidth
		}
		from, to := start+field.Start, start+max(field.Start, field.End)
		digits, isFloat := scan.WholeFloat(field.Text)
		switch {
		case len(l.tokens) > mostTokens:
		case field.Text == "" || scan.IsMissing(field.Text):
			l.tokens = append(l.tokens, token{emptyField, "", column, column + 1, from})
		case isFloat:
			l.tokens = append(l.tokens, token{cell, digits, column, column + 1, from})
		case delimiter == '\t':
			l.lexPart(text, from, to, column)
		default:
			l.lexPart(text, to-len(strings.TrimLeft(text[from:to], ` "'`)), to, column)
		}
		column += ((to-from)/tabStop + 1) * tabStop
	}
}

var boxedCell = lazy.Regexp(`^(?:\[ *(\d*|[._-]) *\]|\( *(\d*|[._-]) *\))`)

func (l *line) lexPart(text string, start, end, column int) {
	for at := start; at < end && len(l.tokens) <= mostTokens; {
		r, size := utf8.DecodeRuneInString(text[at:end])
		t, keep := token{kind: stray, text: string(r), from: column, to: column + 1, offset: at}, true
		switch {
		case r == '\t':
			t.to, keep = (column/tabStop+1)*tabStop, false
		case r == '[' || r == '(':
			box := boxedCell().FindStringSubmatch(text[at:end])
			if keep = box != nil; keep {
				size = len(box[0])
				t.kind, t.text, t.to = cell, box[1]+box[2], column+size
			}
		case scan.IsDigit(text[at]):
			size = scan.Digits(text[at:end])
			t.kind, t.text, t.to = cell, text[at:at+size], column+size
		case strings.ContainsRune(blanks, r):
			t.kind = cell
		case r == '<' || r == '>':
			t.kind = across
		case strings.ContainsRune(ups, r):
			t.kind, t.text = down, "^"
		case strings.ContainsRune(downs, r):
			t.kind, t.text = down, "v"
		case strings.ContainsRune("|│┃║", r):
			t.kind = bar
		case strings.ContainsRune(` "'])+=:`, r), scan.IsBoxDrawing(r):
			keep = false
		}
		if keep {
			l.tokens = append(l.tokens, t)
		}
		at, column = at+size, t.to
	}
}

func (l *line) count(k kind) int { return len(only(l.tokens, k)) }

func only(tokens []token, kinds ...kind) []token {
	return slices.DeleteFunc(slices.Clone(tokens), func(t token) bool { return !slices.Contains(kinds, t.kind) })
}

// value is 0 for a blank, and very large for a number that is too long to read.
func (t token) value() int {
	n, _ := strconv.Atoi(t.text)
	return n
}

func (t token) isBlank() bool { return t.kind == cell && t.value() == 0 }

func (t token) overlaps(u token) bool { return t.from < u.to && u.from < t.to }

// isWide reports whether a line has so many cells, set apart, that its numbers may have two digits.
func (l *line) isWide() bool {
	apart, end := 0, -1
	for _, t := range only(l.tokens, cell, emptyField) {
		if t.from > end {
			apart++
		}
		end = t.to
	}
	return apart > 9 || l.count(bar)+l.count(across) > 10
}

// splitDigits makes each digit of a number a cell, as in "..12".
func (l *line) splitDigits() {
	var tokens []token
	for _, t := range l.tokens {
		if t.kind != cell || len(t.text) < 2 || len(t.text) > mostTokens || t.to-t.from != len(t.text) || t.from >= fieldWidth || !scan.IsNumber(t.text) {
			tokens = append(tokens, t)
			continue
		}
		for i := range len(t.text) {
			tokens = append(tokens, token{cell, t.text[i : i+1], t.from + i, t.from + i + 1, t.offset + i})
		}
	}
	l.tokens = tokens
}

// withCompartments gives the tokens with a blank in each empty compartment, as in "| 1 |   <   |".
// A line that marks its blanks has none.
func (l *line) withCompartments() []token {
	if l.count(bar) < 2 || l.count(bar)+l.count(across) < 4 || slices.ContainsFunc(l.tokens, token.isBlank) {
		return l.tokens
	}
	var tokens []token
	divides := func(t token) bool { return t.kind == bar || t.kind == across }
	for i, t := range l.tokens {
		if before := l.tokens[max(i-1, 0)]; divides(before) && divides(t) && before.to < t.from {
			tokens = append(tokens, token{cell, "", before.to, t.from, before.offset + len(before.text)})
		}
		tokens = append(tokens, t)
	}
	return tokens
}

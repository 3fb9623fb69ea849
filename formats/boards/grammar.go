package boards

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/cpsolve/cpsolve/formats/internal/scan"
	"github.com/cpsolve/cpsolve/internal/lazy"
)

// A grammar is a syntax that is ready for use.
type grammar struct {
	Syntax
	cell, margin *regexp.Regexp // nil where the syntax has none
	// accepted has the Text of the words that were cells, since a file has few different ones.
	accepted map[string]string
}

const maxAccepted = 4096

func (s Syntax) compile() (g *grammar, err error) {
	g = &grammar{Syntax: s, accepted: map[string]string{}}
	if g.cell, err = whole(s.Cell); err != nil {
		return nil, fmt.Errorf("the syntax's Cell is not valid: %w", err)
	}
	if g.margin, err = whole(s.Margin); err != nil {
		return nil, fmt.Errorf("the syntax's Margin is not valid: %w", err)
	}
	if !g.hasGrid() && g.margin == nil {
		return nil, errors.New("the syntax needs a Cell, Regions or a Margin")
	}
	if slices.ContainsFunc(s.Link.codecs, func(c Codec) bool { return c.read == nil }) {
		return nil, errors.New("the syntax's Link has an empty Codec")
	}
	for _, setting := range s.Settings {
		if setting.Name == "" || setting.Min > setting.Max {
			return nil, fmt.Errorf("the syntax's setting %q needs a name, and a Min that is at most its Max", setting.Name)
		}
	}
	return g, nil
}

func whole(pattern string) (*regexp.Regexp, error) {
	if pattern == "" {
		return nil, nil
	}
	if _, err := regexp.Compile(pattern); err != nil {
		return nil, err
	}
	return regexp.Compile(`^(?i:` + pattern + `)$`)
}

func (g *grammar) hasGrid() bool { return g.cell != nil || g.Regions }

func (g *grammar) takes(text string) bool { return g.cell != nil && g.cell.MatchString(text) }

func (g *grammar) setting(name string) int {
	return slices.IndexFunc(g.Settings, func(s Setting) bool { return strings.EqualFold(s.Name, name) })
}

// cellText gives the Text of a cell that was typed as word, and whether the syntax has such a cell.
func (g *grammar) cellText(word string) (string, bool) {
	if isBlank(word) {
		return "", !g.Full
	}
	if text, known := g.accepted[word]; known {
		return text, true
	}
	text := normal(word)
	if g.takes(text) {
		if len(g.accepted) < maxAccepted {
			g.accepted[strings.Clone(word)] = strings.Clone(text)
		}
		return text, true
	}
	return "x", (text == "#" || text == `\`) && g.takes("x")
}

// isCellLike reports whether word may have been meant for a cell.
func (g *grammar) isCellLike(word string) bool {
	_, ok := g.cellText(word)
	return ok || isBlank(word) || word == "#" || scan.IsNumber(word)
}

func isBlank(word string) bool { return word == "" || word == "." || word == "-" }

var leadingZeros = lazy.Regexp(`(^|\D)0+(\d)`)

// normal spells a word as a [Token] has it.
func normal(word string) string {
	if digits, ok := scan.WholeFloat(word); ok && !strings.HasSuffix(word, ".") {
		return digits
	}
	if len(word) > 1 && strings.Contains(word, "0") {
		word = leadingZeros().ReplaceAllString(word, "$1$2")
	}
	return strings.ToLower(word)
}

// isTooLarge reports whether text holds a number above maxNumber.
func isTooLarge(text string) bool {
	for i := 0; i < len(text); i++ {
		if n := scan.Digits(text[i:]); n > 0 {
			if number(text[i:i+n]) > maxNumber {
				return true
			}
			i += n
		}
	}
	return false
}

// number gives the value of digits, or the largest int if they overflow.
func number(digits string) int {
	n, _ := strconv.Atoi(digits)
	return n
}

// A side is one of a layout's margins.
type side struct {
	name, alias string // alias is its name in a .non file
	noun        string // what each list of clues belongs to
	clues       *[][]Token
	lines       *int
}

const (
	leftSide = iota
	topSide
	rightSide
	bottomSide
)

func (l *Layout) sides() []side {
	return []side{
		leftSide:   {"left", "rows", "row", &l.Left, &l.Rows},
		topSide:    {"top", "columns", "column", &l.Top, &l.Columns},
		rightSide:  {"right", "right", "row", &l.Right, &l.Rows},
		bottomSide: {"bottom", "bottom", "column", &l.Bottom, &l.Columns},
	}
}

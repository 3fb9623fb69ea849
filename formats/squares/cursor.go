package squares

import (
	"errors"
	"io"
	"strings"

	"github.com/cpsolve/cpsolve/formats/internal/scan"
)

// A cursor gives the lines of a file but for its comments.
type cursor struct {
	lines    *scan.Source
	splitter scan.Splitter
	ahead    []*line
}

// mostLines is the farthest that a reader looks ahead.
const mostLines = 200

func (c *cursor) peek(i int) *line {
	for len(c.ahead) <= i {
		switch plain, err := c.lines.Next(); {
		case errors.Is(err, io.EOF):
			return &line{class: endOfFile}
		case err != nil:
			plain.Number = scan.AsFault(err).Position.Line
			plain.File = scan.AsFault(err).Position.File
			c.ahead = append(c.ahead, &line{Line: plain, class: unreadable, err: err})
		case !plain.IsComment() && !strings.HasPrefix(plain.Body, "```") && !strings.HasPrefix(plain.Body, "sep="):
			c.ahead = append(c.ahead, classify(plain, &c.splitter))
		}
	}
	return c.ahead[i]
}

func (c *cursor) take() *line {
	l := c.peek(0)
	c.drop(1)
	return l
}

func (c *cursor) drop(n int) { c.ahead = c.ahead[min(n, len(c.ahead)):] }

// pastGap gives the index of the first line from i on that has something in it.
func (c *cursor) pastGap(i int) int {
	for i < mostLines && c.peek(i).isEmpty() {
		i++
	}
	return i
}

func (l *line) isEmpty() bool {
	return l.class == blankLine || l.class == drawn && !l.ruled && l.count(emptyField) == len(l.tokens)
}

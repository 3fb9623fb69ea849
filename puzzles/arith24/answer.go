package arith24

import (
	"fmt"
	"math/big"
	"regexp"
	"strings"
	"unicode"

	"github.com/cpsolve/cpsolve/internal/lazy"
)

// The limits are far above what eight numbers need.
const (
	maxAnswerLength = 1000
	maxNesting      = 50
	maxReadings     = 1000
)

// A step is the sides of an equation, or just one expression.
type step []side

// A side is all that the rules need to know of an expression.
type side struct {
	text         string
	value        *big.Rat
	numbers      []numeral
	results      []*big.Rat // of each operator
	ops          operators
	leads        bool // it starts with a number
	negates      bool // something other than a number
	zeroDivision int  // where it first happens, from 1
}

// An answerParser makes one reading of an answer.
type answerParser struct {
	*forks
	text  []rune
	tails []string // the text from each character on, and from its end
	// tight reads 8/2(2+2) as 8/(2(2+2)), and ambiguous says that the text has such a form.
	tight, ambiguous bool

	at, depth int
	side
	equated bool       // the step has had its "="
	known   []*big.Rat // the values of earlier sides
}

const endOfText = -1

var (
	stepBreak  = lazy.Regexp(`^(?i:[\s,;]|\.(\s|$)|then\b|and\b|so\b)+`)
	equalsSign = lazy.Regexp(`^(=>|=)`)
)

func (p *answerParser) steps() (steps []step, err error) {
	p.peek()
	p.skip(equalsSign()) // as a spreadsheet's formula starts
	for {
		s, err := p.step()
		if err != nil {
			return nil, err
		}
		steps = append(steps, s)
		broken := p.skip(stepBreak())
		switch {
		case p.peek() == endOfText:
			return steps, nil
		case !broken && !p.mayBreak():
			return nil, p.expected("an operator")
		}
	}
}

func (p *answerParser) step() (s step, err error) {
	for p.equated = false; ; p.equated = true {
		p.side = side{leads: !strings.ContainsRune(openers, p.peek())}
		start := p.at
		if p.value, err = p.sum(); err != nil {
			return nil, err
		}
		p.side.text = strings.Join(strings.Fields(string(p.text[start:p.at])), " ")
		if s, p.known = append(s, p.side), append(p.known, p.value); !p.skip(equalsSign()) {
			return s, nil
		}
	}
}

// peek skips spaces and returns the next character.
func (p *answerParser) peek() rune {
	for ; p.at < len(p.text); p.at++ {
		if !unicode.IsSpace(p.text[p.at]) {
			return p.text[p.at]
		}
	}
	return endOfText
}

func (p *answerParser) rest() string { return p.tails[p.at] }

// skip passes what an ASCII pattern matches next, if anything.
func (p *answerParser) skip(pattern *regexp.Regexp) bool {
	length := len(pattern.FindString(p.rest()))
	p.at += length
	return length > 0
}

func (p *answerParser) expected(what string) error {
	if p.peek() == endOfText {
		return fmt.Errorf("it ends where %s should follow", what)
	}
	return fmt.Errorf("it has %q at character %d, where %s should be", p.peek(), p.at+1, what)
}

// before returns the last character that was read, and the spaces after it.
func (p *answerParser) before() (last rune, gap string) {
	p.peek()
	start := p.at
	for unicode.IsSpace(p.text[start-1]) {
		start--
	}
	return p.text[start-1], string(p.text[start:p.at])
}

// mayBreak reports whether a step could start here with no mark before it. A
// space is enough after an equation, since a table's cell loses its line breaks.
func (p *answerParser) mayBreak() bool {
	_, gap := p.before()
	return p.depth == 0 && (strings.ContainsAny(gap, "\r\n") || gap != "" && p.equated)
}

func (p *answerParser) sum() (*big.Rat, error) {
	value, err := p.product()
	for err == nil {
		op := operatorOf(p.peek())
		if op != add && op != subtract {
			break
		}
		if signs := op == subtract && p.at+1 < len(p.text) && unicode.IsDigit(p.text[p.at+1]); signs && p.mayBreak() && p.either() {
			break
		}
		p.at++
		value, err = p.apply(value, op, p.product)
	}
	return value, err
}

func (p *answerParser) product() (*big.Rat, error) {
	value, err := p.factor()
	for err == nil {
		switch op := operatorOf(p.peek()); {
		case op == multiply:
			p.at++
			value, err = p.apply(value, op, p.factor)
		case op == divide:
			p.at++
			value, err = p.apply(value, op, p.divisor)
		case p.adjoins():
			value, err = p.apply(value, multiply, p.factor)
		default:
			return value, nil
		}
	}
	return nil, err
}

func (p *answerParser) divisor() (*big.Rat, error) {
	value, err := p.factor()
	for err == nil && p.adjoins() {
		p.ambiguous = true
		if !p.tight {
			break
		}
		value, err = p.apply(value, multiply, p.factor)
	}
	return value, err
}

const openers, closers = "([{", ")]}"

// adjoins reports whether a factor follows with no sign, as in 4(1+2+3) or (1+2+3)4.
func (p *answerParser) adjoins() bool {
	last, _ := p.before()
	follows := strings.ContainsRune(openers, p.peek()) || strings.ContainsRune(closers, last) && plainNumber().MatchString(p.rest())
	return follows && (!p.mayBreak() || p.either())
}

// apply reads the right operand of op, and works the operation out.
func (p *answerParser) apply(x *big.Rat, op operator, operand func() (*big.Rat, error)) (*big.Rat, error) {
	where := p.at
	y, err := operand()
	if err != nil {
		return nil, err
	}
	z := new(big.Rat)
	switch {
	case op == add:
		z.Add(x, y)
	case op == subtract:
		z.Sub(x, y)
	case op == multiply:
		z.Mul(x, y)
	case y.Sign() != 0:
		z.Quo(x, y)
	case p.zeroDivision == 0:
		p.zeroDivision = where
	}
	p.ops, p.results = p.ops|1<<op, append(p.results, z)
	return z, nil
}

func (p *answerParser) factor() (*big.Rat, error) {
	if p.depth++; p.depth > maxNesting {
		return nil, fmt.Errorf("it nests brackets or signs more than %d deep", maxNesting)
	}
	defer func() { p.depth-- }()
	if n, ok := p.numeral(); ok {
		p.numbers = append(p.numbers, n)
		return n.value, nil
	}
	if operatorOf(p.peek()) == subtract {
		p.at++
		p.negates = true
		value, err := p.factor()
		if err != nil {
			return nil, err
		}
		return new(big.Rat).Neg(value), nil
	}
	bracket := strings.IndexRune(openers, p.peek())
	if bracket < 0 {
		return nil, p.expected("a number")
	}
	p.at++
	value, err := p.sum()
	if closing := rune(closers[bracket]); err == nil && p.peek() != closing {
		err = p.expected(fmt.Sprintf("an operator or %q", closing))
	}
	p.at++
	return value, err
}

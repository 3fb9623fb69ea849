package arith24

import (
	"errors"
	"fmt"
	"math/big"
	"strings"
	"unicode"
	"unicode/utf8"
)

// The limits are far above what eight numbers need.
const (
	maxAnswerLength = 1000
	maxNesting      = 50
)

// A numeral is a number as an answer spells it.
type numeral struct {
	digits *big.Int
	minus  bool // a sign stands right before it
}

// A reading is all that the rules need to know of an answer.
type reading struct {
	value        *big.Rat
	claim        *big.Rat // what follows "=", if anything
	numbers      []numeral
	ops          operators
	negates      bool // something other than a number
	zeroDivision int  // where it first happens, from 1
}

type answerParser struct {
	reading
	text  []rune
	at    int
	depth int
}

const endOfText = -1

func readAnswer(text string) (reading, error) {
	if strings.TrimSpace(text) == "" {
		return reading{}, errors.New("it is empty")
	}
	if utf8.RuneCountInString(text) > maxAnswerLength {
		return reading{}, fmt.Errorf("it is longer than %d characters", maxAnswerLength)
	}
	p := answerParser{text: []rune(text)}
	var err error
	if p.value, err = p.chain(add); err != nil {
		return reading{}, err
	}
	if p.peek() == '=' {
		err = p.readClaim()
		return p.reading, err
	}
	if p.peek() != endOfText {
		return reading{}, p.expected("an operator")
	}
	return p.reading, nil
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

func (p *answerParser) expected(what string) error {
	if p.peek() == endOfText {
		return fmt.Errorf("it ends where %s should follow", what)
	}
	return fmt.Errorf("it has %q at character %d, where %s should be", p.peek(), p.at+1, what)
}

// chain reads operands joined by op, which is add or multiply, or by its inverse.
func (p *answerParser) chain(op operator) (*big.Rat, error) {
	operand := p.factor
	if op == add {
		operand = func() (*big.Rat, error) { return p.chain(multiply) }
	}
	value, err := operand()
	for err == nil {
		next := operatorOf(p.peek())
		if next != op && next != op+1 {
			break
		}
		p.at++
		where := p.at
		var right *big.Rat
		if right, err = operand(); err == nil {
			p.apply(value, next, right, where)
		}
	}
	return value, err
}

func (p *answerParser) apply(x *big.Rat, op operator, y *big.Rat, where int) {
	p.ops |= 1 << op
	switch {
	case op == add:
		x.Add(x, y)
	case op == subtract:
		x.Sub(x, y)
	case op == multiply:
		x.Mul(x, y)
	case y.Sign() != 0:
		x.Quo(x, y)
	case p.zeroDivision == 0:
		p.zeroDivision = where
	}
}

func (p *answerParser) factor() (*big.Rat, error) {
	if p.depth++; p.depth > maxNesting {
		return nil, fmt.Errorf("it nests brackets or signs more than %d deep", maxNesting)
	}
	defer func() { p.depth-- }()
	if n, ok := p.numeral(); ok {
		p.numbers = append(p.numbers, n)
		return n.value(), nil
	}
	if operatorOf(p.peek()) == subtract {
		p.at++
		p.negates = true
		value, err := p.factor()
		if err != nil {
			return nil, err
		}
		return value.Neg(value), nil
	}
	bracket := strings.IndexRune("([{", p.peek())
	if bracket < 0 {
		return nil, p.expected("a number")
	}
	p.at++
	value, err := p.chain(add)
	if closing := rune(")]}"[bracket]); err == nil && p.peek() != closing {
		err = p.expected(fmt.Sprintf("an operator or %q", closing))
	}
	p.at++
	return value, err
}

// numeral reads a whole number or a card, perhaps after a minus sign, or else reads nothing.
func (p *answerParser) numeral() (n numeral, ok bool) {
	start := p.at
	if n.minus = operatorOf(p.peek()) == subtract; n.minus {
		p.at++
	}
	if card := strings.IndexRune("AJQK", unicode.ToUpper(p.peek())); card >= 0 {
		p.at++
		n.digits = big.NewInt([...]int64{1, 11, 12, 13}[card])
		return n, true
	}
	first := p.at
	for p.at < len(p.text) && '0' <= p.text[p.at] && p.text[p.at] <= '9' {
		p.at++
	}
	if n.digits, ok = new(big.Int).SetString(string(p.text[first:p.at]), 10); !ok {
		p.at = start
	}
	return n, ok
}

func (n numeral) value() *big.Rat {
	value := new(big.Rat).SetInt(n.digits)
	if n.minus {
		value.Neg(value)
	}
	return value
}

func (p *answerParser) readClaim() error {
	if p.at++; p.peek() == '>' {
		p.at++
	}
	n, ok := p.numeral()
	if !ok {
		return p.expected("the target")
	}
	if p.peek() != endOfText {
		return p.expected("the end")
	}
	p.claim = n.value()
	return nil
}

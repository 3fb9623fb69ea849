package arith24

import (
	"errors"
	"fmt"
	"strings"
)

// operators is a set of them.
type operators uint16

const allOperators operators = 1<<add | 1<<subtract | 1<<multiply | 1<<divide

func (s operators) has(op operator) bool { return s&(1<<op) != 0 }

// String lists the operators, as in "+ -".
func (s operators) String() string {
	var symbols []string
	for op := add; op <= divide; op++ {
		if s.has(op) {
			symbols = append(symbols, string(op.symbol()))
		}
	}
	return strings.Join(symbols, " ")
}

func (op operator) symbol() byte { return "+-*/"[op-add] }

// operatorOf returns the operator that r stands for, or 0.
func operatorOf(r rune) operator {
	for i, spellings := range [...]string{"+", "-−–", "*x×X·", "/÷:"} {
		if strings.ContainsRune(spellings, r) {
			return add + operator(i)
		}
	}
	return 0
}

func parseOperators(text string) (operators, error) {
	var set operators
	for _, r := range text {
		if op := operatorOf(r); op != 0 {
			set |= 1 << op
		} else if r != ' ' && r != ',' {
			return 0, fmt.Errorf("%q is not an operator: choose from + - * /", r)
		}
	}
	if set == 0 {
		return 0, errors.New("no operator is named: choose from + - * /")
	}
	return set, nil
}

// inEffect returns the operators whose work s can do: a-(b-c) adds c, and a/(b/c) multiplies by it.
func (s operators) inEffect(negate bool) operators {
	if s.has(subtract) || s.has(add) && negate {
		s |= 1<<add | 1<<subtract
	}
	if s.has(divide) {
		s |= 1 << multiply
	}
	return s
}

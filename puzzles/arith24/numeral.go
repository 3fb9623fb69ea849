package arith24

import (
	"math/big"
	"regexp"
	"slices"
	"strings"

	"github.com/cpsolve/cpsolve/internal/lazy"
)

// A numeral is a number as an answer spells it.
type numeral struct {
	value *big.Rat
	minus bool // a sign stands right before it
}

var plainNumber = lazy.Regexp(`^(\d+(\.\d+)?|[AJQKajqk]($|[^a-wyzA-WYZ]))`)

// resultSpellings could also be two numbers, so they count only for the result of an earlier step.
var resultSpellings = [...]struct {
	pattern func() *regexp.Regexp
	parts   string // what is added up
	whole   bool
}{
	{lazy.Regexp(`^(\d+) (\d+) ?/ ?(\d+)`), "$1 $2/$3", false},
	{lazy.Regexp(`^(\d+) ?/ ?(\d+)`), "$1/$2", false},
	{lazy.Regexp(`^(\d+),(\d+)`), "$1.$2", false},
	{lazy.Regexp(`^([1-9]\d{0,2}),(\d{3})\b`), "$1$2", true},
}

// numeral reads a number or a card, perhaps after a minus sign, or else reads nothing.
func (p *answerParser) numeral() (n numeral, ok bool) {
	start := p.at
	if n.minus = operatorOf(p.peek()) == subtract; n.minus {
		p.at++
	}
	if p.peek(); !plainNumber().MatchString(p.rest()) {
		p.at = start
		return n, false
	}
	if n.value = p.unsigned(); n.minus {
		n.value.Neg(n.value)
	}
	return n, true
}

func (p *answerParser) unsigned() *big.Rat {
	rest := p.rest()
	if card := strings.IndexByte("ajqk", rest[0]|0x20); card >= 0 {
		p.at++
		return big.NewRat([...]int64{1, 11, 12, 13}[card], 1)
	}
	after := strings.TrimLeft(rest, "0123456789")
	if after == "" || !strings.ContainsAny(after[:1], " /,.") {
		p.at += len(rest) - len(after)
		digits, _ := new(big.Int).SetString(rest[:len(rest)-len(after)], 10)
		return new(big.Rat).SetInt(digits)
	}
	for _, spelling := range resultSpellings {
		written := spelling.pattern().FindString(rest)
		if written == "" {
			continue
		}
		value := sumOf(strings.Fields(spelling.pattern().ReplaceAllString(written, spelling.parts)))
		isResult := func(known *big.Rat) bool { return new(big.Rat).Abs(known).Cmp(value) == 0 }
		if value != nil && value.IsInt() == spelling.whole && slices.ContainsFunc(p.known, isResult) && !p.either() {
			p.at += len(written)
			return value
		}
	}
	written := plainNumber().FindString(rest)
	p.at += len(written)
	return sumOf([]string{written})
}

// sumOf adds up decimals and fractions, or returns nil if one divides by zero.
func sumOf(parts []string) *big.Rat {
	sum := new(big.Rat)
	for _, part := range parts {
		// big.Rat would read the parts of "010/3" as octal.
		over, under, isFraction := strings.Cut(part, "/")
		value, _ := new(big.Rat).SetString(over)
		if isFraction {
			divisor, _ := new(big.Rat).SetString(under)
			if divisor.Sign() == 0 {
				return nil
			}
			value.Quo(value, divisor)
		}
		sum.Add(sum, value)
	}
	return sum
}

// forks goes through the readings of an answer. Each run takes the same turns
// as the last one, up to the last fork that has a way untried.
type forks struct {
	turns []bool
	at    int
}

// either marks a fork. It returns false first, for the likelier way.
func (f *forks) either() bool {
	if f.at++; f.at > len(f.turns) {
		f.turns = append(f.turns, false)
	}
	return f.turns[f.at-1]
}

// next prepares the next run, and reports whether there is one.
func (f *forks) next() bool {
	for f.at = 0; len(f.turns) > 0; f.turns = f.turns[:len(f.turns)-1] {
		if last := &f.turns[len(f.turns)-1]; !*last {
			*last = true
			return true
		}
	}
	return false
}

package arith24

import (
	"errors"
	"fmt"
	"math/big"
	"strings"
	"unicode/utf8"
)

// Check returns nil if a player's answer solves the game. Otherwise the error
// says what is wrong. An answer is one expression or several steps, as people
// write them: "4/(7/6-1)", "24 = 4(A+2+3)" or "1+2=3, 3+3=6, 6×4=24". One that
// can be read in several ways is right if any reading is.
func (g Game) Check(answer string) error { return g.mark(answer).fault }

// Check is like [Game.Check], by the rules of Countdown. For a near miss, the error says how far off it is.
func (c Countdown) Check(answer string) error { return c.mark(answer).fault }

func (g Game) mark(answer string) verdict {
	n, err := g.notation()
	if err != nil {
		return verdict{fault: err}
	}
	return examiner{notation: n, target: big.NewRat(g.Target, 1), whole: g.Whole}.mark(answer)
}

func (c Countdown) mark(answer string) verdict {
	n, err := c.notation()
	if err != nil {
		return verdict{fault: err}
	}
	return examiner{notation: n, target: big.NewRat(c.Target, 1), whole: true, countdown: true}.mark(answer)
}

// An examiner holds answers to either game's rules.
type examiner struct {
	notation
	target           *big.Rat
	whole, countdown bool
}

type verdict struct {
	fault error
	// distance is how far from the target a Countdown ends that breaks no rule.
	distance *big.Int
	// proviso says which way an ambiguous answer is right.
	proviso string
}

func (e examiner) mark(answer string) verdict {
	if strings.TrimSpace(answer) == "" {
		return verdict{fault: errors.New("it is empty")}
	}
	if utf8.RuneCountInString(answer) > maxAnswerLength {
		return verdict{fault: fmt.Errorf("it is longer than %d characters", maxAnswerLength)}
	}
	loose, ambiguous := e.bestReading(answer, false)
	if !ambiguous {
		return loose
	}
	const looseWay, tightWay = "a/b(c) means (a/b)*c", "a/b(c) means a/(b*c)"
	tight, _ := e.bestReading(answer, true)
	switch {
	case loose.fault == nil && tight.fault == nil:
	case loose.fault == nil:
		loose.proviso = "if " + looseWay
	case tight.fault == nil:
		return verdict{proviso: "if " + tightWay}
	case loose.fault.Error() != tight.fault.Error():
		loose.fault = fmt.Errorf("%w; and if %s, %w", loose.fault, tightWay, tight.fault)
		if loose.distance == nil || tight.distance != nil && tight.distance.Cmp(loose.distance) < 0 {
			loose.distance = tight.distance
		}
	}
	return loose
}

// bestReading gives the verdict on a right reading, or else on the one that holds longest.
func (e examiner) bestReading(answer string, tight bool) (best verdict, ambiguous bool) {
	text, tails := []rune(answer), []string(nil)
	for i := range answer {
		tails = append(tails, answer[i:])
	}
	tails = append(tails, "")
	f, furthest := new(forks), -1
	for range maxReadings {
		p, w := answerParser{forks: f, text: text, tails: tails, tight: tight}, working{examiner: e, forks: f}
		steps, err := p.steps()
		if err == nil {
			err = w.follow(steps)
		}
		if err == nil {
			return verdict{}, p.ambiguous
		}
		if w.progress > furthest {
			best, furthest = verdict{fault: err, distance: w.distance}, w.progress
		}
		if ambiguous = ambiguous || p.ambiguous; !f.next() {
			return best, ambiguous
		}
	}
	return verdict{fault: fmt.Errorf("it can be read in more than %d ways", maxReadings)}, false
}

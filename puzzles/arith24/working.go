package arith24

import (
	"errors"
	"fmt"
	"math/big"
	"slices"
	"strings"
)

// A working follows the steps of one reading of an answer.
type working struct {
	examiner
	*forks
	// unused holds cards and results alike, the newest last. Which of two equal
	// values a step takes then makes no difference.
	unused   []*big.Rat
	made     []*big.Rat
	single   bool // the answer is one expression, and perhaps its value
	progress int
	distance *big.Int
}

func equal(x, y *big.Rat) bool { return x.Cmp(y) == 0 }

func indexOf(values []*big.Rat, x *big.Rat) int {
	return slices.IndexFunc(values, func(y *big.Rat) bool { return equal(x, y) })
}

func (s side) isNumber() bool { return s.ops == 0 && !s.negates }

// continues reports whether s starts with a result and works on, as "3+3" does in "1+2=3+3=6".
func (s side) continues(result *big.Rat) bool {
	return s.leads && s.ops != 0 && equal(s.numbers[0].value, result)
}

func (w *working) follow(steps []step) error {
	w.progress, w.single = 1, len(steps) == 1 && len(steps[0]) <= 2
	for _, card := range w.deck {
		w.unused = append(w.unused, big.NewRat(card, 1))
	}
	for _, s := range steps {
		if err := w.followStep(s); err != nil {
			return err
		}
	}
	w.progress++
	last := len(w.unused) - 1
	switch value := w.unused[last]; {
	case last > 0 && !w.countdown:
		var left []string
		for _, x := range w.unused[:last] {
			left = append(left, x.RatString())
		}
		return fmt.Errorf("it leaves %s unused", strings.Join(left, " "))
	case equal(value, w.target):
		return nil
	case w.countdown:
		w.distance = new(big.Int).Sub(value.Num(), w.target.Num())
		return fmt.Errorf("it makes %s, which is %v away from %s", value.RatString(), w.distance.Abs(w.distance), w.target.RatString())
	default:
		return fmt.Errorf("it makes %s, not %s", value.RatString(), w.target.RatString())
	}
}

// followStep takes the sides in runs of equal value, such as "4*(1+2+3) = 4*6 = 24". One side
// of a run does the work, and the others restate it. The next run must continue from its value.
func (w *working) followStep(s step) error {
	if len(s) > 1 && s[0].isNumber() {
		s[0], s[1] = s[1], s[0]
	}
	for len(s) > 0 {
		value, end, worker := s[0].value, 1, 0
		for ; end < len(s) && equal(s[end].value, value) && s[end].zeroDivision == 0; end++ {
			if s[end].continues(value) && !w.either() {
				break
			}
			if worker == 0 && !s[end].isNumber() && w.either() {
				worker = end
			}
		}
		if s[0].zeroDivision != 0 {
			worker = 0
		}
		if err := w.work(s[worker]); err != nil {
			return err
		}
		if w.progress += 2 * end; end < len(s) && !s[end].continues(value) {
			return w.refute(s[worker], s[end])
		}
		s = s[end:]
	}
	return nil
}

// refute says what is false in "left = right", unless the end of the working will say it better.
func (w *working) refute(left, right side) error {
	switch w.progress--; {
	case w.single && right.isNumber() && equal(right.value, w.target):
		return nil
	case w.single && right.isNumber() && equal(left.value, w.target):
		return fmt.Errorf("it makes %s, but claims %s", left.value.RatString(), right.text)
	}
	return fmt.Errorf("the step %s = %s is false: %s makes %s", left.text, right.text, left.text, left.value.RatString())
}

// work replaces the numbers of a side by its value.
func (w *working) work(s side) error {
	err := w.spend(s)
	if err != nil && !w.single {
		return fmt.Errorf("in %s, %w", s.text, err)
	}
	w.unused, w.made = append(w.unused, s.value), append(w.made, s.value)
	return err
}

func (w *working) spend(s side) error {
	for op := add; op <= divide; op++ {
		if s.ops.has(op) && !w.ops.has(op) {
			return fmt.Errorf("it uses %c, which is not allowed", op.symbol())
		}
	}
	// A number such as -3 is that if there is one to spare, or else 3 under a unary minus.
	for _, n := range s.numbers {
		switch {
		case (!n.minus || n.value.Sign() != 0) && w.take(n.value):
		case n.minus && w.take(new(big.Rat).Neg(n.value)):
			s.negates = true
		default:
			return w.missing(n)
		}
	}
	switch {
	case s.negates && !w.negate:
		return errors.New("it uses a unary minus, which is not allowed")
	case s.zeroDivision != 0:
		return fmt.Errorf("it divides by zero at character %d", s.zeroDivision)
	}
	for _, result := range s.results {
		switch {
		case w.whole && !result.IsInt():
			return fmt.Errorf("it makes %s on the way, which is not a whole number", result.RatString())
		case w.countdown && result.Sign() <= 0:
			return fmt.Errorf("it makes %s on the way, which is not positive", result.RatString())
		}
	}
	return nil
}

func (w *working) take(value *big.Rat) bool {
	i := indexOf(w.unused, value)
	if i >= 0 {
		w.unused = slices.Delete(w.unused, i, i+1)
	}
	return i >= 0
}

func (w *working) missing(n numeral) error {
	for _, value := range []*big.Rat{n.value, new(big.Rat).Abs(n.value)} {
		switch {
		case indexOf(w.made, value) >= 0:
			return fmt.Errorf("it uses %s more often than the hand and the steps give it", value.RatString())
		case value.IsInt() && value.Num().IsInt64() && slices.Contains(w.deck, value.Num().Int64()):
			return fmt.Errorf("it uses %s more often than the hand has it", value.RatString())
		}
	}
	if len(w.made) > 0 {
		return fmt.Errorf("it uses %s, which is neither in the hand nor an earlier result", n.value.RatString())
	}
	return fmt.Errorf("it uses %s, which is not in the hand", n.value.RatString())
}

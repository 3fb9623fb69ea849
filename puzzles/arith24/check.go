package arith24

import (
	"errors"
	"fmt"
	"math/big"
	"slices"
	"strings"
)

// Check returns nil if a player's answer, such as "4/(7/6-1)", solves the game.
// Otherwise the error says what is wrong. The answer may end in "= 24", and may
// spell operators and cards as people do, as in "K × (3 − A)".
func (g Game) Check(answer string) error {
	allowed, err := g.notation()
	if err != nil {
		return err
	}
	r, err := readAnswer(answer)
	if err != nil {
		return err
	}
	for op := add; op <= divide; op++ {
		if r.ops.has(op) && !allowed.ops.has(op) {
			return fmt.Errorf("it uses %c, which is not allowed", op.symbol())
		}
	}
	negatesCard, err := allowed.deck.match(r.numbers)
	target := new(big.Rat).SetInt64(g.Target)
	switch {
	case err != nil:
		return err
	case (negatesCard || r.negates) && !g.Negate:
		return errors.New("it uses a unary minus, which is not allowed")
	case r.zeroDivision != 0:
		return fmt.Errorf("it divides by zero at character %d", r.zeroDivision)
	case r.value.Cmp(target) != 0:
		return fmt.Errorf("it makes %s, not %d", r.value.RatString(), g.Target)
	case r.claim != nil && r.claim.Cmp(target) != 0:
		return fmt.Errorf("it makes %d, but claims %s", g.Target, r.claim.RatString())
	}
	return nil
}

// match pairs the numbers of an answer with the cards. A number such as -3 is
// that card if there is one to spare, or else the card 3 under a unary minus.
func (d deck) match(numbers []numeral) (negates bool, err error) {
	unused := slices.Clone(d)
	take := func(value *big.Int) bool {
		i := slices.Index(unused, value.Int64())
		if i < 0 || !value.IsInt64() {
			return false
		}
		unused = slices.Delete(unused, i, i+1)
		return true
	}
	for _, n := range numbers {
		switch {
		case n.minus && n.digits.Sign() != 0 && take(new(big.Int).Neg(n.digits)):
		case take(n.digits):
			negates = negates || n.minus
		default:
			return false, d.missing(n)
		}
	}
	if len(unused) > 0 {
		return false, fmt.Errorf("it leaves %s unused", strings.Trim(fmt.Sprint([]int64(unused)), "[]"))
	}
	return negates, nil
}

func (d deck) missing(n numeral) error {
	spellings := []*big.Int{n.digits}
	if n.minus {
		spellings = []*big.Int{new(big.Int).Neg(n.digits), n.digits}
	}
	for _, value := range spellings {
		if value.IsInt64() && slices.Contains(d, value.Int64()) {
			return fmt.Errorf("it uses %v more often than the hand has it", value)
		}
	}
	return fmt.Errorf("it uses %v, which is not in the hand", spellings[0])
}

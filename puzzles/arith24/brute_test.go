package arith24_test

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"math/big"
	"math/bits"
	"math/rand/v2"
	"slices"
	"strings"
)

// The brute force shares no idea with the solver. It makes every expression, and
// tells functions apart by their values at random points, modulo a prime.

const prime = 1<<61 - 1

func mulMod(a, b uint64) uint64 {
	high, low := bits.Mul64(a, b)
	return bits.Rem64(high, low, prime)
}

// A sample is a function's value at one point, as a fraction.
type sample struct{ num, den uint64 }

// An expression is its exact value, and a sample for each way to swap equal cards.
type expression struct {
	value   *big.Rat
	samples []sample
}

// function is the same for just those expressions that are one solution.
func (e expression) function() uint64 { return slices.Min(e.residues()) }

func (e expression) residues() []uint64 {
	residues := make([]uint64, len(e.samples))
	for i, s := range e.samples {
		inverse := new(big.Int).ModInverse(new(big.Int).SetUint64(s.den), big.NewInt(prime))
		residues[i] = mulMod(s.num, inverse.Uint64())
	}
	return residues
}

func (e expression) negated() expression {
	samples := slices.Clone(e.samples)
	for i := range samples {
		samples[i].num = prime - samples[i].num
	}
	return expression{new(big.Rat).Neg(e.value), samples}
}

func combine(x expression, op byte, y expression) (expression, bool) {
	if op == '-' {
		return combine(x, '+', y.negated())
	}
	if op == '/' && y.value.Sign() == 0 {
		return expression{}, false
	}
	exact := map[byte]func(z, x, y *big.Rat) *big.Rat{'+': (*big.Rat).Add, '*': (*big.Rat).Mul, '/': (*big.Rat).Quo}[op]
	e := expression{exact(new(big.Rat), x.value, y.value), make([]sample, len(x.samples))}
	for i, a := range x.samples {
		switch b := y.samples[i]; op {
		case '+':
			e.samples[i] = sample{(mulMod(a.num, b.den) + mulMod(b.num, a.den)) % prime, mulMod(a.den, b.den)}
		case '*':
			e.samples[i] = sample{mulMod(a.num, b.num), mulMod(a.den, b.den)}
		default:
			e.samples[i] = sample{mulMod(a.num, b.den), mulMod(a.den, b.num)}
		}
	}
	return e, true
}

// leaves gives each card its samples.
func leaves(numbers []int64) []expression {
	random := rand.New(rand.NewPCG(1, 2))
	points := make([]uint64, len(numbers))
	cards := make([]expression, len(numbers))
	for i, number := range numbers {
		points[i], cards[i].value = random.Uint64N(prime), new(big.Rat).SetInt64(number)
	}
	var swap func(order []int)
	swap = func(order []int) {
		if len(order) == len(numbers) {
			for i, j := range order {
				cards[i].samples = append(cards[i].samples, sample{points[j], 1})
			}
			return
		}
		for j, number := range numbers {
			if number == numbers[len(order)] && !slices.Contains(order, j) {
				swap(append(order, j))
			}
		}
	}
	swap(nil)
	return cards
}

type bruteRules struct {
	ops       string
	negate    bool
	wholeOnly bool // Countdown
	integers  bool
}

// everything returns the expressions over each subset of the cards, by its bit mask.
func (r bruteRules) everything(numbers []int64) [][]expression {
	cards := leaves(numbers)
	made := make([][]expression, 1<<len(numbers))
	for set := 1; set < len(made); set++ {
		seen := map[uint64]bool{}
		keep := func(e expression) {
			if key := (expression{samples: e.samples[:1]}).function(); !seen[key] {
				seen[key], made[set] = true, append(made[set], e)
			}
		}
		if set&(set-1) == 0 {
			keep(cards[bits.TrailingZeros(uint(set))])
		}
		for part := (set - 1) & set; part > 0; part = (part - 1) & set {
			r.combineAll(made[part], made[set^part], keep)
		}
		if r.negate {
			for _, e := range made[set] {
				keep(e.negated())
			}
		}
	}
	return made
}

func (r bruteRules) combineAll(left, right []expression, keep func(expression)) {
	for _, x := range left {
		for _, y := range right {
			for _, op := range []byte(r.ops) {
				if e, ok := combine(x, op, y); ok && r.allows(e) {
					keep(e)
				}
			}
		}
	}
}

func (r bruteRules) allows(e expression) bool {
	if r.integers {
		return e.value.IsInt()
	}
	return !r.wholeOnly || e.value.IsInt() && e.value.Sign() > 0
}

// functionsFor returns, in order, the distinct functions that make target.
func functionsFor(target int64, expressions []expression) []uint64 {
	var functions []uint64
	for _, e := range expressions {
		if e.value.Cmp(new(big.Rat).SetInt64(target)) == 0 {
			functions = append(functions, e.function())
		}
	}
	slices.Sort(functions)
	return slices.Compact(functions)
}

// A replay reads a solution with Go's parser, and holds it to the rules.
type replay struct {
	bruteRules
	unused []expression
	faults []string
}

func (r bruteRules) replay(numbers []int64, text string) (e expression, unused int, err error) {
	tree, err := parser.ParseExpr(text)
	if err != nil {
		return e, 0, err
	}
	p := replay{bruteRules: r, unused: leaves(numbers)}
	if e = p.evaluate(tree); p.faults != nil {
		err = fmt.Errorf("%s: %v", text, p.faults)
	}
	return e, len(p.unused), err
}

func (p *replay) require(ok bool, fault string) {
	if !ok {
		p.faults = append(p.faults, fault)
	}
}

func (p *replay) take(literal string) (expression, bool) {
	i := slices.IndexFunc(p.unused, func(e expression) bool { return e.value.RatString() == literal })
	if i < 0 {
		return expression{}, false
	}
	card := p.unused[i]
	p.unused = slices.Delete(p.unused, i, i+1)
	return card, true
}

func (p *replay) evaluate(node ast.Expr) expression {
	switch node := node.(type) {
	case *ast.ParenExpr:
		return p.evaluate(node.X)
	case *ast.UnaryExpr:
		if literal, ok := node.X.(*ast.BasicLit); ok {
			if card, ok := p.take("-" + literal.Value); ok {
				return card
			}
		}
		p.require(p.negate, "unary minus")
		return p.evaluate(node.X).negated()
	case *ast.BinaryExpr:
		p.require(strings.Contains(p.ops, node.Op.String()), "operator "+node.Op.String())
		p.require(!redundant(node.X, node.Op, false) && !redundant(node.Y, node.Op, true), "redundant brackets")
		x := p.evaluate(node.X)
		e, ok := combine(x, node.Op.String()[0], p.evaluate(node.Y))
		if p.require(ok && p.allows(e), "a step that is not allowed"); !ok {
			return x
		}
		return e
	}
	card, ok := p.take(node.(*ast.BasicLit).Value)
	if !ok {
		panic("not a card: " + node.(*ast.BasicLit).Value)
	}
	return card
}

// redundant reports whether an operand of op is in brackets that change nothing.
func redundant(operand ast.Expr, op token.Token, right bool) bool {
	brackets, ok := operand.(*ast.ParenExpr)
	if !ok {
		return false
	}
	switch inner := brackets.X.(type) {
	case *ast.UnaryExpr:
		return false
	case *ast.BinaryExpr:
		tighter := inner.Op.Precedence() - op.Precedence()
		return tighter > 0 || tighter == 0 && (!right || op == token.ADD || op == token.MUL)
	}
	return true
}

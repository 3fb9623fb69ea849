package kenken

import (
	"cmp"
	"context"
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/cpsolve/cpsolve/formats/cages"
	"github.com/cpsolve/cpsolve/puzzles"
	"github.com/cpsolve/cpsolve/puzzles/internal/caging"
	"github.com/cpsolve/cpsolve/puzzles/internal/goal"
	"github.com/cpsolve/cpsolve/puzzles/internal/wish"
)

var kind = goal.Kind{Cages: true}

// wishes are the flags of the generator.
type wishes struct {
	caging.Wishes
	hidden bool
}

func generateFlags(flags *flag.FlagSet) puzzles.Generator {
	var w wishes
	w.Declare(flags, kind)
	flags.BoolVar(&w.hidden, "hidden", false, "leave the operators out of the clues")
	return w.generate
}

func (w *wishes) generate(ctx context.Context, order puzzles.Order, random *rand.Rand) (made puzzles.Generated, err error) {
	size := cmp.Or(order.Size, 6)
	ops, err := parseOperators(cmp.Or(order.Operators, "+-*/"))
	switch {
	case err != nil:
		return made, err
	case order.CheckSquare() != nil:
		return made, order.CheckSquare()
	case size < 3 || size > cages.MaxSize:
		return made, fmt.Errorf("the size must be from 3 to %d, not %d", cages.MaxSize, size)
	}
	o := caging.Order{
		Wishes: w.Wishes, Name: "KenKen", Size: size, MaxCells: size * size, Makes: makesAny, Rules: rules, MoreRules: sayRules,
		Solution: func(random *rand.Rand) []int { return latinSquare(size, random) },
		Clues:    func(values []int) []caging.Clue { return w.cluesFor(values, ops) },
	}
	usual, kind := puzzles.Medium, kind
	if size < 4 {
		usual = puzzles.Easy
	}
	kind.Sums = !w.hidden && slices.Equal(ops, []cages.Op{cages.Add})
	if o.Goal, err = kind.Goal(order.Difficulty, usual, w.Technique); err != nil {
		return made, err
	}
	if !slices.Contains(ops, cages.Add) && !slices.Contains(ops, cages.Multiply) {
		o.MaxCells = 2
	}
	return caging.Generate(ctx, o, wish.Reseed(random, w.hidden))
}

func parseOperators(signs string) (ops []cages.Op, err error) {
	for _, sign := range signs {
		i := slices.IndexFunc([]string{"+", "*xX×", "-−", "/÷"}, func(spellings string) bool { return strings.ContainsRune(spellings, sign) })
		if i < 0 {
			return nil, fmt.Errorf("%q is not an operator: KenKen has +, -, * and /", sign)
		}
		ops = append(ops, [...]cages.Op{cages.Add, cages.Multiply, cages.Subtract, cages.Divide}[i])
	}
	slices.Sort(ops)
	return slices.Compact(ops), nil
}

// cluesFor lists the clues that a cage's values give. Since only two cells
// can have "-", and few of those "/", they are listed more than once.
func (w *wishes) cluesFor(values []int, ops []cages.Op) (clues []caging.Clue) {
	sum, product := 0, 1
	for _, value := range values {
		sum, product = sum+value, product*value
	}
	low, high := slices.Min(values), slices.Max(values)
	for _, op := range ops {
		add := func(target, times int) {
			clue := caging.Clue{Op: op, Target: target}
			if w.hidden {
				clue.Op = cages.Any
			}
			clues = append(clues, slices.Repeat([]caging.Clue{clue}, times)...)
		}
		switch {
		case op == cages.Add:
			add(sum, 1)
		case op == cages.Multiply:
			add(product, 1)
		case len(values) > 2:
		case op == cages.Subtract:
			add(high-low, 2)
		case high%low == 0:
			add(high/low, 3)
		}
	}
	return clues
}

// latinSquare returns a random Latin square of 1 to size. Whatever the rows so
// far, a further one exists, and a random matching finds it.
func latinSquare(size int, random *rand.Rand) []int {
	square, used := make([]int, 0, size*size), make([]uint32, size)
	for range size {
		columnOf := slices.Repeat([]int{-1}, size)
		var tried uint32
		var match func(column int) bool
		match = func(column int) bool {
			for _, v := range random.Perm(size) {
				if (used[column]|tried)>>v&1 == 0 {
					if tried |= 1 << v; columnOf[v] < 0 || match(columnOf[v]) {
						columnOf[v] = column
						return true
					}
				}
			}
			return false
		}
		for _, column := range random.Perm(size) {
			tried = 0
			match(column)
		}
		row := make([]int, size)
		for v, column := range columnOf {
			row[column], used[column] = v+1, used[column]|1<<v
		}
		square = append(square, row...)
	}
	return square
}

package arrange_test

import (
	"context"
	"fmt"
	"strings"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/engine/arrange"
)

// attacks reports whether a queen in the next row shares a diagonal with one above it.
func attacks(chosen []int, next int) bool {
	for row, column := range chosen {
		if distance := len(chosen) - row; next == column-distance || next == column+distance {
			return true
		}
	}
	return false
}

// Eight queens: a permutation keeps them in different columns, and a predicate off each other's diagonals.
func Example() {
	columns := []int{0, 1, 2, 3, 4, 5, 6, 7}
	queens := arrange.Of(columns, 8, arrange.Permutation).
		Where(func(chosen []int, next int) bool { return !attacks(chosen, next) })
	fmt.Println(queens.First(context.Background()))
	// Output: [0 4 7 5 2 6 1 3] <nil>
}

func ExampleArrangements_Where() {
	words := arrange.Of([]rune("ABC"), 2, arrange.PermutationWithRepetition).
		Where(func(_ []rune, next rune) bool { return next != 'B' })
	for word := range words.All() {
		fmt.Println(string(word))
	}
	// Output:
	// AA
	// AC
	// CA
	// CC
}

// Poker hands: all of them, and those of one suit.
func ExampleArrangements_Count() {
	var deck []string
	for _, suit := range "cdhs" {
		for _, rank := range "23456789TJQKA" {
			deck = append(deck, string(rank)+string(suit))
		}
	}
	hands := arrange.Of(deck, 5, arrange.Combination)
	flushes := hands.Where(func(chosen []string, next string) bool {
		return len(chosen) == 0 || chosen[0][1] == next[1]
	})
	fmt.Println(hands.Count(context.Background(), engine.WithWorkers(2)))
	fmt.Println(flushes.Count(context.Background()))
	// Output:
	// 2598960 <nil>
	// 5148 <nil>
}

// An arrangement's model can take constraints like any other.
func ExampleArrangements_Model() {
	podiums := arrange.Of([]string{"Ada", "Bo", "Cy"}, 2, arrange.Permutation)
	m := podiums.Model()
	m.Add(m.Vars()[1].Eq(0)) // Ada comes second
	for solution, err := range engine.Solve(context.Background(), m) {
		if err != nil {
			fmt.Println(err)
			return
		}
		fmt.Println(strings.Join(podiums.Decode(solution), " "))
	}
	// Output:
	// Bo Ada
	// Cy Ada
}

// Change for a dollar.
func ExampleFold() {
	add := func(sum, coin, _ int) (int, bool) { return sum + coin, sum+coin <= 100 }
	reachesDollar := func(sum int) bool { return sum == 100 }
	change := arrange.Fold([]int{25, 10, 5, 1}, arrange.CombinationWithRepetition, 0, add, reachesDollar)
	fmt.Println(change.First(context.Background()))
	fmt.Println(change.Count(context.Background()))
	// Output:
	// {[25 25 25 25] 100} <nil>
	// 242 <nil>
}

// No even stamps make an odd sum. Trying each order of them would take for ever, but there are few sums.
func ExampleRemember() {
	add := func(sum, stamp, _ int) (int, bool) { return sum + stamp, sum+stamp <= 999 }
	postage := arrange.Fold([]int{2, 4, 6}, arrange.PermutationWithRepetition, 0, add, func(sum int) bool { return sum == 999 })
	postage = arrange.Remember(postage, func(sum int) int { return sum }, 10_000)
	fmt.Println(postage.Count(context.Background()))
	// Output: 0 <nil>
}

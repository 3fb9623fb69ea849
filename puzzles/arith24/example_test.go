package arith24_test

import (
	"context"
	"fmt"

	"github.com/cpsolve/cpsolve/puzzles/arith24"
)

func Example() {
	game := arith24.Game{Numbers: []int64{3, 3, 8, 8}, Target: 24}
	fmt.Println(game.First(context.Background()))
	// Output: 8/(3-8/3) <nil>
}

func ExampleGame_Check() {
	game := arith24.Game{Numbers: []int64{6, 7, 4, 1}, Target: 24}
	fmt.Println(game.Check("4/(7/6-1)"))
	fmt.Println(game.Check("4*6"))
	// Output:
	// <nil>
	// it leaves 1 7 unused
}

func ExampleCountdown_Closest() {
	round := arith24.Countdown{Numbers: []int64{1, 2, 3, 4, 5, 6}, Target: 999}
	fmt.Println(round.Closest(context.Background()))
	// Output: {960 2*4*5*6*(1+3)} <nil>
}

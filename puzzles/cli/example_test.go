package cli_test

import (
	"context"
	"fmt"
	"os"

	"github.com/cpsolve/cpsolve/puzzles"
	"github.com/cpsolve/cpsolve/puzzles/cli"
	"github.com/cpsolve/cpsolve/puzzles/kenken"
	"github.com/cpsolve/cpsolve/puzzles/queens"
)

// This is all that a command's main function needs.
func ExampleMain() {
	cli.Main(kenken.Plugin, queens.Plugin)
}

func ExampleRun() {
	args := []string{"mine", "queens", "4", "--unique", "--format", "json"}
	status := cli.Run(context.Background(), args, puzzles.Streams{Out: os.Stdout}, queens.Plugin)
	fmt.Println("exit status", status)
	// Output:
	// {"puzzle":"queens","source":"arguments","solutions":[[1,3,0,2],[2,0,3,1]],"status":"solved","count":2,"complete":false,"unique":false}
	// exit status 4
}

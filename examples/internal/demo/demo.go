// Package demo reads an example's sizes, and prints how well its model was solved.
package demo

import (
	"context"
	"errors"
	"fmt"
	"log"
	"os"
	"strconv"
	"time"

	"github.com/cpsolve/cpsolve/engine"
)

// Size returns the program's argument at a place from 1, or the usual size if there is none.
func Size(place, usual int) int {
	if place >= len(os.Args) {
		return usual
	}
	size, err := strconv.Atoi(os.Args[place])
	if err != nil || size < 0 {
		log.Fatalf("%q is not a size", os.Args[place])
	}
	return size
}

// Optimise searches for ten seconds, and prints the objective under that name, with its bound.
func Optimise(m *engine.Model, name string) {
	ctx, cancel := context.WithTimeout(context.Background(), 10*time.Second)
	var r engine.Report
	_, found, err := engine.Best(ctx, m, engine.WithReport(&r))
	switch cancel(); {
	case found:
		fmt.Println(name, r.Objective, "bound", r.Bound, "proved", r.Complete)
	case errors.Is(err, engine.ErrNoSolution):
		fmt.Println("no solution")
	case errors.Is(err, context.DeadlineExceeded):
		fmt.Println("nothing found in time")
	default:
		log.Fatal(err)
	}
}

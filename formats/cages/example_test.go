package cages_test

import (
	"fmt"
	"log"
	"os"
	"strings"

	"github.com/cpsolve/cpsolve/formats"
	"github.com/cpsolve/cpsolve/formats/cages"
)

func Example() {
	text := "A A\nB B\nA 3+, B 2÷\n---\naa\nbb\na=3+\nb=2&\n"
	for p, err := range cages.Read(strings.NewReader(text), "two.txt", cages.Options{}) {
		if err != nil {
			fmt.Println(formats.Describe(err))
			continue
		}
		for _, cage := range p.Cages {
			fmt.Println(cage.Label, cage.Clue(), cage.Cells)
		}
	}
	// Output:
	// A 3+ [r1c1 r1c2]
	// B 2/ [r2c1 r2c2]
	// two.txt:8:4: unknown operator "&" in the clue for "b"
	//     b=2&
	//        ^
	//   hint: the operators are + - * / and, for one given cell, =
}

func ExampleWriter() {
	p := cages.Puzzle{Size: 2, Cages: []cages.Cage{
		{Op: cages.Given, Target: 1, Cells: []cages.Cell{{Row: 0, Column: 0}}},
		{Op: cages.Add, Target: 5, Cells: []cages.Cell{{Row: 0, Column: 1}, {Row: 1, Column: 0}, {Row: 1, Column: 1}}},
	}}
	w, err := cages.NewWriter(os.Stdout, cages.Grid)
	if err == nil {
		err = w.Write(p)
	}
	if err != nil {
		log.Fatal(err)
	}
	// Output:
	// ab
	// bb
	// a=1=
	// b=5+
}

// Command bench measures cpsolve beside its peers, checks that their answers
// agree, and prints the ratios. Run it from the project's root:
//
//	go run ./bench [-only REGEXP] [-sudoku FILE]
//
// docs/performance.md has the method, and lists the programs that it needs.
package main

import (
	"flag"
	"fmt"
	"os"
	"regexp"
)

// A section is one group of measurements.
type section struct {
	name string
	run  func(*bench)
}

var sections = []section{
	{"kenken", (*bench).kenken},
	{"large", (*bench).largeKenKen},
	{"cages", (*bench).largeCages},
	{"sudoku", (*bench).sudoku},
	{"queens", (*bench).queens},
	{"24", (*bench).game24},
	{"arrange", (*bench).arrangements},
	{"sat", (*bench).sat},
	{"generate", (*bench).generate},
	{"minizinc", (*bench).minizinc},
	{"cores", (*bench).cores},
	{"shards", (*bench).shards},
	{"growth", (*bench).growth},
	{"clauses", (*bench).randomSAT},
	{"live", (*bench).liveSolver},
	{"turns", (*bench).turns},
	{"memory", (*bench).memory},
	{"explain", (*bench).explain},
	{"release", (*bench).besideRelease},
}

// A bench holds what the sections share.
type bench struct {
	folder      string // for built programs and made inputs
	python      string
	extraSudoku string
	cpsat       *cpsatRun // kept, since two sections compare with it
}

// A failure ends one section: a program is missing or failed, or answers differ.
type failure string

func failf(format string, args ...any) { panic(failure(fmt.Sprintf(format, args...))) }

func must[T any](value T, err error) T {
	if err != nil {
		failf("%v", err)
	}
	return value
}

func (b *bench) try(s section) (ok bool) {
	defer func() {
		value := recover()
		if message, expected := value.(failure); expected {
			fmt.Fprintf(os.Stderr, "bench: %s: %s\n", s.name, message)
		} else if value != nil {
			panic(value)
		}
	}()
	s.run(b)
	return true
}

func main() {
	b := &bench{}
	only := flag.String("only", "", "run only the sections whose name matches this `regexp`")
	flag.StringVar(&b.python, "python", "python3", "a Python `interpreter` that has OR-Tools")
	flag.StringVar(&b.extraSudoku, "sudoku", "", "a further `file` of 9×9 Sudoku, one a line")
	flag.Parse()
	wanted, err := regexp.Compile(*only)
	if err == nil {
		b.folder, err = os.MkdirTemp("", "cpsolve-bench")
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "bench:", err)
		os.Exit(2)
	}
	status := 0
	fmt.Println("| Work | cpsolve | Beside | Its figure | Ratio |\n|---|---|---|---|---|")
	for _, s := range sections {
		if wanted.MatchString(s.name) && !b.try(s) {
			status = 1
		}
	}
	os.RemoveAll(b.folder)
	os.Exit(status)
}

// Command bench measures cpsolve beside its peers, checks that their answers
// agree, and prints the ratios. Run it from the project's root:
//
//	go run ./bench [-only REGEXP] [-python PYTHON] [-sudoku FILE] [-tdoku PROGRAM]
//		[-pencil FOLDER] [-iss FOLDER [-killers FOLDER -iss-runner SCRIPT]]
//		[-minizinc PROGRAM -chuffed FILE -cpsat FILE -benchmarks FOLDER -challenge FOLDER -instances FILE]
//
// docs/performance.md has the method, and lists the programs that it needs.
package main

import (
	"flag"
	"fmt"
	"os"
	"regexp"
	"slices"
)

// A section is one group of measurements.
type section struct {
	name string
	run  func(*bench)
}

var sections = []section{
	{"kenken", (*bench).kenken},
	{"large", (*bench).largeKenKen},
	{"unseen", (*bench).unseenKenKen},
	{"killer", (*bench).hardKillers},
	{"cages", (*bench).largeCages},
	{"sudoku", (*bench).sudoku},
	{"tdoku", (*bench).besideTdoku},
	{"pencil", (*bench).pencil},
	{"variants", (*bench).variantSudoku},
	{"single", (*bench).onePuzzle},
	{"queens", (*bench).queens},
	{"24", (*bench).game24},
	{"arrange", (*bench).arrangements},
	{"sat", (*bench).sat},
	{"generate", (*bench).generate},
	{"challenge", (*bench).challenge},
	{"planning", (*bench).planning},
	{"jobshop", (*bench).jobShops},
	{"projects", (*bench).projects},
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
	folder       string // for built programs and made inputs
	python       string
	extraSudoku  string
	tdoku        string
	killers      string
	pencilFolder string
	iss          string
	issRunner    string
	compiler     string
	chuffed      string
	cpsatSolver  string
	benchmarks   string
	archive      string
	instances    string
	cpsat        map[string]timedRun // by file; kept, since two sections compare with one run
}

// A failure ends one section: a program is missing or failed, or answers differ.
type failure string

func failf(format string, args ...any) { panic(failure(fmt.Sprintf(format, args...))) }

// A skip ends a section whose peer or input was not given. It names the flags.
type skip string

func need(flags string, paths ...string) {
	if slices.Contains(paths, "") {
		panic(skip(flags))
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		failf("%v", err)
	}
	return value
}

func (b *bench) try(s section) (ok bool) {
	defer func() {
		switch value := recover().(type) {
		case nil:
		case skip:
			fmt.Fprintf(os.Stderr, "bench: %s: skipped, since it needs %s\n", s.name, value)
			ok = true
		case failure:
			fmt.Fprintf(os.Stderr, "bench: %s: %s\n", s.name, value)
		default:
			panic(value)
		}
	}()
	s.run(b)
	return true
}

func main() {
	b := &bench{cpsat: map[string]timedRun{}}
	only := flag.String("only", "", "run only the sections whose name matches this `regexp`")
	flag.StringVar(&b.python, "python", "python3", "a Python `interpreter` that has OR-Tools")
	flag.StringVar(&b.extraSudoku, "sudoku", "", "a further `file` of 9×9 Sudoku, one a line")
	flag.StringVar(&b.tdoku, "tdoku", "", "a `program` that prints tdoku's count of solutions, up to 2, for each line of its input")
	flag.StringVar(&b.killers, "killers", "", "a `folder` of Killers: each NAME.txt for us, with NAME.lines for the peer")
	flag.StringVar(&b.pencilFolder, "pencil", "", "a `folder` of pencil puzzles, each a file KIND-NAME.txt that begins with its size")
	flag.StringVar(&b.iss, "iss", "", "a `checkout` of the Interactive Sudoku Solver")
	flag.StringVar(&b.issRunner, "iss-runner", "", "a Node `script` that takes that checkout, and prints COUNT SECONDS SOLUTION for each line of its input")
	flag.StringVar(&b.compiler, "minizinc", "minizinc", "the MiniZinc `program` that compiles for Chuffed, CP-SAT and us")
	flag.StringVar(&b.chuffed, "chuffed", "", "Chuffed's MiniZinc configuration `file`, with absolute paths")
	flag.StringVar(&b.cpsatSolver, "cpsat", "", "the same `file` for CP-SAT as a FlatZinc solver")
	flag.StringVar(&b.benchmarks, "benchmarks", "", "a `checkout` of MiniZinc/minizinc-benchmarks")
	flag.StringVar(&b.archive, "challenge", "", "a `checkout` of MiniZinc/mzn-challenge")
	flag.StringVar(&b.instances, "instances", "", "a `file` with a model of that checkout, and perhaps its data, on each line")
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

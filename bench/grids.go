package main

import (
	"fmt"
	"os/exec"
	"path/filepath"
	"strings"
)

const (
	keenFile   = "testdata/kenken/keen-9x9.txt"
	mixedFile  = "testdata/kenken/keen-mixed.txt"
	largeFile  = "testdata/kenken/large.txt"
	unseenFile = "testdata/kenken/large-unseen.txt"
	soloFile   = "testdata/sudoku/solo-9x9.txt"
)

func (b *bench) uniqueBesideGecode(puzzle, path string) {
	ours, peer := b.cpsolve(puzzle, "--unique"), b.peer("gecode_"+puzzle)
	_, theirs := b.compare(uniqueWork(puzzle, path), ours.with(path), peer.reading(path))
	agreeOnGrids(answersOf(ours.with(path)), theirs)
	b.slowestBeside(puzzle, path, peer)
}

func uniqueWork(puzzle, path string) string {
	return fmt.Sprintf("`%s --unique` %s", puzzle, filepath.Base(path))
}

func (b *bench) kenken() { b.uniqueBesideGecode("kenken", keenFile) }

func (b *bench) sudoku() {
	b.uniqueBesideGecode("sudoku", soloFile)
	if b.extraSudoku != "" {
		b.uniqueBesideGecode("sudoku", b.extraSudoku)
	}
}

// besideTdoku compares only the numbers of solutions, since tdoku keeps none while it checks uniqueness.
func (b *bench) besideTdoku() {
	need("-sudoku and -tdoku", b.extraSudoku, b.tdoku)
	ours, peer := b.cpsolve("sudoku", "--unique", b.extraSudoku), command{args: []string{b.tdoku}}
	_, theirs := b.compare(uniqueWork("sudoku", b.extraSudoku), ours, peer.reading(b.extraSudoku))
	var counts strings.Builder
	for _, a := range answersOf(ours) {
		fmt.Fprintln(&counts, a.Count)
	}
	agree("the numbers of solutions", counts.String(), theirs)
	b.slowestBeside("sudoku", b.extraSudoku, peer)
}

// Puzzles that propagation all but solves, so that their time is that of starting.
const (
	easyKenKen = "abb\nabc\nddc\na=3*\nb=7+\nc=3*\nd=1-\n"
	easySudoku = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79\n"
)

func (b *bench) onePuzzle() {
	static := b.withoutLibc()
	for _, easy := range []struct{ puzzle, name, text string }{{"kenken", "KenKen", easyKenKen}, {"sudoku", "Sudoku", easySudoku}} {
		path := b.file("easy", easy.text)
		ours, peer := b.cpsolve(easy.puzzle, "--unique", path), b.peer("gecode_"+easy.puzzle).reading(path)
		_, theirs := b.compare("One easy "+easy.name+" in a process of its own", ours, peer)
		agreeOnGrids(answersOf(ours), theirs)
		b.compare("The same, built with `CGO_ENABLED=0`", ours.runBy(static), peer)
	}
}

func (b *bench) sat() {
	cadical := []string{"--backend", "sat", "--sat-solver", "cadical"}
	b.besideCPSAT(largeFile, cadical...)
	engine, theirs := b.cpsolve("kenken", "--unique", mixedFile, "--format", "json"), b.peer("gecode_kenken").reading(mixedFile).run().output
	r := race(engine, engine.with("--backend", "sat"), engine.with(cadical...))
	for i, solver := range []string{"gophersat", "CaDiCaL"} {
		agreeOnGrids(parseAnswers(r[i+1].output), theirs)
		row("`kenken --unique` keen-mixed.txt", seconds(r[0].cpu), "`--backend sat` on "+solver, seconds(r[i+1].cpu), ratio(r[i+1].cpu, r[0].cpu))
	}
}

func (b *bench) generation() command {
	return b.cpsolve("generate", "kenken", "--size", "9", "--difficulty", "hard", "--limit", "100", "--seed", "1")
}

func (b *bench) generate() {
	keen, err := exec.LookPath("sgt-keen")
	if err != nil {
		keen = "/usr/games/sgt-keen" // where Debian puts it, off root's path
	}
	ours := b.generation()
	puzzles, _ := b.compare("`generate` 100 hard 9×9 KenKen", ours, command{args: []string{keen, "--generate", "100", "9dh"}})
	counts := ""
	for line := range strings.Lines(b.peer("gecode_kenken").reading(b.file("generated", puzzles)).run().output) {
		counts += line[:1]
	}
	agree("the numbers of solutions", strings.Repeat("1", 100), counts)
}

package main

import (
	"fmt"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"time"
)

const (
	keenFile  = "testdata/kenken/keen-9x9.txt"
	mixedFile = "testdata/kenken/keen-mixed.txt"
	largeFile = "testdata/kenken/large.txt"
	soloFile  = "testdata/sudoku/solo-9x9.txt"
)

func (b *bench) uniqueBesideGecode(puzzle, path string) {
	ours := b.cpsolve(puzzle, "--unique", path)
	work := fmt.Sprintf("`%s --unique` %s", puzzle, filepath.Base(path))
	_, theirs := b.compare(work, ours, b.peer("gecode_"+puzzle).reading(path))
	agreeOnGrids(answersOf(ours), theirs)
}

func (b *bench) kenken() { b.uniqueBesideGecode("kenken", keenFile) }

func (b *bench) sudoku() {
	b.uniqueBesideGecode("sudoku", soloFile)
	if b.extraSudoku != "" {
		b.uniqueBesideGecode("sudoku", b.extraSudoku)
	}
}

// A cpsatRun is CP-SAT on the large puzzles.
type cpsatRun struct {
	time    time.Duration // inside the solver only
	answers string
}

func (b *bench) runCPSAT() *cpsatRun {
	if b.cpsat != nil {
		return b.cpsat
	}
	run := &cpsatRun{}
	for line := range strings.Lines(command{args: []string{b.python, "bench/peers/cpsat_kenken.py"}, input: largeFile}.run().output) {
		fields := strings.SplitN(line, " ", 3)
		run.time += time.Duration(must(strconv.ParseFloat(strings.TrimSpace(fields[1]), 64)) * float64(time.Second))
		run.answers += fields[0] + " " + fields[len(fields)-1]
	}
	b.cpsat = run
	return run
}

func (b *bench) largeBesideCPSAT(flags ...string) {
	peer, ours := b.runCPSAT(), b.cpsolve("kenken", "--unique", largeFile, "--format", "json").with(flags...)
	r := race(ours)[0]
	agreeOnGrids(parseAnswers(r.output), peer.answers)
	work := fmt.Sprintf("`%s` large.txt", strings.Join(append([]string{"kenken --unique"}, flags...), " "))
	row(work, b.figure(ours, r), "CP-SAT, solver time", seconds(peer.time), ratio(peer.time, r.cpu))
}

func (b *bench) largeKenKen() { b.largeBesideCPSAT() }

func (b *bench) sat() {
	cadical := []string{"--backend", "sat", "--sat-solver", "cadical"}
	b.largeBesideCPSAT(cadical...)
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

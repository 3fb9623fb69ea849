package main

import (
	"cmp"
	"encoding/json"
	"fmt"
	"math"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/cpsolve/cpsolve/formats/variants"
	"github.com/cpsolve/cpsolve/puzzles/variant"
)

// variantLimit is each solver's time for one variant Sudoku.
const variantLimit = time.Second

// An example is one line from peers/iss_variants.mjs, with our answer.
type example struct {
	Name, Task string
	Puzzle     variants.Puzzle
	Seconds    float64
	// Answer is nil if the peer ran out of time.
	Answer *struct {
		Count    int
		Solution []int
		Supports []int // by cell and then value: 0 if no solution has it
	}
	ours answer
}

func (e *example) times() (ours, theirs time.Duration) {
	if e.ours.Status == "stopped" {
		return variantLimit, duration(e.Seconds)
	}
	return e.ours.took(), duration(e.Seconds)
}

func (e *example) ratio() float64 {
	ours, theirs := e.times()
	return ratio(theirs, ours)
}

// variantSudoku compares with the Interactive Sudoku Solver on its own examples.
func (b *bench) variantSudoku() {
	need("-iss", b.iss)
	peer := command{args: []string{"node", filepath.Join("bench", "peers", "iss_variants.mjs"), must(filepath.Abs(b.iss)), fmt.Sprint(variantLimit.Seconds())}}
	byTask := map[string][]*example{}
	for line := range strings.Lines(peer.run().output) {
		e := new(example)
		must(e, json.Unmarshal([]byte(line), e))
		byTask[e.Task] = append(byTask[e.Task], e)
	}
	for _, task := range []string{"unique", "candidates"} {
		examples := byTask[task]
		if examples == nil {
			failf("%s has no example with our rules", b.iss)
		}
		args := []string{"sudoku", "--" + task, "--stats", "--format", "json", "--timeout", variantLimit.String()}
		for i, e := range examples {
			var text strings.Builder
			must(e, variants.WriteYAML(&text, e.Puzzle, variant.Syntaxes(variant.Rules())))
			args = append(args, b.file(fmt.Sprintf("%s-%d.yaml", task, i+1), text.String()))
		}
		run := b.cpsolve(args...).run()
		answers := parseAnswers(run.output)
		agree("the number of puzzles", fmt.Sprint(len(answers)), fmt.Sprint(len(examples)))
		for i, e := range examples {
			e.ours = answers[i]
			e.check()
		}
		summarize("`sudoku --"+task+"`", examples, run.cpu)
	}
}

// check compares the answers, if both solvers have one.
func (e *example) check() {
	if e.Answer == nil || e.ours.Status == "stopped" {
		return
	}
	if e.Task == "unique" {
		agree(e.Name+": the count", fmt.Sprint(e.ours.Count), fmt.Sprint(e.Answer.Count))
		if e.ours.Count == 1 {
			agree(e.Name, digits(string(e.ours.Solutions[0])), digits(fmt.Sprint(e.Answer.Solution)))
		}
		return
	}
	var rows [][][]int
	must(rows, json.Unmarshal(e.ours.Candidates, &rows))
	theirs := make([][]int, e.Puzzle.Size*e.Puzzle.Size)
	for i, supports := range e.Answer.Supports {
		if cell := i / e.Puzzle.Size; supports > 0 {
			theirs[cell] = append(theirs[cell], i%e.Puzzle.Size+1)
		}
	}
	agree(e.Name+": the candidates", fmt.Sprint(slices.Concat(rows...)), fmt.Sprint(theirs))
}

// summarize counts a puzzle that was not finished as the limit. One that neither finished has no ratio.
func summarize(work string, examples []*example, process time.Duration) {
	const peer = "Interactive Sudoku Solver"
	var ourTotal, theirTotal time.Duration
	var ourMisses, theirMisses, wins int
	var logs float64
	var decided []*example
	for _, e := range examples {
		ours, theirs := e.times()
		ourTotal, theirTotal = ourTotal+ours, theirTotal+theirs
		if e.ours.Status == "stopped" {
			ourMisses++
		}
		if e.Answer == nil {
			theirMisses++
		}
		if e.Answer != nil || e.ours.Status != "stopped" {
			decided, logs = append(decided, e), logs+math.Log(e.ratio())
		}
		if ours < theirs {
			wins++
		}
	}
	work = fmt.Sprintf("%s, %d variants", work, len(examples))
	row(work+": set-up and search", withMisses(ourTotal, ourMisses), peer, withMisses(theirTotal, theirMisses), ratio(theirTotal, ourTotal))
	row(work+": our whole process", seconds(process), peer, seconds(theirTotal), ratio(theirTotal, process))
	row(work+": geometric mean", fmt.Sprintf("faster on %d", wins), peer, fmt.Sprintf("faster on %d", len(decided)-wins), math.Exp(logs/float64(len(decided))))
	one := func(which string, e *example) {
		ours, theirs := e.times()
		row(fmt.Sprintf("Of those, %s: %s", which, e.Name), seconds(ours), peer, seconds(theirs), e.ratio())
	}
	one("our slowest", slices.MaxFunc(decided, func(e, f *example) int { return cmp.Compare(e.ours.took(), f.ours.took()) }))
	one("our worst ratio", slices.MinFunc(decided, func(e, f *example) int { return cmp.Compare(e.ratio(), f.ratio()) }))
}

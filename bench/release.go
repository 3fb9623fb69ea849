package main

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// releaseCommit is the latest release, which these sections build from the project's history.
const releaseCommit = "202361b"

// released returns the same command for the release's program.
func (b *bench) released(c command) command {
	source := filepath.Join(b.folder, "release-source")
	if err := os.Mkdir(source, 0o700); err == nil {
		archive := filepath.Join(b.folder, "release.tar")
		command{args: []string{"git", "archive", "-o", archive, releaseCommit}}.run()
		command{args: []string{"tar", "-xf", archive, "-C", source}}.run()
		command{args: []string{"go", "build", "-C", source, "-o", "cpsolve", "./cmd/cpsolve"}}.run()
	}
	return c.runBy(filepath.Join(source, "cpsolve"))
}

// besideRelease shows whether any work has become slower.
func (b *bench) besideRelease() {
	for _, f := range slices.Concat(b.puzzleFamilies(), b.miniZincFamilies(), []family{
		{"`queens 15 --count --jobs 2`", b.cpsolve("queens", "15", "--count", "--jobs", "2")},
		{"`queens 16 --count --shard 1/64`", b.cpsolve("queens", "16", "--count", "--shard", "1/64")},
		{"`queens 14 --limit 200000`", b.cpsolve("queens", "14", "--limit", "200000")},
		{"`queens 2000`", b.cpsolve("queens", "2000")},
		{"`24`, the 1,820 hands", b.cpsolve("24").reading(b.file("hands", strings.Join(allHands(), "\n")))},
		{"`24 '1,2,3,4,5,6,7 => 9973'`", b.cpsolve("24", "1,2,3,4,5,6,7 => 9973")},
		{"`arrange` 10 items, counted", b.cpsolve("arrange", "--count", "--model", "permutation").with(strings.Fields("a b c d e f g h i j")...)},
		{"`generate` 100 hard 9×9 KenKen", b.generation()},
		{"`kenken --backend sat` keen-mixed.txt", b.cpsolve("kenken", "--unique", "--backend", "sat", mixedFile)},
	}) {
		r := race(f.command, b.released(f.command))
		row(f.name, seconds(r[0].cpu), "the release", seconds(r[1].cpu), ratio(r[1].cpu, r[0].cpu))
	}
}

// memory compares the peaks on large FlatZinc.
func (b *bench) memory() {
	for _, f := range []family{{"50 MB of linear FlatZinc", b.chainModel(50 << 20)}, {"40 MB of Boolean FlatZinc", b.clauseModel(300_000)}} {
		ours, theirs := b.megabytes(f.command), b.megabytes(b.released(f.command))
		row(f.name+", peak memory", fmt.Sprintf("%.0f MB", ours), "the release", fmt.Sprintf("%.0f MB", theirs), theirs/ours)
	}
}

// clauseModel solves an easy model of so many Booleans, and twice as many clauses.
func (b *bench) clauseModel(n int) command {
	var text strings.Builder
	text.WriteString("var bool: b0000000 :: output_var;\n")
	for i := 1; i < n; i++ {
		fmt.Fprintf(&text, "var bool: b%07d;\n", i)
	}
	for i := 2; i < n; i++ {
		fmt.Fprintf(&text, "constraint bool_clause([b%07d,b%07d],[b%07d]);\n", i, i-1, i-2)
		fmt.Fprintf(&text, "constraint bool_clause([b%07d],[b%07d,b%07d]);\n", i/2, i, i-1)
	}
	return b.fzn(b.file("clauses.fzn", text.String()+"solve satisfy;\n"))
}

// explain puts one sum wrong by 1 in each of 200 KenKen. The likely typos do not depend on the search, so they must agree.
func (b *bench) explain() {
	random, sum := rand.New(rand.NewPCG(1, 1)), regexp.MustCompile(`=(\d+)\+`)
	puzzles := strings.Split(string(must(os.ReadFile(keenFile))), "---\n")[:200]
	for i, text := range puzzles {
		sums := sum.FindAllStringSubmatchIndex(text, -1)
		at := sums[random.IntN(len(sums))][2:]
		puzzles[i] = text[:at[0]] + strconv.Itoa(must(strconv.Atoi(text[at[0]:at[1]]))+1-2*random.IntN(2)) + text[at[1]:]
	}
	ours := b.cpsolve("kenken", "--explain", "--format", "json", b.file("mistyped", strings.Join(puzzles, "---\n")))
	r := race(ours, b.released(ours))
	agree("the likely typos", suspectsOf(r[0].output), suspectsOf(r[1].output))
	row("`--explain`, 200 9×9 KenKen with one wrong sum", seconds(r[0].cpu), "the release", seconds(r[1].cpu), ratio(r[1].cpu, r[0].cpu))
}

func suspectsOf(output string) (all string) {
	for line := range strings.Lines(output) {
		var result struct{ Suspects []string }
		if err := json.Unmarshal([]byte(line), &result); err != nil {
			failf("unreadable result %q: %v", line, err)
		}
		all += fmt.Sprintln(result.Suspects)
	}
	return all
}

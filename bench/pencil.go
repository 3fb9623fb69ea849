package main

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"
)

const (
	// pencilLimit is each solver's time for one puzzle.
	pencilLimit                 = 10 * time.Second
	pencilSample, pencilLargest = 300, 20
)

// A pencilPuzzle is one file of the folder.
type pencilPuzzle struct {
	name, text string
	cells      int
}

// pencil compares proofs of uniqueness with CP-SAT, on a sample of each kind and on its largest puzzles.
func (b *bench) pencil() {
	need("-pencil", b.pencilFolder)
	for _, kind := range []string{"kakuro", "nonogram", "slitherlink"} {
		puzzles := readPencilPuzzles(b.pencilFolder, kind)
		rand.New(rand.NewPCG(1, 1)).Shuffle(len(puzzles), func(i, j int) { puzzles[i], puzzles[j] = puzzles[j], puzzles[i] })
		b.comparePencil(kind, "of all sizes", puzzles[:min(pencilSample, len(puzzles))])
		slices.SortStableFunc(puzzles, func(p, q pencilPuzzle) int { return cmp.Compare(q.cells, p.cells) })
		b.comparePencil(kind, "the largest", puzzles[:min(pencilLargest, len(puzzles))])
	}
}

func readPencilPuzzles(folder, kind string) (puzzles []pencilPuzzle) {
	for _, path := range must(filepath.Glob(filepath.Join(folder, kind+"-*.txt"))) {
		text := string(must(os.ReadFile(path)))
		size := "%d %d"
		if kind == "nonogram" {
			size = "width %d\nheight %d"
		}
		var one, other int
		must(fmt.Sscanf(text, size, &one, &other))
		puzzles = append(puzzles, pencilPuzzle{filepath.Base(path), text, one * other})
	}
	if puzzles == nil {
		failf("%s has no file %s-NAME.txt", folder, kind)
	}
	return puzzles
}

// comparePencil sets the time in CP-SAT's solver against that in our engine, and
// against our whole process, which also starts, reads, builds the models and prints.
func (b *bench) comparePencil(kind, which string, puzzles []pencilPuzzle) {
	var texts []string
	for _, p := range puzzles {
		texts = append(texts, p.text)
	}
	path := b.file("pencil", strings.Join(texts, "---\n"))
	ours := race(b.cpsolve(kind, "--unique", "--stats", "--format", "json", "--timeout", pencilLimit.String(), path))[0]
	peer := command{args: []string{b.python, filepath.Join("bench", "peers", "cpsat_pencil.py"), kind, fmt.Sprint(pencilLimit.Seconds())}}
	answers, lines := parseAnswers(ours.output), strings.Split(strings.TrimSpace(peer.reading(path).run().output), "\n")
	if len(answers) != len(puzzles) || len(lines) != len(puzzles) {
		failf("%d puzzles have %d answers from us, and %d from CP-SAT", len(puzzles), len(answers), len(lines))
	}
	var ourTotal, theirTotal time.Duration
	theirs, slowest, misses := make([]time.Duration, len(lines)), 0, 0
	for i, line := range lines {
		count, rest, _ := strings.Cut(line, " ")
		took, grid, _ := strings.Cut(rest, " ")
		if theirs[i] = duration(must(strconv.ParseFloat(took, 64))); count == "?" {
			misses++
		} else {
			agreeOnGrid(i, answers[i], count+" "+grid)
		}
		if ourTotal, theirTotal = ourTotal+answers[i].took(), theirTotal+theirs[i]; answers[i].took() > answers[slowest].took() {
			slowest = i
		}
	}
	work, slowestTime := fmt.Sprintf("%d %s, %s", len(puzzles), kind, which), answers[slowest].took()
	row(work+": set-up and search", seconds(ourTotal), "CP-SAT", withMisses(theirTotal, misses), ratio(theirTotal, ourTotal))
	row(work+": our whole process", seconds(ours.cpu), "CP-SAT", withMisses(theirTotal, misses), ratio(theirTotal, ours.cpu))
	row(work+": our slowest, "+puzzles[slowest].name, seconds(slowestTime), "CP-SAT", seconds(theirs[slowest]), ratio(theirs[slowest], slowestTime))
}

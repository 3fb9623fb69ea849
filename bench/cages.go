package main

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"time"
)

// cageLimit is each solver's time for one puzzle with large cages.
const cageLimit = 5 * time.Second

// largeCages compares on puzzles whose cages are far beyond a table: some with
// no other cages, and some with a few among small ones.
func (b *bench) largeCages() {
	random := rand.New(rand.NewPCG(1, 1))
	for _, kind := range []struct {
		name  string
		large int
	}{{"three cages", 3}, {"five cages", 5}, {"all cages", 100}} {
		var ours, theirs time.Duration
		var ourMisses, theirMisses int
		const puzzles = 9
		for i := range puzzles {
			path := b.file("cages", cagePuzzle(random, 10+i%3, kind.large))
			peer := b.peer("gecode_kenken").reading(path)
			peer.limit = cageLimit
			us, them := b.cpsolve("kenken", "--unique", "--format", "json", "--timeout", cageLimit.String(), path).run(), peer.run()
			ours, theirs = ours+us.cpu, theirs+them.cpu
			answers := parseAnswers(us.output)
			if answers[0].Status == "stopped" {
				ourMisses++
			} else if !them.killed {
				agreeOnGrids(answers, them.output)
			}
			if them.killed {
				theirMisses++
			}
		}
		work := fmt.Sprintf("%d KenKen of 10×10 to 12×12, %s of 8 to 14 cells, %v each at most", puzzles, kind.name, cageLimit)
		row(work, withMisses(ours, ourMisses), "gecode_kenken", withMisses(theirs, theirMisses), ratio(theirs, ours))
	}
}

// cagePuzzle cuts a Latin square into cages, of which the first `large` grow to 8 to 14 cells if they have room.
func cagePuzzle(random *rand.Rand, n, large int) string {
	rows, columns, symbols := random.Perm(n), random.Perm(n), random.Perm(n)
	labels := make([]string, n*n)
	var clues []string
	for _, start := range random.Perm(n * n) {
		if labels[start] != "" {
			continue
		}
		size, label := 2+random.IntN(2), fmt.Sprintf("%c%c", 'a'+len(clues)/26, 'a'+len(clues)%26)
		if len(clues) < large {
			size = 8 + random.IntN(7)
		}
		sum, product := 0, 1
		for _, cell := range grow(random, labels, n, start, size, label) {
			value := 1 + symbols[(rows[cell/n]+columns[cell%n])%n]
			sum, product = sum+value, product*value
		}
		clues = append(clues, []string{fmt.Sprintf("%s=%d+", label, sum), fmt.Sprintf("%s=%d*", label, product)}[random.IntN(2)])
	}
	var lines []string
	for row := range slices.Chunk(labels, n) {
		lines = append(lines, strings.Join(row, " "))
	}
	return strings.Join(append(lines, clues...), "\n") + "\n"
}

// grow labels up to size free cells that are connected to start.
func grow(random *rand.Rand, labels []string, n, start, size int, label string) (cells []int) {
	for border := []int{start}; len(border) > 0 && len(cells) < size; {
		i := random.IntN(len(border))
		cell := border[i]
		if border = slices.Delete(border, i, i+1); labels[cell] != "" {
			continue
		}
		labels[cell], cells = label, append(cells, cell)
		for _, next := range []int{cell - n, cell + n, cell - 1, cell + 1} {
			if next >= 0 && next < n*n && (next/n == cell/n || next%n == cell%n) {
				border = append(border, next)
			}
		}
	}
	return cells
}

package pencil_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/puzzles/board"
	"github.com/cpsolve/cpsolve/puzzles/internal/sattest"
	"github.com/cpsolve/cpsolve/puzzles/pencil"
)

// expectCount counts a puzzle's solutions in several ways.
func expectCount(t *testing.T, kind board.Kind, text string, want int) {
	t.Helper()
	for puzzle, err := range kind.Plugin().Read(strings.NewReader(text), "tiny") {
		if err != nil {
			t.Fatalf("%v in\n%s", err, text)
		}
		m, _ := puzzle.Rules()
		sattest.Count(t, kind.Name, m, want)
		for _, way := range []struct {
			option engine.Option
			most   int
		}{{engine.WithLearning(engine.LearningOff), want}, {engine.WithLearning(engine.LearningOn), want}, {engine.WithLimit(2), 2}} {
			if got, err := engine.Count(t.Context(), m, way.option); int(got) != min(want, way.most) || err != nil {
				t.Fatalf("%d solutions and error %v, but brute force finds %d in\n%s", got, err, want, text)
			}
		}
		return
	}
	t.Fatalf("no puzzle in\n%s", text)
}

func gridText(cells []string, columns int) string {
	text := fmt.Sprintln(len(cells)/columns, columns)
	for row := range slices.Chunk(cells, columns) {
		text += strings.Join(row, " ") + "\n"
	}
	return text
}

// nonogramOf gives the clues of a picture that has a bit for each cell.
func nonogramOf(picture, rows, columns int) string {
	clues := func(lines, length, lineStride, cellStride int) (text string) {
		for line := range lines {
			var cells string
			for i := range length {
				cells += [...]string{" ", "#"}[picture>>(line*lineStride+i*cellStride)&1]
			}
			var lengths []string
			for run := range strings.FieldsSeq(cells) {
				lengths = append(lengths, strconv.Itoa(len(run)))
			}
			if lengths == nil {
				lengths = []string{"0"}
			}
			text += strings.Join(lengths, ",") + "\n"
		}
		return text
	}
	return fmt.Sprintf("width %d\nheight %d\nrows\n%scolumns\n%s", columns, rows, clues(rows, columns, columns, 1), clues(columns, rows, 1, columns))
}

func TestNonogramAgreesWithBruteForce(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for _, size := range [][2]int{{1, 1}, {1, 5}, {3, 4}, {4, 3}, {2, 6}} {
		var texts []string
		counts := map[string]int{}
		for picture := range 1 << (size[0] * size[1]) {
			texts = append(texts, nonogramOf(picture, size[0], size[1]))
			counts[texts[picture]]++
		}
		for range 30 {
			one, other := texts[random.IntN(len(texts))], texts[random.IntN(len(texts))]
			rows, _, _ := strings.Cut(one, "columns")
			_, columns, _ := strings.Cut(other, "columns")
			mixed := rows + "columns" + columns
			expectCount(t, pencil.Nonogram, one, counts[one])
			expectCount(t, pencil.Nonogram, mixed, counts[mixed])
		}
	}
}

// A tinyRun is cells of a Kakuro that differ, and their sum or 0.
type tinyRun struct {
	cells []int
	sum   int
}

func countFillings(white []int, digits map[int]int, runs []tinyRun) (count int) {
	for _, run := range runs {
		sum, seen, filled := 0, 0, 0
		for _, cell := range run.cells {
			if digit := digits[cell]; digit > 0 && seen>>digit&1 != 0 {
				return 0
			} else if digit > 0 {
				sum, seen, filled = sum+digit, seen|1<<digit, filled+1
			}
		}
		if filled == len(run.cells) && run.sum > 0 && sum != run.sum {
			return 0
		}
	}
	if len(white) == 0 {
		return 1
	}
	for digit := 1; digit <= 9; digit++ {
		digits[white[0]] = digit
		count += countFillings(white[1:], digits, runs)
	}
	digits[white[0]] = 0
	return count
}

func TestKakuroAgreesWithBruteForce(t *testing.T) {
	const rows, columns = 3, 4
	random, solvable := rand.New(rand.NewPCG(1, 1)), 0
	for range 80 {
		var white []int
		digits := map[int]int{}
		for cell := columns; cell < rows*columns; cell++ {
			if cell%columns > 0 && random.IntN(5) > 0 {
				white, digits[cell] = append(white, cell), 1+random.IntN(9)
			}
		}
		var runs []tinyRun
		sumFrom := func(head, step int) string {
			var run tinyRun
			for cell := head + step; digits[cell] > 0; cell += step {
				run.cells, run.sum = append(run.cells, cell), run.sum+digits[cell]
			}
			if random.IntN(8) == 0 {
				run.sum = 0
			}
			runs = append(runs, run)
			return strings.TrimLeft(strconv.Itoa(run.sum), "0")
		}
		cells := slices.Repeat([]string{"."}, rows*columns)
		for cell := range cells {
			if digits[cell] == 0 {
				cells[cell] = sumFrom(cell, columns) + `\` + sumFrom(cell, 1)
			}
		}
		want := countFillings(white, map[int]int{}, runs)
		expectCount(t, pencil.Kakuro, gridText(cells, columns), want)
		solvable += min(want, 1)
	}
	if solvable < 40 {
		t.Errorf("only %d puzzles had a solution", solvable)
	}
}

func TestKakuroRefusesASumWithNoCells(t *testing.T) {
	var got error
	for _, err := range pencil.Kakuro.Plugin().Read(strings.NewReader("2 2\nx \\3\n\\3 .\n"), "swapped") {
		got = err
	}
	if got == nil || !strings.Contains(got.Error(), "the 3 across at r1c2 has no white cell") {
		t.Errorf("the error is %v", got)
	}
}

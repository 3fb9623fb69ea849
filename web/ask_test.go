package main

import (
	"os"
	"strings"
	"testing"
)

func TestQuestionsAboutAProperPuzzle(t *testing.T) {
	p := visit(t, phone)
	p.enter("kenken", smallKenKen)
	p.ask("Solve")
	if got := p.cellTexts("The solution", 3); got != "1 2 3 2 3 1 3 1 2" {
		t.Errorf("the solution is %s", got)
	}
	p.ask("Is it unique?")
	p.see("is unique")
	p.find("image", "The puzzle") // the solution is not given away
	p.ask("Steps")
	p.find("list", "Steps")
	p.fitsTheScreen()
}

func TestQuestionsAboutTwoSolutions(t *testing.T) {
	p := visit(t, phone)
	p.enter("sudoku", "..34\n3412\n..43\n4321\n")
	p.ask("Is it unique?")
	both := p.cellTexts("One solution", 4) + "\n" + p.cellTexts("Another solution", 4)
	for _, want := range []string{"1 2 3 4 3 4 1 2 2 1 4 3 4 3 2 1", "2 1 3 4 3 4 1 2 1 2 4 3 4 3 2 1"} {
		if !strings.Contains(both, want) {
			t.Errorf("the solutions are:\n%s", both)
		}
	}
	p.fitsTheScreen()
	p.ask("Candidates")
	// There are two of each among the givens, and one in each of four cells.
	if marks := p.pictureText("Candidates"); strings.Count(marks, "1") != 6 || strings.Count(marks, "2") != 6 {
		t.Errorf("the picture has %s", marks)
	}
}

func TestTheClueToBlameLeadsToItsLine(t *testing.T) {
	p := visit(t, phone)
	text := string(must(os.ReadFile("../testdata/kenken/mistyped-clue.txt"))(t))
	p.enter("kenken", text)
	p.ask("Solve")
	p.see("No solution")
	evaluate[any](p, "scrollTo(0, 120)") // to where the rules show under the answer
	p.click("Clue to blame")
	if top := on[float64](p, p.find("image", "The clues to blame"), "function () { return this.getBoundingClientRect().top; }"); top < -50 {
		t.Errorf("the picture's top is at %v, off the screen", top)
	}
	p.see("r4c3 may belong to cage j")
	p.click("Line 16*")
	rest := on[string](p, p.find("textbox", "Puzzle text*"), "function () { return this.value.slice(this.selectionStart); }")
	if !strings.HasPrefix(strings.TrimPrefix(rest, "j="), "8+") {
		t.Errorf("the selection starts at %q", rest)
	}
}

func TestQueensAndStoppingALongSearch(t *testing.T) {
	p := visit(t, phone)
	p.enter("queens", "30")
	p.ask("Count solutions")
	p.waitFor("progress", func() bool {
		return evaluate[string](p, `document.querySelector(".running small")?.textContent ?? ""`) != ""
	})
	p.click("Stop")
	p.see("Stopped")
	// This count would take years, so the next answer shows that it has ended.
	p.ask("Solve")
	p.find("image", "Solution 1")
	p.click("Next solution")
	p.find("image", "Solution 2")
	p.fitsTheScreen()

	p.enter("queens", "8")
	p.ask("Count solutions")
	p.see("92")
}

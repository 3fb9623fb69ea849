package main

import (
	"os"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	"golang.org/x/text/encoding/unicode"
)

// The solution of smallKenKen is 123 231 312.
const smallKenKen = "aab\ncdb\ncdd\na=3+\nb=3/\nc=6*\nd=6+\n"

// pictureText is the writing in a picture.
func (p *tab) pictureText(name string) string {
	p.Helper()
	return on[string](p, p.find("image", name), `function () { return [...this.querySelectorAll("text")].map((text) => text.textContent).join(" "); }`)
}

// source is the text of the open puzzle.
func (p *tab) source() string {
	p.Helper()
	p.press("tab", "Text")
	return on[string](p, p.find("textbox", "Puzzle text*"), "function () { return this.value; }")
}

func TestAFaultIsShownAtItsPlace(t *testing.T) {
	p := visit(t, phone)
	p.start("kenken", "Paste or open")
	p.paste("Puzzle text*", strings.Replace(smallKenKen, "c=6*", "c=six*", 1))
	p.click("Open puzzle")
	p.click("Line 6*")
	p.fitsTheScreen()
	selected := on[string](p, p.find("textbox", "Puzzle text*"), "function () { return this.value.slice(this.selectionStart, this.selectionEnd); }")
	if !strings.Contains(selected, "six") {
		t.Errorf("%q is selected", selected)
	}
}

func TestAFileInUTF16FindsItsKind(t *testing.T) {
	p := visit(t, desktop)
	encoder := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder()
	p.openFile("Choose a file", must(encoder.Bytes([]byte(strings.NewReplacer("\n", "\r\n", "*", "×").Replace(smallKenKen))))(t))
	p.find("button", "Share")
	p.find("heading", "KenKen*")
	p.ask("Is it unique?")
	p.see("is unique")
}

func TestOnePuzzleOfAFile(t *testing.T) {
	p := visit(t, phone)
	p.start("sudoku", "Paste or open")
	file := must(os.ReadFile("../testdata/sudoku/solo-9x9.txt"))(t)
	lines := strings.Split(string(file), "\n")[:3]
	p.openFile("Choose a file", []byte(strings.Join(lines, "\n")))
	p.choose("Which of the 3 puzzles", "2")
	p.waitFor("the second puzzle", func() bool {
		return strings.ReplaceAll(p.pictureText("The puzzle as it was read"), " ", "") == strings.ReplaceAll(lines[1], ".", "")
	})
	p.click("Use this puzzle")
	if got := p.source(); strings.TrimSpace(got) != lines[1] {
		t.Errorf("the text is %q", got)
	}
}

func TestExamplesThatWereStoppedCanBeHadAgain(t *testing.T) {
	p := visit(t, phone)
	// They come too soon for a finger to stop them.
	evaluate[any](p, `new MutationObserver((_, observer) => {
		const stop = document.querySelector(".running button");
		if (stop) observer.disconnect();
		stop?.click();
	}).observe(document.body, {childList: true, subtree: true})`)
	p.goTo("#/new/kenken")
	p.see("Stopped")
	p.click("Try again")
	p.find("button", "4×4*")
}

func TestGeneratingBySizeAndGrade(t *testing.T) {
	p := visit(t, phone)
	p.start("kenken", "Generate")
	p.choose("Size", "5")
	p.choose("Grade", "Medium")
	p.click("Generate a puzzle")
	p.find("application", "Board of 5 rows and 5 columns")
	p.ask("Grade")
	p.see("medium")
}

func TestDrawingCages(t *testing.T) {
	cages := []struct {
		cells        []point
		number, sign string
	}{
		{[]point{cell(1, 1), cell(1, 2)}, "3", "Plus"},
		{[]point{cell(1, 3), cell(2, 3)}, "3", "Divided by"},
		{[]point{cell(2, 1), cell(3, 1)}, "6", "Times"},
		{[]point{cell(2, 2), cell(3, 2), cell(3, 3)}, "6", "Plus"},
	}
	for _, on := range []device{phone, desktop} {
		p := visit(t, on)
		p.start("kenken", "Draw")
		p.choose("Size", "3")
		for i, cage := range cages {
			p.waitForColumns(3)
			p.strokeOnBoard(cage.cells...)
			p.click(cage.number)
			p.click(cage.sign)
			if i == 1 {
				p.reload() // a drawing is saved work too
			}
		}
		p.see("Ready")
		p.click("Done")
		p.find("button", "Share")
		p.ask("Solve")
		if got := p.cellTexts("The solution", 3); got != "1 2 3 2 3 1 3 1 2" {
			t.Errorf("the solution is %s", got)
		}
	}
}

func TestDrawingAKillerByKeyboard(t *testing.T) {
	p := visit(t, desktop)
	p.start("killer", "Draw")
	p.choose("Size", "4")
	p.waitForColumns(4)
	p.strokeOnBoard(cell(1, 1))
	for _, way := range []string{kb.ArrowRight, kb.ArrowLeft, kb.ArrowRight, kb.ArrowLeft} {
		p.keys(strings.Repeat(way, 3), chromedp.ModifierShift)
		p.keys("10" + kb.ArrowDown)
	}
	p.click("Done")
	p.see("Several solutions")
	p.click("Open anyway")
	p.ask("Count solutions")
	p.see("288") // each cage is a row, so this is every 4×4 Sudoku
}

func TestASlipInADrawingIsFoundAndMended(t *testing.T) {
	p := visit(t, phone)
	p.start("sudoku", "Draw")
	p.choose("Size", "4")
	p.waitForColumns(4)
	p.strokeOnBoard(cell(1, 1))
	p.keys("3.3434122.434321")
	p.click("Done")
	p.see("No solution", "The lit clues cannot all hold", "r1c1")
	p.strokeOnBoard(cell(1, 1))
	p.click("1")
	p.click("Done")
	p.find("button", "Share")
	p.ask("Is it unique?")
	p.see("is unique")
}

func TestTypingASudokuIntoTheGrid(t *testing.T) {
	p := visit(t, desktop)
	p.start("sudoku", "Draw")
	p.waitForColumns(9)
	line, _, _ := strings.Cut(string(must(os.ReadFile("../testdata/sudoku/solo-9x9.txt"))(t)), "\n")
	p.strokeOnBoard(cell(1, 1))
	p.keys(line)
	p.click("Done")
	p.find("button", "Share")
	typed := strings.Map(func(r rune) rune {
		if r != '.' && (r < '0' || r > '9') {
			return -1
		}
		return r
	}, p.source())
	if typed != line {
		t.Errorf("the puzzle is %s, not %s", typed, line)
	}
}

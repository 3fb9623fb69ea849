package main

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

func TestPlayingByTouch(t *testing.T) {
	p := visit(t, phone)
	p.enter("kenken", smallKenKen)
	p.strokeOnBoard(cell(1, 1))
	p.click("Pencil")
	p.click("1")
	p.click("2")
	clues := 4
	p.waitFor("two pencil marks", func() bool {
		return evaluate[int](p, `document.querySelectorAll("[role=application] .picture text").length`) == clues+2
	})
	p.seeBoard(". . . . . . . . .")
	p.click("Pencil")
	p.click("3")
	p.seeBoard("3 . . . . . . . .")
	p.click("Check")
	p.see("r1c1")
	p.click("Undo")
	p.click("1")
	p.click("Check")
	p.see("No mistake")

	p.click("Hint")
	p.see("Hint 1 of 3")
	p.click("Tell me more")
	p.see("Hint 2 of 3")
	p.click("Tell me more")
	p.see("Hint 3 of 3")
	p.click("Apply")
	p.click("Check")
	p.see("No mistake")
}

func TestPlayingByKeyboardAcrossAReload(t *testing.T) {
	p := visit(t, desktop)
	p.enter("kenken", smallKenKen)
	p.keys(kb.ArrowRight + "2" + kb.ArrowLeft + "1" + kb.ArrowRight + kb.ArrowRight + "3" + kb.ArrowDown + "2")
	p.seeBoard("1 2 3 . . 2 . . .")

	p.reload()
	p.seeBoard("1 2 3 . . 2 . . .")
	p.tabToBoard()
	p.keys("z", chromedp.ModifierCtrl)
	p.seeBoard("1 2 3 . . . . . .")
	p.keys("h")
	p.see("Hint 1 of 3")
	p.keys(kb.ArrowDown + "2" + kb.ArrowRight + "3" + kb.ArrowRight + "1" + kb.ArrowDown + "2" + kb.ArrowLeft + "1" + kb.ArrowLeft + "3")
	p.find("heading", "Solved")
}

func (p *tab) tabToBoard() {
	p.Helper()
	p.find("application", "Board*")
	p.waitFor("Tab to reach the board", func() bool {
		p.keys(kb.Tab)
		return evaluate[bool](p, `document.activeElement.role === "application"`)
	})
}

type source struct {
	Kind  string            `json:"kind"`
	Text  string            `json:"text"`
	Flags map[string]string `json:"flags"`
	Index int               `json:"index"`
}

// request asks the engine directly.
func request[T any](p *tab, fields params) T {
	p.Helper()
	return evaluate[T](p, `import("./solver.js").then(({ask}) => ask($1))`, fields)
}

type kind struct {
	Name, Title string
	Generate    *struct{ Sizes []int }
}

func (p *tab) kinds() []kind { return request[struct{ Kinds []kind }](p, params{"op": "kinds"}).Kinds }

func TestEveryKindHasAnExampleThatFitsAPhone(t *testing.T) {
	p := visit(t, phone)
	for _, kind := range p.kinds() {
		p.press("link", "New puzzle")
		p.press("link", kind.Title)
		p.press("tab", "Example")
		p.fitsTheScreen()
		p.waitFor("an example of "+kind.Title, func() bool {
			return evaluate[bool](p, `{ const card = document.querySelector(".examples .card"); card?.click(); card !== null }`)
		})
		p.find("button", "Share")
		p.fitsTheScreen()
	}
}

func TestEveryGridKindCanBeFinishedByTouch(t *testing.T) {
	p := visit(t, phone)
	played := 0
	for _, kind := range p.kinds() {
		if kind.Generate == nil || len(kind.Generate.Sizes) == 0 {
			continue
		}
		order := params{"op": "generate", "kind": kind.Name, "size": kind.Generate.Sizes[0], "seed": 1}
		made := request[struct{ Source source }](p, order).Source
		board := request[struct {
			Puzzle struct{ Board *struct{ Entries []entry } }
		}](p, params{"op": "open", "source": made}).Puzzle.Board
		if board == nil {
			continue
		}
		solution := request[struct{ Values [][]int }](p, params{"op": "candidates", "source": made}).Values
		p.goTo(fragment(made))
		p.find("heading", kind.Title+"*")
		p.fillIn(board.Entries, solution)
		p.find("heading", "Solved")
		p.fitsTheScreen()
		played++
	}
	if played < 10 {
		t.Errorf("only %d kinds were played", played)
	}
}

type entry struct {
	Type    string
	Given   *int
	Cell    struct{ Row, Column int }
	Segment *struct{ X1, Y1, X2, Y2 float64 }
}

// fillIn taps in a solution, which has one value for each entry.
func (p *tab) fillIn(entries []entry, solution [][]int) {
	p.Helper()
	var places []point
	for _, e := range entries {
		if s := e.Segment; s != nil {
			// Near one end, since two bridges may cross in their middles.
			along := 50 / (s.X2 - s.X1 + s.Y2 - s.Y1)
			places = append(places, point{s.X1 + along*(s.X2-s.X1), s.Y1 + along*(s.Y2-s.Y1)})
		} else {
			places = append(places, cell(e.Cell.Row+1, e.Cell.Column+1))
		}
	}
	for i, place := range p.onScreen(places) {
		switch value := solution[i][0]; {
		case entries[i].Given != nil:
		case entries[i].Type == "digit":
			p.stroke(place)
			p.keys(fmt.Sprint(value))
		default:
			for range value {
				p.stroke(place)
			}
		}
	}
}

func TestPlaying24(t *testing.T) {
	p := visit(t, phone)
	p.enter("24", "1 2 3 4")
	for key := range strings.SplitSeq("1,Times,2,Times,3,Plus,4,Check", ",") {
		p.click(key)
	}
	p.see("10")
	p.click("Delete")
	p.click("Delete")
	p.click("Times")
	p.click("4")
	p.reload()
	p.click("Check")
	p.find("heading", "Solved")
	p.fitsTheScreen()
}

func TestPlayingCountdown(t *testing.T) {
	p := visit(t, desktop)
	p.enter("countdown", "100 25 8 3 2 1 => 803")
	p.paste("Your answer", "100*8+3")
	p.keys(kb.Enter)
	p.find("heading", "Solved")
}

package main

import (
	"strings"
	"testing"
)

// visitZoomed zooms into the middle of a 25×25 nonogram, whose only filled cells start its first row.
func visitZoomed(t *testing.T) *tab {
	p := visit(t, phone)
	p.enter("nonogram", "width 25\nheight 25\nrows\n1,1\n"+strings.Repeat("0\n", 24)+"columns\n1\n0\n1\n"+strings.Repeat("0\n", 22))
	for range 3 {
		p.click("Zoom in")
	}
	return p
}

func TestCluesOutsideAZoomedBoardStayInView(t *testing.T) {
	p := visitZoomed(t)
	inView := evaluate[int](p, `{
		const frame = document.querySelector("[role=application]"), view = frame.getBoundingClientRect();
		[...frame.querySelectorAll("text")].filter((text) => {
			const {x, y} = text.getBoundingClientRect();
			return x >= view.x && x < view.right && y >= view.y && y < view.bottom && document.elementFromPoint(x + 2, y + 5)?.closest("svg") === text.ownerSVGElement;
		}).length;
	}`)
	if inView < 10 {
		t.Errorf("%d clues are in view", inView)
	}
}

func TestAHintBringsItsCellsIntoAZoomedView(t *testing.T) {
	p := visitZoomed(t)
	p.click("Hint")
	p.see("Hint 1 of 3")
	if !evaluate[bool](p, `{
		const frame = document.querySelector("[role=application]"), view = frame.getBoundingClientRect();
		const lit = frame.querySelector("path[fill='#ffd591']").getBoundingClientRect();
		lit.x >= view.x && lit.y >= view.y && lit.right <= view.right + 1 && lit.bottom <= view.bottom + 1;
	}`) {
		t.Error("the lit cells are out of view")
	}
}

func TestALargeSolutionCanBeZoomed(t *testing.T) {
	p := visit(t, phone)
	p.enter("queens", "20")
	p.ask("Solve")
	picture := p.find("image", "Solution 1")
	p.click("Zoom in")
	if width := on[float64](p, picture, "function () { return this.getBoundingClientRect().width; }"); width <= float64(p.width) {
		t.Errorf("the picture is %v pixels wide", width)
	}
	p.fitsTheScreen()
}

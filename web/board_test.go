package main

import "fmt"

// cell is the middle of a cell in a picture, counted from 1.
func cell(row, column int) point { return point{float64(100*column - 50), float64(100*row - 50)} }

// strokeOnBoard is stroke for points of the board's picture.
func (p *tab) strokeOnBoard(points ...point) {
	p.Helper()
	p.stroke(p.onScreen(points)...)
}

// onScreen brings the board into view, and says where some points of its picture are.
func (p *tab) onScreen(points []point) []point {
	p.Helper()
	p.find("application", "*")
	return evaluate[[]point](p, `{
		const picture = document.querySelector("[role=application] .picture");
		picture.scrollIntoView({block: "nearest", behavior: "instant"});
		$1.map(({x, y}) => new DOMPoint(x, y).matrixTransform(picture.getScreenCTM()).toJSON());
	}`, points)
}

func (p *tab) waitForColumns(columns int) {
	p.Helper()
	p.waitFor(fmt.Sprint("a board of ", columns, " columns"), func() bool {
		return evaluate[int](p, `Math.floor((document.querySelector("[role=application] .picture")?.viewBox.baseVal.width ?? 0) / 100)`) == columns
	})
}

// cellTexts is what a square picture has written large in each cell, row by row, with a dot for nothing.
func (p *tab) cellTexts(picture string, size int) string {
	p.Helper()
	p.find("image", picture)
	// The picture may be redrawn at any time, so it is found and read in one go.
	return evaluate[string](p, `{
		const size = $1, cells = Array(size * size).fill(".");
		for (const text of document.querySelectorAll("svg[aria-label=" + JSON.stringify($2) + "] text")) {
			const {x, y, width, height} = text.getBBox();
			if (height > 50) cells[Math.floor((y + height / 2) / 100) * size + Math.floor((x + width / 2) / 100)] = text.textContent;
		}
		cells.join(" ");
	}`, size, picture)
}

// seeBoard waits until the cells of a 3×3 board hold these.
func (p *tab) seeBoard(want string) {
	p.Helper()
	p.waitFor("the board to be "+want, func() bool { return p.cellTexts("The board", 3) == want })
}

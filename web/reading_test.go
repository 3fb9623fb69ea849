package main

import (
	"strings"
	"testing"
)

func TestADoubtfulKindIsAskedAbout(t *testing.T) {
	p := visit(t, phone)
	p.paste("Puzzle text*", "aaaa\nbbbb\ncccc\ndddd")
	p.click("Open puzzle")
	p.find("button", "Open as Star Battle")
	p.paste("Puzzle text*", "ab\ncc\na=1 b=2 c=2*")
	p.click("Open puzzle")
	p.find("button", "Share")
	p.see("KenKen")
}

func TestALinkShowsWhatWasNotUsed(t *testing.T) {
	p := visit(t, phone)
	p.goTo(fragment(source{Kind: "sudoku", Text: "..34\n3412\n..43\n4321\nthermo r1c1 r1c2\n"}))
	p.find("button", "Share")
	p.see("Line 5")
}

// The search for cut cells goes 3,600 deep, which is more than a worker's stack holds.
func TestALargeBoardIsSolved(t *testing.T) {
	p := visit(t, desktop)
	rows := strings.Repeat(strings.Repeat(". ", 60)+"\n", 60)
	p.goTo(fragment(source{Kind: "nurikabe", Text: "3600" + rows[1:]}))
	p.ask("Solve")
	p.see("is unique")
}

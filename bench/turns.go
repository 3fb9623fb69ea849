package main

import (
	"path/filepath"
	"time"
)

// A family is one kind of work.
type family struct {
	name string
	command
}

func (b *bench) puzzleFamilies() []family {
	families := []family{
		{"keen-9x9.txt", b.cpsolve("kenken", "--unique", keenFile)},
		{"large.txt", b.cpsolve("kenken", "--unique", largeFile)},
		{"solo-9x9.txt", b.cpsolve("sudoku", "--unique", soloFile)},
		{"`queens 13 --count`", b.cpsolve("queens", "13", "--count")},
		{"`queens 1000`", b.cpsolve("queens", "1000")},
	}
	if b.extraSudoku != "" {
		families = append(families, family{filepath.Base(b.extraSudoku), b.cpsolve("sudoku", "--unique", b.extraSudoku)})
	}
	return families
}

func (b *bench) miniZincFamilies() (families []family) {
	for _, model := range miniZincModels() {
		families = append(families, family{filepath.Base(model), b.fzn(b.flatten(model, "cpsolve"))})
	}
	return families
}

// turns compares the scheduler's choice with the better of learning on and off.
func (b *bench) turns() {
	for _, f := range append(b.puzzleFamilies(), b.miniZincFamilies()...) {
		// The slower way need not finish.
		f.limit = 3*f.run().wall + 100*time.Millisecond
		r, better := race(f.command, f.with("--learning", "on"), f.with("--learning", "off")), "on"
		if r[2].cpu < r[1].cpu {
			r[1], better = r[2], "off"
		}
		row(f.name, seconds(r[0].cpu), "`--learning "+better+"`", seconds(r[1].cpu), ratio(r[1].cpu, r[0].cpu))
	}
}

package cages

import (
	"regexp"
	"sync"

	"github.com/cpsolve/cpsolve/formats"
	"github.com/cpsolve/cpsolve/internal/lazy"
)

// foreignForm is a form that is not read, and the line by which it is known.
type foreignForm struct {
	line *regexp.Regexp
	name string
}

var foreignForms = sync.OnceValue(func() []foreignForm {
	return []foreignForm{
		{regexp.MustCompile(`^\s*SumoCueV`), "a Killer code of SumoCue"},
		{regexp.MustCompile(`^\s*\w[\w<>^]{3,}<[\w<>^]*\^[\w<>^]{30,}\s*$`), "a Killer written as sums and arrows"},
		{regexp.MustCompile(`^\s*[0-9.]{81}\s*$`), "a Sudoku with no cages"},
		{regexp.MustCompile(`^\s*(\d[\d.]*\.[\d.]+|\.[\d.]{3,}) +[A-Za-z]{4,}\s*$`), "a grid of givens beside a grid of cages"},
		{regexp.MustCompile(`^\s*\d+#\d+(-\d+)*#.?\s*$`), "a cage written as target#cells#operator"},
		{regexp.MustCompile(`^\s*https?://\S+$`), "a link to a site other than Keen's"},
		{regexp.MustCompile(`^\s*[|│┃║]\s*\d+[-+*/x×÷−]([\s|│┃║┆:]+(\d+[-+*/x×÷−]?)?)*[|│┃║]\s*$`), "a drawing of a puzzle, with walls and no labels"},
	}
})

// sudokuCode matches what package variants reads: a Killer string, a Killer ID of Solo, or a link of f-puzzles.
var sudokuCode = lazy.Regexp(`^\s*(\d+x\d+:d?:?k:|\d+(x\d+|j)\w*k\w*[:#]|\S*N4Ig\S{16})`)

// nameForeign replaces a puzzle's faults with their one cause, if they are about a form that is not read.
func nameForeign(faults formats.Faults) formats.Faults {
	for _, fault := range faults {
		named := func(form, hint string) formats.Faults {
			f := *fault
			f.Position.Column, f.Cause, f.Hint = 1, "this is "+form+", which is not read here", hint
			return formats.Faults{&f}
		}
		if sudokuCode().MatchString(fault.Source) {
			return named("a Killer code or a link to a Sudoku", "give it to cpsolve killer by itself, or in a file of such codes")
		}
		for _, form := range foreignForms() {
			if form.line.MatchString(fault.Source) {
				return named(form.name, layoutHint)
			}
		}
	}
	return faults
}

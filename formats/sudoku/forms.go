package sudoku

import (
	"strings"

	"github.com/cpsolve/cpsolve/formats"
	"github.com/cpsolve/cpsolve/internal/lazy"
)

// The lines that other programs write, each known by its syntax.
var (
	killerCode = lazy.Regexp(`^\d+x\d+:d?:k:`)
	keenID     = lazy.Regexp(`^\d+(d[a-z])?m?:[a-z_][a-z_\d]*,([amsd]\d+)+$`)
	link       = lazy.Regexp(`^<?((https?://|www\.)\S+|(fpuzzles|scl|ctc)?N4Ig\S{20,})$`)
	jsonText   = lazy.Regexp(`^[\[{ ]*"[A-Za-z_][^"]*" *:`)
	xmlText    = lazy.Regexp(`^<[?!/]?[A-Za-z][^<>]*(>$|>.*</|$)`)
	section    = lazy.Regexp(`^\[([A-Za-z][A-Za-z ]{2,})\]$`)

	// What qqwing, or cpsolve itself, prints below a grid.
	report = lazy.Regexp(`^(The solution (to the puzzle )?is unique\.|There are (no|\d+) solutions to the puzzle\.|` +
		`Puzzle (is not possible|has no solution)\.|No solve instructions - [\w ]+\.|Total solutions: \d+( \([\w ;]+\))?|` +
		`Time: [\d.e+-]+ milliseconds|Number of (Givens|(Hidden )?Singles|(Naked|Hidden) Pairs|Pointing Pairs/Triples|Box/Line Intersections|Guesses|Backtracks): \d+|` +
		`(\d+\. )?Round: \d+ - [A-Z][\w /(),]+( \((Row|Column|Value)[\w :-]+\))?|\d+ puzzles? (generated|solved) in [\d.e+-]+ seconds\.)$`)
)

func (l *line) refuse(offset int, cause, hint string) {
	l.kind, l.run, l.cells, l.err = faultLine, "", nil, formats.Faults{l.Fault(offset, cause, hint)}
}

// readCode reads or refuses a line that is another program's code for a puzzle.
func (r *reader) readCode(l *line) bool {
	// The codes have a colon or a # near their start, or else a + or the name SumoCue.
	head := l.Body[:min(len(l.Body), 16)]
	if strings.IndexByte(head, ':') < 0 && strings.IndexByte(head, '#') < 0 && strings.IndexByte(l.Body, '+') < 0 && !strings.HasPrefix(head, "Sumo") {
		return false
	}
	switch {
	case strings.HasPrefix(head, "SumoCueV"):
		l.refuse(l.Indent, "this is a Killer Sudoku in the code of SumoCue, which is not read", "write its cages as a grid and clues, for cpsolve killer")
	case killerCode().MatchString(l.Body):
		l.refuse(l.Indent, "this is a Killer Sudoku, not a plain one", variantHint)
	case keenID().MatchString(l.Body):
		l.refuse(l.Indent, "this is a game ID of Keen, not a Sudoku", "give it to cpsolve kenken")
	default:
		return r.readSolo(l) || r.readHoDoKu(l)
	}
	return true
}

// readText reads a line that its syntax shows to have no cells.
func (r *reader) readText(l *line) bool {
	const candidates = 9 * 9 * 9
	afterReport := r.reported
	r.reported = report().MatchString(l.Body) || afterReport && strings.HasPrefix(l.Body, "Difficulty: ") && !hasClue(l.Body)
	switch {
	case r.reported:
		r.reported = !strings.HasPrefix(l.Body, "Difficulty")
		l.kind, l.notes = skippedLine, r.once(l.Start(), "a solver's report starts here; its lines are skipped, here and below", false)
	case len(l.Body) == candidates && strings.Trim(l.Body, ".0123456789") == "":
		l.refuse(l.Indent, "this line is 729 pencil marks, as of a Sukaku, which is not read", layoutHint)
	case link().MatchString(l.Body):
		l.kind, l.foreign = titleLine, "a link is not read, unless it spells out the grid or is of f-puzzles"
	case jsonText().MatchString(l.Body):
		l.kind, l.foreign, l.markup = titleLine, "a Sudoku is not read from JSON, unless that is a variant file or from f-puzzles", true
	case xmlText().MatchString(l.Body):
		l.kind, l.foreign, l.markup = titleLine, "a Sudoku is not read from XML or HTML", true
	case cellName().MatchString(l.Uncommented()) && len(fields(l.Body)) < 36:
		l.kind = titleLine
	default:
		return false
	}
	return true
}

// readSection reads a heading of an .sdk file, or a line of figures in a section that holds no grid.
func (r *reader) readSection(l *line) bool {
	if l.Body == "" || l.Body[0] != '[' || !section().MatchString(l.Body) {
		// Only figures are skipped, and no grid: a puzzle may follow with no heading.
		if r.skipping = r.skipping && !l.gap; r.skipping && l.Body != "" && strings.Trim(l.Body, "0123456789,;-. ") == "" &&
			(strings.ContainsAny(l.Body, ",;") || !r.fits(len(l.Body))) {
			l.kind = skippedLine
			return true
		}
		return false
	}
	r.skipping = false
	switch name := strings.ToLower(strings.ReplaceAll(l.Body, " ", "")); {
	case name == "[puzzle]":
		l.kind, r.sectioned = skippedLine, true
	case name == "[state]":
		l.kind = stateLine
	case r.sectioned && (name == "[pencilmarks]" || name == "[colours]" || name == "[colors]"):
		l.kind, r.skipping = skippedLine, true
		l.notes = r.once(l.Start(), "the section "+l.Body+" holds a player's marks, which are not used", false)
	default:
		return false
	}
	return true
}

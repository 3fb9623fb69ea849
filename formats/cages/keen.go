package cages

import (
	"fmt"
	"strings"

	"github.com/cpsolve/cpsolve/formats"
	"github.com/cpsolve/cpsolve/formats/internal/areas"
	"github.com/cpsolve/cpsolve/formats/internal/scan"
	"github.com/cpsolve/cpsolve/formats/internal/solo"
)

// findKeenID gives what looks like a game ID, and its offset. The ID may follow a title or be part of a link.
func findKeenID(l *line) (id string, offset int) {
	if !strings.ContainsAny(l.Body, ":#%") {
		return "", 0
	}
	text, _, _ := strings.Cut(l.Text, " #")
	text = strings.TrimRight(text, ` ,;"`)
	offset = strings.LastIndexAny(text, ` "`) + 1
	if _, link, found := strings.Cut(text[offset:], ".html#"); found {
		offset = len(text) - len(link)
	}
	id = strings.ReplaceAll(strings.ReplaceAll(text[offset:], "%3A", ":"), "%2C", ",")
	digits := scan.Digits(id)
	at := wordEnd(id, digits)
	switch {
	case digits == 0 || at+1 >= len(id):
	case id[at] == '#' && scan.IsNumber(id[at+1:]) && len(id) > at+4:
		return id, offset
	case id[at] == ':' && strings.IndexByte(keenRuns, id[at+1]) >= 0 && strings.ContainsAny(id, "_,"):
		return id, offset
	}
	return "", 0
}

// keenAt reports whether line i holds a game ID, perhaps a faulty one.
func (r *reader) keenAt(i int) bool {
	l := r.peek(i)
	if l.kind != contentLine || isTitleField(l.Body) {
		return false
	}
	id, _ := findKeenID(l)
	// "3:a1,a2" is a cage with its cells, and "3:x6," a clue.
	return id != "" && (strings.Contains(id, "_") || r.listedOf(l) == nil && len(r.cluesOf(l)) == 0)
}

// readKeen reads the game ID on line i, and gives the number of lines used.
func (r *reader) readKeen(i int) int {
	// Each line above that is not a title is a bad puzzle of its own, so that this one is not lost.
	for j, l := range r.lines[:i] {
		if _, isSize := sizeOf(l); !isSize && !r.isRemark(l) {
			r.fault(l, "cannot read this line as a Keen ID", commentHint)
			r.emit()
			for j+1 < i && len(r.cluesOf(r.lines[j+1])) > 0 {
				j++
			}
			return j + 1
		}
	}
	declared := r.readPreamble(r.lines[:i], "a Keen ID")
	l := r.lines[i]
	r.puzzle.Start = l.Start()
	id, offset := findKeenID(l)
	if before := (line{Line: scan.Plain(formats.Line{Text: l.Text[:offset]})}); r.carriesClue(&before) && !strings.Contains(before.Body, "://") {
		r.doubt(l.Start(), "the text before the Keen ID was not used")
	}
	if why := r.decodeKeen(l, id, offset); why.cause != "" {
		r.faults.At(&l.Line, offset+why.offset, why.cause, why.hint)
	} else {
		r.checkDeclared(declared, len(r.puzzle.Cages))
	}
	r.emit()
	return i + 1
}

func (r *reader) decodeKeen(l *line, id string, offset int) problem {
	colon := strings.IndexAny(id, ":#")
	if id[colon] == '#' {
		return problem{colon, "this is a random seed for Keen, not a game ID", `copy the ID from Keen's "Specific..." menu item`}
	}
	size := smallNumber(id[:scan.Digits(id)])
	if cause := checkSize(size); cause != "" {
		return problem{0, cause, ""}
	}
	walls, clues, found := strings.Cut(id[colon+1:], ",")
	if !found {
		return problem{len(id), "the Keen ID has no clues", "an ID is SIZE:WALLS,CLUES; copy the whole of it"}
	}
	owners, why := decodeWalls(walls, size)
	if why.cause != "" {
		why.offset += colon + 1
		return why
	}
	r.puzzle.Size, r.puzzle.Cages = size, cagesOf(owners, size)
	at := len(id) - len(clues)
	for i := range r.puzzle.Cages {
		if at == len(id) {
			return problem{at, fmt.Sprintf("the Keen ID has %s, but clues for only %d", scan.Count(len(r.puzzle.Cages), "cage"), i), "copy the whole ID"}
		}
		op, digits := strings.IndexByte(keenLetters, id[at]), scan.Digits(id[at+1:])
		if op < 0 || digits == 0 {
			return problem{at, "cannot read the clue at " + scan.Quote(id[at:]) + " in the Keen ID", "a clue is a, s, m or d, and then a number"}
		}
		cage := &r.puzzle.Cages[i]
		c := clue{line: l, start: offset + at, targetAt: offset + at + 1, op: Op(keenOps[op]), digits: id[at+1 : at+1+digits]}
		r.setClue(cage, &c, len(cage.Cells), clueStyle{})
		at += 1 + digits
	}
	if at < len(id) {
		return problem{at, fmt.Sprintf("the Keen ID has more clues than its %s", scan.Count(len(r.puzzle.Cages), "cage")), ""}
	}
	return problem{}
}

// decodeWalls gives each cell's cage.
func decodeWalls(walls string, size int) ([]int, problem) {
	forest := areas.New(size * size)
	edge, edges := 0, solo.Edges(size)
	for at := 0; at < len(walls); {
		run, digits := strings.IndexByte(keenRuns, walls[at]), scan.Digits(walls[at+1:])
		repeats := 1
		if digits > 0 {
			repeats = smallNumber(walls[at+1 : at+1+digits])
		}
		if run < 0 || repeats == 0 {
			return nil, problem{at, "cannot read the walls at " + scan.Quote(walls[at:]) + " in the Keen ID", "walls are _ and a to z, each perhaps with a count"}
		}
		for range repeats {
			if edge+run > edges {
				return nil, problem{at, fmt.Sprintf("the Keen ID has too many walls for a %d×%d grid", size, size), ""}
			}
			for end := edge + run; edge < end; edge++ {
				forest.Join(solo.Edge(edge, size))
			}
			if run != keenLongRun {
				edge++
			}
		}
		at += 1 + digits
	}
	if edge != edges+1 {
		return nil, problem{len(walls), fmt.Sprintf("the Keen ID has too few walls for a %d×%d grid", size, size), ""}
	}
	return forest.Labels(), problem{}
}

// cagesOf groups cells by their cages, which count from 0 in order of their first cells.
func cagesOf(owners []int, size int) []Cage {
	var cages []Cage
	for cell, owner := range owners {
		if owner == len(cages) {
			cages = append(cages, Cage{Label: nthLabel(owner)})
		}
		cage := &cages[owner]
		cage.Cells = append(cage.Cells, Cell{cell / size, cell % size})
	}
	return cages
}

package cages

import (
	"strings"
	"unicode/utf8"

	"github.com/cpsolve/cpsolve/formats/internal/scan"
)

// region is the cells of a grid that share a label.
type region struct {
	label  string
	cells  int
	line   *line // where the label first stands
	offset int
	clue   *clue
	// mentioned is set once a clue, even a faulty one, has named the label.
	mentioned bool
	cage      int // the index of its cage plus one, once that exists
}

// labelTable numbers a grid's labels in the order in which they first stand.
type labelTable struct {
	regions []region
	owners  []int                // each cell's region, row by row
	ascii   [utf8.RuneSelf]int32 // a region's index plus one
	others  map[string]int
	partial bool // see [Options.Partial]
}

func (t *labelTable) reset() {
	clear(t.regions)
	t.regions, t.owners = t.regions[:0], t.owners[:0]
	clear(t.ascii[:])
	clear(t.others)
}

// find gives the index of the region with exactly this label, or -1.
func (t *labelTable) find(label string) int {
	if len(label) == 1 {
		return int(t.ascii[label[0]%utf8.RuneSelf]) - 1
	}
	return t.others[label] - 1
}

func (t *labelTable) addCell(l *line, cell gridCell) {
	i := t.find(cell.label)
	if i < 0 {
		i = len(t.regions)
		t.regions = append(t.regions, region{label: cell.label, line: l, offset: cell.offset})
		switch {
		case len(cell.label) == 1:
			t.ascii[cell.label[0]%utf8.RuneSelf] = int32(i + 1)
		case t.others == nil:
			t.others = map[string]int{cell.label: i + 1}
		default:
			t.others[cell.label] = i + 1
		}
	}
	t.regions[i].cells++
	t.owners = append(t.owners, i)
}

// match gives the region that a clue's label names: the one spelt the same,
// or else the only one that differs in case. It gives nil if there is none.
func (t *labelTable) match(label string) *region {
	if i := t.find(label); i >= 0 {
		return &t.regions[i]
	}
	var only *region
	for i := range t.regions {
		if strings.EqualFold(t.regions[i].label, label) {
			if only != nil {
				return nil
			}
			only = &t.regions[i]
		}
	}
	return only
}

// digitsAreGivens reports whether no clue has a number for its label.
func (t *labelTable) digitsAreGivens() bool {
	for i := range t.regions {
		if t.regions[i].mentioned && scan.IsNumber(t.regions[i].label) {
			return false
		}
	}
	return true
}

// covered reports whether every label has had its clue.
func (t *labelTable) covered() bool {
	givens, clued := t.digitsAreGivens(), false
	for i := range t.regions {
		region := &t.regions[i]
		if !region.mentioned && !t.isGap(region) && (!givens || !scan.IsNumber(region.label)) {
			return false
		}
		clued = clued || region.mentioned
	}
	return clued
}

package grid_test

import (
	"encoding/xml"
	"slices"
	"testing"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/puzzles/grid"
	"github.com/cpsolve/cpsolve/puzzles/internal/svg"
)

func TestTextInAPictureStaysText(t *testing.T) {
	const hostile = "</text><script>&\"\x1b\uffff"
	g := grid.Latin(engine.NewModel(), 2)
	g.Add(grid.Region{Kind: grid.Cage, Caption: hostile, Cells: []int{0, 1}}, grid.Region{Kind: grid.Cage, Caption: "2/", Cells: []int{2, 3}})
	var sheet struct {
		Caption string `xml:"text"`
		Picture struct {
			Texts []string `xml:"g>text"`
			Paths []struct {
				D string `xml:"d,attr"`
			} `xml:"path"`
		} `xml:"svg>svg"`
	}
	document := svg.Sheet([]svg.Panel{{Picture: g.DrawSVG([]int{1, 2, grid.Blank, 1}, nil), Caption: hostile}})
	if err := xml.Unmarshal([]byte(document), &sheet); err != nil {
		t.Fatal(err)
	}
	const shown = `</text><script>&"\x1b\uffff`
	if want := []string{shown, "2÷", "1", "2", "1"}; sheet.Caption != shown || !slices.Equal(sheet.Picture.Texts, want) {
		t.Errorf("the caption is %q, and the texts are %q", sheet.Caption, sheet.Picture.Texts)
	}
	// The only heavy line inside runs between the two rows.
	if heavy := sheet.Picture.Paths[1].D; heavy != "M0 0h200v200h-200zM0 100h100M100 100h100" {
		t.Errorf("the heavy lines are %s", heavy)
	}
}

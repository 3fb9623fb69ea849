package svg_test

import (
	"encoding/xml"
	"fmt"
	"slices"
	"testing"

	"github.com/cpsolve/cpsolve/puzzles/internal/svg"
)

func TestSheetGivesEachPictureItsShape(t *testing.T) {
	type frame struct {
		X      int `xml:"x,attr"`
		Y      int `xml:"y,attr"`
		Width  int `xml:"width,attr"`
		Height int `xml:"height,attr"`
	}
	var panels []svg.Panel
	for _, box := range []string{"0 0 10 10", "-5 -5 10 20", "nonsense", "0 0 40 10", "0 0 1 100"} {
		panels = append(panels, svg.Panel{Picture: fmt.Sprintf(`<svg viewBox="%s"></svg>`, box)})
	}
	var sheet struct {
		Height string  `xml:"height,attr"`
		Frames []frame `xml:"svg"`
	}
	if err := xml.Unmarshal([]byte(svg.Sheet(panels)), &sheet); err != nil {
		t.Fatal(err)
	}
	want := []frame{{3, 3, 79, 158}, {88, 3, 79, 158}, {3, 168, 79, 79}, {3, 254, 164, 41}, {3, 302, 79, 240}}
	if !slices.Equal(sheet.Frames, want) || sheet.Height != "549mm" {
		t.Errorf("the sheet is %v", sheet)
	}
}

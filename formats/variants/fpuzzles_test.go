package variants

import (
	"bytes"
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/cpsolve/cpsolve/formats"
)

// fPuzzlesJSON gives a grid that is empty but for its first cell, and more fields.
func fPuzzlesJSON(size int, first, fields string) string {
	rest := strings.Repeat(",{}", size-1)
	return fmt.Sprintf(`{"size":%d,"grid":[[%s%s]%s]%s}`, size, first, rest, strings.Repeat(",[{}"+rest+"]", size-1), strings.TrimSuffix(","+fields, ","))
}

func fromFPuzzles(text string) (Puzzle, error) {
	return readCode(formats.Line{Text: text}, codeSyntaxes)
}

var fPuzzlesCases = map[string]string{
	`"antiking":false,"unheard":[],"solution":[1,2],"author":"A"`: "2x2",
	`"odd":[{"cell":"R2C3"}],"diagonal+":true`:                    "2x2; positive-diagonal; odd 23",
	`"lockout":[{"lines":[["R1C1","R1C2"]]}]`:                     "2x2; of-a-plug-in 11 12",

	`"nonconsecutive":true`: "2x2; non-consecutive",
	`"nonconsecutive":true,"ratio":[{"cells":["R1C1","R1C2"]}]`:                                      "2x2; all-white-dots =1; black-dot 11 12",
	`"negative":["ratio"],"ratio":[{"cells":["R1C1","R1C2"],"value":"3"},{"cells":["R2C1","R2C2"]}]`: "2x2; black-dot 11 12 =3; black-dot 21 22; all-black-dots =2 =3",
	`"negative":["xv"],"xv":[{"cells":["R1C1","R1C2"],"value":"V"}]`:                                 "2x2; v 11 12; all-xv",

	`"thermometer":[{"lines":[["R1C1","R1C2"],["R1C1"],["R1C1","R2C1"]]}]`:                     "2x2; thermometer 11 12; thermometer 11 21",
	`"arrow":[{"cells":["R1C1"],"lines":[["R1C1","R1C2"],["R1C1","R2C2","R3C3"]]}]`:            "2x2; arrow (11) 12; arrow (11) 22 33",
	`"arrow":[{"cells":["R1C2","R1C1"],"lines":[["R1C2","R2C2"]]}]`:                            "2x2; arrow (11) (12) 22; unsure: a pill…",
	`"quadruple":[{"cells":["R2C2","R1C1","R1C2","R2C1"],"values":[1,3]}]`:                     "2x2; quadruple 11 12 21 22 =1 =3",
	`"clone":[{"cells":["R1C1"],"cloneCells":["R3C3"]}]`:                                       "2x2; clone (11) 33",
	`"killercage":[{"cells":["R1C1"],"value":""},{"cells":["R2C1"],"value":3}]`:                "2x2; cage 11; cage 21 =3",
	`"sandwichsum":[{"cell":"R2C5","value":"0"},{"cell":"R0C1","value":""}]`:                   `2x2; sandwich (25) 24 23 22 21 =0; unsure: a clue of "sandwichsum"…`,
	`"littlekillersum":[{"cell":"R0C3","direction":"DL","cells":["R1C2","R2C1"],"value":"5"}]`: "2x2; little-killer (03) 12 21 =5",

	`"whispers":[{"lines":[["R1C1","R1C2"]],"value":"3"}],"line":[{"fromConstraint":"Dutch Whispers"}]`:    "2x2; whisper 11 12 =3",
	`"whispers":[{"lines":[["R1C1","R1C2"]]}],"line":[{"lines":[["R1C1","R1C2"]],"isNewConstraint":true}]`: "2x2; whisper 11 12",
	`"line":[{"fromConstraint":"German Whispers"}],"text":[{"value":">"}]`:                                 "2x2; unsure: the drawings (line, text)…",
	`"line":[{"lines":[["R1C1","R1C2"]],"isNewConstraint":true}]`:                                          "2x2; unsure: the drawings (line)…",
	`"ruleset":"Digit #1 glows."`: "2x2; unsure: the text of the rules…",
	`"fogofwar":["R1C1"]`:         "2x2; note: the fog…",

	`"unheard":true`:     `the f-puzzles rule "unheard" is not known`,
	`"negative":["odd"]`: `the f-puzzles rule "negative.odd" is not known`,
	`"killercage":[{"cells":["R1C1"],"unique":false}]`:       `the f-puzzles rule "killercage.unique" is not known`,
	`"cage":[{"cells":["R1C1"],"value":"DR3"}]`:              `the f-puzzles rule "cage DR3" is not known`,
	`"killercage":[{"cells":["R1C1"],"value":"<9"}]`:         `cannot read "<9" in the f-puzzles field "killercage"`,
	`"xv":[{"cells":["R1C1","R1C2"],"value":"XV"}]`:          `cannot read "XV" in the f-puzzles field "xv"`,
	`"odd":[{"cell":"A1"}]`:                                  `cannot read "A1" in the f-puzzles field "odd"`,
	`"sandwichsum":[{"cell":"R2C2","value":"3"}]`:            `the clue of "sandwichsum" at R2C2 does not point…`,
	`"arrow":[{"cells":["R1C1"],"lines":[["R2C2","R3C3"]]}]`: `a line of "arrow" does not start in its circle`,
}

func TestFPuzzlesFields(t *testing.T) {
	for fields, want := range fPuzzlesCases {
		expectSummary(t, fields, summary(fromFPuzzles(fPuzzlesJSON(4, "{}", fields))), want)
	}
}

func TestFPuzzlesFile(t *testing.T) {
	var file bytes.Buffer
	if err := json.Indent(&file, []byte(fPuzzlesJSON(4, `{"value":2,"given":true}`, `"antiking":true`)), "", "  "); err != nil {
		t.Fatal(err)
	}
	whole := file.String()
	for text, want := range map[string]string{
		whole:                 "2x2; given 11 =2; anti-king",
		whole[:len(whole)-40]: "f:1:1: the f-puzzles data is damaged or cut short…",
	} {
		var got []string
		for p, err := range Read(strings.NewReader(text), "f", codeSyntaxes) {
			got = append(got, summary(p, err))
		}
		expectSummary(t, text, strings.Join(got, "\n"), want)
	}
}

func TestFPuzzlesGrid(t *testing.T) {
	for text, want := range map[string]string{
		fPuzzlesJSON(4, `{"value":2,"given":true}`, ""):                           "2x2; given 11 =2",
		fPuzzlesJSON(4, `{"value":2}`, ""):                                        "2x2; note: the digits and pencil marks…",
		fPuzzlesJSON(4, `{"givenPencilMarks":[1,3],"centerPencilMarks":[1]}`, ""): "2x2; candidates 11 =1 =3; note: the digits…",
		fPuzzlesJSON(4, `{"c":"#A8A8A8"}`, ""):                                    "2x2; unsure: the colours…",
		fPuzzlesJSON(4, `{"value":1,"unheard":1}`, ""):                            `the f-puzzles rule "grid.unheard" is not known`,
		fPuzzlesJSON(4, `{"parity":"Odd"}`, ""):                                   "2x2; odd 11",
		fPuzzlesJSON(4, `{"region":1}`, ""):                                       "the region of r1c1 has 5 cells, not 4",
		fPuzzlesJSON(4, `{"region":0}`, ""):                                       "2x2",
		fPuzzlesJSON(6, "{}", ""):                                                 "2x3",
		fPuzzlesJSON(7, "{}", ""):                                                 "0x0",
		fPuzzlesJSON(12, "{}", ""):                                                "3x4",
		fPuzzlesJSON(3, "{}", ""):                                                 "the grid is 3×3…",
		fPuzzlesJSON(4, "{},{}", ""):                                              "row 1 of the f-puzzles grid has 5 cells…",

		strings.ReplaceAll(fPuzzlesJSON(4, "{}", ""), "{}", `{"region":null}`):                "0x0",
		strings.Replace(fPuzzlesJSON(4, `{"region":1}`, ""), "{},{}]", `{"region":0},{}]`, 1): "[0 1 1 0 1 1 0 0 2 2 3 3 2 2 3 3]",
	} {
		expectSummary(t, text, summary(fromFPuzzles(text)), want)
	}
}

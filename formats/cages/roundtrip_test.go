package cages_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/cpsolve/cpsolve/formats"
	"github.com/cpsolve/cpsolve/formats/cages"
)

var alphabets = []string{
	"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ",
	"0123456789abcdefghijklmnopqrstuvwxyz",
	"",
}

// drawPuzzle gives a puzzle of connected cages, within Keen's bounds if asked.
func drawPuzzle(t *rapid.T, forKeen bool) cages.Puzzle {
	p := cages.Puzzle{Size: rapid.OneOf(rapid.IntRange(1, 7), rapid.IntRange(1, cages.MaxSize)).Draw(t, "size")}
	ops, targets := []cages.Op("+*-/?"), rapid.OneOf(rapid.Int64Range(0, 30), rapid.Int64Min(0))
	if forKeen {
		p.Size, ops, targets = 3+p.Size%7, ops[:4], rapid.Int64Range(0, 9999)
	}
	owners := make([]int, p.Size*p.Size)
	for i := range owners {
		cell := cages.Cell{Row: i / p.Size, Column: i % p.Size}
		switch join := rapid.IntRange(0, 2).Draw(t, "join"); {
		case join == 1 && cell.Column > 0:
			owners[i] = owners[i-1]
		case join == 2 && cell.Row > 0:
			owners[i] = owners[i-p.Size]
		default:
			owners[i], p.Cages = len(p.Cages), append(p.Cages, cages.Cage{})
		}
		p.Cages[owners[i]].Cells = append(p.Cages[owners[i]].Cells, cell)
	}
	alphabet := rapid.Permutation([]byte(rapid.SampledFrom(alphabets).Draw(t, "alphabet"))).Draw(t, "labels")
	for i := range p.Cages {
		cage := &p.Cages[i]
		cage.Label, cage.Op, cage.Target = fmt.Sprint(i), rapid.SampledFrom(ops).Draw(t, "op"), targets.Draw(t, "target")
		if len(p.Cages) <= len(alphabet) {
			cage.Label = string(alphabet[i])
		}
		if len(cage.Cells) == 1 {
			cage.Op = cages.Given
		} else if forKeen && len(cage.Cells) > 2 {
			cage.Op = ops[cage.Target%2]
		}
	}
	return p
}

func labels(p cages.Puzzle) (labels []string) {
	for _, cage := range p.Cages {
		labels = append(labels, cage.Label)
	}
	return labels
}

func TestWrittenPuzzlesReadBack(t *testing.T) {
	for _, format := range []cages.Format{cages.Grid, cages.YAML, cages.JSON, cages.Keen} {
		t.Run(string(format), rapid.MakeCheck(func(t *rapid.T) {
			batch := []cages.Puzzle{drawPuzzle(t, format == cages.Keen), drawPuzzle(t, format == cages.Keen)}
			if p := &batch[0]; format != cages.Keen {
				p.Title = strings.TrimSpace(formats.Safe(rapid.String().Draw(t, "title")))
				if format != cages.Grid {
					p.Values = rapid.SliceOfNDistinct(rapid.Int(), p.Size, p.Size, rapid.ID).Draw(t, "values")
				}
			}
			text := write(t, format, batch...)
			same := func(a, b cages.Puzzle) bool {
				return meaning(a) == meaning(b) && a.Title == b.Title && slices.Equal(a.Values, b.Values) &&
					(format == cages.Keen || slices.Equal(labels(a), labels(b)))
			}
			if got := mustRead(t, text); !slices.EqualFunc(got, batch, same) {
				t.Fatalf("%s\ngot %v", text, got)
			}
		}))
	}
}

// typeGrid writes a puzzle as a grid with clues, in a style drawn at random.
func typeGrid(t *rapid.T, p cages.Puzzle, cluesFirst bool) string {
	between := rapid.SampledFrom([]string{" ", ",", "\t", " | ", ""}).Draw(t, "between")
	if between == "" && slices.ContainsFunc(labels(p), func(label string) bool { return len(label) > 1 }) {
		between = ";"
	}
	cells := make([]string, p.Size*p.Size)
	style := rapid.SampledFrom([]string{"%s=%d%s", "%s %d %s", "%[1]s %[3]s %[2]d", "%s: %d%s", "%s,%d,%s", "%s %d%s", "%[1]s=%[3]s%[2]d"}).Draw(t, "style")
	times := rapid.SampledFrom([]string{"*", "x", "×", "mul"}).Draw(t, "times")
	var clues []string
	for _, cage := range p.Cages {
		for _, cell := range cage.Cells {
			cells[cell.Row*p.Size+cell.Column] = cage.Label
		}
		clues = append(clues, fmt.Sprintf(style, cage.Label, cage.Target, strings.NewReplacer("*", times, "=", "").Replace(cage.Op.String())))
	}
	var grid string
	for row := range slices.Chunk(cells, p.Size) {
		grid += strings.Join(row, between) + "\n"
	}
	if cluesFirst {
		return strings.Join(clues, "\n") + "\n" + grid
	}
	return grid + strings.Join(clues, "\n") + "\n"
}

// typeList writes a puzzle as a list of cages, in a style drawn at random.
func typeList(t *rapid.T, p cages.Puzzle) string {
	base := rapid.IntRange(0, 1).Draw(t, "base")
	notation := rapid.SampledFrom([]string{"r%[1]dc%[2]d", "(%[1]d,%[2]d)", "%[3]c%[1]d", "%[4]d"}).Draw(t, "notation")
	style := rapid.SampledFrom([]string{"%d%s %s\n", "%[2]s%[1]d %[3]s\n", "%[3]s %[1]d%[2]s\n"}).Draw(t, "style")
	between := rapid.SampledFrom([]string{" ", ","}).Draw(t, "between")
	var text string
	for _, cage := range p.Cages {
		var cells []string
		for _, c := range cage.Cells {
			cells = append(cells, fmt.Sprintf(notation, c.Row+base, c.Column+base, 'a'+c.Column, c.Row*p.Size+c.Column+base))
		}
		text += fmt.Sprintf(style, cage.Target, cage.Op, strings.Join(cells, between))
	}
	return text
}

func TestTypedPuzzlesRead(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		form := rapid.IntRange(0, 2).Draw(t, "form")
		separator := rapid.SampledFrom([]string{"---\n", "\nNext one\n", "\n"}).Draw(t, "separator")
		var texts, want []string
		for range 2 {
			p := drawPuzzle(t, true)
			if want = append(want, meaning(p)); form == 2 {
				texts = append(texts, fmt.Sprintln(p.Size)+typeList(t, p))
			} else {
				texts = append(texts, typeGrid(t, p, form == 1))
			}
		}
		var got []string
		for _, p := range mustRead(t, strings.Join(texts, separator)) {
			got = append(got, meaning(p))
		}
		if !slices.Equal(got, want) {
			t.Fatalf("%s\ngot  %v\nwant %v", strings.Join(texts, separator), got, want)
		}
	})
}

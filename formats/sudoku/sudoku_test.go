package sudoku_test

import (
	"fmt"
	"io"
	"iter"
	"os"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/cpsolve/cpsolve/formats"
	"github.com/cpsolve/cpsolve/formats/sudoku"
)

func Example() {
	text := "Tiny\n1 . | . 4\n. . | . .\n----+----\n. . | 2 .\n. 3 | . .\n"
	for p, err := range sudoku.Read(strings.NewReader(text), "tiny.txt", sudoku.Options{}) {
		if err == nil {
			fmt.Println(p.Title, p.Size, p.Givens[2].Position)
			err = sudoku.Write(os.Stdout, p)
		}
		if err != nil {
			fmt.Println(formats.Describe(err))
		}
	}
	// Output:
	// Tiny 4 tiny.txt:5:7
	// 1..4......2..3..
}

func shown(puzzles iter.Seq2[sudoku.Puzzle, error]) (lines []string) {
	for p, err := range puzzles {
		var out strings.Builder
		if err == nil {
			err = sudoku.Write(&out, p)
		}
		if err != nil {
			out.WriteString(err.Error())
		}
		lines = append(lines, strings.TrimSpace(out.String()))
	}
	return lines
}

func read(text string, size int) []string {
	return shown(sudoku.Read(strings.NewReader(text), "f", sudoku.Options{Size: size}))
}

// layout is a way to write a grid down.
type layout struct {
	title, blank, between, box, left, right, band string
	numbers                                       bool
}

var layouts = []layout{
	{blank: "."},
	{blank: "0", title: "Grid 01\n"},
	{blank: "_", between: " ", title: "No. 12345\n\n"},
	{blank: ".", box: " ", band: "\n", title: "2026-12-25\n"},
	{blank: ".", box: "|", band: "---+---+---\n", right: " # a row"},
	{blank: ".", between: " ", box: "| ", left: "| ", right: " |", band: "+-------+-------+\n", numbers: true},
	{blank: "·", between: " ", box: "│ ", band: "──────┼──────\n", title: "A hard one, from Sunday's paper\n"},
	{blank: "0", between: ", ", left: "[", right: "],", numbers: true},
	{blank: "", between: ",", numbers: true},
	{blank: "", between: "\t", numbers: true},
	{blank: " ", between: " | ", left: "| ", right: " |", numbers: true},
	{blank: "x", right: "\r\r", title: "9x9\n"},
}

func (l layout) write(line string, size int) string {
	box := map[int][2]int{4: {2, 2}, 6: {2, 3}, 9: {3, 3}, 16: {4, 4}, 25: {5, 5}}[size]
	text := l.title
	for i, symbol := range line {
		row, column := i/size, i%size
		switch {
		case column == 0 && row > 0 && row%box[0] == 0:
			text += l.band + l.left
		case column == 0:
			text += l.left
		case column%box[1] == 0:
			text += l.between + l.box
		default:
			text += l.between
		}
		switch {
		case symbol == '.':
			text += l.blank
		case l.numbers && symbol >= 'A':
			text += fmt.Sprint(symbol - 'A' + 10)
		default:
			text += string(symbol)
		}
		if column == size-1 {
			text += l.right + "\n"
		}
	}
	return text
}

// drawGrid gives a grid as one line. No row repeats a value.
func drawGrid(t *rapid.T, size int) string {
	var line []byte
	for row := range size {
		symbols := rapid.Permutation([]byte("123456789ABCDEFGHIJKLMNOP"[:size])).Draw(t, "row")
		keep := rapid.Uint32().Draw(t, "keep")
		for column, symbol := range symbols {
			if keep>>column&1 == 0 && (row > 0 || symbol != '5') {
				symbol = '.'
			}
			line = append(line, symbol)
		}
	}
	return string(line)
}

func TestEveryLayoutReadsBack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var text string
		var want []string
		for range 3 {
			size := rapid.SampledFrom([]int{4, 6, 9, 16, 25}).Draw(t, "size")
			line := drawGrid(t, size)
			if i := rapid.IntRange(-1, len(layouts)-1).Draw(t, "layout"); i >= 0 {
				text += layouts[i].write(line, size)
			} else {
				text += line + ":1:anything\n"
			}
			text += rapid.SampledFrom([]string{"", "\n", "---\n", "# next\n"}).Draw(t, "separator")
			want = append(want, line)
		}
		if got := read(text, 0); !slices.Equal(got, want) {
			t.Fatalf("%s\ngot  %q\nwant %q", text, got, want)
		}
	})
}

const nine = ".19.8.7.36...9.....3...2.6......3.7...34695...8.5......4.9...3.....3...73.1.5.89."

func TestRead(t *testing.T) {
	block := layouts[0].write(nine, 9)
	small := "1..4......2..3.1\n"
	sixteen := strings.Repeat(small, 16)
	clash := "11" + strings.Repeat(".", 79)
	for _, c := range []struct {
		text string
		size int
		want []string
	}{
		{clash, 0, []string{clash}},
		{"id,puzzle,solution\n7,\"" + nine + "\",x\nab12 " + nine + " 1.2", 0, []string{nine, nine}},
		{strings.ReplaceAll(block, "\n", " "), 0, []string{nine}},
		{strings.Join(strings.Split(nine, ""), ","), 0, []string{nine}},
		{strings.ReplaceAll(block, ".", "-"), 0, []string{nine}},
		{block[:20] + "\n" + block[20:], 0, []string{nine}},
		{"Mine,,,\n,,,\n1,0,0,4\n0,0,0,0\n,,,\n0,0,2,0\n0,3,0,1\n,,,\n", 0, strings.Fields(small)},
		{"Mine,,,\n,,,\n1,,,4\n,,,\n,,2,\n,3,,1\n", 0, strings.Fields(small)},
		{",,,\n1,,,4\n,,,\n,,2,\n,,,\n", 0, []string{"f:5:1: the grid has 5 rows, but should have 4"}},
		{"--- Puzzle 2 ---\n25.12.2026\n9 by 9\nP1\n(c) 2020 Foo\n" + block, 0, []string{nine}},
		{small, 0, strings.Fields(small)},
		{sixteen + small, 0, strings.Fields(sixteen + small)},
		{sixteen + sixteen, 0, strings.Fields(sixteen + sixteen)},
		{sixteen, 4, strings.Fields(sixteen)},
		{sixteen, 16, []string{strings.ReplaceAll(sixteen, "\n", "")}},
		{sixteen, 0, []string{"f:1:1: the size is ambiguous: 16 lines of 16 cells are one 16×16 puzzle or sixteen 4×4 ones"}},
		{"5" + small[1:] + sixteen, 0, append([]string{`f:1:1: "5" is not a value of a 4×4 grid`}, strings.Fields(sixteen)...)},
		{"0F" + strings.Repeat(".", 254), 0, []string{"f:1:1: this 0 could be a blank or a value, since the grid has other blanks too"}},
		{"", 0, []string{"f:1:1: no puzzle found: the input is empty"}},
		{"hello", 0, []string{"f:1:1: no puzzle found"}},
		{nine, 5, []string{"f:1:1: there is no Sudoku of size 5: the sizes are 4, 6, 9, 16 and 25"}},
		{nine, 4, []string{"f:1:17: this line has 81 cells, but a 4×4 puzzle has 16"}},
		{nine[1:] + ":1\n" + nine, 0, []string{"f:1:80: this line has 80 cells, but a 9×9 puzzle has 81", nine}},
		{nine + "1", 0, []string{"f:1:82: this line has 82 cells, but a 9×9 puzzle has 81"}},
		{nine[:20] + "\n" + nine, 0, []string{"f:1:1: this line has 20 cells, which is neither a row nor a puzzle", nine}},
		{"A" + nine[1:], 0, []string{`f:1:1: "A" is not a value of a 9×9 grid`}},
		{nine[:5] + "&" + nine[6:], 0, []string{`f:1:6: "&" is not a value of a 9×9 grid`}},
		{block[1:], 0, []string{"f:1:8: this row has 8 cells, but should have 9"}},
		{block[10:] + "\n" + block, 0, []string{"f:8:1: the grid has 8 rows, but should have 9", nine}},
		{block[30:] + "---\n" + block, 0, []string{"f:6:1: the grid has 6 rows, but should have 9", nine}},
		{"012345678\n" + block, 0, []string{"f:10:1: the grid has 10 rows, but should have 9"}},
		{"1 1..4\n2 ....\n3 ..2.\n4 .3.1\n", 0, strings.Fields(small)},
		{"  1 2 3 4\nA 1 . . 4\nB . . . .\nC . . 2 .\nD . 3 . 1\n", 0, strings.Fields(small)},
		{",0,1,2,3\n0,1,0,0,4\n1,0,0,0,0\n2,0,0,2,0\n3,0,3,0,1\n", 0, strings.Fields(small)},
		{"1234\n2...\n3...\n4...\n", 0, []string{"12342...3...4..."}},
		{"123456789\n" + block, 0, []string{"f:10:1: the grid has 10 rows, but should have 9"}},
		{strings.Repeat("1....\n", 5), 0, []string{"f:1:1: these rows have 5 cells each"}},
	} {
		if got := read(c.text, c.size); !slices.Equal(got, c.want) {
			t.Errorf("%s\ngot  %q\nwant %q", c.text, got, c.want)
		}
	}
}

func TestReadPartial(t *testing.T) {
	for _, c := range []struct {
		text   string
		size   int
		values []int
		want   string
	}{
		{"1", 1, nil, "0,0=1 "},
		{".", 1, nil, ""},
		{"2\n1.\n01", 2, nil, "0,0=1 1,1=1 "},
		{"1..2", 2, nil, "0,0=1 1,1=2 "},
		{"Mine\n_ 2 _\n. . .\n0 0 3", 3, nil, "0,1=2 2,2=3 "},
		{"0.\n.1", 2, []int{0, 1}, "0,0=0 1,1=1 "},
		{"-1 0\n. 100", 2, []int{-1, 100}, "0,0=-1 1,1=100 "},
		{"10 . . . . . . . . 1\n" + strings.Repeat("..........\n", 8) + "a.........", 10, nil, "0,0=10 0,9=1 9,0=10 "},
		{"3.\n..", 2, nil, `f:1:1: "3" is not a value of a 2×2 grid`},
		{"1..\n...\n...", 4, nil, "f:1:1: these rows have 3 cells each"},
		{"1", 26, nil, "f:1:1: the grid's size is 26, outside the limits of 1 to 25"},
	} {
		got := ""
		for p, err := range sudoku.ReadPartial(strings.NewReader(c.text), "f", c.size, c.values) {
			if err != nil {
				got += err.Error()
			}
			for _, given := range p.Givens {
				got += fmt.Sprintf("%d,%d=%d ", given.Row, given.Column, given.Value)
			}
		}
		if got != c.want {
			t.Errorf("%q: got %q, want %q", c.text, got, c.want)
		}
	}
}

func TestWriteRefusesWhatIsNoGrid(t *testing.T) {
	for _, givens := range [][]sudoku.Given{{{Row: 4, Value: 1}}, {{Value: 5}}, {{Value: 1}, {Value: 2}}} {
		if sudoku.Write(io.Discard, sudoku.Puzzle{Size: 4, Givens: givens}) == nil {
			t.Errorf("wrote %v", givens)
		}
	}
}

// waiting stands for a pipe on which nothing more has been typed.
type waiting struct{ t *testing.T }

func (w waiting) Read([]byte) (int, error) {
	w.t.Error("read beyond the puzzle")
	return 0, io.EOF
}

func TestReadDoesNotWait(t *testing.T) {
	for _, text := range []string{nine + "\n", layouts[3].write(nine, 9)} {
		for _, err := range sudoku.Read(io.MultiReader(strings.NewReader(text), waiting{t}), "f", sudoku.Options{}) {
			if err != nil {
				t.Error(err)
			}
			break
		}
	}
}

func TestPublicPuzzles(t *testing.T) {
	text, err := os.ReadFile("../../../shared/puzzles/public/tdoku/test_puzzles")
	if err != nil {
		t.Skip("the public puzzles are not here:", err)
	}
	want := strings.Fields(string(text))
	for i := range want {
		want[i] = want[i][:81]
	}
	if got := read(string(text), 0); !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func FuzzRead(f *testing.F) {
	for i, l := range layouts {
		f.Add(l.write("1..4......2..3.1", 4), uint8(i%2*4))
	}
	f.Add(nine, uint8(0))
	for _, form := range forms(f) {
		if len(form.text) < 1000 {
			f.Add(form.text, uint8(0))
			f.Add(form.text, uint8(9))
		}
	}
	f.Fuzz(func(t *testing.T, text string, size uint8) {
		puzzles := sudoku.Read(strings.NewReader(text), "f", sudoku.Options{})
		if size > 0 {
			puzzles = sudoku.ReadPartial(strings.NewReader(text), "f", int(size%26), nil)
		}
		results := 0
		for p, err := range puzzles {
			if results++; err != nil {
				if shown := strings.ReplaceAll(formats.Describe(err), "\n", ""); shown != formats.Safe(shown) {
					t.Fatalf("unsafe message %q", shown)
				}
			} else if err := p.Validate(); err != nil {
				t.Fatal(err)
			}
		}
		if results == 0 {
			t.Fatal("neither a puzzle nor an error")
		}
	})
}

func BenchmarkRead9x9(b *testing.B) {
	text, err := os.ReadFile("../../testdata/sudoku/solo-9x9.txt")
	if err != nil {
		b.Fatal(err)
	}
	puzzles := 0
	b.ReportAllocs()
	for b.Loop() {
		for _, err := range sudoku.Read(strings.NewReader(string(text)), "f", sudoku.Options{}) {
			if puzzles++; err != nil {
				b.Fatal(err)
			}
		}
	}
	b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(puzzles), "ns/puzzle")
}

func BenchmarkReadWithSolutions(b *testing.B) {
	text := strings.Repeat(sample+":1:"+solution+"\n", 1000)
	b.ReportAllocs()
	for b.Loop() {
		for _, err := range puzzlesOf(text) {
			if err != nil {
				b.Fatal(err)
			}
		}
	}
}

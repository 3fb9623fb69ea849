package boards

import (
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/cpsolve/cpsolve/formats"
)

var (
	akari    = Syntax{Cell: "x|[0-4]", Link: LinkOf("akari lightup", SmallNumbers.Unknown("x"))}
	slither  = Syntax{Cell: "[0-4]", Link: LinkOf("slither", SmallNumbers.Unknown(""))}
	hitori   = Syntax{Cell: `\d+`, Full: true, Link: LinkOf("hitori", FullNumbers)}
	shikaku  = Syntax{Cell: `[1-9]\d*`, Link: LinkOf("shikaku", Numbers)}
	masyu    = Syntax{Cell: "[wb]", Link: LinkOf("masyu", Circles)}
	kakuro   = Syntax{Cell: `x|\d+\\\d*|\\\d+`, Link: LinkOf("kakuro", Sums)}
	nonogram = Syntax{Margin: `\d+`, Link: LinkOf("nonogram", Runs)}
	stars    = Syntax{Regions: true, Settings: []Setting{{Name: "stars", Min: 1, Max: 9}}, Link: LinkOf("starbattle", FirstSetting, Borders)}
	heyawake = Syntax{Cell: `\d+`, Regions: true, Link: LinkOf("heyawake", Borders, RoomNumbers)}
	yajilin  = Syntax{Cell: `x|\d+[nesw]`, Link: LinkOf("yajilin yajilin/b", Arrows.Unknown("x"))}
	towers   = Syntax{Cell: `\d`, Margin: `\d`, Single: true, AllSides: true, Link: LinkOf("skyscrapers", Margins)}
	sukoro   = Syntax{Cell: `[1-4?]`, Link: LinkOf("sukoro", Digits)}

	syntaxes = []Syntax{akari, slither, hitori, shikaku, masyu, kakuro, nonogram, stars, heyawake, yajilin, towers, sukoro}
)

// brief shows a layout on one line, without the help of Write.
func brief(s Syntax, l *Layout) string {
	var parts []string
	grid := func(cell func(i int) string) {
		rows := make([]string, l.Rows)
		for i := range l.Rows * l.Columns {
			rows[i/l.Columns] = strings.TrimSpace(rows[i/l.Columns] + " " + cell(i))
		}
		parts = append(parts, strings.Join(rows, "/"))
	}
	if l.Title != "" {
		parts = append(parts, "<"+l.Title+">")
	}
	if s.Cell != "" {
		grid(func(i int) string { return spell(l.Tokens[i : i+1]) })
	}
	if s.Regions {
		grid(func(i int) string { return fmt.Sprint(l.Labels[i]) })
	}
	for _, side := range l.sides() {
		if part := side.name; *side.clues != nil {
			for _, clues := range *side.clues {
				part += " " + spell(clues)
			}
			parts = append(parts, part)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(l.Settings)) {
		parts = append(parts, fmt.Sprint(name, " ", l.Settings[name]))
	}
	return strings.Join(parts, "; ")
}

// outcome shows every puzzle of a text, with a ? for each unsure note, or its first fault.
func outcome(s Syntax, text string, flags map[string]int) string {
	var all []string
	for l, err := range s.Read(strings.NewReader(text), "", flags) {
		if err != nil {
			all = append(all, "!"+strings.SplitN(err.Error(), "\n", 2)[0])
			continue
		}
		shown := brief(s, l)
		for _, note := range l.Notes {
			if note.Unsure {
				shown += " ?"
			}
		}
		all = append(all, shown)
	}
	return strings.Join(all, " | ")
}

type example struct {
	syntax     Syntax
	text, want string // a fault in want may be only the start of one
}

func check(t *testing.T, examples []example) {
	t.Helper()
	for _, e := range examples {
		got := outcome(e.syntax, e.text, nil)
		same := slices.EqualFunc(strings.Split(got, " | "), strings.Split(e.want, " | "), func(got, want string) bool {
			return got == want || strings.HasPrefix(want, "!") && strings.HasPrefix(got, want)
		})
		if !same {
			t.Errorf("%.200q\n got %s\nwant %s", e.text, got, e.want)
		}
	}
}

func TestOneBoardInManySpellings(t *testing.T) {
	for _, text := range []string{
		"x . . 1\n. . . .\n. 2 . x",
		"3 4\n\nx - - 1\n- - - -\n- 2 - X\n\n\n",
		"\ufeff3x4\r\nX..1\r\n----\r\n.2.x\r\n",
		"```\n  x . . 01  # a note\n// another\n\t. . . .\n# and so on\n. 2 . x\n```\n",
		"# . . 1\n. . . .\n. 2 . #\n",
		"#----\n# 7\nx . . 1\n. . . .\n. 2 . x\n",
		"#..1\n....\n.2.#\n",
		"height 3\nwidth 4\nx,,,1.0\n,,,\n,2,,x\n,,,\n",
		"sep=;\n3;4;;;\nx;.;.;1,0;\n.;.;.;.;\n.;2;.;x;\n",
		"3 4\nx\t\t\t1\n\t\t\t\n\t2\t\tx\n",
		`"x",".",".","1",` + "\n.,.,.,.,\n.,2,.,x,\n,,,,\n",
		"| x | . | . | 1 |\n| . | . | . | . |\n| . | 2 | . | x |\n",
		"3 4\nx . . 1\n\n. . . .\n\n. 2 . x\n",
		"---\nｘ . . １\n– – – –\n. 2 . x\n---\n",
	} {
		check(t, []example{{akari, text, "x . . 1/. . . ./. 2 . x"}})
	}
}

var grids = []example{
	// A size, or a row?
	{hitori, "1 2\n2 1\n1 1", "1 2/2 1/1 1 ?"},
	{hitori, "3 1\n2 1\n1 2", "3 1/2 1/1 2"},
	{hitori, "2 2\n1 2\n2 1", "1 2/2 1 ?"},
	{hitori, "2 2\n12\n21", "1 2/2 1"},
	{hitori, "2 1\n12\n21", "12/21"},
	{hitori, "2 3\n1 2 3\n3 2 1\n2 3\n1 1 1\n2 2 2", "1 2 3/3 2 1 | 1 1 1/2 2 2"},
	{shikaku, "2,4,,\n4,,,\n,,,4", "4 . . ./. . . 4 ?"},
	{akari, "3 2\n. . 1\n1 . .", "!1:1: the size says 3 rows and 2 columns, but this grid has 2 rows and 3 columns"},
	{akari, "2 3\n...\n...\n...\n\n.1\n..", "!1:1: the size says 2 rows | . 1/. ."},
	{akari, "3 4\n....\n....\n\n2 4\n....\n...1", "!1:1: the size says 3 rows | . . . ./. . . 1"},
	{akari, "3 4", "!1:1: the puzzle has no rows"},
	{akari, ". . 1", "!1:1: this row stands alone"},
	// A separator, or three blanks?
	{akari, "3 3\n---\n-1-\n---\n---\n2 3\n1--\n---", ". . ./. 1 ./. . . | 1 . ./. . ."},
	{akari, "1..\n..1\n---\n2..\n..2", "1 . ./. . 1 | 2 . ./. . 2"},
	{akari, "1--\n--1\n---\n2--\n--2", "!3:1: --- could part two puzzles | !3:1: --- could part two puzzles"},
	{hitori, "123\n231\n---\n111\n222", "1 2 3/2 3 1 | 1 1 1/2 2 2"},
	{akari, "..1.\n----\n1...", "!2:1: these dashes could be a rule"},
	// One cell, or two?
	{shikaku, "12 .\n. 3", "12 ./. 3"},
	{shikaku, "12..\n...\n..3", "!1:4: row 1 has 4 cells, not 3"},
	{shikaku, "1 . .\n12.\n. . 3", "!2:4: row 2 has 1 cell, not 3"},
	// A comment or a title, or a row?
	{akari, "# . .\n. . . 1\n1 . . .", "!1:6: row 1 has 3 cells, not 4"},
	{akari, "###\nx..\n..1", "x x x/x . ./. . 1 ?"},
	{akari, " # . 1 # a note\n  # another\n. . .", "x . 1/. . ."},
	{slither, "# . 1\n. . .", `!1:1: "#" is not a cell`},
	{akari, "Sunday 3\n\n. 1 .\n. . .\nby me\nThe end", "<Sunday 3>; . 1 ./. . . ?"},
	{akari, "title: A, B\n1 3\n. 1 .", "<A, B>; . 1 ."},
	{akari, "one . .\n. . .\n. . 1", `!1:1: "one" is not a cell`},
	{akari, "oxo.\n....\n...1", `!1:1: "o" is not a cell`},
	{akari, ",x,NaN\n1,,\n,,1", `!1:4: "NaN" is not a cell`},
	{akari, "Hello there", `!1:1: "Hello there" is not a puzzle`},
	// Spreadsheets.
	{akari, "1,,\n,,\n,,2", "1 . ./. . ./. . 2 ?"},
	{akari, "1,,\n,2,", "1 . ./. 2 . ?"},
	{hitori, "5,2,1\n2,1,1\n,,\n1,1,1\n2,2,2", "5 2 1/2 1 1 | 1 1 1/2 2 2"},
	{hitori, "0,1,2\n2,1,1\n1,2,3", "0 1 2/2 1 1/1 2 3 ?"},
	{hitori, "1,,2\n2,1,1", "!1:3: a cell cannot be blank"},
	{shikaku, "2.5 .\n. .", `!1:1: "2.5" is not a cell`},
	{kakuro, "\\ 04\\ X\n\\3 . 10\\20", `x 4\ x/\3 . 10\20`},
	// Regions.
	{stars, "2 4 2\nb b a a\nb 07 7 7.0", "0 0 1 1/0 2 2 2; stars 2"},
	{stars, "Queens\nAAAB\nCCBB", "<Queens>; 0 0 0 1/2 2 1 1; stars 1"},
	{stars, "Star Battle 1\nstars 3\nred red blue blue\nred pink pink blue", "<Star Battle 1>; 0 0 1 1/0 2 2 1; stars 3"},
	{stars, "Red,Red\nsky blue,sky blue", "0 0/1 1; stars 1"},
	{stars, "🟥🟥\n🟦🟥", "0 0/1 0; stars 1"},
	{stars, "Puzzle 1\na b\na b", "0 1/2 3/2 3; stars 1 ?"},
	{stars, "aba\nbbb", "0 1 0/1 1 1; stars 1 ?"},
	{stars, "aA\nbb", "0 1/2 2; stars 1 ?"},
	{stars, "a.\nbb", `!1:2: "." is not the label`},
	{stars, "2 2 0\nab\nab", "!1:5: stars must be from 1 to 9"},
	{heyawake, "1..\n..2\n\naab\nabb\n\n2 3\n...\n..0\naaa\nbbb", "1 . ./. . 2; 0 0 1/0 1 1 | . . ./. . 0; 0 0 0/1 1 1"},
	{heyawake, "1..\n..2\nregions\naab\nabb", "1 . ./. . 2; 0 0 1/0 1 1"},
	{heyawake, "1..\n..2\n\naa\nab", "!4:1: the grid of cells has 2 rows and 3 columns"},
	{heyawake, "1..\n..2\n---", "!1:1: the puzzle has no grid of regions"},
}

var margins = []example{
	{nonogram, "catalogue \"7\"\ntitle \"Cup\"\nby \"me\"\nwidth 3\nheight 3\n\ncolumns\n1 1\n1\n1, 1\n\nrows\n1,1\n\n3\n\ngoal \"101000111\"\n",
		"<Cup>; left 1,1 0 3; top 1,1 1 1,1"},
	{nonogram, "rows\n1\n0\ncolumns\n0,1\n\nrows\n2\ncolumns\n1\n1", "left 1 0; top 1 | left 2; top 1 1"},
	{nonogram, "1 2\nleft\n1\ntop\n-\n1", "left 1; top 0 1"},
	{nonogram, "width 1\nheight 2\nrows\n1\n\ncolumns\n1", "left 1 0; top 1 ?"},
	{nonogram, "width 1\nheight 2\nrows\n1\n\n\ncolumns\n1", "left 1 0; top 1"},
	{nonogram, "width 1\nheight 2\nrows\n1\ncolumns\n1\nwidth 1\nheight 1\nrows\n1\ncolumns\n1", "!3:1: there are clues for 1 row, but the board has 2 | left 1; top 1"},
	{nonogram, "width 1\nheight 1\nrows\n1\n1\ncolumns\n1", "!3:1: there are clues for 2 rows"},
	{nonogram, "width 1\nheight 1\nrows\n1", "!1:1: the puzzle has no clues for its columns"},
	{nonogram, "color a #ff0000\nwidth 1\nheight 1\n\nrows\n1a\n\ncolumns\n1a", "!1:1: colour nonograms"},
	{nonogram, "rows\n1a\ncolumns\n1a\n---\nrows\n1\ncolumns\n1", `!2:1: "1a" has a colour | left 1; top 1`},
	{nonogram, "rows\n1\ncolumns\n1\nbottom\n1", "!5:1: this puzzle has clues only at the top"},
	{nonogram, "rows\n1.5\ncolumns\n1", `!2:1: "1.5" is not a clue`},
	{towers, ". 1\n. .\ntop 2 .\n\nright\n.\n0", ". 1/. .; top 2 .; right . 0"},
	{towers, "left 1 2\n..\n..\n\n..\n.1\ntop 1 1", ". ./. .; left 1 2 | . ./. 1; top 1 1"},
	{towers, "..\n..\ntop 1 2 3", "!3:1: there are clues for 3 columns"},
	{towers, "..\n..\ntop\n1 2\n1", "!4:3: there are too many clues"},
}

func TestGrids(t *testing.T)   { check(t, grids) }
func TestMargins(t *testing.T) { check(t, margins) }

func TestLimits(t *testing.T) {
	const next = "\n\n1.\n.."
	row := strings.Repeat(".", MaxSize) + "\n"
	check(t, []example{
		{akari, "201 5\n....." + next, "!1:1: a board has 1 to 200 rows | 1 ./. ."},
		{akari, "5 99999999999999999999\n.....", "!1:3: a board has 1 to 200 columns"},
		{akari, "." + row + "." + row + next, "!1:1: the board has more than the limit of 200 columns | 1 ./. ."},
		{akari, strings.Repeat("..\n", 2000) + next, "!201:1: the board has more than the limit of 200 rows | 1 ./. ."},
		{akari, "..\n..\n" + strings.Repeat(".", formats.MaxLineBytes+1) + "\n..\n.." + next, "!3:1: the line is longer | 1 ./. ."},
		{shikaku, "40001 .\n. .", "!1:1: the number is above the limit"},
		{nonogram, "rows\n" + strings.Repeat("1\n", 300), "!1:1: the board has more than the limit of 200 rows"},
	})
	for l, err := range akari.Read(strings.NewReader(strings.Repeat(row, MaxSize)), "", nil) {
		if err != nil || len(l.Tokens) != MaxSize*MaxSize {
			t.Errorf("the largest board gives %v", err)
		}
	}
}

type endlessRows struct{ read int }

func (r *endlessRows) Read(p []byte) (int, error) {
	if r.read++; r.read > 10*MaxSize {
		return 0, io.EOF
	}
	return copy(p, ". . 1\n"), nil
}

func TestEndlessBoardIsRefusedAtOnce(t *testing.T) {
	var rows endlessRows
	for _, err := range akari.Read(&rows, "", nil) {
		if err == nil || rows.read > 5*MaxSize {
			t.Errorf("got %v after %d rows", err, rows.read)
		}
		break
	}
}

func TestSettingsFromFlags(t *testing.T) {
	for text, want := range map[string]string{
		"ab\nab":        "0 1/0 1; stars 2",
		"2 2 2\nab\nab": "0 1/0 1; stars 2",
		"2 2 3\nab\nab": "!1:5: the puzzle gives 3 for stars, but --stars gives 2",
		"https://puzz.link/p?starbattle/2/2/1/o0": "!1:36: the puzzle gives 1 for stars, but --stars gives 2",
	} {
		if got := outcome(stars, text, map[string]int{"stars": 2}); got != want {
			t.Errorf("%q gives %s, not %s", text, got, want)
		}
	}
}

func TestInvalidSyntaxIsAnError(t *testing.T) {
	for _, s := range []Syntax{
		{}, {Cell: "("}, {Cell: "a)(b"}, {Margin: "["}, {Cell: "x", Settings: []Setting{{Name: "n", Min: 2}}},
		{Cell: "x", Link: LinkOf("a", Codec{})},
		{Cell: "1", Link: LinkOf("a", RoomNumbers)},
		{Cell: "1", Link: LinkOf("a", FirstSetting)},
		{Cell: "1", Regions: true, Link: LinkOf("a", Numbers)},
	} {
		if got := outcome(s, "puzz.link/p?a/1/1/1", nil); !strings.Contains(got, "the syntax") {
			t.Errorf("%+v gives %s", s, got)
		}
	}
}

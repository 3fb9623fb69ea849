package guide_test

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"os"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/cpsolve/cpsolve/puzzles"
	"github.com/cpsolve/cpsolve/puzzles/board"
	"github.com/cpsolve/cpsolve/puzzles/grid"
	"github.com/cpsolve/cpsolve/puzzles/guide"
	"github.com/cpsolve/cpsolve/puzzles/kenken"
	"github.com/cpsolve/cpsolve/puzzles/pencil"
	"github.com/cpsolve/cpsolve/puzzles/sudoku"
)

const (
	smallKenKen = "4:a_5a_a5_c,a7s1a10a9m6s2"
	smallSudoku = "12.4.4.22..3.3.1"
)

func guideTo(plugin puzzles.Plugin, text string) *guide.Guide {
	for p, err := range plugin.Read(strings.NewReader(text), "puzzle") {
		return must(guide.New(must(p, err)))
	}
	panic("no puzzle")
}

func from(g *guide.Guide, text string) *guide.Filled {
	return must(g.ReadFilled(strings.NewReader(text), "mine"))
}

func TestAStageGivesNothingFurtherAway(t *testing.T) {
	for _, g := range []*guide.Guide{guideTo(kenken.Plugin, smallKenKen), guideTo(sudoku.Plugin, smallSudoku), must(guide.New(read(pencil.Slitherlink, fence))), ages(9)} {
		whole := must(g.Hint(t.Context(), nil))
		technique := whole.Step.Deductions[0].Technique
		if !strings.Contains(whole.Text, technique) {
			t.Errorf("%s is not named in %s", technique, whole.Text)
		}
		for _, stage := range []guide.Stage{guide.StageWhere, guide.StageTechnique} {
			hint := must(g.HintAt(t.Context(), nil, stage))
			all := hint.Text + string(must(json.Marshal(hint)))
			if strings.Contains(all, technique) != (stage == guide.StageTechnique) || strings.Contains(all, `"value"`) || hint.Where == "" || hint.Where != whole.Where {
				t.Errorf("stage %d is %s", stage, all)
			}
			if hint.Diagram != nil && strings.Count(hint.Diagram.Text(), "[") != len(hint.LookAt) {
				t.Errorf("stage %d looks at %v, but draws\n%s", stage, hint.LookAt, hint.Diagram.Text())
			}
		}
	}
	if where := must(guideTo(kenken.Plugin, smallKenKen).HintAt(t.Context(), nil, guide.StageWhere)).Where; where != "the 6× cage at r3c1" {
		t.Errorf("the place to look is %s", where)
	}
}

func TestFollowingHintsFromPencilMarksRepeatsNothing(t *testing.T) {
	g, eliminations := guideTo(kenken.Plugin, smallKenKen), 0
	filled := from(g, strings.Repeat("1234 1234 1234 1234\n", 4))
	for range 16 * 4 {
		switch hint := must(g.Hint(t.Context(), filled)); {
		case hint.Finished && eliminations > 0:
			return
		case hint.Step != nil:
			filled.Values[hint.Step.Entry] = hint.Step.Value
		case hint.Elimination != nil:
			eliminations++
			for _, c := range hint.Elimination.RulesOut {
				at := slices.Index(filled.Marks[c.Entry], c.Value)
				if at < 0 {
					t.Fatalf("%s was struck out already: %s", c.Words(), hint.Text)
				}
				filled.Marks[c.Entry] = slices.Delete(filled.Marks[c.Entry], at, at+1)
			}
		default:
			t.Fatal(hint.Text)
		}
	}
	t.Error("the hints do not finish the puzzle")
}

func TestMarksThatHaveLostTheRightValue(t *testing.T) {
	g := guideTo(sudoku.Plugin, smallSudoku)
	filled := from(g, "r1c3={1,4} r2c1={3 4}")
	hint := must(g.Hint(t.Context(), filled))
	if hint.Right || len(hint.WrongMarks) != 1 || hint.Text != "The pencil marks of r1c3 (1 4) have lost the right value." {
		t.Errorf("the hint is %+v", hint)
	}
	if _, err := g.Steps(t.Context(), filled); err == nil {
		t.Error("a path starts from wrong marks")
	}
}

func TestEachFormOfPencilMarks(t *testing.T) {
	small, large := guideTo(sudoku.Plugin, smallSudoku), guideTo(sudoku.Plugin, strings.Repeat(".", 256))
	nine := guideTo(sudoku.Plugin, strings.Repeat(".", 81))
	blanks := strings.Repeat(" .", 14) + "\n" + strings.Repeat(strings.Repeat(". ", 16)+"\n", 15)
	const o = board.Unknown
	for _, c := range []struct {
		g     *guide.Guide
		text  string
		marks []int // of r1c3, or of r1c1 on a larger grid
		next  int   // the value of r2c1, or of r1c2 on a larger grid
	}{
		{small, "r1c3={13} r2c1=3", []int{1, 3}, 3},
		{small, "r1c3 = { 3, 1 }, r2c1={3}", []int{1, 3}, o},
		{small, "1 2 | 13 4\n3 4 | . 2\n----+----\n2 . | . 3\n. 3 | . 1\n", []int{1, 3}, 3},
		{small, ".-----.------.\r\n| 1 2 | 13 4 |\r\n| 3 4 | 1  2 |\r\n:-----+------:\r\n| 2 1 | 4 3 |\r\n| 4 3 | 2 1 |\r\n'-----'-----'\r\n", []int{1, 3}, 3},
		{small, "1 2 13 4\n3 4 u1 2\n2 14 4 3\n4 3 2 1\n", []int{1, 3}, o},
		{small, "1 2 {3} 4\n3 4 . 2\n2 . . 3\n. 3 . 1\n", []int{3}, 3},
		{large, "1,2 12" + blanks, []int{1, 2}, 12},
		{large, "r1c1={12} r1c2=12", []int{12}, 12},
		{nine, ":0000:x:.+5" + strings.Repeat(".", 79) + ":111 911::", []int{2, 3, 4, 6, 7, 8}, 5},
	} {
		marked, next := 0, 1
		if c.g == small {
			marked, next = 2, 4
		}
		if got := from(c.g, c.text); !slices.Equal(got.Marks[marked], c.marks) || got.Values[next] != c.next || got.Notes != nil {
			t.Errorf("%q gives %+v", c.text, got)
		}
	}
	for _, text := range []string{"r1c3={15}", "r1c3={1,3", "r1c3={}", "r1c3={11}", "r1c3=13", "r1c3={1} r1c3={3}",
		"1 2 1x 4\n3 4 12 2\n2 1 4 3\n4 3 2 1", "1 2 13\n3 4 12 2\n2 1 4 3\n4 3 2 1"} {
		if _, err := small.ReadFilled(strings.NewReader(text), "mine"); err == nil || !strings.HasPrefix(err.Error(), "mine:1:") {
			t.Errorf("%q gives %v", text, err)
		}
	}
}

func TestCandidatesReadBack(t *testing.T) {
	g := guideTo(sudoku.Plugin, "..343412..434321")
	c := must(g.Candidates(t.Context()))
	got := from(g, "arguments:1\n"+c.Text)
	for entry, want := range c.Values {
		if !reflect.DeepEqual(got.Marks[entry], want) && !slices.Equal(want, got.Values[entry:entry+1]) {
			t.Errorf("entry %d should have %v, in %+v", entry, want, got)
		}
	}
}

func TestAHeadlineLeadsWithWhatIsThere(t *testing.T) {
	for _, p := range []puzzles.Puzzle{read(pencil.Slitherlink, fence), read(pencil.Akari, lights)} {
		for _, step := range must(must(guide.New(p)).Steps(t.Context(), nil)).Steps {
			for _, c := range step.Also {
				if step.Value == 0 && c.Value != 0 {
					t.Errorf("%s comes before %s", step.Words(), c.Words())
				}
			}
		}
	}
}

// cagedSquare returns the labels and clues of a 5×5 KenKen of sums and products, whose cages are short snakes.
func cagedSquare(random *rand.Rand) (labels []byte, clues string) {
	const size = 5
	rows, columns, label := random.Perm(size), random.Perm(size), byte('a')
	labels = make([]byte, size*size)
	for start := range labels {
		sum, product, cells := 0, 1, 0
		for cell := start; cell < len(labels) && labels[cell] == 0 && cells < 3; cells++ {
			value := (rows[cell/size]+columns[cell%size])%size + 1
			labels[cell], sum, product = label, sum+value, product*value
			if cell%size < size-1 && random.IntN(2) == 0 {
				cell++
			} else {
				cell += size
			}
		}
		switch {
		case cells == 0:
			continue
		case cells == 1:
			clues += fmt.Sprintf("%c=%d ", label, sum)
		case random.IntN(2) == 0:
			clues += fmt.Sprintf("%c=%d+ ", label, sum)
		default:
			clues += fmt.Sprintf("%c=%d* ", label, product)
		}
		label++
	}
	return labels, clues
}

func guideToSquare(labels []byte, clues string) *guide.Guide {
	return guideTo(kenken.Plugin, string(slices.Concat(regexp.MustCompile(".{5}").ReplaceAll(labels, []byte("$0\n")), []byte(clues))))
}

func TestACagesListedFillingsOnlyShrink(t *testing.T) {
	listing, tuple := regexp.MustCompile(`[Tt]he (\S+ cage at \w+).* can only (have|be made of) (\[.*\])`), regexp.MustCompile(`\[([\d ]+)\]`)
	all, compared := smallKenKen+"\n---\n"+string(must(os.ReadFile("../../testdata/kenken/keen-mixed.txt"))), 0
	for p, err := range kenken.Plugin.Read(strings.NewReader(all), "puzzles") {
		path := must(must(guide.New(must(p, err))).Steps(t.Context(), nil))
		last := map[string][]string{}
		for line := range strings.Lines(path.Text) {
			m := listing.FindStringSubmatch(line)
			if m == nil || strings.HasPrefix(line, "       ") { // a link of a chain holds only under its supposition
				continue
			}
			now := map[string][]string{}
			for _, filling := range tuple.FindAllStringSubmatch(m[3], -1) {
				if now[m[1]] = append(now[m[1]], strings.Join(slices.Sorted(strings.FieldsSeq(filling[1])), " ")); m[2] == "have" {
					now[m[1]+" in order"] = append(now[m[1]+" in order"], filling[1])
				}
			}
			for key, fillings := range now {
				if last[key] != nil {
					compared++
					if slices.ContainsFunc(fillings, func(f string) bool { return !slices.Contains(last[key], f) }) {
						t.Fatalf("%s had %q, and then %q:\n%s", key, last[key], fillings, path.Text)
					}
				}
				last[key] = fillings
			}
		}
	}
	if compared < 100 {
		t.Errorf("only %d lists were compared", compared)
	}
}

func TestACellInTheWrongCageIsSuggested(t *testing.T) {
	random, tried := rand.New(rand.NewPCG(3, 4)), 0
	for range 150 {
		labels, clues := cagedSquare(random)
		cell := random.IntN(len(labels) - 5)
		right := labels[cell]
		if strings.Count(string(labels), string(right)) < 3 || labels[cell+5] == right || len(must(guideToSquare(labels, clues).Solutions(t.Context()))) != 1 {
			continue
		}
		labels[cell] = labels[cell+5]
		e, err := guideToSquare(labels, clues).Explain(t.Context())
		if err != nil {
			continue // it still has a solution
		}
		tried++
		name := grid.CellName(cell/5, cell%5)
		if !slices.ContainsFunc(e.Repairs, func(r guide.Repair) bool { return r.Unique && r.Cells[0] == name && r.Clue == string(right) }) ||
			!strings.Contains(e.Diagram.Text(), "{") || !strings.Contains(e.Diagram.SVG(), "#c8102e") {
			t.Errorf("%s of cage %c is not suggested in %s %s:\n%s", name, right, labels, clues, e.Typos)
		}
	}
	if tried < 10 {
		t.Errorf("only %d slips were tried", tried)
	}
	e := must(guideTo(sudoku.KillerPlugin, "aaab\nccdd\neeff\ngghh\na=3 b=7 c=7 d=3 e=5 f=5 g=5 h=5").Explain(t.Context()))
	if all := e.Text + e.Legend + e.Typos; !strings.Contains(all, "r1c3 may belong to cage b") || strings.Contains(all, "those clues") {
		t.Errorf("the explanation is %s", all)
	}
}

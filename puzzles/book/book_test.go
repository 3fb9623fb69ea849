package book

import (
	"bytes"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/cpsolve/cpsolve/puzzles/diagram"
)

func TestPuzzlesAndAnswersHaveTheSameNumbers(t *testing.T) {
	for _, paper := range Papers() {
		b := sample()
		b.Paper = paper
		var numbers, want []string
		for i, page := range readBack(t, b)[2:] {
			for _, each := range page.texts {
				if _, err := strconv.Atoi(each.text); err == nil && each.y > 40 {
					numbers = append(numbers, each.text)
				} else if err == nil && each.text != strconv.Itoa(i+3) {
					t.Errorf("%s: page %d is numbered %s", paper, i+3, each.text)
				}
			}
		}
		for i := range 2 * 33 {
			want = append(want, strconv.Itoa(i%33+1))
		}
		if fmt.Sprint(numbers) != fmt.Sprint(want) {
			t.Errorf("%s: the numbers are %v", paper, numbers)
		}
	}
}

func TestContentsAndReferencesGiveTheRightPages(t *testing.T) {
	b := sample()
	for i := range 20 { // for a second page of contents
		b.Chapters = append(b.Chapters, Chapter{Title: fmt.Sprint("More ", i), Puzzles: hands(1)})
	}
	pages := readBack(t, b)
	contents := pages[1].String() + pages[2].String() + pages[3].String()
	titles := regexp.MustCompile(`\|(Small|Wide|Sums|More \d+|Answers)\|`).FindAllStringSubmatch(contents, 24)
	var numbers []int
	for _, page := range pages[1:3] {
		for _, each := range page.texts {
			if n, err := strconv.Atoi(each.text); err == nil && each.y > 40 {
				numbers = append(numbers, n)
			}
		}
	}
	if len(titles) != 24 || len(numbers) != 24 {
		t.Fatalf("%d titles and %d numbers in %s", len(titles), len(numbers), contents)
	}
	for i, n := range numbers {
		if !strings.HasPrefix(pages[n-1].String(), titles[i][0]) {
			t.Errorf("%s is not on page %d: %s", titles[i][1], n, pages[n-1])
		}
	}
	if n := strings.Count(fmt.Sprint(pages), "Fill the cages."); n != 1 {
		t.Errorf("the rules are told %d times", n)
	}
	if want := fmt.Sprintf("on page %d.", numbers[0]); !strings.Contains(pages[numbers[1]-1].String(), want) {
		t.Errorf("no %q in %s", want, pages[numbers[1]-1])
	}
}

func TestLayoutIsLegibleOrNamesOneThatIs(t *testing.T) {
	remedy := regexp.MustCompile(`(?:use|or) (?:per_page (\d+))?(?: on )?(?:paper (\w+))?`)
	refused := 0
	for _, paper := range Papers() {
		for _, shape := range [][2]int{{3, 3}, {6, 6}, {4, 13}, {12, 3}} {
			for _, perPage := range []int{0, 1, 3, 7} {
				b := &Book{Paper: paper, Plain: true, NoAnswers: true, Chapters: []Chapter{
					{Title: "T", Rules: "R", PerPage: perPage, Puzzles: caged(8, shape[0], shape[1])},
				}}
				err := b.Check()
				if err == nil {
					checkClues(t, b)
					continue
				}
				refused++
				remedies := remedy.FindAllStringSubmatch(err.Error(), -1)
				if len(remedies) == 0 || !strings.Contains(err.Error(), "the least is 7 pt") {
					t.Errorf("no remedy in %v", err)
				}
				for _, m := range remedies {
					b.Paper, b.Chapters[0].PerPage = paper, perPage
					if m[1] != "" {
						b.Chapters[0].PerPage, _ = strconv.Atoi(m[1])
					}
					if m[2] != "" {
						b.Paper = Paper(m[2])
					}
					if again := b.Check(); again != nil {
						t.Errorf("%v, but then %v", err, again)
					}
				}
			}
		}
	}
	if refused == 0 {
		t.Error("no layout was refused")
	}
}

func checkClues(t *testing.T, b *Book) {
	t.Helper()
	total, perPage := 0, b.Chapters[0].PerPage
	for _, page := range checkMargins(t, b) {
		n := strings.Count(page.String(), "77+") / 2
		if total += n; perPage > 0 && n > perPage {
			t.Errorf("%s: %d puzzles on a page of %d", b.Paper, n, perPage)
		}
		for _, each := range page.texts {
			if each.size < 7 {
				t.Errorf("%s, per_page %d: %+v", b.Paper, perPage, each)
			}
		}
	}
	if total != len(b.Chapters[0].Puzzles) {
		t.Errorf("%s, per_page %d: %d puzzles", b.Paper, perPage, total)
	}
}

// checkMargins allows only the running head and the page number outside the body.
func checkMargins(t *testing.T, b *Book) []printedPage {
	t.Helper()
	paper, _ := b.Paper.trim()
	pages := readBack(t, b)
	for i, page := range pages {
		for _, each := range page.texts {
			low := each.y < paper.bottom && each.text != strconv.Itoa(i+1)
			if low || each.x < paper.outer-1 || each.x+regular(each.size).width(each.text) > paper.width-paper.outer+1 {
				t.Errorf("%s, page %d: %+v is in the margin", b.Paper, i+1, each)
			}
		}
	}
	return pages
}

func TestLongTextsStayWholeAndOnThePage(t *testing.T) {
	for _, paper := range Papers() {
		for _, long := range []string{strings.Repeat("W", 200), strings.Repeat("Why (Щ\\) ", 22)} {
			b := sample()
			b.Paper, b.Title, b.Subtitle, b.Author = paper, long, long, long
			b.Chapters[0].Title, b.Chapters[0].Kind, b.Chapters[0].Rules = long, long, strings.Repeat(long, 40)
			b.Chapters[0].Puzzles[0].Title = long
			b.Chapters[2].Puzzles[1] = Puzzle{Title: long, Grade: long, Question: long, Answer: long}
			squeeze := strings.NewReplacer("|", "", " ", "").Replace
			if first := checkMargins(t, b)[0].String(); squeeze(first) != squeeze(long+long+long) {
				t.Errorf("%s: the title page is %s", paper, first)
			}
		}
	}
}

func TestInnerMarginsAreMirrored(t *testing.T) {
	pages := readBack(t, sample())
	if left, right := pages[1].texts[0].x, pages[2].texts[0].x; left >= right {
		t.Errorf("a left-hand page starts at %v, and a right-hand one at %v", left, right)
	}
}

func TestOneBookGivesTheSameBytes(t *testing.T) {
	first := written(t, sample())
	written(t, &Book{Title: "Другая", Chapters: []Chapter{{Puzzles: hands(1)}}})
	for range 3 {
		if !bytes.Equal(first, written(t, sample())) {
			t.Fatal("the bytes differ")
		}
	}
	if bytes.Count(first, []byte("/FontFile2")) != 2 || !bytes.Contains(first, []byte("/Outlines")) || len(first) > 100_000 {
		t.Errorf("%d bytes, which should hold bookmarks and parts of two fonts", len(first))
	}
}

func TestAccentsJoinTheirLetters(t *testing.T) {
	b := sample()
	b.Title = "Ca\u00adfe\u0301\t(č) \\ {nb}"
	if got := readBack(t, b)[0].texts[0].text; got != "Café (č) \\ {nb}" {
		t.Errorf("the title is %q", got)
	}
}

func TestDotsAreDashesWithRoundCaps(t *testing.T) {
	d := diagram.New(2, 2)
	dots := diagram.Style{Stroke: black, Width: 5, Gap: 10, Cap: diagram.RoundCap}
	d.Figure(dots, diagram.Cell{}, diagram.Polyline{Points: []diagram.Point{{}, {X: 100}}})
	pages := readBack(t, &Book{Plain: true, NoAnswers: true, Chapters: []Chapter{{Puzzles: []Puzzle{{Blank: d}}}}})
	if len(pages) != 1 || !regexp.MustCompile(`2\.80 w\n1 J\n1 j\n\[0\.00 5\.60\] 0\.00 d`).MatchString(pages[0].content) {
		t.Errorf("%d pages, of which the first is %s", len(pages), pages[0].content)
	}
}

func TestRefusals(t *testing.T) {
	for want, spoil := range map[string]func(*Book){
		"'数' (U+6570)":            func(b *Book) { b.Title = "数独" },
		"(U+1F600)":               func(b *Book) { b.Chapters[0].Rules = "😀" },
		"(U+05D0)":                func(b *Book) { b.Author = "א" },
		"(U+001B)":                func(b *Book) { b.Chapters[2].Puzzles[0].Answer = "\x1b[0m" },
		"not UTF-8":               func(b *Book) { b.Subtitle = "caf\xe9" },
		"puzzle 2: cannot print":  func(b *Book) { b.Chapters[1].Puzzles[1].Blank.Write(diagram.Cell{}, "独") },
		"the limit is 200":        func(b *Book) { b.Title = strings.Repeat("a", 201) },
		"the limit is 10000":      func(b *Book) { b.Chapters[2].Puzzles = hands(maxPuzzles) },
		`"b5" is not one of`:      func(b *Book) { b.Paper = "b5" },
		"no chapters":             func(b *Book) { b.Chapters = nil },
		"(Wide): it has no puzzl": func(b *Book) { b.Chapters[1].Puzzles = nil },
		"per_page is -1":          func(b *Book) { b.Chapters[0].PerPage = -1 },
		"no room to write":        func(b *Book) { b.Chapters[2].PerPage = maxPerPage },
		"too large for any paper": func(b *Book) { b.Chapters[0].Puzzles = caged(1, 40, 40) },
		"it has no answer":        func(b *Book) { b.Chapters[0].Puzzles[3].Solved = nil },
		"neither a picture":       func(b *Book) { b.Chapters[0].Puzzles[3].Blank = nil },
		"has no cells":            func(b *Book) { b.Chapters[0].Puzzles[3].Blank = diagram.New(0, 0) },
	} {
		b := sample()
		spoil(b)
		var out bytes.Buffer
		if err := b.WritePDF(&out); err == nil || !strings.Contains(err.Error(), want) || out.Len() > 0 || b.Check() == nil {
			t.Errorf("want %q and nothing written, got %v and %d bytes", want, err, out.Len())
		}
	}
}

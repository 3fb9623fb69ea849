package main

import (
	"encoding/json"
	"os"
	"testing"
)

// The page itself wrote version1.json. It must open in every later release, so it is never edited.
func TestVersion1Opens(t *testing.T) {
	p := visit(t, desktop)
	var written struct {
		Link    string
		Storage map[string]string
	}
	p.check(json.Unmarshal(must(os.ReadFile("testdata/version1.json"))(t), &written))
	evaluate[any](p, `for (const [key, text] of Object.entries($1)) localStorage.setItem(key, text)`, written.Storage)
	holds := func(box, want string) {
		t.Helper()
		if got := p.find("textbox", box).Value.Value; got != want {
			t.Errorf("%s holds %q, not %q", box, got, want)
		}
	}

	p.navigate(p.site + written.Link)
	p.seeBoard("1 2 . . . . . . .")
	p.click("Undo")
	p.seeBoard("1 . . . . . . . .")

	p.start("kenken", "Paste or open")
	holds("Puzzle text*", "aab")

	p.press("tab", "Draw")
	p.waitForColumns(3)
	p.see("7 cells are in no cage")

	p.press("link", "Make a book")
	holds("Title", "Sunday")
}

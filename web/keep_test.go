package main

import (
	"bytes"
	"compress/gzip"
	"encoding/base64"
	"encoding/json"
	"encoding/xml"
	"strings"
	"testing"
)

// fragment writes a link's end as docs/compatibility.md describes it.
func fragment(s source) string {
	if s.Flags == nil {
		s.Flags = map[string]string{}
	}
	text, _ := json.Marshal(s)
	return "#v1." + base64.RawURLEncoding.EncodeToString(compressed(text))
}

func compressed(content []byte) []byte {
	var packed bytes.Buffer
	writer := gzip.NewWriter(&packed)
	_, _ = writer.Write(content)
	writer.Close()
	return packed.Bytes()
}

func TestALinkSharesThePuzzleAndNotTheWork(t *testing.T) {
	p := visit(t, phone)
	p.enter("kenken", smallKenKen)
	p.strokeOnBoard(cell(1, 1))
	p.click("1")
	p.click("Share")
	link := on[string](p, p.find("textbox", "Link*"), "function () { return this.value; }")
	p.fitsTheScreen()

	friend := newTab(t, desktop, p.site)
	friend.navigate(link)
	friend.seeBoard(". . . . . . . . .")
	if got := friend.source(); got != smallKenKen {
		t.Errorf("the friend has %q", got)
	}
}

func TestBackAndContinue(t *testing.T) {
	p := visit(t, desktop)
	p.enter("kenken", smallKenKen)
	p.strokeOnBoard(cell(1, 1))
	p.click("1")
	evaluate[any](p, "history.back()")
	p.find("tab", "Paste or open")
	p.press("link", "New puzzle")
	p.click("KenKen*")
	p.seeBoard("1 . . . . . . . .")
}

func TestADamagedLinkLeavesAWorkingPage(t *testing.T) {
	p := visit(t, phone)
	good := fragment(source{Kind: "kenken", Text: smallKenKen})
	for link, want := range map[string]string{
		good[:len(good)-5]:                              "damaged",
		good[:40] + "AAA" + good[43:]:                   "damaged",
		"#%E0%A4%A":                                     "damaged",
		"#v99" + good[3:]:                               "later version",
		fragment(source{Kind: "chess"}):                 "no kind of puzzle",
		fragment(source{Kind: "kenken", Text: "a=b=c"}): "cannot be read",
	} {
		p.goTo(link)
		p.see(want)
		p.goTo("#/open")
		p.waitFor("the message to go", func() bool { return !strings.Contains(p.text(), want) })
	}
	p.navigate(p.site + good[:len(good)-5])
	p.see("damaged")
	p.press("link", "KenKen")
	p.find("tab", "Example")
}

func TestDamagedSavedWorkLeavesAWorkingPage(t *testing.T) {
	p := visit(t, phone)
	p.enter("kenken", smallKenKen)
	for _, damage := range []struct{ change, want string }{
		{"text.slice(0, -9)", "damaged"},
		{"JSON.stringify({...JSON.parse(text), work: {slots: 7}})", "starts afresh"},
		{"JSON.stringify({...JSON.parse(text), version: 99})", "later version"},
	} {
		p.strokeOnBoard(cell(1, 1))
		p.click("1")
		p.seeBoard("1 . . . . . . . .")
		evaluate[any](p, `for (const [key, text] of Object.entries(localStorage)) {
			if (key.startsWith("cpsolve:puzzle:")) localStorage.setItem(key, `+damage.change+`);
		}`)
		p.reload()
		p.see(damage.want)
		p.seeBoard(". . . . . . . . .")
	}
}

func TestMarkupStaysText(t *testing.T) {
	const markup = `<img src=x id=planted>`
	p := visit(t, phone)
	for _, s := range []source{
		{Kind: markup},
		{Kind: "kenken", Text: markup},
		{Kind: "sudoku", Text: "title: " + markup + "\n..34\n3412\n..43\n4321\n"},
	} {
		p.goTo(fragment(s))
		p.see(markup)
		if evaluate[bool](p, `document.getElementById("planted") !== null`) {
			t.Errorf("%v became an element", s)
		}
	}
	p.find("heading", "Sudoku: "+markup)
	p.press("link", "New puzzle")
	p.see("Continue", markup)
}

func TestSavingAPuzzle(t *testing.T) {
	p := visit(t, phone)
	p.enter("kenken", smallKenKen)
	p.click("Save")
	p.click("Save as text")
	if got := p.downloaded(".txt"); got != smallKenKen {
		t.Errorf("the text is %q", got)
	}
	p.click("Save as SVG")
	svg := p.downloaded(".svg")
	var root struct{ XMLName xml.Name }
	if err := xml.Unmarshal([]byte(svg), &root); err != nil || root.XMLName.Space != "http://www.w3.org/2000/svg" || !strings.Contains(svg, "6×") {
		t.Errorf("%v in %s", err, svg)
	}
	p.click("Save as PDF")
	p.seePDF()
}

func TestMakingABook(t *testing.T) {
	p := visit(t, phone)
	p.press("link", "Make a book")
	p.choose("Size", "4")
	p.click("Make the PDF")
	p.see("with 4 puzzles")
	p.seePDF()
}

func (p *tab) seePDF() {
	p.Helper()
	if pdf := p.downloaded(".pdf"); !strings.HasPrefix(pdf, "%PDF-") || !strings.HasSuffix(strings.TrimSpace(pdf), "%%EOF") {
		p.Errorf("these %d bytes are no whole PDF", len(pdf))
	}
}

package pencil_test

import (
	"strings"
	"testing"

	"github.com/cpsolve/cpsolve/puzzles/board"
	"github.com/cpsolve/cpsolve/puzzles/pencil"
)

func TestLinkAndTextAgree(t *testing.T) {
	for _, c := range []struct {
		kind       board.Kind
		link, text string
	}{
		{pencil.Akari, "lightup/4/3/.hbi7.", "x..1\n....\n.2.x"},
		{pencil.Hashi, "hashi/3/2/1g1i", "1.1\n..."},
		{pencil.Hitori, "hitori/3/2/112231", "112\n231"},
		{pencil.Kakuro, "kakuro/2/2/n4334", "x 4\\ 3\\\n\\3 . .\n\\4 . ."},
		{pencil.Masyu, "mashu/3/2/l1", "bw.\n..w"},
		{pencil.Nonogram, "nonogram/3/2/212113g", "rows\n1 1\n3\ncolumns\n2\n1\n2"},
		{pencil.Nurikabe, "nurikabe/3/2/1g.i", "1.?\n..."},
		{pencil.Shikaku, "shikaku/3/2/2j4", "2..\n..4"},
		{pencil.Slitherlink, "slither/3/2/.dg2", ".3.\n..2"},
		{pencil.StarBattle, "starbattle/3/2/2/s4", "2 3 2\nabc\nabb"},
	} {
		var texts []string
		for layout, err := range c.kind.Syntax.Read(strings.NewReader("https://puzz.link/p?"+c.link+"\n"+c.text), "", nil) {
			if err != nil {
				t.Fatalf("%s: %v", c.kind.Name, err)
			}
			texts = append(texts, c.kind.Syntax.Write(layout))
		}
		if len(texts) != 2 || texts[0] != texts[1] {
			t.Errorf("%s gives %q", c.kind.Name, texts)
		}
	}
}

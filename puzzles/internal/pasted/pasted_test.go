package pasted

import (
	"os"
	"strings"
	"testing"
)

func TestPuzzleOrName(t *testing.T) {
	t.Chdir(t.TempDir())
	const existing = "1234341221434321"
	if err := os.WriteFile(existing, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	for want, args := range map[bool][]string{
		true: {
			"12..3..2.14.4..1", "12../3..2/.14./4..1", "..../..../..../...1", "1 2 3 4", "word\n", "SEND+MORE=MONEY",
			"https://puzz.link/p?hashi/3/3/1g2i1g2", "pzv.jp/p.html?akari/3/3/j.j", "https://puzz.link/p?slither/2/2/h.g",
			"https://sudokupad.app/fpuzzlesN4IgzglgXgpiBcAW/ANCA5g", "sudokupad.app/abc123", "N4IgzglgXgpiBcAW/ANCA5g", "3x3:d:k:768:768:", "5j:b4,c__",
			"3x3:a1b2_3", "6dn#1234", `[{"size":1}]`, strings.Repeat("AB.C", 64), strings.Repeat("ABCDE", 125),
		},
		false: {
			existing, "-", "", "puzzle", "17", "my puzzle", "puzzles/*", "*.txt", "a=b.txt", "12:30.txt", "2026-01-31_10-30-00",
			"./1234341221434320", "/no/such/a=b", "../../../../../../no", "hard_9x9", "top95.sdm.gz",
		},
	} {
		for _, arg := range args {
			if Is(arg) != want {
				t.Errorf("Is(%q) is not %t", arg, want)
			}
		}
	}
}

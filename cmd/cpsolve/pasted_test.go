package main

import (
	"os/exec"
	"strings"
	"testing"
)

const classic = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"

func TestPastedPuzzles(t *testing.T) {
	t.Parallel()
	const small = "..3434122143432."
	for _, c := range []struct{ command, puzzle, start string }{
		{"sudoku", classic, "1 5 3 4 6 7 8"},
		{"sudoku", strings.ReplaceAll(classic, ".", "0") + " from book.txt", "1 5 3 4 6 7 8"},
		{"sudoku", ":0000:x:" + classic + ":::", "1 5 3 4 6 7 8"},
		{"sudoku", small, "1 1 2 3 4"},
		{"sudoku", strings.ReplaceAll(small, ".", "-"), "1 1 2 3 4"},
		{"sudoku", "-" + small[1:], "1 1 2 3 4"},
		{"sudoku", "--34\n3412\n2143\n432-", "1 1 2 3 4"},
		{"sudoku", "G" + strings.Repeat(".", 253) + ".A", "2"},
		{"kenken", "4:a_b_5a_a_bc_,d4a10a9s1s2a7", "1 1 4 3 2"},
		{"kenken", "aa\nbc\na=3+ b=2 c=1", "1 1 2 2 1"},
		{"kenken", "---\nversion: 1\nsize: 1\ncages: [{op: '=', target: 1, cells: [r1c1]}]", "1 1"},
		{"kenken", `{"version":1,"title":"a/b.txt","size":1,"cages":[{"op":"=","target":1,"cells":["r1c1"]}]}`, "1 1"},
		{"killer", "aabb\nccdd\neeff\ngghi\na=3 b=7 c=7 d=3 e=3 f=7 g=7 h=2 i=1", "2"},
	} {
		r := solveGrids(t, c.command, c.puzzle, "--unique")
		if len(r) != 1 || r[0].Source != "arguments" || !strings.HasPrefix(r[0].asAnswer(), c.start) {
			t.Errorf("%s %q: %+v", c.command, c.puzzle, r)
		}
	}
}

func TestPastedFaultsAndMistypedNames(t *testing.T) {
	t.Parallel()
	for arg, want := range map[string]string{
		classic[1:]:        "arguments:1:",
		classic + "1":      "arguments:1:",
		"12..3..2.14.4..":  "arguments:1:",
		"puzzle.txt":       "puzzle.txt: cannot open",
		"no/such/puzzle":   "no/such/puzzle: cannot open",
		"202601011200.txt": "202601011200.txt: cannot open",
	} {
		if r := solveGrids(t, "sudoku", arg); len(r) != 1 || r[0].Status != "invalid" || !strings.HasPrefix(r[0].Error, want) {
			t.Errorf("%q: %+v", arg, r)
		}
	}
}

func TestWhichCommandsTakePastedText(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		args   []string
		status int
		want   string
	}{
		{[]string{"sudoku", classic, "--hint", "--from", "531" + classic[3:]}, 1, "r1c3 = 1 is wrong"},
		{[]string{"sudoku", classic, "--hint", "--from", "--" + classic[2:]}, 0, "Hint: "},
		{[]string{"sudoku", classic, "--hint", "--from", "mine.txt"}, 2, "mine.txt: cannot open"},
		{[]string{"sudoku", "--no-such-flag-as-this-one"}, 2, "unknown flag"},
		{[]string{"convert", "4:a_b_5a_a_bc_,d4a10a9s1s2a7", "--to", "grid"}, 0, "aabc\nbbbc\n"},
		{[]string{"merge", `{"puzzle":"queens"}`}, 2, "cannot open"},
		{[]string{"fzn", "var 1..2: x;\nsolve satisfy;"}, 2, "no such file"},
	} {
		output, err := exec.Command("cpsolve", c.args...).CombinedOutput()
		if exitStatus(err) != c.status || !strings.Contains(string(output), c.want) {
			t.Errorf("%q: %v: %s", c.args, err, output)
		}
	}
}

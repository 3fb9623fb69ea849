package main

import (
	"fmt"
	"os"
	"strings"
)

// growth runs each kind of work at two sizes, the second ten times the first.
func (b *bench) growth() {
	batch := func(puzzle, path, separator string, copies int) command {
		text := string(must(os.ReadFile(path)))
		return b.cpsolve(puzzle, "--unique", b.file(fmt.Sprint(puzzle, copies), strings.Repeat(text+separator, copies-1)+text))
	}
	boards := func(limit string) command { return b.cpsolve("queens", "14", "--limit", limit) }
	for _, pair := range []struct {
		work, tenfold string
		small, large  command
	}{
		{"5,000 KenKen", "50,000", batch("kenken", keenFile, "---\n", 10), batch("kenken", keenFile, "---\n", 100)},
		{"5,000 Sudoku", "50,000", batch("sudoku", soloFile, "", 10), batch("sudoku", soloFile, "", 100)},
		{"20,000 boards of 14 queens", "200,000", boards("20000"), boards("200000")},
		{"`queens 200`", "`queens 2000`", b.cpsolve("queens", "200"), b.cpsolve("queens", "2000")},
		{"5 MB of FlatZinc", "50 MB", b.chainModel(5 << 20), b.chainModel(50 << 20)},
	} {
		r := race(pair.small, pair.large)
		row(pair.work, b.figure(pair.small, r[0]), pair.tenfold, b.figure(pair.large, r[1]), ratio(r[1].cpu, r[0].cpu))
	}
}

// chainModel solves an easy FlatZinc model of about the given number of bytes.
func (b *bench) chainModel(size int) command {
	var variables, constraints strings.Builder
	variables.WriteString("var 0..9: x0000000 :: output_var;\n")
	for i := 1; variables.Len()+constraints.Len() < size; i++ {
		fmt.Fprintf(&variables, "var 0..9: x%07d;\n", i)
		fmt.Fprintf(&constraints, "constraint int_lin_le([2,3],[x%07d,x%07d],20);\n", i-1, i)
	}
	path := b.file(fmt.Sprint(size, ".fzn"), variables.String()+constraints.String()+"solve satisfy;\n")
	return command{args: []string{b.program(), "fzn", path}}
}

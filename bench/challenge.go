package main

import (
	"os"
	"path/filepath"
	"strings"
)

// challenge races on instances of the MiniZinc Challenge.
func (b *bench) challenge() {
	need("-challenge and -instances", b.archive, b.instances)
	var instances [][]string
	for line := range strings.Lines(string(must(os.ReadFile(b.instances)))) {
		files := strings.Fields(line)
		for i, file := range files {
			files[i] = filepath.Join(b.archive, file)
		}
		if len(files) > 0 {
			instances = append(instances, files)
		}
	}
	b.contest("MiniZinc Challenge, one thread", b.contestants("Chuffed", "CP-SAT"), instances, 1)
	b.contest("MiniZinc Challenge, two threads", b.contestants("CP-SAT"), instances, 2)
}

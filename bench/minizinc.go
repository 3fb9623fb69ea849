package main

import (
	"os"
	"path/filepath"
)

func miniZincModels() []string { return must(filepath.Glob("bench/minizinc/*.mzn")) }

// fzn is our FlatZinc solver with free search.
func (b *bench) fzn(path string) command {
	return command{args: []string{b.program(), "fzn", "-f", "-t", "20000", path}}
}

// flatten compiles a model with a solver's library, and returns the FlatZinc's path.
func (b *bench) flatten(model, solver string) string {
	path := filepath.Join(b.folder, filepath.Base(model)+"."+solver+".fzn")
	if _, err := os.Stat(path); err != nil {
		command{args: []string{"env", "MZN_SOLVER_PATH=" + filepath.Dir(b.installed()), "minizinc", "--solver", solver, "-c", "--output-objective", "-O-", "-o", path, model}}.run()
	}
	return path
}

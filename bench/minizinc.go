package main

import (
	"os"
	"path/filepath"
	"strings"
)

// minizinc compares the two FlatZinc programs on the models in bench/minizinc,
// each flattened with the solver's own library. Flattening is not timed.
func (b *bench) minizinc() {
	for _, model := range miniZincModels() {
		peer := command{args: []string{"fzn-gecode", "-f", "-t", "20000", b.flatten(model, "gecode")}}
		ours, theirs := b.compare("`fzn -f` "+filepath.Base(model), b.fzn(b.flatten(model, "cpsolve")), peer)
		agree(model, verdictOf(ours), verdictOf(theirs))
	}
}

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

// verdictOf keeps the status lines of a solver's output, and the objective.
func verdictOf(output string) (verdict string) {
	for line := range strings.Lines(output) {
		if strings.HasPrefix(line, "=====") || strings.HasPrefix(line, "-----") || strings.HasPrefix(line, "_objective") {
			verdict += line
		}
	}
	return verdict
}

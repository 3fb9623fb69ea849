package main

import (
	"os"
	"path/filepath"
	"strings"
)

// minizinc compares the two FlatZinc programs on the models in bench/minizinc,
// each flattened with the solver's own library. Flattening is not timed.
func (b *bench) minizinc() {
	solvers := filepath.Join(b.folder, "solvers")
	binary := b.cpsolve().args[0]
	command{args: []string{binary, "fzn", "--install", solvers}}.run()
	if err := os.Setenv("MZN_SOLVER_PATH", solvers); err != nil {
		failf("%v", err)
	}
	for _, model := range must(filepath.Glob("bench/minizinc/*.mzn")) {
		flatten := func(solver string) string {
			path := filepath.Join(b.folder, solver+".fzn")
			command{args: []string{"minizinc", "--solver", solver, "-c", "--output-objective", "-O-", "-o", path, model}}.run()
			return path
		}
		ours := command{args: []string{binary, "fzn", "-f", "-t", "20000", flatten("cpsolve")}}
		peer := command{args: []string{"fzn-gecode", "-f", "-t", "20000", flatten("gecode")}}
		a, c := b.compare("`fzn -f` "+filepath.Base(model), ours, peer, 0)
		agree(model, verdictOf(a), verdictOf(c))
	}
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

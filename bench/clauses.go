package main

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"time"
)

// randomSAT compares with CaDiCaL on random 3-SAT at the threshold.
func (b *bench) randomSAT() {
	const formulas = 21
	var ours, theirs time.Duration
	for i := range formulas {
		flatZinc, dimacs := randomFormula(rand.New(rand.NewPCG(uint64(i), 4)), 230+i)
		peer := command{args: []string{"cadical", "-q", "-n", b.file("random.cnf", dimacs)}, allowed: []int{10, 20}}
		us, them := b.fzn(b.file("random.fzn", flatZinc)).with("-t", "600000").run(), peer.run()
		agree("whether a formula has no solution", fmt.Sprint(strings.Contains(us.output, "UNSAT")), fmt.Sprint(strings.Contains(them.output, "UNSAT")))
		ours, theirs = ours+us.cpu, theirs+them.cpu
	}
	row(fmt.Sprintf("%d random 3-SAT formulas of 230 to 250 variables", formulas), seconds(ours), "CaDiCaL", seconds(theirs), ratio(theirs, ours))
}

func randomFormula(random *rand.Rand, variables int) (flatZinc, dimacs string) {
	var model, formula strings.Builder
	clauses := variables * 426 / 100
	fmt.Fprintln(&formula, "p cnf", variables, clauses)
	for v := 1; v <= variables; v++ {
		fmt.Fprintf(&model, "var bool: x%d :: output_var;\n", v)
	}
	for range clauses {
		var names [2][]string
		for _, v := range random.Perm(variables)[:3] {
			negative := random.IntN(2)
			names[negative] = append(names[negative], fmt.Sprint("x", v+1))
			fmt.Fprint(&formula, (1-2*negative)*(v+1), " ")
		}
		fmt.Fprintln(&formula, 0)
		fmt.Fprintf(&model, "constraint bool_clause([%s],[%s]);\n", strings.Join(names[0], ","), strings.Join(names[1], ","))
	}
	return model.String() + "solve satisfy;\n", formula.String()
}

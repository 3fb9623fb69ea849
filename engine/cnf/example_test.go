package cnf_test

import (
	"context"
	"fmt"
	"os"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/engine/cnf"
	"github.com/cpsolve/cpsolve/engine/sat"
)

func ExampleCompile() {
	m := engine.NewModel()
	m.Add(m.IntVar(1, 3).Ne(2))
	formula, err := cnf.Compile(context.Background(), m)
	if err == nil {
		err = formula.WriteDIMACS(os.Stdout)
	}
	if err != nil {
		fmt.Println(err)
	}
	// Output:
	// c Each line "c N NAME = VALUE" gives the meaning of Boolean N. The other Booleans are helpers.
	// c 1 x0 = 1
	// c 2 x0 = 2
	// c 3 x0 = 3
	// p cnf 3 5
	// 1 2 3 0
	// -1 -2 0
	// -1 -3 0
	// -2 -3 0
	// -2 0
}

// oneSix requires that at most one die shows a six.
type oneSix []engine.Var

func (c oneSix) Scope() []engine.Var { return c }

func (c oneSix) Holds(values []int) bool {
	sixes := 0
	for _, value := range values {
		if value == 6 {
			sixes++
		}
	}
	return sixes <= 1
}

func (c oneSix) Encode(b *cnf.Builder) {
	var sixes []cnf.Lit
	for _, die := range c {
		sixes = append(sixes, b.Eq(die, 6))
	}
	b.AtMostOne(sixes...)
}

// Thirty dice have far too many combinations to list, but this rule is a few clauses.
func ExampleEncoder() {
	m := engine.NewModel()
	m.Add(oneSix(m.IntVars(30, 5, 6)))
	fmt.Println(engine.Count(context.Background(), m, engine.WithBackend(sat.Backend(sat.Embedded()))))
	// Output: 31 <nil>
}

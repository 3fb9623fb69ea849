package cnf

import (
	"bufio"
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/engine/internal/dimacs"
)

// A Formula is a compiled model. It never changes, so goroutines may share it.
type Formula struct {
	model    *engine.Model
	domains  []domain
	booleans int
	literals []Lit
	lazy     []lazyConstraint
}

// Booleans returns the number of Booleans. The first stand for the values of
// the model's variables, in order, and the rest are helpers.
func (f *Formula) Booleans() int { return f.booleans }

// Clauses returns the clauses in one list, each ended by 0. None is empty or
// names a Boolean twice. Do not change the slice.
func (f *Formula) Clauses() []Lit { return slices.Clip(f.literals) }

// Decode returns the value of each of the model's variables, by index.
// assignment[i] is Boolean i+1. It is an error if that breaks a clause.
func (f *Formula) Decode(assignment []bool) ([]int, error) {
	if len(assignment) != f.booleans {
		return nil, fmt.Errorf("it has %d Booleans, not %d", len(assignment), f.booleans)
	}
	number, satisfied := 1, false
	for _, l := range f.literals {
		switch {
		case l != 0:
			satisfied = satisfied || assignment[l.boolean()-1] == (l > 0)
		case !satisfied:
			return nil, fmt.Errorf("it breaks clause %d", number)
		default:
			number, satisfied = number+1, false
		}
	}
	values := make([]int, len(f.domains))
	for i, d := range f.domains {
		values[i] = d.values[slices.Index(assignment[d.first-1:], true)]
	}
	return values, nil
}

// Exclude returns the clause, ended by 0, that rules out every solution that
// agrees with values on the model's projection. The values are from
// [Formula.Decode]. It returns nil if that rules out all solutions.
func (f *Formula) Exclude(values []int) []Lit {
	var clause []Lit
	for _, x := range f.model.Projection() {
		if d := &f.domains[x.Index()]; len(d.values) > 1 {
			place, _ := slices.BinarySearch(d.values, values[x.Index()])
			clause = append(clause, -d.lit(place))
		}
	}
	if clause == nil {
		return nil
	}
	slices.Sort(clause)
	return append(slices.Compact(clause), 0)
}

// WriteDIMACS writes the formula as DIMACS CNF. Before the header, a comment
// such as "c 7 x0 = 6" gives the meaning of each Boolean that stands for a value.
// It refuses a formula that is not whole.
func (f *Formula) WriteDIMACS(w io.Writer) error {
	if len(f.lazy) > 0 {
		return fmt.Errorf("the formula leaves out %s", f.lazy[0].name)
	}
	return f.write(w, nil, nil)
}

func (f *Formula) write(w io.Writer, lemmas []lemma, exclusions [][]Lit) error {
	out := bufio.NewWriter(w)
	fmt.Fprintln(out, `c Each line "c N NAME = VALUE" gives the meaning of Boolean N. The other Booleans are helpers.`)
	for _, d := range f.domains {
		name := strings.Map(printable, f.model.VarName(d.x))
		for place, value := range d.values {
			if _, err := fmt.Fprintf(out, "c %d %s = %d\n", d.lit(place), name, value); err != nil {
				return err
			}
		}
	}
	for _, c := range f.lazy {
		fmt.Fprintf(out, "c Not encoded in full: %s\n", strings.Map(printable, c.name))
	}
	literals, number := f.Clauses(), 0
	for _, l := range literals {
		if l == 0 {
			number++
		}
	}
	for _, lemma := range lemmas {
		literals, number = append(literals, lemma.clause...), number+1
		fmt.Fprintf(out, "c Clause %d was added lazily for %s\n", number, strings.Map(printable, lemma.constraint))
	}
	for _, clause := range exclusions {
		literals, number = append(literals, clause...), number+1
		fmt.Fprintf(out, "c Clause %d rules out a solution\n", number)
	}
	if err := dimacs.Write(out, f.booleans, literals); err != nil {
		return err
	}
	return out.Flush()
}

// printable keeps a name from ending its comment.
func printable(r rune) rune {
	if unicode.IsPrint(r) {
		return r
	}
	return '_'
}

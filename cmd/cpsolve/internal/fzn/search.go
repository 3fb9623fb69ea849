package fzn

import (
	"slices"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/formats/flatzinc"
)

func (l *loader) solveItem(item *flatzinc.Item) {
	if l.goal = item.Kind; l.goal != flatzinc.Satisfy {
		l.objective = l.scalar(item.Value)
	}
	l.search(item.Annotations)
}

// A warmStart is a value that the model suggests for a variable.
type warmStart struct {
	ref
	value int
}

// search notes the phases, warm starts and restarts that annotations ask for, and ignores those that it does not know.
func (l *loader) search(annotations []flatzinc.Expr) {
	for _, a := range annotations {
		switch args := a.Items; {
		case (a.Text == "seq_search" || a.Text == "warm_start_array") && len(args) == 1:
			l.search(args[0].Items)
		case (a.Text == "int_search" || a.Text == "bool_search") && len(args) >= 3:
			l.phases = append(l.phases, phase{l.refs(args[0]), varOrder(args[1].Text), valueOrder(args[2].Text)})
		case a.Text == "warm_start" && len(args) == 2:
			l.warmStart(args[0], args[1])
		default:
			if lengths := l.runLengths(a); lengths != nil {
				l.runLength = lengths
			}
		}
	}
}

// warmStart passes over floats and sets, since advice is no reason to refuse a model.
func (l *loader) warmStart(vars, values flatzinc.Expr) {
	if !l.isIntegerArray(vars) || !l.isIntegerArray(values) {
		return
	}
	refs, ints := l.refs(vars), l.array(values)
	for i, r := range refs {
		switch {
		case i < len(ints.ints):
			l.starts = append(l.starts, warmStart{r, ints.ints[i]})
		case i < len(ints.refs):
			if value, ok := l.fixed(ints.refs[i]); ok {
				l.starts = append(l.starts, warmStart{r, value})
			}
		}
	}
}

func (l *loader) isIntegerArray(e flatzinc.Expr) bool {
	if e.Kind != flatzinc.Array {
		return e.Kind == flatzinc.IntArray || e.Kind == flatzinc.Name && l.arrays[e.Text] != nil
	}
	return !slices.ContainsFunc(e.Items, func(item flatzinc.Expr) bool {
		_, scalar := l.scalars[item.Text]
		return !scalar && item.Kind != flatzinc.Int && item.Kind != flatzinc.Bool && (item.Kind != flatzinc.Element || l.arrays[item.Text] == nil)
	})
}

func varOrder(name string) engine.VarOrder {
	switch name {
	case "input_order":
		return engine.InputOrder
	case "first_fail", "most_constrained":
		return engine.SmallestDomain
	case "anti_first_fail":
		return engine.LargestDomain
	case "smallest":
		return engine.SmallestMin
	case "largest":
		return engine.LargestMax
	case "occurrence":
		return engine.MostConstrained
	case "max_regret":
		return engine.LargestRegret
	}
	return engine.FailureWeighted
}

func valueOrder(name string) engine.ValueOrder {
	switch name {
	case "indomain_max", "outdomain_min":
		return engine.Descending
	case "indomain_median":
		return engine.Median
	case "indomain_middle":
		return engine.Middle
	case "indomain_random", "outdomain_random":
		return engine.Random
	case "indomain_split", "indomain_interval":
		return engine.LowerHalf
	case "indomain_reverse_split":
		return engine.UpperHalf
	}
	return engine.Ascending
}

package fzn

import (
	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/formats/flatzinc"
)

func (l *loader) solveItem(item *flatzinc.Item) {
	if l.goal = item.Kind; l.goal != flatzinc.Satisfy {
		l.objective = l.scalar(item.Value)
	}
	l.search(item.Annotations)
}

// search adds the phases that annotations ask for, and ignores those that it does not know.
func (l *loader) search(annotations []flatzinc.Expr) {
	for _, a := range annotations {
		switch args := a.Items; {
		case a.Text == "seq_search" && len(args) == 1:
			l.search(args[0].Items)
		case (a.Text == "int_search" || a.Text == "bool_search") && len(args) >= 3:
			l.phases = append(l.phases, phase{l.refs(args[0]), varOrder(args[1].Text), valueOrder(args[2].Text)})
		}
	}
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

package main

import (
	"fmt"
	"strconv"
	"strings"
	"time"
)

// planning runs the examples' Go models beside the same in Python. Our time includes building the model, and the peer's does not.
func (b *bench) planning() {
	b.plan("Roster 12×14", "roster", "roster", "12", "14")
	b.plan("Roster 30×28", "roster", "roster", "30", "28")
	b.plan("Short-staffed roster 12×14", "roster", "short-staffed", "12", "14", "0")
	b.plan("Shop 15×8", "jobshop", "shop", "15", "8")
}

// A plan is how a solver did on a model that minimises.
type plan struct {
	entry
	bound int
}

func (p plan) String() string {
	switch {
	case p.solved && !p.finished:
		return fmt.Sprintf("%d, bound %d", p.cost, p.bound)
	case p.finished && !p.solved:
		return "no solution, in " + seconds(p.time)
	}
	return p.entry.String()
}

func (b *bench) plan(work, example, kind string, sizes ...string) {
	r := command{args: []string{b.built(example, "go", "build", "./examples/"+example)}}.with(sizes...).run()
	var ours, theirs plan
	var status string
	_, err := fmt.Sscanf(r.output, "%s %d bound %d proved %t", &status, &ours.cost, &ours.bound, &ours.finished)
	ours.solved, ours.finished, ours.time = err == nil, ours.finished || strings.HasPrefix(r.output, "no solution"), r.cpu

	r = command{args: []string{b.python, "bench/peers/cpsat_planning.py", kind, sizes[0], sizes[1], strconv.Itoa(int(contestLimit.Seconds()))}}.run()
	var cpu string
	must(fmt.Sscan(r.output, &status, &theirs.cost, &theirs.bound, &cpu))
	theirs.solved, theirs.finished = status == "OPTIMAL" || status == "FEASIBLE", status == "OPTIMAL" || status == "INFEASIBLE"
	theirs.time = must(time.ParseDuration(cpu + "s"))

	if ours.refutes(theirs.entry) || theirs.refutes(ours.entry) || ours.solved && theirs.solved && max(ours.bound, theirs.bound) > min(ours.cost, theirs.cost) {
		failf("%s: we have %v, and CP-SAT has %v", work, ours, theirs)
	}
	fmt.Printf("| %s | %v | CP-SAT | %v | |\n", work, ours, theirs)
}

package main

import (
	"cmp"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"time"
)

const (
	contestLimit = 10 * time.Second
	// Differences below this much time are start-up noise.
	contestFloor = 50 * time.Millisecond
)

// A contestant is a FlatZinc solver, known by its MiniZinc configuration.
type contestant struct {
	name, configuration string
	command
}

// contestants returns cpsolve, and then the named peers.
func (b *bench) contestants(peers ...string) []contestant {
	all := []contestant{{"cpsolve", b.installed(), command{args: []string{b.program(), "fzn"}}}}
	for _, name := range peers {
		peer := contestant{name: name, configuration: map[string]string{"Chuffed": b.chuffed, "CP-SAT": b.cpsatSolver}[name]}
		need("-chuffed and -cpsat", peer.configuration)
		var configuration struct{ Executable string }
		if err := json.Unmarshal(must(os.ReadFile(peer.configuration)), &configuration); err != nil {
			failf("%s: %v", peer.configuration, err)
		}
		peer.args = []string{configuration.Executable}
		all = append(all, peer)
	}
	return all
}

// installed returns the path of our MiniZinc configuration.
func (b *bench) installed() string {
	solvers := filepath.Join(b.folder, "solvers")
	command{args: []string{b.program(), "fzn", "--install", solvers}}.run()
	return filepath.Join(solvers, "cpsolve.msc")
}

// An entry is how a solver did on one instance.
type entry struct {
	finished, solved bool
	failed           bool // it could not compile or read the model
	cost             int  // the objective, negated if it is maximised
	time             time.Duration
}

func (e entry) String() string {
	switch {
	case e.failed:
		return "failed"
	case e.finished:
		return fmt.Sprintf("%d in %s", e.cost, seconds(e.time))
	case e.solved:
		return fmt.Sprintf("(%d)", e.cost)
	}
	return "-"
}

var (
	goalPattern      = regexp.MustCompile(`\b(minimize|maximize)\s+\S+;\s*$`)
	objectivePattern = regexp.MustCompile(`(?m)^_objective = (-?\d+);`)
)

// enter compiles a model and its data with the solver's library, and solves it with free search.
func (b *bench) enter(c contestant, files []string, threads int) (e entry) {
	defer func() {
		switch value := recover().(type) {
		case nil:
		case failure:
			fmt.Fprintf(os.Stderr, "bench: %s: %.300s\n", c.name, value)
			e = entry{failed: true}
		default:
			panic(value)
		}
	}()
	flat, output := filepath.Join(b.folder, "contest.fzn"), filepath.Join(b.folder, "contest.ozn")
	command{args: []string{b.compiler, "-c", "--solver", c.configuration, "--allow-multiple-assignments", "--output-mode", "dzn", "--output-objective", "--ozn", output, "--fzn", flat}}.with(files...).run()
	text := must(os.ReadFile(flat))
	goal := goalPattern.FindSubmatch(text[max(len(text)-200, 0):])
	solve := c.with("-f", "-t", strconv.FormatInt(contestLimit.Milliseconds(), 10))
	if solve.limit = contestLimit + 3*time.Second; goal != nil {
		solve = solve.with("-a")
	}
	if threads > 1 {
		solve = solve.with("-p", strconv.Itoa(threads))
	}
	r := solve.with(flat).run()
	end := strings.LastIndex(r.output, "----------\n")
	e = entry{solved: end >= 0, time: r.wall}
	e.finished = strings.Contains(r.output, "==========") || strings.Contains(r.output, "=====UNSATISFIABLE") || e.solved && goal == nil
	if e.failed = !e.solved && strings.Contains(r.output, "=====ERROR"); e.solved && goal != nil {
		// The objective may go by any name in FlatZinc, or be a constant, so MiniZinc reads it out.
		last := r.output[strings.LastIndex(r.output[:end], "----------\n")+1 : end]
		shown := command{args: []string{b.compiler, "--ozn-file", output}}.reading(b.file("solution", strings.TrimLeft(last, "-")+"----------\n")).run()
		value := objectivePattern.FindStringSubmatch(shown.output)
		if value == nil {
			failf("%v: %s does not print the objective", files, c.name)
		}
		if e.cost = must(strconv.Atoi(value[1])); string(goal[1]) == "maximize" {
			e.cost = -e.cost
		}
	}
	return e
}

// refutes reports whether e's solution is one that the other proved impossible.
func (e entry) refutes(other entry) bool {
	return e.solved && other.finished && (!other.solved || e.cost < other.cost)
}

// share is e's part of the point for an instance, by the rules of the MiniZinc Challenge. With no answer from either there is none.
func (e entry) share(other entry) (point float64, awarded bool) {
	if e.finished && other.finished {
		ours, theirs := max(e.time, contestFloor), max(other.time, contestFloor)
		return ratio(theirs, ours+theirs), true
	}
	rank := func(e entry) int { return 2*oneIf(e.finished) + oneIf(e.solved) }
	return float64(1+cmp.Or(cmp.Compare(rank(e), rank(other)), cmp.Compare(other.cost, e.cost))) / 2, rank(e)+rank(other) > 0
}

// contest runs every solver on every instance, and prints our score against each peer. Standard error gets each result.
func (b *bench) contest(work string, solvers []contestant, instances [][]string, threads int) {
	entries := make([][]entry, len(solvers))
	for _, files := range instances {
		line := filepath.Base(files[len(files)-1])
		for i, c := range solvers {
			e := b.enter(c, files, threads)
			entries[i], line = append(entries[i], e), line+"\t"+e.String()
			if ours := entries[0][len(entries[0])-1]; e.refutes(ours) || ours.refutes(e) {
				failf("%v: we have %v, and %s has %v", files, ours, c.name, e)
			}
		}
		fmt.Fprintln(os.Stderr, line)
	}
	for i, peer := range solvers[1:] {
		var points, awarded float64
		var ours, theirs, onlyTheirs, entered int
		for k, e := range entries[0] {
			other := entries[1+i][k]
			if other.failed { // a peer does not lose by that, though we do
				continue
			}
			entered++
			if point, ok := e.share(other); ok {
				points, awarded = points+point, awarded+1
			}
			ours, theirs, onlyTheirs = ours+oneIf(e.finished), theirs+oneIf(other.finished), onlyTheirs+oneIf(other.finished && !e.finished)
		}
		fmt.Printf("| %s | %d of %d finished | %s | %d, of which %d are not among ours | %.0f%% of the points |\n",
			work, ours, entered, peer.name, theirs, onlyTheirs, 100*points/max(awarded, 1))
	}
}

func oneIf(condition bool) int {
	if condition {
		return 1
	}
	return 0
}

package main

import (
	"fmt"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"
)

// A timedRun is the output of a peer that times each puzzle itself.
type timedRun struct {
	times   []time.Duration
	answers string // lines of a count and a solution
}

// runTimed reads lines of a count, seconds and a solution.
func runTimed(peer command) (run timedRun) {
	for line := range strings.Lines(peer.run().output) {
		fields := strings.Fields(line)
		if len(fields) < 2 {
			failf("unreadable line %q from %s", line, peer.args[0])
		}
		run.times = append(run.times, duration(must(strconv.ParseFloat(fields[1], 64))))
		run.answers += strings.Join(slices.Delete(fields, 1, 2), " ") + "\n"
	}
	return run
}

// besideTimed prints the total, our slowest puzzle, and the one with our worst ratio.
func (b *bench) besideTimed(work string, ours command, name string, peer timedRun) {
	ours = ours.with("--format", "json", "--stats")
	r := race(ours)[0]
	answers := parseAnswers(r.output)
	agreeOnGrids(answers, peer.answers)
	var total time.Duration
	slowest, worst := 0, 0
	for i, a := range answers {
		total += peer.times[i]
		if a.took() > answers[slowest].took() {
			slowest = i
		}
		if ratio(peer.times[i], a.took()) < ratio(peer.times[worst], answers[worst].took()) {
			worst = i
		}
	}
	row(work, b.figure(ours, r), name, seconds(total), ratio(total, r.cpu))
	one := func(which string, i int) {
		us, them := answers[i].took(), peer.times[i]
		row(fmt.Sprintf("Of those, %s: puzzle %d", which, i+1), seconds(us), name, seconds(them), ratio(them, us))
	}
	one("our slowest", slowest)
	one("our worst ratio", worst)
}

// cpsatSeconds is CP-SAT's limit for one puzzle. It must finish, so that the answers can be compared.
const cpsatSeconds = "3600"

func (b *bench) besideCPSAT(path string, flags ...string) {
	if _, known := b.cpsat[path]; !known {
		b.cpsat[path] = runTimed(command{args: []string{b.python, "bench/peers/cpsat_kenken.py", cpsatSeconds}, input: path})
	}
	work := fmt.Sprintf("`%s` %s", strings.Join(append([]string{"kenken --unique"}, flags...), " "), filepath.Base(path))
	b.besideTimed(work, b.cpsolve("kenken", "--unique", path).with(flags...), "CP-SAT, solver time", b.cpsat[path])
}

func (b *bench) largeKenKen() { b.besideCPSAT(largeFile) }

func (b *bench) unseenKenKen() { b.besideCPSAT(unseenFile) }

func (b *bench) hardKillers() {
	need("-killers, -iss and -iss-runner", b.killers, b.iss, b.issRunner)
	sets := must(filepath.Glob(filepath.Join(b.killers, "*.lines")))
	if len(sets) == 0 {
		failf("%s has no file that ends in .lines", b.killers)
	}
	for _, lines := range sets {
		path := strings.TrimSuffix(lines, ".lines") + ".txt"
		peer := runTimed(command{args: []string{"node", b.issRunner, b.iss}, input: lines})
		b.besideTimed(uniqueWork("killer", path), b.cpsolve("killer", "--unique", path), "Interactive Sudoku Solver, solving time", peer)
	}
}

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
	answers []string // a count, or ? if it did not finish, and a solution
}

// runTimed reads lines of a count, seconds and a solution.
func runTimed(peer command) (run timedRun) {
	for line := range strings.Lines(peer.run().output) {
		fields := strings.Fields(line)
		if len(fields) < 2 {
			failf("unreadable line %q from %s", line, peer.args[0])
		}
		run.times = append(run.times, duration(must(strconv.ParseFloat(fields[1], 64))))
		run.answers = append(run.answers, strings.Join(slices.Delete(fields, 1, 2), " "))
	}
	return run
}

// besideTimed prints the total, our slowest puzzle, and the one with our worst ratio.
func (b *bench) besideTimed(work string, ours command, name string, peer timedRun) {
	ours = ours.with("--format", "json", "--stats")
	r := race(ours)[0]
	answers := parseAnswers(r.output)
	agree("the number of puzzles", fmt.Sprint(len(answers)), fmt.Sprint(len(peer.answers)))
	var total time.Duration
	var slowest, worst, ourMisses, theirMisses int
	for i, a := range answers {
		total += peer.times[i]
		weMissed, theyMissed := a.Status == "stopped", strings.HasPrefix(peer.answers[i], "?")
		if !weMissed && !theyMissed {
			agreeOnGrid(i, a, peer.answers[i])
		}
		if weMissed {
			ourMisses++
		}
		if theyMissed {
			theirMisses++
		}
		if a.took() > answers[slowest].took() {
			slowest = i
		}
		if (!weMissed || !theyMissed) && ratio(peer.times[i], a.took()) < ratio(peer.times[worst], answers[worst].took()) {
			worst = i
		}
	}
	row(work, withMisses(r.cpu, ourMisses), name, withMisses(total, theirMisses), ratio(total, r.cpu))
	one := func(which string, i int) {
		us, them := answers[i].took(), peer.times[i]
		row(fmt.Sprintf("Of those, %s: puzzle %d", which, i+1), seconds(us), name, seconds(them), ratio(them, us))
	}
	one("our slowest", slowest)
	one("our worst ratio", worst)
}

func withMisses(d time.Duration, misses int) string {
	if misses == 0 {
		return seconds(d)
	}
	return fmt.Sprintf("%s, %d unfinished", seconds(d), misses)
}

// puzzleLimit is each solver's time for one large KenKen.
const puzzleLimit = 10 * time.Second

func (b *bench) besideCPSAT(path string, flags ...string) {
	if _, known := b.cpsat[path]; !known {
		b.cpsat[path] = runTimed(command{args: []string{b.python, "bench/peers/cpsat_kenken.py", fmt.Sprint(puzzleLimit.Seconds())}, input: path})
	}
	work := fmt.Sprintf("`%s` %s", strings.Join(append([]string{"kenken --unique"}, flags...), " "), filepath.Base(path))
	b.besideTimed(work, b.cpsolve("kenken", "--unique", "--timeout", puzzleLimit.String(), path).with(flags...), "CP-SAT, solver time", b.cpsat[path])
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

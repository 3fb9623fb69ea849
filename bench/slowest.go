package main

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

// slowestBeside compares on our slowest puzzle of an everyday set. It takes less
// time than a process takes to start, so each program solves many copies.
func (b *bench) slowestBeside(puzzle, path string, peer command) {
	const copies = 200
	ours, separator := b.cpsolve(puzzle, "--unique"), "\n"
	if puzzle == "kenken" {
		separator = "\n---\n"
	}
	texts := strings.Split(strings.TrimSpace(string(must(os.ReadFile(path)))), separator)
	// A process's first puzzle pays for tables that are made once, so a spare copy goes ahead.
	warmed := b.file("warmed", texts[0]+separator+strings.Join(texts, separator)+"\n")
	times := leastTimes(ours.with(warmed, "--stats"), 1+len(texts))[1:]
	slowest := slices.Index(times, slices.Max(times))
	repeated := b.file("slowest", strings.Join(slices.Repeat(texts[slowest:slowest+1], copies), separator)+"\n")
	r := race(ours.with(repeated), peer.reading(repeated))
	work := fmt.Sprintf("Of those, our slowest: puzzle %d", slowest+1)
	row(work, seconds(r[0].cpu/copies), filepath.Base(peer.args[0]), seconds(r[1].cpu/copies), ratio(r[1].cpu, r[0].cpu))
}

// leastTimes gives each puzzle its best of several runs, so that a pause does not pass for a hard puzzle.
func leastTimes(c command, puzzles int) []time.Duration {
	times := slices.Repeat([]time.Duration{time.Hour}, puzzles)
	for range 5 {
		answers := answersOf(c)
		agree("the number of puzzles", fmt.Sprint(len(answers)), fmt.Sprint(puzzles))
		for i, a := range answers {
			times[i] = min(times[i], a.took())
		}
	}
	return times
}

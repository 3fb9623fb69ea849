package main

import (
	"fmt"
	"strconv"
	"strings"
	"time"
)

func allHands() (hands []string) {
	for a := 1; a <= 13; a++ {
		for b := a; b <= 13; b++ {
			for c := b; c <= 13; c++ {
				for d := c; d <= 13; d++ {
					hands = append(hands, fmt.Sprint(a, b, c, d))
				}
			}
		}
	}
	return hands
}

func (b *bench) game24() {
	b.handsBesidePairwise("`24`, the 1,820 hands from 1–13", 24, allHands())
	b.handsBesidePairwise("`24 '1,2,3,4,5,6 => 9973'`", 9973, []string{"1 2 3 4 5 6"})
	b.handsBesidePairwise("`24 '1,2,3,4,5,6,7 => 9973'`", 9973, []string{"1 2 3 4 5 6 7"})
}

func (b *bench) handsBesidePairwise(work string, target int, hands []string) {
	var ourInput, peerInput, verdicts strings.Builder
	for _, hand := range hands {
		fmt.Fprintln(&ourInput, hand, "=>", target)
		fmt.Fprintln(&peerInput, target, hand)
	}
	ours := b.cpsolve("24").reading(b.file("hands", ourInput.String()))
	_, theirs := b.compare(work, ours, b.peer("pairwise_24").reading(b.file("peer-hands", peerInput.String())))
	for _, a := range answersOf(ours) {
		fmt.Fprintln(&verdicts, a.Count)
	}
	agree(work, verdicts.String(), theirs)
}

// arrangements runs package arrange's Go benchmarks, which check their own answers.
func (b *bench) arrangements() {
	const rounds = 9
	benchmarks := command{args: []string{b.built("arrange", "go", "test", "-c", "./engine/arrange")}}
	times := map[string][]time.Duration{}
	for range rounds {
		for line := range strings.Lines(benchmarks.with("-test.run=^$", "-test.bench=.", "-test.cpu=1", "-test.benchtime=150ms").run().output) {
			if fields := strings.Fields(line); len(fields) > 3 && fields[3] == "ns/op" {
				times[fields[0]] = append(times[fields[0]], time.Duration(must(strconv.ParseFloat(fields[2], 64))))
			}
		}
	}
	timeOf := func(name string) time.Duration {
		if len(times[name]) != rounds {
			failf("%s gave %d times in %d rounds", name, len(times[name]), rounds)
		}
		return median(times[name])
	}
	for _, name := range []string{"Queens", "Permutations", "Change"} {
		ours, plain := timeOf("Benchmark"+name+"/arrange"), timeOf("Benchmark"+name+"/recursion")
		row("Arrangement: "+strings.ToLower(name), seconds(ours), "plain recursion in Go", seconds(plain), ratio(plain, ours))
	}
}

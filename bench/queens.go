package main

import (
	"encoding/json"
	"fmt"
	"slices"
	"time"
)

func (b *bench) queens() {
	count := b.cpsolve("queens", "13", "--count")
	ours, gecode := b.compare("`queens 13 --count`", count, b.peer("gecode_queens", "count", "13"))
	_, bitmask := b.compare("`queens 13 --count`", count, b.peer("bitmask_queens", "13"))
	agree("13 queens", ours, gecode)
	agree("13 queens", ours, bitmask)

	first, peer := b.cpsolve("queens", "1000"), b.peer("gecode_queens", "first", "1000")
	r := race(first, peer)
	row("`queens 1000`", b.figure(first, r[0]), "gecode_queens", b.figure(peer, r[1]), ratio(r[1].cpu, r[0].cpu))
	var board []int
	if err := json.Unmarshal(answersOf(first)[0].Solutions[0], &board); err != nil || len(board) != 1000 {
		failf("a board of %d rows (%v)", len(board), err)
	}
	for i, column := range board {
		for j, other := range board[:i] {
			if column == other || column-other == i-j || other-column == i-j {
				failf("the queens of rows %d and %d attack each other", j, i)
			}
		}
	}
}

func (b *bench) cores() {
	r := race(b.cpsolve("queens", "15", "--count", "--jobs", "2"), b.cpsolve("queens", "15", "--count"))
	agree("15 queens", r[0].output, "2279184")
	agree("15 queens", r[1].output, "2279184")
	row("`queens 15 --count --jobs 2`, wall time", seconds(r[0].wall), "`--jobs 1`", seconds(r[1].wall), ratio(r[1].wall, r[0].wall))
}

func (b *bench) shards() {
	const shards = 64
	var times []time.Duration
	var total time.Duration
	var parts string
	for i := 1; i <= shards; i++ {
		r := b.cpsolve("queens", "16", "--count", "--format", "json", "--shard", fmt.Sprintf("%d/%d", i, shards)).run()
		times, total, parts = append(times, r.cpu), total+r.cpu, parts+r.output
	}
	merged := answersOf(command{args: []string{b.program(), "merge", b.file("parts", parts)}})
	agree("16 queens", fmt.Sprint(merged[0].Count), "14772512")
	slowest, mean := slices.Max(times), total/shards
	row("`queens 16 --count`, the slowest of 64 shards", seconds(slowest), "their mean", seconds(mean), ratio(mean, slowest))
}

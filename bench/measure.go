package main

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"
)

// A command is a program to measure.
type command struct {
	args    []string
	input   string        // the file on standard input, if any
	allowed []int         // exit statuses besides 0
	limit   time.Duration // after which it is killed, and its time so far counts
}

func (c command) with(args ...string) command {
	c.args = slices.Concat(c.args, args)
	return c
}

func (c command) reading(path string) command {
	c.input = path
	return c
}

// A result is one run. Its CPU time is user plus system, of the process and its children.
type result struct {
	output    string
	cpu, wall time.Duration
	killed    bool
}

func (c command) run() result {
	ctx := context.Background()
	if c.limit > 0 {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, c.limit)
		defer cancel()
	}
	// A file takes the output, since a pipe would charge the program for waking its reader.
	output := must(os.CreateTemp("", "cpsolve-bench"))
	defer os.Remove(output.Name())
	defer output.Close()
	var complaints bytes.Buffer
	process := exec.CommandContext(ctx, c.args[0], c.args[1:]...)
	process.Stdout, process.Stderr = output, &complaints
	if c.input != "" {
		input := must(os.Open(c.input))
		defer input.Close()
		process.Stdin = input
	}
	start := time.Now()
	err := process.Run()
	wall, state := time.Since(start), process.ProcessState
	if state == nil || err != nil && ctx.Err() == nil && !slices.Contains(c.allowed, state.ExitCode()) {
		failf("%s: %v\n%s", strings.Join(c.args, " "), err, &complaints)
	}
	return result{string(must(os.ReadFile(output.Name()))), state.UserTime() + state.SystemTime(), wall, err != nil && ctx.Err() != nil}
}

// megabytes is the peak resident memory. GNU time measures it, because a child
// of this process would inherit this process's peak.
func (b *bench) megabytes(c command) float64 {
	report := filepath.Join(b.folder, "memory")
	c.args = append([]string{"time", "--quiet", "--format", "%M", "--output", report}, c.args...)
	c.run()
	return must(strconv.ParseFloat(strings.TrimSpace(string(must(os.ReadFile(report)))), 64)) / 1024
}

// Commands take turns for this long, or this often, so that all meet the same noise.
const (
	roundsTime = 4 * time.Second
	maxRounds  = 21
)

// race runs the commands in turn, and gives each its median times.
func race(commands ...command) []result {
	results := make([]result, len(commands))
	cpu, wall := make([][]time.Duration, len(commands)), make([][]time.Duration, len(commands))
	for start, round := time.Now(), 0; round < maxRounds && time.Since(start) < roundsTime; round++ {
		for i, c := range commands {
			results[i] = c.run()
			cpu[i], wall[i] = append(cpu[i], results[i].cpu), append(wall[i], results[i].wall)
		}
	}
	for i := range results {
		results[i].cpu, results[i].wall = median(cpu[i]), median(wall[i])
	}
	return results
}

func median(times []time.Duration) time.Duration {
	return slices.Sorted(slices.Values(times))[len(times)/2]
}

func seconds(d time.Duration) string {
	if d < time.Second {
		return fmt.Sprintf("%.3g ms", d.Seconds()*1000)
	}
	return fmt.Sprintf("%.3g s", d.Seconds())
}

// row prints a comparison. The ratio is how many times as fast we are.
func row(work, ours, peer, theirs string, ratio float64) {
	fmt.Printf("| %s | %s | %s | %s | %.3g× |\n", work, ours, peer, theirs, ratio)
}

// compare races our command with a peer, prints the row, and returns both outputs.
func (b *bench) compare(work string, ours, peer command) (ourOutput, peerOutput string) {
	r := race(ours, peer)
	row(work, b.figure(ours, r[0]), filepath.Base(peer.args[0]), seconds(r[1].cpu), ratio(r[1].cpu, r[0].cpu))
	return r[0].output, r[1].output
}

func (b *bench) figure(c command, r result) string {
	return fmt.Sprintf("%s, %.0f MB", seconds(r.cpu), b.megabytes(c))
}

func ratio(a, b time.Duration) float64 { return a.Seconds() / b.Seconds() }

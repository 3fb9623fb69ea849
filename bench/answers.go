package main

import (
	"encoding/json"
	"fmt"
	"strings"
	"time"
)

// An answer is one line of cpsolve's JSON.
type answer struct {
	Status     string
	Count      int64
	Solutions  []json.RawMessage
	Candidates json.RawMessage
	Stats      struct {
		Setup  float64 `json:"setup_seconds"`
		Search float64 `json:"search_seconds"`
	}
}

// took is the puzzle's own time, which needs --stats.
func (a answer) took() time.Duration { return duration(a.Stats.Setup + a.Stats.Search) }

func duration(seconds float64) time.Duration { return time.Duration(seconds * float64(time.Second)) }

func answersOf(c command) []answer { return parseAnswers(c.with("--format", "json").run().output) }

func parseAnswers(output string) (answers []answer) {
	for line := range strings.Lines(output) {
		var a answer
		if err := json.Unmarshal([]byte(line), &a); err != nil {
			failf("unreadable result %q: %v", line, err)
		}
		answers = append(answers, a)
	}
	return answers
}

// digits keeps a grid's numbers and drops its punctuation.
func digits(text string) string {
	return strings.Map(func(r rune) rune {
		if r < '0' || r > '9' {
			return -1
		}
		return r
	}, text)
}

// agreeOnGrids checks answers against a peer's lines of a count and a solution.
// The solutions must be the same only where there is just one.
func agreeOnGrids(ours []answer, peerOutput string) {
	lines := strings.Split(strings.TrimSpace(peerOutput), "\n")
	if len(lines) != len(ours) {
		failf("we have %d answers, and the peer has %d", len(ours), len(lines))
	}
	for i, a := range ours {
		agreeOnGrid(i, a, lines[i])
	}
}

func agreeOnGrid(index int, a answer, line string) {
	count, grid, _ := strings.Cut(line, " ")
	if a.Status == "stopped" || fmt.Sprint(a.Count) != count || a.Count == 1 && digits(string(a.Solutions[0])) != digits(grid) {
		failf("puzzle %d: we have %s %d %s, and the peer has %s", index+1, a.Status, a.Count, a.Solutions, line)
	}
}

func agree(what, ours, theirs string) {
	if strings.TrimSpace(ours) != strings.TrimSpace(theirs) {
		failf("%s: we have %q, and the peer has %q", what, ours, theirs)
	}
}

package main

import (
	"fmt"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func distance(from, to int) int {
	dx, dy := stops[from].x-stops[to].x, stops[from].y-stops[to].y
	return int(math.Sqrt(float64(dx*dx+dy*dy)) + 0.5)
}

// leastDriving finds the shortest round for each set of customers, and the best way to share them between two vans.
func leastDriving() int {
	type label struct{ at, leaves, driven int }
	sets := 1 << (len(stops) - 1)
	labels, shortest := make([][]label, sets), slices.Repeat([]int{math.MaxInt32}, sets)
	labels[0] = []label{{}}
	for set := range sets {
		for _, l := range labels[set] {
			if l.leaves+distance(l.at, 0) <= stops[0].closes {
				shortest[set] = min(shortest[set], l.driven+distance(l.at, 0))
			}
			for to := 1; to < len(stops); to++ {
				grown, arrives := set|1<<(to-1), max(l.leaves+distance(l.at, to), stops[to].opens)
				next := label{to, arrives + unloading, l.driven + distance(l.at, to)}
				beats := func(o label) bool { return o.at == to && o.leaves <= next.leaves && o.driven <= next.driven }
				if grown != set && arrives <= stops[to].closes && !slices.ContainsFunc(labels[grown], beats) {
					labels[grown] = append(labels[grown], next)
				}
			}
		}
	}
	least := math.MaxInt32
	for set, first := range shortest {
		if second := shortest[sets-1-set]; max(first, second) < least {
			least = min(least, first+second)
		}
	}
	return least
}

func printedLines(t *testing.T) []string {
	t.Helper()
	file, err := os.Create(filepath.Join(t.TempDir(), "plan"))
	if err != nil {
		t.Fatal(err)
	}
	defer func(stdout *os.File) { os.Stdout = stdout }(os.Stdout)
	os.Stdout = file
	main()
	if err := file.Close(); err != nil {
		t.Fatal(err)
	}
	text, err := os.ReadFile(file.Name())
	if err != nil {
		t.Fatal(err)
	}
	return strings.Split(strings.TrimSpace(string(text)), "\n")
}

func TestPlanIsValidAndShortest(t *testing.T) {
	lines := printedLines(t)
	type leg struct{ to, at int }
	legs := map[int][]leg{}
	for _, line := range lines[1:] {
		var from, to, at int
		if _, err := fmt.Sscanf(line, "from %d to %d at %d", &from, &to, &at); err != nil {
			t.Fatal(line, err)
		}
		legs[from] = append(legs[from], leg{to, at})
	}
	driven, visited := 0, map[int]bool{}
	for _, l := range legs[0] {
		for from, leaves := 0, 0; ; from, leaves, l = l.to, l.at+unloading, legs[l.to][0] {
			if driven += distance(from, l.to); l.at < max(leaves+distance(from, l.to), stops[l.to].opens) || l.at > stops[l.to].closes {
				t.Fatalf("a van cannot be at stop %d at %d", l.to, l.at)
			}
			if l.to == 0 {
				break
			}
			visited[l.to] = true
		}
	}
	if len(visited) != len(stops)-1 || len(legs[0]) > vans {
		t.Errorf("%d vans visit %d customers", len(legs[0]), len(visited))
	}
	if want := leastDriving(); driven != want || lines[0] != fmt.Sprint("driving ", want) {
		t.Errorf("it says %q and drives %d; want %d", lines[0], driven, want)
	}
}

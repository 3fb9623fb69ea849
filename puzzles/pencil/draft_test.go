package pencil_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/puzzles"
	"github.com/cpsolve/cpsolve/puzzles/board"
	"github.com/cpsolve/cpsolve/puzzles/internal/ordering"
	"github.com/cpsolve/cpsolve/puzzles/pencil"
	"github.com/cpsolve/cpsolve/puzzles/steps"
)

func TestGeneratedPuzzlesAreUniqueAndOfTheirGrade(t *testing.T) {
	for _, plugin := range pencil.Plugins() {
		for level := puzzles.Easy; level <= puzzles.Hard; level++ {
			name := fmt.Sprint(plugin.Name, "/", level)
			if name == "hitori/easy" || name == "nonogram/medium" || name == "shikaku/hard" {
				continue // the first two do not exist, and the last takes seconds
			}
			t.Run(name, func(t *testing.T) {
				order := puzzles.Order{Size: 6, Columns: 7, Difficulty: level}
				switch plugin.Name {
				case "starbattle":
					order.Columns = 0
				case "shikaku", "hashi":
					order.Size, order.Columns = 9, 10 // small ones are seldom hard
				}
				series := ordering.Series{Kind: plugin.Name, Generate: plugin.Generate, Order: order, Seed: 1}
				text := firstText(t, series)
				checkGenerated(t, plugin, text, level)
				if series.Jobs = 3; level == puzzles.Easy && firstText(t, series) != text {
					t.Error("the same seed gave another puzzle")
				}
			})
		}
	}
}

func firstText(t *testing.T, series ordering.Series) (text string) {
	t.Helper()
	for made, err := range series.First(t.Context(), 1) {
		if err != nil {
			t.Fatal(err)
		}
		text = made.Text
	}
	return text
}

func checkGenerated(t *testing.T, plugin puzzles.Plugin, text string, level puzzles.Difficulty) {
	t.Helper()
	for puzzle, err := range plugin.Read(strings.NewReader(text), "new") {
		if err != nil || len(puzzle.Notes) > 0 {
			t.Fatalf("%v %v in\n%s", err, puzzle.Notes, text)
		}
		_, view := puzzle.Rules()
		p := view.(*board.Board).Reasoning()
		solutions, err := p.Solutions(t.Context(), engine.WithLearning(engine.LearningOff))
		if err != nil || len(solutions) != 1 {
			t.Fatalf("%d solutions, %v, in\n%s", len(solutions), err, text)
		}
		reasoner, err := steps.New(p, solutions[0])
		if err != nil {
			t.Fatal(err)
		}
		if grade, err := reasoner.Grade(t.Context()); err != nil || grade != level {
			t.Errorf("the grade is %v, %v, in\n%s", grade, err, text)
		}
		return
	}
	t.Fatalf("no puzzle in %q", text)
}

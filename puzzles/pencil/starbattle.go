package pencil

import (
	"fmt"

	"github.com/cpsolve/cpsolve/engine/constraint"
	"github.com/cpsolve/cpsolve/formats/boards"
	"github.com/cpsolve/cpsolve/puzzles/board"
	"github.com/cpsolve/cpsolve/puzzles/diagram"
)

// StarBattle places stars in rows, columns and regions. With one star it is the game known as Queens.
var StarBattle = board.Kind{
	Name:    "starbattle",
	Title:   "Star Battle",
	Summary: "Place stars in every row, column and region",
	Rules: "Put the same number of stars in every row, every column and every region: one, unless the puzzle says more. " +
		"Stars never touch, not even at a corner.",
	Syntax: boards.Syntax{
		Regions:  true,
		Settings: []boards.Setting{{Name: "stars", Usage: "put `N` stars in each row, column and region (default 1)", Min: 1, Max: boards.MaxSize / 4}},
		Link:     boards.LinkOf("starbattle", boards.FirstSetting, boards.Borders),
	},
	MoreRules: sayStars,
	Check:     checkStarBattle,
	Describe:  starBattle,
	Drafter:   starBattleDrafter,
	Examples:  starBattleExamples,
}

func sayStars(layout *boards.Layout) []string {
	if n := layout.Settings["stars"]; n > 1 {
		return []string{fmt.Sprintf("Here each row, column and region has %d stars.", n)}
	}
	return nil
}

func checkStarBattle(b *board.Board) error {
	if regions := len(b.Regions()); regions != b.Rows || regions != b.Columns {
		cause := fmt.Sprintf("the numbers of rows, columns and regions are %d, %d and %d", b.Rows, b.Columns, regions)
		return b.Fault(board.Cell{}, cause, "each has the same number of stars, so there must be equally many")
	}
	return nil
}

func starBattle(b *board.Board) {
	stars, n := b.Marks(b.Cells(), diagram.Star, "has a star", "has no star"), b.Settings["stars"]
	for square := range b.Squares() {
		b.Rule("the rule that stars do not touch", constraint.AtMostOne(stars.Of(square...)...))
	}
	for name, line := range b.Lines() {
		b.Rule(name, stars.Count(line...).Eq(n))
	}
	for _, region := range b.Regions() {
		name := "region at " + region[0].String()
		b.AddClue(board.Clue{Name: name, Phrase: "the " + name, Cells: region}, stars.Count(region...).Eq(n))
	}
}

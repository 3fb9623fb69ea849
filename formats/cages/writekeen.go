package cages

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/cpsolve/cpsolve/formats"
	"github.com/cpsolve/cpsolve/formats/internal/solo"
)

// A Keen ID is SIZE:WALLS,CLUES. WALLS goes through the edges between cells,
// first those within each row and then those within each column, and ends with
// one wall that is not in the grid. Each letter stands for a run of open edges
// and the wall after it: _ for none, a for one, and so on. A number after a
// letter repeats it.
const (
	keenRuns = "_abcdefghijklmnopqrstuvwxyz"
	// keenLongRun is the one run that Keen reads with no wall after it.
	keenLongRun = 25
	// keenLetters and keenOps pair up by position.
	keenLetters = "asmd"
	keenOps     = "+-*/"
)

func encodeKeen(p Puzzle) (string, *formats.Fault) {
	if fault := p.valuesMisfit(Keen); fault != nil {
		return "", fault
	}
	if p.Size < 3 || p.Size > 9 {
		return "", &formats.Fault{Position: p.Start, Cause: fmt.Sprintf("Keen takes sizes 3 to 9, and this grid is %d×%d", p.Size, p.Size)}
	}
	var out strings.Builder
	fmt.Fprintf(&out, "%d:%s,", p.Size, shortenRepeats(keenWalls(p)))
	for _, cage := range p.Cages {
		if len(cage.Cells) == 1 {
			cage.Op = Add
		}
		if why := keenMisfit(cage); why != "" {
			return "", cage.fault(cage.describe()+" does not fit Keen, which "+why, "grid, yaml and json can carry it")
		}
		fmt.Fprintf(&out, "%c%d", keenLetters[strings.IndexByte(keenOps, byte(cage.Op))], cage.Target)
	}
	return out.String() + "\n", nil
}

func keenMisfit(cage Cage) string {
	const largestTarget = 1<<29 - 1 // Keen keeps the operator in the bits above
	switch {
	case cage.Op == Any:
		return "needs an operator in every clue"
	case (cage.Op == Subtract || cage.Op == Divide) && len(cage.Cells) != 2:
		return "subtracts and divides in cages of two cells only"
	case !connected(cage.Cells):
		return "has no cages in separate pieces"
	case cage.Target < 0 || cage.Target > largestTarget:
		return fmt.Sprintf("takes targets from 0 to %d", largestTarget)
	}
	return ""
}

func keenWalls(p Puzzle) []byte {
	owners := p.owners()
	var walls []byte
	run := 0
	for edge := range solo.Edges(p.Size) {
		if a, b := solo.Edge(edge, p.Size); owners[a] != owners[b] {
			walls, run = append(walls, keenRuns[run]), 0
		} else if run++; run == keenLongRun {
			walls, run = append(walls, keenRuns[run]), 0
		}
	}
	return append(walls, keenRuns[run])
}

// shortenRepeats writes three or more of a letter as the letter and a count.
func shortenRepeats(walls []byte) []byte {
	var out []byte
	for len(walls) > 0 {
		count := 1
		for count < len(walls) && walls[count] == walls[0] {
			count++
		}
		if count < 3 {
			out = append(out, walls[:count]...)
		} else {
			out = strconv.AppendInt(append(out, walls[0]), int64(count), 10)
		}
		walls = walls[count:]
	}
	return out
}

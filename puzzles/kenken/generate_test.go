package kenken

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/cpsolve/cpsolve/formats/cages"
	"github.com/cpsolve/cpsolve/puzzles"
	"github.com/cpsolve/cpsolve/puzzles/grade"
)

// generated returns a new puzzle as read back from its text.
func generated(t *testing.T, order puzzles.Order, seed uint64) (p cages.Puzzle) {
	t.Helper()
	made, err := Plugin.Generate(t.Context(), order, rand.New(rand.NewPCG(seed, 0)))
	if err != nil {
		t.Fatal(err)
	}
	for p, err = range cages.Read(strings.NewReader(made.Text), "", cages.Options{}) {
		if err != nil || len(p.Notes) > 0 {
			t.Fatalf("error %v, notes %v in\n%s", err, p.Notes, made.Text)
		}
	}
	return p
}

func isConnected(cells []cages.Cell) bool {
	reached := cells[:1:1]
	for i := 0; i < len(reached); i++ {
		for _, c := range cells {
			rows, columns := c.Row-reached[i].Row, c.Column-reached[i].Column
			if rows*rows+columns*columns == 1 && !slices.Contains(reached, c) {
				reached = append(reached, c)
			}
		}
	}
	return len(reached) == len(cells)
}

func TestGeneratedPuzzlesMeetTheOrder(t *testing.T) {
	orders := []puzzles.Order{{Size: 3, Difficulty: puzzles.Easy}, {Size: 5, Difficulty: puzzles.Easy, Operators: "/"}, {Size: 13, Difficulty: puzzles.Medium}}
	for level := puzzles.Easy; level <= puzzles.Extreme; level++ {
		for size, operators := range map[int]string{4: "", 5: "+", 6: "-/", 7: "*-", 9: ""} {
			orders = append(orders, puzzles.Order{Size: size, Difficulty: level, Operators: operators})
		}
	}
	for _, order := range orders {
		p := generated(t, order, 1)
		m, g := rules(&p)
		if level, err := grade.Of(t.Context(), m, g); err != nil || level != order.Difficulty || p.Size != order.Size {
			t.Errorf("%v gives size %d, grade %v, error %v", order, p.Size, level, err)
		}
		for _, c := range p.Cages {
			allowed := c.Op == cages.Given || order.Operators == "" || strings.Contains(order.Operators, c.Op.String())
			if !allowed || !isConnected(c.Cells) || (c.Op == cages.Subtract || c.Op == cages.Divide) && len(c.Cells) != 2 {
				t.Errorf("%v gives the cage %s on %v", order, c.Clue(), c.Cells)
			}
		}
	}
}

func TestEveryPairOccursUnderEveryOperator(t *testing.T) {
	const size = 6
	seen, sizes := map[string]bool{}, map[int]bool{}
	for seed := range uint64(150) {
		p := generated(t, puzzles.Order{Size: size, Difficulty: puzzles.Easy}, seed)
		for rows, err := range Solve(t.Context(), p) {
			if err != nil {
				t.Fatal(err)
			}
			for _, c := range p.Cages {
				if sizes[len(c.Cells)] = true; len(c.Cells) == 2 {
					a, b := rows[c.Cells[0].Row][c.Cells[0].Column], rows[c.Cells[1].Row][c.Cells[1].Column]
					seen[fmt.Sprint(max(a, b), c.Op, min(a, b))] = true
				}
			}
		}
	}
	for a := 1; a <= size; a++ {
		for b := 1; b < a; b++ {
			for _, op := range []cages.Op{cages.Add, cages.Subtract, cages.Multiply, cages.Divide} {
				if pair := fmt.Sprint(a, op, b); !seen[pair] && (op != cages.Divide || a%b == 0) {
					t.Errorf("no cage is %s", pair)
				}
			}
		}
	}
	if !sizes[3] || !sizes[4] {
		t.Errorf("the cages have only the sizes %v", sizes)
	}
}

func TestGenerateStops(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := Plugin.Generate(ctx, puzzles.Order{Size: 25}, rand.New(rand.NewPCG(1, 2))); !errors.Is(err, context.Canceled) {
		t.Errorf("the error is %v", err)
	}
}

func BenchmarkGenerateHard9(b *testing.B) {
	random := rand.New(rand.NewPCG(1, 2))
	for b.Loop() {
		if _, err := Plugin.Generate(b.Context(), puzzles.Order{Size: 9, Difficulty: puzzles.Hard}, random); err != nil {
			b.Fatal(err)
		}
	}
}

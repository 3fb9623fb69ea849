package board

import (
	"context"
	"math/rand/v2"
	"reflect"
	"slices"

	"github.com/cpsolve/cpsolve/puzzles"
)

// search draws one draft, and redraws it for as long as that helps. It may end with no puzzle.
func (s *setter) search(ctx context.Context, empty *Draft) (made puzzles.Generated, err error) {
	draft := empty.blank()
	s.kind.Drafter.Draw(draft)
	s.write(draft)
	best, err := s.judge(ctx, draft.Layout, unsolvable)
	// Slack is how much worse a step may be. It grows while none is taken, which leads out of a dead end.
	record, slack := best.rank(), 0
	for idle := 0; err == nil && best.cost < unsolvable && s.tries > 0 && idle < 50+len(draft.cells); idle++ {
		if best.cost == 0 {
			if made, err = s.finish(ctx, draft, best); err != nil || made.Text != "" || len(draft.offers) > 0 {
				break
			}
		}
		if s.kind.Drafter.Redraw == nil {
			break
		}
		next, v, err := s.step(ctx, draft, best, slack/2)
		if err != nil {
			return made, err
		}
		// From a puzzle that is too easy, one that is too hard is a step forward.
		harder := best.cost == 0 && v.cost < ambiguous && (v.cost > 0 || v.grade == s.level)
		if harder || v.rank() < record {
			record, idle = v.rank(), 0
		}
		if harder || v.rank() <= best.rank()+slack/2 {
			if v.rank() != best.rank() {
				slack = 0
			}
			draft, best = next, v
		}
		if best.cost > 0 {
			slack++
		}
	}
	return made, err
}

// A move is one call of Redraw. It has randomness of its own, so that it can be made again without the others.
type move struct {
	near Cell
	seed uint64
}

// step redraws in places that lie far apart, and then only in those around which no more is left open.
// So a large board needs few more steps than a small one.
func (s *setter) step(ctx context.Context, d *Draft, old verdict, slack int) (*Draft, verdict, error) {
	moves := s.pickMoves(d, old)
	if len(moves) > 1 {
		b, limit := s.kind.Board(s.redraw(d, moves).Layout), min(s.level, puzzles.Hard)
		if old.cost >= ambiguous {
			limit = puzzles.Easy
		}
		v, err := b.reason(ctx, b.Reasoning(), limit)
		if err != nil {
			return d, old, err
		}
		losses := map[move]int{}
		for i, c := range d.cells {
			nearest := slices.MinFunc(moves, func(a, b move) int { return distance(a.near, c) - distance(b.near, c) })
			losses[nearest] += v.open[i] - old.open[i]
		}
		moves = slices.DeleteFunc(moves, func(m move) bool { return losses[m] > slack })
	}
	next := s.redraw(d, moves)
	if reflect.DeepEqual(next.Layout, d.Layout) {
		return next, old, nil
	}
	v, err := s.judge(ctx, next.Layout, old.cost+slack)
	return next, v, err
}

func (s *setter) pickMoves(d *Draft, v verdict) []move {
	const cellsPerMove, apart = 40, 6
	moves := []move{{v.trouble[s.random.IntN(len(v.trouble))], s.random.Uint64()}}
	// Regions reach too far for a change to be judged by what lies near it.
	if len(d.cells) < 4*cellsPerMove || d.Labels != nil {
		return moves
	}
	for _, c := range shuffled(s.random, d.cells) {
		if v.open[d.index(c)] > 0 && len(moves) < len(d.cells)/cellsPerMove &&
			!slices.ContainsFunc(moves, func(m move) bool { return distance(m.near, c) < apart }) {
			moves = append(moves, move{c, s.random.Uint64()})
		}
	}
	return moves
}

func distance(a, b Cell) int {
	return max(a.Row-b.Row, b.Row-a.Row) + max(a.Column-b.Column, b.Column-a.Column)
}

// redraw returns a changed copy of a draft.
func (s *setter) redraw(d *Draft, moves []move) *Draft {
	d = d.blank()
	for _, m := range moves {
		d.Random = rand.New(rand.NewPCG(m.seed, 0))
		s.kind.Drafter.Redraw(d, m.near)
	}
	d.Random = s.random
	s.write(d)
	return d
}

func (s *setter) write(d *Draft) {
	d.orderRegions()
	if s.kind.Drafter.Write != nil {
		s.kind.Drafter.Write(d)
	}
	s.dropLoneOffers(d)
}

package arrange

// Remember returns a fold with the same results as f, which notes each state
// that led to none, and does not search a state with the same key again. That
// pays when many arrangements lead to few states.
//
// If one state leads to no result, every state with its key must lead to none.
// The key need not say which items the fold's [Kind] still allows. Each worker
// keeps at most `capacity` keys, and forgets those that it has not met for the longest.
func Remember[T, S any, K comparable](f Folding[T, S], key func(state S) K, capacity int) Folding[T, S] {
	f.newMemory = nil
	if capacity >= 2 {
		f.newMemory = func() memory[S] { return &generations[S, K]{key: key, size: capacity / 2} }
	}
	return f
}

// A memory is a set of failed states, which hides the type of their keys.
type memory[S any] interface {
	has(state S, left itemsLeft) bool
	add(state S, left itemsLeft)
}

// itemsLeft tells apart the sets of items that a kind can still allow.
type itemsLeft struct {
	low  uint64 // the least index allowed, or for a Permutation a bit for each of the first 64 that is spent
	high string // the bits for the others
}

type entry[K comparable] struct {
	key  K
	left itemsLeft
}

// generations forgets by age and never by hash, which differs between
// processes: all shards must cut the same tree.
type generations[S any, K comparable] struct {
	key        func(S) K
	size       int
	young, old map[entry[K]]struct{}
}

func (g *generations[S, K]) has(state S, left itemsLeft) bool {
	if g.young == nil {
		return false
	}
	e := entry[K]{g.key(state), left}
	_, ok := g.young[e]
	if !ok {
		if _, ok = g.old[e]; ok {
			g.insert(e)
		}
	}
	return ok
}

func (g *generations[S, K]) add(state S, left itemsLeft) { g.insert(entry[K]{g.key(state), left}) }

func (g *generations[S, K]) insert(e entry[K]) {
	if len(g.young) == g.size {
		g.young, g.old = g.old, g.young
		clear(g.young)
	}
	if g.young == nil {
		g.young = map[entry[K]]struct{}{}
	}
	g.young[e] = struct{}{}
}

// A rememberer is a folder that skips failed states. A worker may search only
// part of what lies below a state, so running out of choices proves nothing.
// It calls a state failed only when it has itself seen every choice fail.
type rememberer[T, S any] struct {
	*folder[T, S]
	failed memory[S]
	// By position: every choice below this one is known to lead to no result.
	refuted []int
}

func (r *rememberer[T, S]) Next(position, from int) (choice int, complete bool) {
	for len(r.refuted) < position+2 {
		r.refuted = append(r.refuted, 0)
	}
	unbroken := from <= r.refuted[position]
	choice, complete = r.folder.Next(position, from)
	for choice >= 0 && !complete && r.failed.has(r.states[position+1], r.left(position+1)) {
		choice, complete = r.folder.Next(position, choice+1)
	}
	r.refuted[position+1] = 0
	switch {
	case !unbroken:
	case choice >= 0:
		r.refuted[position] = choice
	case position > 0:
		r.failed.add(r.states[position], r.left(position))
		if r.refuted[position-1] == r.picked[position-1] {
			r.refuted[position-1]++
		}
	}
	return choice, complete
}

func (p *picker) left(position int) itemsLeft {
	if p.kind != Permutation {
		return itemsLeft{low: uint64(p.least(position))}
	}
	var low uint64
	var high []byte
	if len(p.pickedAt) > 64 {
		high = make([]byte, (len(p.pickedAt)-1)/8-7)
	}
	for _, index := range p.picked[:position] {
		if index < 64 {
			low |= 1 << index
		} else {
			high[index/8-8] |= 1 << (index % 8)
		}
	}
	return itemsLeft{low, string(high)}
}

package presolve

import (
	"encoding/binary"
	"slices"
)

// A Sum says that the weights of the Plus variables, less those of the Minus
// ones, add up to Total. A weight may be the value, or a prime's exponent in it.
type Sum struct {
	Plus, Minus []int
	Total       int
}

// Len returns the number of variables.
func (s Sum) Len() int { return len(s.Plus) + len(s.Minus) }

// The search for areas is breadth first, and stops at these.
const (
	maxAreaLines = 4
	maxAreas     = 1500
)

// An area is lines that share no variable, so that its total is known.
type area struct {
	lines  []int // in rising order
	vars   set
	total  int
	inside []uint8 // by clue: how many of its variables lie in the area
	loose  int     // variables that are in no clue
}

type balancer struct {
	lines, clues []Sum
	lineVars     []set
	clueOf       []int   // by variable, or -1
	linesOf      [][]int // by clue: the lines that it meets
	longest      int
	found        []Sum
	seen         map[string]bool
}

// ImpliedSums sets the known total of each area of adjoining lines against the
// clues that it meets, and returns what is left where that is at most `longest`
// variables, shortest first. Players call these innies and outies. Lines are
// permutations, and neither they nor clues have Minus variables.
func ImpliedSums(variables int, lines, clues []Sum, longest int) []Sum {
	b := balancer{lines: lines, clueOf: slices.Repeat([]int{-1}, variables), longest: longest, seen: map[string]bool{}}
	for _, clue := range clues {
		if !slices.ContainsFunc(clue.Plus, func(v int) bool { return b.clueOf[v] >= 0 }) && len(clue.Plus) < 256 {
			for _, v := range clue.Plus {
				b.clueOf[v] = len(b.clues)
			}
			b.clues = append(b.clues, clue)
			b.isNew('s', slices.Sorted(slices.Values(clue.Plus)))
		}
	}
	b.linesOf = make([][]int, len(b.clues))
	empty, areas := area{vars: newSet(variables), inside: make([]uint8, len(b.clues))}, []area{}
	for l, line := range lines {
		b.lineVars = append(b.lineVars, newSet(variables))
		b.isNew('s', slices.Sorted(slices.Values(line.Plus)))
		for _, v := range line.Plus {
			b.lineVars[l].add(v)
			if c := b.clueOf[v]; c >= 0 && !slices.Contains(b.linesOf[c], l) {
				b.linesOf[c] = append(b.linesOf[c], l)
			}
		}
		areas = append(areas, b.extend(empty, []int{l}, l))
	}
	for i := 0; i < len(areas); i++ {
		b.balance(areas[i])
		if len(areas[i].lines) < maxAreaLines && len(areas) < maxAreas && areas[i].loose <= longest {
			areas = b.grow(areas, areas[i])
		}
	}
	slices.SortStableFunc(b.found, func(x, y Sum) int { return x.Len() - y.Len() })
	return b.found
}

func (b *balancer) isNew(kind byte, numbers []int) bool {
	var buffer [64]byte
	key := append(buffer[:0], kind)
	for _, n := range numbers {
		key = binary.AppendUvarint(key, uint64(n))
	}
	if b.seen[string(key)] {
		return false
	}
	b.seen[string(key)] = true
	return true
}

// grow adds the areas with one more line, into which a clue sticks out.
func (b *balancer) grow(areas []area, a area) []area {
	tried := newSet(len(b.lines))
	for c, inside := range a.inside {
		if inside == 0 || int(inside) == len(b.clues[c].Plus) {
			continue
		}
		for _, l := range b.linesOf[c] {
			if tried.has(l) {
				continue
			}
			if tried.add(l); a.vars.meets(b.lineVars[l]) {
				continue
			}
			at, _ := slices.BinarySearch(a.lines, l)
			if lines := slices.Insert(slices.Clip(a.lines), at, l); b.isNew('a', lines) {
				areas = append(areas, b.extend(a, lines, l))
			}
		}
	}
	return areas
}

func (b *balancer) extend(a area, lines []int, l int) area {
	a.lines, a.vars, a.inside, a.total = lines, slices.Clone(a.vars), slices.Clone(a.inside), a.total+b.lines[l].Total
	a.vars.addAll(b.lineVars[l])
	for _, v := range b.lines[l].Plus {
		if c := b.clueOf[v]; c >= 0 {
			a.inside[c]++
		} else {
			a.loose++
		}
	}
	return a
}

// balance leaves, of each clue that sticks out, the part inside, the part outside, or the smaller.
func (b *balancer) balance(a area) {
	for _, takes := range [...]func(inside, outside int) bool{
		func(_, outside int) bool { return outside == 0 },
		func(inside, _ int) bool { return inside > 0 },
		func(inside, outside int) bool { return outside < inside },
	} {
		length := a.loose
		for c, inside := range a.inside {
			if outside := len(b.clues[c].Plus) - int(inside); takes(int(inside), outside) {
				length += outside
			} else {
				length += int(inside)
			}
		}
		if length <= b.longest {
			b.keep(a, takes)
		}
	}
}

func (b *balancer) keep(a area, takes func(inside, outside int) bool) {
	sum, taken := Sum{Total: a.total}, newSet(len(b.clues))
	for c, inside := range a.inside {
		if clue := b.clues[c]; takes(int(inside), len(clue.Plus)-int(inside)) {
			taken.add(c)
			sum.Total -= clue.Total
			sum.Minus = append(sum.Minus, slices.DeleteFunc(slices.Clone(clue.Plus), a.vars.has)...)
		}
	}
	for v := range a.vars.each {
		if c := b.clueOf[v]; c < 0 || !taken.has(c) {
			sum.Plus = append(sum.Plus, v)
		}
	}
	if slices.Sort(sum.Minus); len(sum.Plus) == 0 || len(sum.Minus) > 0 && sum.Minus[0] < sum.Plus[0] {
		sum = Sum{sum.Minus, sum.Plus, -sum.Total}
	}
	// With no variable left, a sum matters only if it shows that the clues cannot hold.
	if sum.Len() == 0 && sum.Total != 0 || sum.Len() > 0 && b.isNew('s'+byte(len(sum.Minus)), slices.Concat(sum.Plus, sum.Minus)) {
		b.found = append(b.found, sum)
	}
}

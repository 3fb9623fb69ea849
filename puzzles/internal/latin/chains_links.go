package latin

import "slices"

// A node says that one of some cells has a value. Several cells are a group.
type node struct {
	v      int
	cells  []int
	strong []link // the nodes that hold if this one does not
	weak   []link // the nodes that fail if this one holds; nil until needed
}

// A link leads to a node, for the reason that its kind and source give.
type link struct {
	to     int32
	kind   linkKind
	source int32 // a line, a clue or an almost locked set
}

// Kinds of link are bits, so that a technique can name those that it uses.
type linkKind uint8

const (
	byCell  linkKind = 1 << iota // between values of one cell
	byLine                       // between places for one value
	byClue                       // by a clue's fillings
	byGroup                      // strong, between a value's places in a line, of which several count as one
	bySet                        // strong, between values of an almost locked set
)

// maxSetCells is the most cells in an almost locked set: cells of one line that have one value more than their number.
const maxSetCells = 4

// A graph has the links among the candidates at one moment. The first nodes are the single candidates.
type graph struct {
	*attempt
	kinds    linkKind // of the strong links
	nodes    []node
	singles  int
	startAt  [][]int32 // by cell and value: the nodes whose first cell it is, the single candidate first
	sets     [][]int   // the cells of each almost locked set
	fillings [][]set   // by clue: those that are live; nil if it gives no links
	seen     []int     // by cell, for commonPeers
	stamp    int
}

func (a *attempt) newGraph(kinds linkKind) *graph {
	g := &graph{attempt: a, kinds: kinds, startAt: make([][]int32, len(a.domains)*len(a.values)), seen: make([]int, len(a.domains))}
	cells, count := make([]int, len(a.domains)), 0
	for cell := range cells {
		cells[cell], count = cell, count+(a.candidates[cell]&^a.filled[cell]).Len()
	}
	numbers := make([]int32, count)
	g.nodes, g.singles = make([]node, 0, count), count
	for cell := range cells {
		open := a.candidates[cell] &^ a.filled[cell]
		for v := range open.Places() {
			n := len(g.nodes)
			numbers[n], g.startAt[cell*len(a.values)+v] = int32(n), numbers[n:n+1:n+1]
			g.nodes = append(g.nodes, node{v: v, cells: cells[cell : cell+1]})
		}
		if n := int32(len(g.nodes)); kinds&byCell != 0 && open.Len() == 2 {
			g.join(n-2, n-1, byCell, 0)
		}
	}
	for _, kind := range [...]linkKind{byLine, byGroup} {
		for l := range a.lines {
			if kinds&kind != 0 && a.lines[l].full {
				g.linkPlaces(l, kind)
			}
		}
	}
	g.fillings = make([][]set, len(a.clues))
	for number := 0; kinds&byClue != 0 && number < len(a.clues) && a.Err() == nil; number++ {
		g.linkClue(number)
	}
	for l := 0; kinds&bySet != 0 && l < len(a.lines) && a.Err() == nil; l++ {
		g.linkSets(make([]int, 0, maxSetCells), a.lines[l].cells, 0)
	}
	return g
}

func (g *graph) nodesAt(cell, v int) []int32 { return g.startAt[cell*len(g.values)+v] }

// nodeOf returns the node for a value in some cells, which are in rising order.
func (g *graph) nodeOf(v int, cells []int) int32 {
	at := &g.startAt[cells[0]*len(g.values)+v]
	for _, n := range *at {
		if slices.Equal(g.nodes[n].cells, cells) {
			return n
		}
	}
	n := int32(len(g.nodes))
	*at, g.nodes = append(*at, n), append(g.nodes, node{v: v, cells: slices.Clone(cells)})
	return n
}

// join adds a strong link, unless a plainer reason has given it already.
func (g *graph) join(x, y int32, kind linkKind, source int) {
	if !slices.ContainsFunc(g.nodes[x].strong, func(l link) bool { return l.to == y }) {
		g.nodes[x].strong = append(g.nodes[x].strong, link{y, kind, int32(source)})
		g.nodes[y].strong = append(g.nodes[y].strong, link{x, kind, int32(source)})
	}
}

// linkPlaces links the two places that a line has for a value, or its two groups of places.
func (g *graph) linkPlaces(l int, kind linkKind) {
	var places [64]set
	for v := range g.places(l, &places).Places() {
		switch n := places[v].Len(); {
		case kind == byLine && n == 2:
			cells := pick(g.lines[l].cells, places[v])
			g.join(g.nodeOf(v, cells[:1]), g.nodeOf(v, cells[1:]), byLine, l)
		case kind == byGroup && n > 2:
			g.linkGroups(l, v, pick(g.lines[l].cells, places[v]))
		}
	}
}

// linkGroups splits a value's places in a line into those in a second line and the rest, which must be one cell or lie in a third.
func (g *graph) linkGroups(l, v int, cells []int) {
	var inside, rest []int
	holdsRest := func(third int) bool {
		return third != l && !slices.ContainsFunc(rest, func(cell int) bool { return !g.lines[third].has[cell] })
	}
	for _, first := range cells {
		for _, second := range g.linesOf[first] {
			inside, rest = inside[:0], rest[:0]
			for _, cell := range cells {
				if g.lines[second].has[cell] {
					inside = append(inside, cell)
				} else {
					rest = append(rest, cell)
				}
			}
			if len(inside) > 1 && inside[0] == first && (len(rest) == 1 || len(rest) > 1 && slices.ContainsFunc(g.linesOf[rest[0]], holdsRest)) {
				g.join(g.nodeOf(v, inside), g.nodeOf(v, rest), byGroup, l)
			}
		}
	}
}

// linkSets links any two values of each almost locked set that is the chosen cells, which have the values, and some of the rest.
func (g *graph) linkSets(chosen, rest []int, values set) {
	if len(chosen) > 1 && values.Len() == len(chosen)+1 {
		nodes, cells := make([]int32, 0, maxSetCells+1), make([]int, 0, maxSetCells)
		for v := range values.Places() {
			cells = slices.DeleteFunc(append(cells[:0], chosen...), func(cell int) bool { return g.candidates[cell]>>v&1 == 0 })
			n := g.nodeOf(v, cells)
			for _, other := range nodes {
				g.join(other, n, bySet, len(g.sets))
			}
			nodes = append(nodes, n)
		}
		g.sets = append(g.sets, slices.Clone(chosen))
	}
	for i, cell := range rest {
		if more := values | g.candidates[cell]; len(chosen) < maxSetCells && g.filled[cell] == 0 && more.Len() <= maxSetCells+1 {
			g.linkSets(append(chosen, cell), rest[i+1:], more)
		}
	}
}

// linkClue links two candidates of which every filling has one.
func (g *graph) linkClue(number int) {
	c := &g.clues[number]
	if c.Table == nil || choices(c.Cells, g.candidates) == 1 {
		return
	}
	live := slices.Clone(g.liveFillings(c))
	g.fillings[number] = live
	for i, cell := range c.Cells {
		for v := range (g.candidates[cell] &^ g.filled[cell]).Places() {
			without := slices.Clone(live)
			for word, with := range c.Table.having(i, v) {
				without[word] &^= with
			}
			for j, other := range c.Cells {
				if left := c.Table.supported(j, g.candidates[other], without); j != i && g.filled[other] == 0 && left.Len() == 1 {
					g.join(g.nodesAt(cell, v)[0], g.nodesAt(other, left.First())[0], byClue, number)
				}
			}
		}
	}
}

// weakLinks returns the links to those nodes that n excludes and from which a chain can go on.
func (g *graph) weakLinks(n int32) []link {
	from := &g.nodes[n]
	if from.weak != nil {
		return from.weak
	}
	from.weak = make([]link, 0, 8)
	add := func(to int32, kind linkKind, source int) {
		if g.nodes[to].strong != nil {
			from.weak = append(from.weak, link{to, kind, int32(source)})
		}
	}
	peers := g.commonPeers(from)
	for _, peer := range peers {
		for _, to := range g.nodesAt(peer, from.v) {
			if !slices.ContainsFunc(g.nodes[to].cells, func(cell int) bool { return g.seen[cell] != g.stamp }) {
				add(to, byLine, 0)
			}
		}
	}
	// With one kind of strong link, as in an X- or XY-Chain, weak links keep to one value.
	if len(from.cells) > 1 || g.kinds == byLine || g.kinds == byCell {
		return from.weak
	}
	cell := from.cells[0]
	for v := range (g.candidates[cell] &^ (1 << from.v)).Places() {
		add(g.nodesAt(cell, v)[0], byCell, 0)
	}
	for _, number := range g.cluesOf[cell] {
		c, with := &g.clues[number], slices.Clone(g.fillings[number])
		if with == nil {
			continue
		}
		for word, having := range c.Table.having(slices.Index(c.Cells, cell), from.v) {
			with[word] &= having
		}
		for j, other := range c.Cells {
			if open := g.candidates[other] &^ g.filled[other]; other != cell {
				for v := range (open &^ c.Table.supported(j, open, with)).Places() {
					add(g.nodesAt(other, v)[0], byClue, number)
				}
			}
		}
	}
	return from.weak
}

// commonPeers returns the cells that have a node's value and see all its cells, and gives them a new stamp.
func (g *graph) commonPeers(n *node) []int {
	g.stamp++
	peers := make([]int, 0, 16)
	for _, l := range g.linesOf[n.cells[0]] {
		for _, peer := range g.lines[l].cells {
			if g.candidates[peer]>>n.v&1 != 0 && g.seen[peer] != g.stamp &&
				!slices.ContainsFunc(n.cells, func(cell int) bool { return cell == peer || !g.lines[l].has[cell] && g.sharedLine(cell, peer) < 0 }) {
				g.seen[peer], peers = g.stamp, append(peers, peer)
			}
		}
	}
	return peers
}

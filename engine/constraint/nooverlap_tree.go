package constraint

import (
	"math"
	"math/bits"
)

// noEnd is the end of no tasks at all. It stays below every time, whatever lengths are added.
const noEnd = math.MinInt

// A thetaTree is Vilím's Θ-Λ tree. Its leaves are tasks in the order of their
// earliest starts, and its root has the earliest time by which they can all be
// done: without the grey tasks, and with the worst one of them.
type thetaTree struct {
	nodes  []thetaNode
	leaves int
}

type thetaNode struct{ length, end, greyLength, greyEnd int }

func newThetaTree(tasks int) thetaTree {
	return thetaTree{nodes: make([]thetaNode, 2<<bits.Len(uint(tasks)))}
}

func emptyLeaf() thetaNode { return thetaNode{0, noEnd, 0, noEnd} }
func whiteLeaf(t *machineTask) thetaNode {
	return thetaNode{t.length, t.earliestEnd(), t.length, t.earliestEnd()}
}
func greyLeaf(t *machineTask) thetaNode { return thetaNode{0, noEnd, t.length, t.earliestEnd()} }

// clear empties the tree, and sizes it for so many tasks.
func (t *thetaTree) clear(tasks int) {
	t.leaves = 1 << bits.Len(uint(tasks-1))
	for i := range t.nodes[:2*t.leaves] {
		t.nodes[i] = emptyLeaf()
	}
}

func (t *thetaTree) root() *thetaNode { return &t.nodes[1] }

// rebuild brings the inner nodes up to date with all leaves.
func (t *thetaTree) rebuild() {
	for i := t.leaves - 1; i > 0; i-- {
		t.join(i)
	}
}

func (t *thetaTree) set(leaf int, to thetaNode) {
	t.nodes[t.leaves+leaf] = to
	for i := (t.leaves + leaf) / 2; i > 0; i /= 2 {
		t.join(i)
	}
}

func (t *thetaTree) join(i int) {
	l, r := &t.nodes[2*i], &t.nodes[2*i+1]
	t.nodes[i] = thetaNode{
		l.length + r.length,
		max(l.end+r.length, r.end),
		max(l.greyLength+r.length, l.length+r.greyLength),
		max(l.greyEnd+r.length, l.end+r.greyLength, r.greyEnd),
	}
}

// worstGrey returns the grey leaf behind the root's greyEnd, which must exceed its end.
func (t *thetaTree) worstGrey() int {
	i, byLength := 1, false
	for i < t.leaves {
		n, l, r := &t.nodes[i], &t.nodes[2*i], &t.nodes[2*i+1]
		switch {
		case byLength && n.greyLength == l.greyLength+r.length, !byLength && n.greyEnd == l.greyEnd+r.length:
			i = 2 * i
		case byLength || n.greyEnd == r.greyEnd:
			i = 2*i + 1
		default:
			i, byLength = 2*i+1, true
		}
	}
	return i - t.leaves
}

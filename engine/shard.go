package engine

import (
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"hash"
	"math"
)

const (
	// piecesPerShard is high so that pieces of very different sizes even out.
	piecesPerShard = 128
	maxPieces      = 1 << 18
	// maxSplitDepth ends the splitting of a tree that is deep but hardly branches.
	maxSplitDepth = 128
)

// splitIntoShards cuts the search tree at the least depth that gives enough
// pieces, and keeps this shard's share of them as the tasks. Every shard makes
// the same cut, since it depends on nothing but the model and propagation.
func (j *job) splitIntoShards(w *worker, root task) error {
	wanted := min(piecesPerShard*j.shards, max(maxPieces, j.shards))
	defer func() { w.depthLimit, w.seen, w.failureBudget = maxDepth, 0, w.failureBudget+w.counts.failures }()
	for depth := 1; ; depth++ {
		w.depthLimit = len(root.prefix) + depth
		w.begin(root)
		digest := j.model.digest(j.shards)
		pieces, cut, err := j.dealPieces(w, digest)
		if err != nil || pieces >= wanted || !cut || depth == maxSplitDepth {
			j.result.Problem = fmt.Sprintf("%x", digest.Sum(nil)[:12])
			return err
		}
	}
}

// dealPieces deals out the nodes at the depth limit and the solutions above
// it. It also reports whether any node was cut off.
func (j *job) dealPieces(w *worker, digest hash.Hash) (pieces int, cut bool, err error) {
	j.tasks = nil
	var encoded []byte
	for {
		result, err := w.next()
		if err == nil && j.stop.Load() {
			err = j.ctx.Err()
		}
		if err != nil || result == exhausted {
			return pieces, cut, err
		}
		if result != found {
			continue
		}
		// Each round of dealing starts with another shard, or a shard would get the same branch of every subtree.
		round := uint64(pieces / j.shards)
		if (uint64(pieces)+round*0x9e3779b97f4a7c15>>40)%uint64(j.shards) == uint64(j.shard-1) {
			j.tasks = append(j.tasks, task{prefix: w.path.closed()})
		}
		pieces++
		cut = cut || len(w.path) == w.depthLimit
		encoded = encoded[:0]
		for _, step := range w.path {
			encoded = binary.AppendVarint(binary.AppendUvarint(encoded, step.val), int64(step.key))
		}
		digest.Write(encoded)
	}
}

// chooseSplit halves a projected variable, by a rule that learns nothing from failures.
func (w *worker) chooseSplit() (literal, bool) {
	s, b := &w.store, &w.brancher
	if len(w.path) == w.depthLimit {
		return literal{}, false
	}
	for _, p := range b.phases {
		var best Var
		bestSize := math.MaxInt
		for _, x := range p.vars {
			if s.Fixed(x) || w.job.helpers != nil && w.job.helpers[x.index] {
				continue
			}
			if size := s.roughSize(x); size < bestSize {
				best, bestSize = x, size
			}
			if p.varOrder == InputOrder {
				break
			}
		}
		if best == (Var{}) {
			continue
		}
		if p.valueOrder == Descending || p.valueOrder == UpperHalf {
			return b.decision(best, UpperHalf, false), true
		}
		return b.decision(best, LowerHalf, false), true
	}
	return literal{}, false
}

// digest starts a hash of the model's domains and of its constraints' types and scopes.
func (m *Model) digest(shards int) hash.Hash {
	digest := sha256.New()
	fmt.Fprintln(digest, shards, m.gaps)
	for _, d := range m.domains {
		fmt.Fprint(digest, d.span, d.mask, d.gaps)
	}
	for _, c := range m.constraints {
		fmt.Fprintf(digest, "%T %q", c.Constraint, c.name)
		for _, x := range c.Scope() {
			fmt.Fprint(digest, " ", x.index)
		}
	}
	return digest
}

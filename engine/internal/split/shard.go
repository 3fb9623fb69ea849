// Package split divides one search among threads, among machines, and by symmetry.
package split

import (
	"crypto/sha256"
	"encoding/binary"
	"fmt"

	"github.com/cpsolve/cpsolve/engine/internal/search"
)

const (
	// piecesPerShard is high so that pieces of very different sizes even out.
	piecesPerShard = 128
	maxPieces      = 1 << 18
	// maxSplitDepth ends the splitting of a tree that is deep but hardly branches.
	maxSplitDepth = 128
)

// Shard cuts the search tree at the least depth that gives enough pieces, and
// returns the share of shard `index`, from 1. Every shard makes the same cut,
// and gets the same hash of it and of the model's fingerprint.
func Shard(p *search.Problem, cutter search.Cutter, root search.Path, index, shards int, fingerprint []byte) (tasks []search.Task, problem string, err error) {
	wanted := min(piecesPerShard*shards, max(maxPieces, shards))
	var encoded []byte
	for depth := len(root) + 1; ; depth++ {
		digest, pieces, cut := sha256.New(), 0, false
		fmt.Fprintf(digest, "%d %x", shards, fingerprint)
		tasks = nil
		err := cutter.Cut(root, depth, func(path search.Path) {
			// Each round of dealing starts with another shard, or a shard would get the same branch of every subtree.
			round := uint64(pieces / shards)
			if (uint64(pieces)+round*0x9e3779b97f4a7c15>>40)%uint64(shards) == uint64(index-1) {
				tasks = append(tasks, search.Task{Prefix: path.Closed()})
			}
			pieces++
			cut, encoded = cut || len(path) == depth, encoded[:0]
			for _, step := range path {
				encoded = binary.AppendVarint(binary.AppendUvarint(encoded, step.Val), int64(step.Key))
			}
			digest.Write(encoded)
		})
		if err == nil && p.Interrupt.Stopped() {
			err = p.Interrupt.Err()
		}
		if err != nil || pieces >= wanted || !cut || depth == len(root)+maxSplitDepth {
			return tasks, fmt.Sprintf("%x", digest.Sum(nil)[:12]), err
		}
	}
}

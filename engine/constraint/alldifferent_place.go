package constraint

import "math/bits"

// placeSinglesPortably places each cell that has one value left, until there is
// none. It reports whether every cell still has a value. The boards from width on are empty.
func placeSinglesPortably(now *snapshot, l *layout, width int) bool {
	can := now.can[:width]
	for {
		var once, twice board
		for _, cells := range can {
			once, twice = once.or(cells), twice.or(once.and(cells))
		}
		singles := once.andNot(twice).andNot(now.placed)
		if once != l.cells || singles.empty() {
			return once == l.cells
		}
		now.placed = now.placed.or(singles)
		// Listing the values first saves a branch on each that cannot be predicted.
		var values uint64
		for value := len(can) - 1; value >= 0; value-- {
			values = 2*values - ifAny(can[value].low&singles.low|can[value].high&singles.high)
		}
		for now.unsure |= values; values != 0; values &= values - 1 {
			value := bits.TrailingZeros64(values) & (boardValues - 1)
			cells, used := now.can[value], now.used[value]
			// Two peers with one value take it from each other, which the next round sees.
			for fresh := cells.and(singles); !fresh.empty(); fresh = fresh.rest() {
				cell := fresh.first()
				cells, used = cells.andNot(l.peers[cell]), used|l.groupsOf[cell]
			}
			now.can[value], now.used[value] = cells, used
		}
	}
}

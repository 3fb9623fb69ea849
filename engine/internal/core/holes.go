package core

// shortHoleWalk is how many of a variable's holes are searched before it gets an index.
const shortHoleWalk = 8

// noteCut keeps the index of holes up to date.
func (d *largeDomain) noteCut(value int, at int32) {
	if d.cutAt != nil {
		d.cutAt[value-d.initial.Lo] = at
	} else if d.sparse != nil {
		d.sparse[value] = at
	}
}

// holeAt returns the position of the change that cut a hole in a large variable, or -1 if that was at the root.
func (s *Store) holeAt(v Var, value int) int32 {
	h, d, k := &s.history, &s.large[s.kinds[v]], largeKey(v, Ne)
	if !d.wide() && d.cutAt == nil {
		for i, steps := d.latestHole, 0; steps < shortHoleWalk; i, steps = h.records[i].previous, steps+1 {
			if i < 0 || int(s.changes[i].old) == value {
				return i
			}
		}
		d.cutAt = make([]int32, d.initial.Hi-d.initial.Lo+1)
		for i := d.latestHole; i >= 0; i = h.records[i].previous {
			d.noteCut(int(s.changes[i].old), i)
		}
	}
	var at int32
	if d.cutAt == nil {
		at = d.sparse[value]
	} else {
		at = d.cutAt[value-d.initial.Lo]
	}
	// The entry of a hole at the root is stale, and the trail shows that.
	if int(at) < len(h.records) && s.changes[at].key == k && int(s.changes[at].old) == value {
		return at
	}
	return -1
}

package constraint

import (
	"math"
	"slices"
)

// A loadProfile is a sum of compulsory parts, as steps in the order of time.
// Each part begins and ends at a step, and two more lie beyond all times.
type loadProfile []loadStep

// A loadStep is the load from its time until that of the next.
type loadStep struct {
	time, load int
	ends       int // how many parts begin or end here
}

func newLoadProfile(parts int) loadProfile { return make(loadProfile, 0, 2*parts+2).emptied() }

func (p loadProfile) emptied() loadProfile {
	return append(p[:0], loadStep{time: -math.MaxInt}, loadStep{time: math.MaxInt})
}

// at returns the step that covers a time.
func (p loadProfile) at(time int) int {
	step := 0
	for n := len(p); n > 1; n -= n >> 1 {
		// A mask, since no branch here can be predicted.
		later := 0
		if p[step+n>>1].time <= time {
			later = 1
		}
		step += n >> 1 & -later
	}
	return step
}

// first returns the step that covers a time in a direction, and the stride to those after it.
func (p loadProfile) first(d timeDirection, time int) (step, stride int) {
	if d == backwards {
		return p.at(-time - 1), -1
	}
	return p.at(time), 1
}

// span returns the times that a step covers, in a direction.
func (p loadProfile) span(d timeDirection, step int) (from, to int) {
	return d.span(p[step].time, p[step+1].time)
}

// without returns a step's load apart from one of the parts.
func (p loadProfile) without(part compulsoryPart, step int) int {
	if s := &p[step]; part.from <= s.time && s.time < part.to {
		return s.load - part.load
	}
	return p[step].load
}

// add adds a part, or with the sign -1 takes it away again.
func (p *loadProfile) add(part compulsoryPart, sign int) {
	if part.load == 0 {
		return
	}
	first := p.split(p.at(part.from), part.from)
	last := first
	for (*p)[last+1].time <= part.to {
		last++
	}
	last = p.split(last, part.to)
	for i := range (*p)[first:last] {
		(*p)[first+i].load += sign * part.load
	}
	for _, step := range [...]int{last, first} {
		if (*p)[step].ends += sign; (*p)[step].ends == 0 {
			*p = slices.Delete(*p, step, step+1)
		}
	}
}

// split returns the step that begins at a time, which the given one covers.
func (p *loadProfile) split(step, time int) int {
	if (*p)[step].time == time {
		return step
	}
	*p = append(*p, loadStep{})
	copy((*p)[step+1:], (*p)[step:])
	(*p)[step+1].time, (*p)[step+1].ends = time, 0
	return step + 1
}

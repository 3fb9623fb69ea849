package relaxation

import (
	"cmp"
	"slices"
)

const (
	leastViolation = 1e-5 // as a distance
	fewViolated    = 20   // lazy rows can trickle in for long, so cuts do not wait for the last of them
	idleInProgram  = 8    // calls of Tighten after which a slack row goes back to the pool
	idleInPool     = 100  // and after which a derived row is forgotten
)

// AddRows puts rows in the pool, for Tighten to find. Every solution must meet them.
func (r *Relaxation) AddRows(rows ...Row) {
	for _, row := range rows {
		r.admit(row, derived)
	}
}

// Tighten adds the rows of the pool that the values violate most, and returns how many. It sets aside rows that
// have stayed slack. At the root it also derives cuts; they rest only on the bounds of the Problem, so they hold everywhere.
func (r *Relaxation) Tighten(atRoot bool) (added int) {
	for j := range r.point {
		r.point[j] = r.program.Value(int32(j))
	}
	r.work += int64(3 * len(r.point))
	violated := r.violatedRows()
	if atRoot && r.optimal && len(violated) < fewViolated {
		r.deriveCuts()
		violated = r.violatedRows()
	}
	// Changing the rows costs a factorisation, so a few slack ones wait for another reason.
	if slack := r.ageRows(); len(violated) == 0 && (slack <= len(r.active)/4 || !r.optimal) {
		return 0
	}
	r.retireSlackRows()
	for _, v := range violated {
		r.activate(v.constraint)
		v.idle = -1 // marks it for removal from the pool
	}
	r.pool = slices.DeleteFunc(r.pool, func(c *constraint) bool {
		forgotten := c.origin == derived && c.idle > idleInPool
		if forgotten {
			delete(r.known, c.hash)
		}
		return forgotten || c.idle < 0
	})
	return len(violated)
}

type violation struct {
	*constraint
	distance float64
}

// violatedRows returns the most violated rows of the pool, as many as the program can take at once.
func (r *Relaxation) violatedRows() []violation {
	var violated []violation
	for _, c := range r.pool {
		activity := r.activity(c.Terms)
		c.idle++
		if distance := max(float64(c.Lo)-activity, activity-float64(c.Hi)) / c.norm; distance > leastViolation {
			violated = append(violated, violation{c, distance})
			c.idle = 0
		}
	}
	slices.SortStableFunc(violated, func(a, b violation) int { return cmp.Compare(b.distance, a.distance) })
	r.work += int64(100 * len(violated))
	return violated[:min(len(violated), 100+len(r.active)/2)]
}

func (r *Relaxation) activity(terms []Term) float64 {
	total := 0.0
	for _, t := range terms {
		total += float64(t.Coeff) * r.point[t.Column]
	}
	r.work += int64(2*len(terms) + 8)
	return total
}

// ageRows counts the rows of the program that have stayed slack.
func (r *Relaxation) ageRows() (slack int) {
	for i, c := range r.active {
		if c.idle++; c.Lo == c.Hi || r.program.Binding(i) {
			c.idle = 0
		} else if c.idle > idleInProgram {
			slack++
		}
	}
	r.work += int64(5 * len(r.active))
	return slack
}

func (r *Relaxation) retireSlackRows() {
	marked := make([]bool, len(r.active))
	kept := r.active[:0]
	for i, c := range r.active {
		if marked[i] = c.idle > idleInProgram; marked[i] {
			r.pool = append(r.pool, c)
		} else {
			kept = append(kept, c)
		}
	}
	r.work += int64(5 * len(marked))
	if len(kept) < len(marked) {
		r.program.RemoveRows(marked)
	}
	r.active = kept
}

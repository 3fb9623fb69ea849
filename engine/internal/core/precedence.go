package core

// A precedence requires to ≥ from+offset while its flag is true. Schedules are
// made of little else, so the store runs them itself, as it does clauses: a
// bound that moves goes along just the arcs that start at it.
type precedence struct {
	from, to Signed
	offset   int
	flag     packed
}

// mirrored returns the same rule, said of the negations.
func (p precedence) mirrored() precedence {
	return precedence{p.to.Neg(), p.from.Neg(), p.offset, p.flag}
}

// An arc is a precedence or its mirror image, as seen from where it starts.
type arc struct {
	offset int
	flag   packed
	to     Signed
	number int32 // twice the precedence's, plus one if it is mirrored
}

// cause tells a raised bound from a flag that was made false.
func (a *arc) cause(refuted int32) cause { return tagged(tagPrecedence, a.number<<1|refuted) }

type precedences struct {
	list    []precedence
	arcs    [][]arc   // by the Signed that they start at; nil until the first
	flagged [][]int32 // by variable: the precedences whose flag is on it; nil until the first
}

func (ps *precedences) grow(variables int) {
	if ps.arcs != nil {
		ps.arcs = Extend(ps.arcs, 2*variables, nil)
	}
	if ps.flagged != nil {
		ps.flagged = Extend(ps.flagged, variables, nil)
	}
}

func (ps *precedences) degree(v Var) (n int) {
	if ps.arcs != nil {
		n = len(ps.arcs[v.Plus()]) + len(ps.arcs[v.Minus()])
	}
	if ps.flagged != nil {
		n += len(ps.flagged[v])
	}
	return n
}

// of returns the precedence behind a cause, turned the way that it was used.
func (ps *precedences) of(c cause) precedence {
	if p := ps.list[c.place()>>2]; c.place()&2 == 0 {
		return p
	}
	return ps.list[c.place()>>2].mirrored()
}

func (ps *precedences) arcOf(number int32) (from Signed, a arc) {
	p := ps.of(tagged(tagPrecedence, number<<1))
	return p.from, arc{p.offset, p.flag, p.to, number}
}

// AddPrecedence requires to ≥ from+offset, if there is a flag then only while
// it is true. It must be called at the root, with two different variables, and
// reports whether there may still be a solution.
func (s *Store) AddPrecedence(from, to Signed, offset int, flag *Literal) bool {
	ps, p := &s.precedences, precedence{from, to, offset, always}
	if flag != nil && s.IsFalse(*flag) || s.Least(to) >= offset-s.Least(from.Neg()) {
		return true
	}
	if ps.arcs == nil {
		ps.arcs = make([][]arc, 2*len(s.masks))
	}
	index := int32(len(ps.list))
	if flag != nil && !s.IsTrue(*flag) {
		if ps.flagged == nil {
			ps.flagged = make([][]int32, len(s.masks))
		}
		p.flag, ps.flagged[flag.Key.Var()] = s.pack(*flag), append(ps.flagged[flag.Key.Var()], index)
	}
	ps.list = append(ps.list, p)
	for number := range int32(2) {
		from, a := ps.arcOf(2*index + number)
		ps.arcs[from] = append(ps.arcs[from], a)
	}
	return s.pushBoth(index)
}

// pushBounds sends the latest changes along the precedences. It returns early
// for clauses to catch up, and for bounds that creep to be noticed.
func (s *Store) pushBounds() bool {
	ps, h := &s.precedences, &s.history
	for end := len(s.changes); s.pushed < end; s.pushed++ {
		c := s.changes[s.pushed]
		v := c.key.Var()
		if h.on && c.key.isBound() && *s.latest(c.key) > int32(s.pushed) {
			continue // a later move of the same bound will push further
		}
		if ps.flagged != nil {
			for _, index := range ps.flagged[v] {
				if s.work += arcWork; s.holds(ps.list[index].flag) && !s.pushBoth(index) {
					return false
				}
			}
		}
		switch {
		case c.key.isBound():
			if x := c.key.signed(); !s.pushAlong(ps.arcs[x], s.floor(x)) {
				return false
			}
		case c.key >= 0:
			for x := v.Plus(); x <= v.Minus(); x++ {
				if len(ps.arcs[x]) > 0 && rise(x, c.old) != rise(x, s.masks[v]) && !s.pushAlong(ps.arcs[x], s.Least(x)) {
					return false
				}
			}
		}
	}
	return true
}

func (s *Store) pushBoth(index int32) bool {
	p := &s.precedences.list[index]
	return s.pushAlong([]arc{{p.offset, p.flag, p.to, 2 * index}}, s.Least(p.from)) &&
		s.pushAlong([]arc{{p.offset, p.flag, p.from.Neg(), 2*index + 1}}, s.Least(p.to.Neg()))
}

// pushAlong needs the least value of where the arcs start.
func (s *Store) pushAlong(arcs []arc, least int) bool {
	s.work += int64(arcWork * len(arcs))
	for i := range arcs {
		a := &arcs[i]
		// A floor is never above the least value, and is the same for the large variables that schedules have.
		bound, floors := least+a.offset, &s.floors[a.to>>1]
		if bound <= floors[a.to&1] {
			continue
		}
		on := a.flag == always
		if a.flag.key >= 0 {
			mask := uint32(s.masks[a.flag.key>>1])
			if mask&a.flag.val == 0 {
				continue
			}
			on = mask&^a.flag.val == 0
		} else if !on {
			on = s.otherHolds(a.flag)
		}
		if on {
			if s.cause = a.cause(0); !s.Raise(a.to, bound) {
				return false
			}
		} else if bound > -s.Least(a.to.Neg()) {
			s.cause = a.cause(1)
			s.Enforce(s.unpack(a.flag).Not())
		}
	}
	return true
}

// explainPrecedence gives the weakest bounds that suffice.
func (e *Explanation) explainPrecedence(c cause) {
	s := e.store
	p := s.precedences.of(c)
	if c.place()&1 == 0 {
		if p.flag != always {
			e.denied = append(e.denied, s.unpack(p.flag).Not())
		}
		e.denied = append(e.denied, s.AtLeast(p.from, e.Needed(p.to)-p.offset).Not())
		return
	}
	// Any divide between these makes from+offset exceed to. One at a bound of the root saves a literal.
	least, most := -e.Least(p.to.Neg())+1-p.offset, e.Least(p.from)
	divide := least + (most-least)/2
	if root := -e.RootLeast(p.to.Neg()) + 1 - p.offset; root <= most {
		divide = root
	} else if root := e.RootLeast(p.from); root >= least {
		divide = root
	}
	e.denied = append(e.denied, s.AtLeast(p.from, divide).Not(), s.AtLeast(p.to, divide+p.offset))
}

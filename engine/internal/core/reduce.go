package core

import (
	"cmp"
	"slices"
)

const (
	clauseDecay = 0.9997
	// Clauses are ranked by glue up to this, and then by activity.
	rankedGlue = 6
	garbage    = -1 // as a glue
)

// Learned returns the number of clauses that [Store.Reduce] may drop, and of their literals.
func (s *Store) Learned() (clauses, literals int) { return len(s.clauses.learned), s.clauses.bulk }

func (cs *clauseStore) noteUse(c cause) {
	if c.is(tagClause) {
		h := cs.header(c.place())
		h.setActivity(h.activity() + cs.bump)
	}
}

// decay makes later uses of a clause count for more than those so far.
func (cs *clauseStore) decay() {
	if cs.bump /= clauseDecay; cs.bump > 1e20 {
		for _, clause := range cs.learned {
			h := cs.header(clause)
			h.setActivity(h.activity() * 1e-20)
		}
		cs.bump *= 1e-20
	}
}

// Reduce drops the worse half of the learned clauses, but for those that are the cause of a change.
func (s *Store) Reduce() {
	cs := &s.clauses
	type ranked struct {
		glue, clause int32
		activity     float32
	}
	ranking := make([]ranked, len(cs.learned))
	for i, clause := range cs.learned {
		h := cs.header(clause)
		ranking[i] = ranked{min(*h.glue(), rankedGlue), clause, h.activity()}
	}
	slices.SortFunc(ranking, func(a, b ranked) int {
		return cmp.Or(cmp.Compare(a.glue, b.glue), cmp.Compare(b.activity, a.activity), cmp.Compare(b.clause, a.clause))
	})
	const locked = 0 // as the place to resume at, which is never so low
	for _, c := range s.changes {
		if c.cause.is(tagClause) && *cs.header(c.cause.place()).glue() > 0 {
			*cs.header(c.cause.place()).resume() = locked
		}
	}
	first := int32(len(cs.arena))
	for _, r := range ranking[len(ranking)/2:] {
		if h := cs.header(r.clause); *h.resume() != locked {
			*h.glue(), first = garbage, min(first, r.clause)
		}
	}
	s.collect(first)
	for _, clause := range cs.learned {
		*cs.header(clause).resume() = 2
	}
}

// collect removes the garbage, which starts at first, and moves later clauses down. Watches stay where they are.
func (s *Store) collect(first int32) {
	cs := &s.clauses
	end := int32(len(cs.arena))
	for clause, to := first, first; clause < end; clause += headerSize + cs.header(clause).size() {
		if h := cs.header(clause); *h.glue() != garbage {
			*h.resume(), to = uint32(to), to+headerSize+h.size()
		}
	}
	s.eachList(func(list *[]watch) {
		kept := (*list)[:0]
		for _, w := range *list {
			if w.clause >= first {
				h := cs.header(w.clause)
				if *h.glue() == garbage {
					continue
				}
				w.clause = int32(*h.resume())
			}
			kept = append(kept, w)
		}
		if *list = kept; cap(kept) > 4*len(kept)+16 {
			*list = slices.Clone(kept) // watches move about, and every list would keep its peak size
		}
	})
	for i, c := range s.changes {
		if c.cause.is(tagClause) && c.cause.place() >= first {
			s.changes[i].cause = tagged(tagClause, int32(*cs.header(c.cause.place()).resume()))
		}
	}
	cs.compact(first)
	s.work += int64(len(cs.lists) + len(cs.arena))
}

func (cs *clauseStore) compact(first int32) {
	unmoved, _ := slices.BinarySearch(cs.learned, first)
	cs.learned = cs.learned[:unmoved]
	to := first
	for clause := first; int(clause) < len(cs.arena); {
		h := cs.header(clause)
		size, glue := h.size(), *h.glue()
		if glue == garbage {
			cs.bulk -= int(size)
			for _, l := range cs.literals(clause) {
				if l.key < 0 && l.form() == indirect {
					cs.freeWide = append(cs.freeWide, l.val)
				}
			}
		} else {
			if *h.resume() = 2; glue > 0 {
				cs.learned = append(cs.learned, to)
			}
			to += int32(copy(cs.arena[to:], cs.arena[clause:clause+headerSize+size]))
		}
		clause += headerSize + size
	}
	cs.arena = cs.arena[:to]
}

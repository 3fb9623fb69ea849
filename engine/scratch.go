package engine

import "reflect"

// maxSlabBytes bounds what a worker keeps of one type between searches.
const maxSlabBytes = 64 << 10

// Make is make([]T, n) for the state of propagators. Later searches use the
// memory again, which speeds up a batch of easy problems, so nothing but the
// propagators of this set-up may refer to it.
func Make[T any](setup *Setup, n int) []T {
	for _, candidate := range setup.slabs {
		if s, ok := candidate.(*slab[T]); ok {
			return s.take(n)
		}
	}
	s := &slab[T]{}
	setup.slabs = append(setup.slabs, s)
	return s.take(n)
}

// Shared returns the one T that all the propagators of this worker share, such as scratch space. It starts as zero.
func Shared[T any](setup *Setup) *T {
	for _, candidate := range setup.shared {
		if item, ok := candidate.(*T); ok {
			return item
		}
	}
	item := new(T)
	setup.shared = append(setup.shared, item)
	return item
}

// A slab hands out zeroed items of one type.
type slab[T any] struct{ items []T }

func (s *slab[T]) take(n int) []T {
	used := len(s.items)
	if used+n > cap(s.items) {
		most := maxSlabBytes / max(int(reflect.TypeFor[T]().Size()), 1)
		if n > most/2 {
			return make([]T, n)
		}
		s.items, used = make([]T, 0, min(2*(cap(s.items)+n), most)), 0
	}
	s.items = s.items[:used+n]
	return s.items[used : used+n : used+n]
}

func (s *slab[T]) reclaim() {
	clear(s.items)
	s.items = s.items[:0]
}

// reclaim takes back all that Make has handed out.
func (p *Setup) reclaim() {
	for _, s := range p.slabs {
		s.reclaim()
	}
}

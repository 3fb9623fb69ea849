// Package disjoint is union-find.
package disjoint

// Sets hold each element's parent, which is itself for a root.
type Sets[T int | int32] []T

// New returns a set for each of n elements.
func New[T int | int32](n int) Sets[T] {
	sets := make(Sets[T], n)
	for i := range sets {
		sets[i] = T(i)
	}
	return sets
}

// Find returns the root of i's set.
func (sets Sets[T]) Find(i T) T {
	for ; sets[i] != i; i = sets[i] {
		sets[i] = sets[sets[i]]
	}
	return i
}

// Unite reports whether a and b were apart.
func (sets Sets[T]) Unite(a, b T) bool {
	a, b = sets.Find(a), sets.Find(b)
	sets[a] = b
	return a != b
}

package relaxation

import (
	"cmp"
	"slices"
)

// cover replaces the knapsack by a lifted cover inequality: of some 0-1 items that together exceed the capacity,
// one stays out. The other items are lifted all at once, by Balas's superadditive bound.
func (r *Relaxation) cover(k *knapsack) bool {
	for i := range k.items {
		if k.items[i].coeff < 0 {
			k.complement(i)
		}
	}
	candidate := func(d distance) bool { return d.width == 1 && d.value > 1e-6 }
	count := 0
	for i, d := range k.items {
		if candidate(d) {
			k.items[i], k.items[count] = k.items[count], d
			count++
		}
	}
	slices.SortFunc(k.items[:count], func(a, b distance) int {
		return cmp.Compare((1-a.value)*float64(b.coeff), (1-b.value)*float64(a.coeff))
	})
	r.work += int64(10*len(k.items) + 100*count)
	size, weight := 0, 0
	for ; size < count && weight <= k.capacity; size++ {
		weight += k.items[size].coeff
	}
	if weight <= k.capacity || size == 0 {
		return false
	}
	slices.SortFunc(k.items[:size], func(a, b distance) int { return cmp.Compare(b.value, a.value) })
	for i := size - 1; i >= 0; i-- {
		if weight-k.items[i].coeff > k.capacity {
			weight -= k.items[i].coeff
			size--
			k.items[i], k.items[size] = k.items[size], k.items[i]
		}
	}
	// An item as heavy as the h heaviest of the cover displaces h of them.
	slices.SortFunc(k.items[:size], func(a, b distance) int { return cmp.Compare(b.coeff, a.coeff) })
	heaviest, total := make([]int, size), 0
	for i := range size {
		total += k.items[i].coeff
		heaviest[i], k.items[i].coeff = total, 1
	}
	for i := size; i < len(k.items); i++ {
		k.items[i].coeff, _ = slices.BinarySearch(heaviest, k.items[i].coeff+1)
	}
	k.capacity = size - 1
	return true
}

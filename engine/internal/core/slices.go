package core

// Extend lengthens a slice to n with copies of value.
func Extend[T any](items []T, n int, value T) []T {
	had := len(items)
	if cap(items) < n {
		items = append(make([]T, 0, max(n, had+had/4)), items...)
	}
	items = items[:n]
	for i := had; i < n; i++ {
		items[i] = value
	}
	return items
}

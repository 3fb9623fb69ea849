package latin

import (
	"slices"
)

// A queue holds each cell, line or clue that is worth another look, once.
type queue struct {
	items  []int
	head   int
	queued []bool
}

func (q *queue) fill(n int) {
	q.items, q.head, q.queued = q.items[:0], 0, refill(q.queued, n, false)
	for i := range n {
		q.push(i)
	}
}

func (q *queue) len() int { return len(q.items) - q.head }

func (q *queue) push(item int) {
	if !q.queued[item] {
		q.queued[item], q.items = true, append(q.items, item)
	}
}

func (q *queue) pop() int {
	item := q.items[q.head]
	q.queued[item] = false
	if q.head++; q.head == len(q.items) {
		q.items, q.head = q.items[:0], 0
	}
	return item
}

func (q *queue) clear() {
	for q.len() > 0 {
		q.pop()
	}
}

func refill[T any](buffer []T, n int, value T) []T {
	buffer = slices.Grow(buffer[:0], n)[:n]
	for i := range buffer {
		buffer[i] = value
	}
	return buffer
}

// find checks items until one gives a deduction.
func (q *queue) find(check func(item int) bool) bool {
	for q.len() > 0 {
		if check(q.pop()) {
			return true
		}
	}
	return false
}

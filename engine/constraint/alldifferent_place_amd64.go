//go:build !purego

package constraint

// placeSingles is placeSinglesPortably in SSE2, which every amd64 has.
//
//go:noescape
func placeSingles(now *snapshot, l *layout, width int) bool

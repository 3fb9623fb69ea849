//go:build !amd64 || purego

package constraint

func placeSingles(now *snapshot, l *layout, width int) bool {
	return placeSinglesPortably(now, l, width)
}

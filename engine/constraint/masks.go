package constraint

// singleBit returns 1 if mask has at most one bit, and else 0.
func singleBit(mask uint64) uint64 {
	if mask&(mask-1) == 0 {
		return 1
	}
	return 0
}

// ifAny returns all ones unless mask is 0.
func ifAny(mask uint64) uint64 { return uint64(int64(mask|-mask) >> 63) }

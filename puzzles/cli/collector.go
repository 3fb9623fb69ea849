package cli

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

const (
	// garbageBytes is how much garbage a small heap may gather between collections.
	garbageBytes = 12 << 20
	// The bounds on GOGC. The least is Go's default.
	leastPercent, mostPercent = 100, 300
	// A heap beyond largeBytes is a model that stays, so collecting it often costs little and saves much memory.
	largeBytes, largePercent = 96 << 20, 30
)

// tuneCollector makes garbage collection rarer while the heap is small: a batch
// makes much garbage and keeps almost nothing. GOGC overrides it.
func tuneCollector() {
	if os.Getenv("GOGC") == "" {
		setCollector(mostPercent)
	}
}

// setCollector sets GOGC, and again after the next collection, which frees a decoy.
func setCollector(percent int) {
	debug.SetGCPercent(percent)
	runtime.AddCleanup(new(*byte), func(struct{}) {
		live := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
		metrics.Read(live)
		if bytes := live[0].Value.Uint64(); bytes > largeBytes {
			setCollector(largePercent)
		} else {
			setCollector(int(min(max(100*garbageBytes/(bytes+1), leastPercent), mostPercent)))
		}
	}, struct{}{})
}

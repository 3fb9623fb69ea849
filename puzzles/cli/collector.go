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
	stepPercent               = 25
	// A heap beyond largeBytes is a model that stays, so collecting it often costs little and saves much memory.
	largeBytes, largePercent = 96 << 20, 30
)

// tuneCollector makes garbage collection rarer while the heap is small: a batch
// makes much garbage and keeps almost nothing. GOGC overrides it.
//
// It starts from Go's default and rises with each collection, since for a short
// run, fresh pages cost more than the collections that they save.
func tuneCollector() {
	if os.Getenv("GOGC") == "" {
		retuneLater(leastPercent)
	}
}

// retuneLater sets GOGC after the next collection, which frees a decoy.
func retuneLater(percent int) {
	runtime.AddCleanup(new(*byte), func(percent int) {
		live := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
		metrics.Read(live)
		if bytes := live[0].Value.Uint64(); bytes > largeBytes {
			percent = largePercent
		} else {
			percent = max(min(int(100*garbageBytes/(bytes+1)), percent+stepPercent, mostPercent), leastPercent)
		}
		debug.SetGCPercent(percent)
		retuneLater(percent)
	}, percent)
}

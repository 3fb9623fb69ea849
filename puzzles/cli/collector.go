package cli

import (
	"os"
	"runtime/debug"
)

// tuneCollector makes garbage collection rarer: a batch makes much garbage and
// keeps almost nothing. GOGC overrides it.
func tuneCollector() {
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(200)
	}
}

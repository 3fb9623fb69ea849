package page

import (
	"context"
	"runtime/debug"
	"syscall/js"

	"github.com/cpsolve/cpsolve/puzzles"
	"github.com/cpsolve/cpsolve/puzzles/page/internal/service"
)

// Main answers the requests of static/worker.js, and never returns.
func Main(plugins ...puzzles.Plugin) {
	// The collector has no thread of its own here, so it should run less often.
	debug.SetGCPercent(300)
	solver := service.New(plugins)
	post := func(field string, json []byte) {
		js.Global().Call("postReport", map[string]any{field: string(json)})
	}
	requests := make(chan string, 1)
	js.Global().Call("serveRequests", js.FuncOf(func(_ js.Value, args []js.Value) any {
		// A callback must not block, so the work is done below.
		requests <- args[0].String()
		return nil
	}))
	for request := range requests {
		post("reply", solver.Handle(context.Background(), []byte(request), func(event []byte) { post("progress", event) }))
	}
}

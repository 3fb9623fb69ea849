package cli

import (
	"context"
	"errors"
	"time"
)

var errTimeout = errors.New("time-out")

// A deadline is a time-out that can be paused. A nil one does nothing.
type deadline struct {
	timer *time.Timer
	left  time.Duration
	since time.Time
}

// withDeadline returns a context that ends with the cause errTimeout, and the function that frees it.
func withDeadline(ctx context.Context, timeout time.Duration) (context.Context, *deadline, func()) {
	ctx, cancel := context.WithCancelCause(ctx)
	d := &deadline{left: timeout, since: time.Now()}
	d.timer = time.AfterFunc(timeout, func() { cancel(errTimeout) })
	return ctx, d, func() {
		d.timer.Stop()
		cancel(nil)
	}
}

func (d *deadline) pause() {
	if d != nil {
		d.timer.Stop()
		d.left -= time.Since(d.since)
	}
}

func (d *deadline) resume() {
	if d != nil {
		d.since = time.Now()
		d.timer.Reset(d.left)
	}
}

// Package interrupt lets Ctrl-C end a wait for input.
package interrupt

import (
	"context"
	"io"
	"os"
)

// Reader returns a reader whose reads fail once ctx ends, even while they wait.
// It calls beforeWait, unless that is nil, before each read that may wait.
func Reader(ctx context.Context, r io.Reader, beforeWait func()) io.Reader {
	if same, ok := r.(*reader); ok && same.ctx == ctx {
		return same
	}
	waits := true
	if file, ok := r.(*os.File); ok {
		info, err := file.Stat()
		waits = err != nil || !info.Mode().IsRegular()
	}
	return &reader{ctx: ctx, source: r, beforeWait: beforeWait, waits: waits}
}

type reader struct {
	ctx        context.Context
	source     io.Reader
	beforeWait func()
	waits      bool
	// buffer is our own, since a read that was given up on may still write to it.
	buffer []byte
}

func (r *reader) Read(p []byte) (int, error) {
	if err := r.ctx.Err(); err != nil {
		return 0, err
	}
	if !r.waits {
		return r.source.Read(p)
	}
	if r.beforeWait != nil {
		r.beforeWait()
	}
	if len(r.buffer) < len(p) {
		r.buffer = make([]byte, len(p))
	}
	buffer := r.buffer[:len(p)]
	n, err := Await(r.ctx, func() (int, error) { return r.source.Read(buffer) })
	return copy(p, buffer[:n]), err
}

// Await returns f's result, unless ctx ends first. Then f is left to finish by itself.
func Await[T any](ctx context.Context, f func() (T, error)) (T, error) {
	var value, none T
	done := make(chan error, 1)
	go func() {
		var err error
		value, err = f()
		done <- err
	}()
	select {
	case err := <-done:
		return value, err
	case <-ctx.Done():
		return none, ctx.Err()
	}
}

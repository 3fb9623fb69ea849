// Package stall keeps a reader that has stopped reading from holding up a
// command that has been told to stop. Until then, a write waits for any length of time.
package stall

import (
	"context"
	"errors"
	"io"
	"os"
	"time"
)

const (
	// Grace is how long a write may get nowhere, once the command is in a hurry.
	Grace = time.Second
	// pieceBytes is the most in one write, so that a slow reader is seen to get somewhere.
	pieceBytes = 64 << 10
)

// ErrStalled is the error of a write that was given up on.
var ErrStalled = errors.New("nobody is reading it")

type hurryKey struct{}

// WithHurry returns a copy of ctx for [Watch], and a channel that is closed once
// the command is in a hurry: when ctx ends, or a watched context does.
func WithHurry(ctx context.Context) (_ context.Context, hurry <-chan struct{}, free func()) {
	hurried, cancel := context.WithCancel(ctx)
	return context.WithValue(ctx, hurryKey{}, cancel), hurried.Done(), cancel
}

// Watch puts the command in a hurry if ctx, which has a time-out, ends before
// done is called. Call that when the timed work is over, and before its result
// is printed: work that finished in time must not lose its output.
func Watch(ctx context.Context) (done func()) {
	hurry, ok := ctx.Value(hurryKey{}).(context.CancelFunc)
	if !ok {
		return func() {}
	}
	stop := context.AfterFunc(ctx, hurry)
	return func() {
		if stop(); ctx.Err() != nil {
			hurry()
		}
	}
}

// A Writer gives up on a write that stalls in a hurry. It is for one goroutine at a time.
type Writer struct {
	to      io.Writer
	hurry   <-chan struct{}
	onStall func()
	waits   bool
	stalled bool
	// buffer is our own, since a write that was given up on may still read it.
	buffer []byte
	result chan result
}

type result struct {
	n   int
	err error
}

// NewWriter returns a writer to w, which calls onStall if it gives up.
func NewWriter(w io.Writer, hurry <-chan struct{}, onStall func()) *Writer {
	waits := true
	if file, ok := w.(*os.File); ok {
		info, err := file.Stat()
		waits = err != nil || !info.Mode().IsRegular()
	}
	return &Writer{to: w, hurry: hurry, onStall: onStall, waits: waits, result: make(chan result, 1)}
}

// Stalled reports whether a write was given up on. Every later one then fails at once.
func (w *Writer) Stalled() bool { return w.stalled }

// Write fails with [ErrStalled] if it gives up.
func (w *Writer) Write(text []byte) (n int, err error) {
	if !w.waits {
		return w.to.Write(text)
	}
	for n < len(text) && err == nil {
		r := w.writePiece(text[n:min(n+pieceBytes, len(text))])
		n, err = n+r.n, r.err
	}
	return n, err
}

func (w *Writer) writePiece(text []byte) result {
	if w.stalled {
		return result{err: ErrStalled}
	}
	w.buffer = append(w.buffer[:0], text...)
	go func() {
		n, err := w.to.Write(w.buffer)
		if n < len(w.buffer) && err == nil {
			err = io.ErrShortWrite
		}
		w.result <- result{n, err}
	}()
	select {
	case r := <-w.result:
		return r
	case <-w.hurry:
	}
	select {
	case r := <-w.result:
		return r
	case <-time.After(Grace):
		w.stalled = true
		w.onStall()
		return result{err: ErrStalled}
	}
}

package cli

import (
	"cmp"
	"io"
	"os"
	"strings"
	"sync"
	"time"

	"golang.org/x/term"

	"github.com/cpsolve/cpsolve/internal/stall"
	"github.com/cpsolve/cpsolve/puzzles"
)

const (
	flushBytes = 32 << 10
	// flushDelay is the longest that output waits for more to join it.
	flushDelay = 25 * time.Millisecond
)

// A console is standard output and error. Output is buffered, yet appears
// promptly, and before any later message. Any goroutine may use it.
type console struct {
	out, err     io.Writer // to ask whether they are terminals
	toOut, toErr *stall.Writer
	onFail       func() // called when the command cannot usefully go on

	mu       sync.Mutex
	buffer   []byte
	timer    *time.Timer
	waiting  bool // the timer is running
	failure  error
	midLine  bool // what was last written to out has no final newline
	progress bool // a line of progress is on the screen
}

// newConsole returns a console that waits for its readers until hurry is closed.
func newConsole(streams puzzles.Streams, hurry <-chan struct{}, onFail func()) *console {
	c := &console{out: cmp.Or(streams.Out, io.Discard), err: cmp.Or(streams.Err, io.Discard), onFail: onFail}
	c.toOut, c.toErr = stall.NewWriter(c.out, hurry, onFail), stall.NewWriter(c.err, hurry, onFail)
	return c
}

// print adds to standard output.
func (c *console) print(text []byte) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.buffer = append(c.buffer, text...)
	switch {
	case len(c.buffer) >= flushBytes:
		c.flushLocked()
	case c.timer == nil:
		c.timer, c.waiting = time.AfterFunc(flushDelay, c.flushLate), true
	case !c.waiting:
		c.timer.Reset(flushDelay)
		c.waiting = true
	}
}

func (c *console) flushLate() {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.waiting = false
	c.flushLocked()
}

// flush writes what is buffered, and returns the first write that ever failed.
func (c *console) flush() error {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.flushLocked()
	return c.failure
}

func (c *console) flushLocked() {
	if len(c.buffer) > 0 && c.failure == nil {
		c.clearProgressLocked()
		c.midLine = c.buffer[len(c.buffer)-1] != '\n'
		if _, c.failure = c.toOut.Write(c.buffer); c.failure != nil {
			c.onFail()
		}
	}
	c.buffer = c.buffer[:0]
}

func (c *console) close() error {
	c.mu.Lock()
	if c.timer != nil {
		c.timer.Stop()
	}
	c.mu.Unlock()
	return c.flush()
}

// stalled reports whether output or messages were given up on.
func (c *console) stalled() bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.toOut.Stalled() || c.toErr.Stalled()
}

// warn writes to standard error, unless output has failed. That failure stops
// the work as an interrupt would, so what is said afterwards would mislead.
func (c *console) warn(text string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.flushLocked()
	c.clearProgressLocked()
	if c.failure == nil {
		_, _ = io.WriteString(c.toErr, text) // there is nowhere left to report a failure
	}
}

// reportFailure says why output failed.
func (c *console) reportFailure(message string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	_, _ = io.WriteString(c.toErr, c.paint(red, message)+"\n")
}

// messages returns standard error for a plug-in. A terminal is handed over as
// it is, so that the plug-in can tell that it is one.
func (c *console) messages() io.Writer {
	if isTerminal(c.err) {
		return c.err
	}
	return writerFunc(func(text []byte) (int, error) {
		c.warn(string(text))
		return len(text), nil
	})
}

// unbuffered returns standard output for code that does its own buffering.
func (c *console) unbuffered() io.Writer { return directOutput{c} }

type directOutput struct{ console *console }

func (d directOutput) Write(text []byte) (int, error) {
	c := d.console
	c.mu.Lock()
	defer c.mu.Unlock()
	c.buffer = append(c.buffer, text...)
	if c.flushLocked(); c.failure != nil {
		return 0, c.failure
	}
	return len(text), nil
}

// Batched is for convert, whose many small writes would each cost a change of
// goroutine. A terminal gets them at once, in order with the messages.
func (d directOutput) Batched() io.Writer {
	if isTerminal(d.console.out) {
		return d
	}
	return writerFunc(func(text []byte) (int, error) {
		d.console.print(text)
		return len(text), nil
	})
}

type writerFunc func([]byte) (int, error)

func (f writerFunc) Write(text []byte) (int, error) { return f(text) }

const eraseLine = "\r\x1b[K"

// showProgress replaces the line of progress, or removes it if line is empty.
func (c *console) showProgress(line string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	switch {
	case line == "":
		c.clearProgressLocked()
	case !c.midLine || !isTerminal(c.out):
		_, _ = io.WriteString(c.toErr, eraseLine+line)
		c.progress = true
	}
}

func (c *console) clearProgressLocked() {
	if c.progress {
		_, _ = io.WriteString(c.toErr, eraseLine)
		c.progress = false
	}
}

// The colours, as a terminal's escape sequences.
const (
	red       = "\x1b[31m"
	yellow    = "\x1b[33m"
	highlight = "\x1b[1;31m"
	plain     = "\x1b[0m"
)

// paint colours the first line of a message for standard error, on a terminal.
func (c *console) paint(colour, message string) string {
	if !takesColour(c.err) {
		return message
	}
	first, _, _ := strings.Cut(message, "\n")
	return colour + first + plain + message[len(first):]
}

func isTerminal(stream any) bool {
	file, ok := stream.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}

// columnsOf returns a terminal's width, or the usual one for any other stream.
func columnsOf(w io.Writer) int {
	if file, ok := w.(*os.File); ok {
		if columns, _, err := term.GetSize(int(file.Fd())); err == nil && columns > 0 {
			return columns
		}
	}
	return 80
}

func takesEscapes(w io.Writer) bool { return isTerminal(w) && os.Getenv("TERM") != "dumb" }

func takesColour(w io.Writer) bool { return takesEscapes(w) && os.Getenv("NO_COLOR") == "" }

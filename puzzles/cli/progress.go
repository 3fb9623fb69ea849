package cli

import (
	"fmt"
	"sync"
	"time"

	"github.com/cpsolve/cpsolve/engine"
)

const (
	// progressDelay keeps quick work free of flicker.
	progressDelay    = time.Second
	progressInterval = 200 * time.Millisecond
)

// A progress shows on a terminal how long work is going. A nil one shows nothing.
type progress struct {
	console *console

	mu       sync.Mutex
	timer    *time.Timer
	start    time.Time
	stopped  bool
	meters   []*meter
	finished int
	total    int // of the puzzles that are being made, if any are
}

// A meter is what one solver tells a progress. A nil one does nothing.
type meter struct {
	progress *progress
	busy     bool
	report   engine.Report
}

func startProgress(c *console) *progress {
	if !takesEscapes(c.err) {
		return nil
	}
	p := &progress{console: c, start: time.Now()}
	p.mu.Lock()
	defer p.mu.Unlock()
	p.timer = time.AfterFunc(progressDelay, p.show)
	return p
}

func (p *progress) stop() {
	if p == nil {
		return
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	p.stopped = true
	p.timer.Stop()
	p.console.showProgress("")
}

func (p *progress) show() {
	p.mu.Lock()
	defer p.mu.Unlock()
	if !p.stopped {
		p.console.showProgress(p.line())
		p.timer.Reset(progressInterval)
	}
}

// count has the progress show how many puzzles have been made, in place of its meters.
func (p *progress) count(done, total int) {
	if p == nil {
		return
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	p.finished, p.total = done, total
}

// line is empty while the command only waits for input.
func (p *progress) line() string {
	if p.total > 0 {
		return fmt.Sprintf("%s: %d of %d puzzles made", time.Since(p.start).Truncate(time.Second), p.finished, p.total)
	}
	busy := false
	var solutions, nodes int64
	for _, m := range p.meters {
		busy = busy || m.busy
		solutions, nodes = solutions+m.report.Solutions, nodes+m.report.Nodes
	}
	if !busy {
		return ""
	}
	line := time.Since(p.start).Truncate(time.Second).String() + ": searching"
	if p.finished > 0 {
		line += fmt.Sprintf(", %d puzzles done", p.finished)
	}
	if nodes > 0 {
		line += fmt.Sprintf(", %d solutions, %d nodes", solutions, nodes)
	}
	return line
}

func (p *progress) newMeter() *meter {
	if p == nil {
		return nil
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	m := &meter{progress: p}
	p.meters = append(p.meters, m)
	return m
}

func (m *meter) begin() {
	if m != nil {
		m.update(engine.Report{})
	}
}

func (m *meter) update(r engine.Report) {
	m.progress.mu.Lock()
	defer m.progress.mu.Unlock()
	m.busy, m.report = true, r
}

func (m *meter) end() {
	if m == nil {
		return
	}
	m.progress.mu.Lock()
	defer m.progress.mu.Unlock()
	m.busy, m.report = false, engine.Report{}
	m.progress.finished++
}

package service

import (
	"context"
	"encoding/json"
	"fmt"
	"sync"
	"sync/atomic"
	"time"

	"github.com/cpsolve/cpsolve/engine"
)

const heartbeat = 250 * time.Millisecond

type event struct {
	Text  string `json:"text"`
	Done  *int   `json:"done,omitempty"`
	Total int    `json:"total,omitempty"`
}

// A meter tells the page how a request is going, at most once an interval.
type meter struct {
	interval time.Duration
	pulses   atomic.Uint32

	mu            sync.Mutex
	emit          func([]byte)
	state         event
	started, told time.Time
}

// start has a timer tick the meter too, which covers the engine's searches: they let it run even in WebAssembly.
func (m *meter) start(emit func([]byte)) (stop func()) {
	m.emit, m.state, m.started = emit, event{Text: "Thinking"}, time.Now()
	m.told = m.started
	ticker, done := time.NewTicker(heartbeat), make(chan struct{})
	go func() {
		for {
			select {
			case <-ticker.C:
				m.tick()
			case <-done:
				return
			}
		}
	}()
	return func() { ticker.Stop(); done <- struct{}{} }
}

func (m *meter) set(state event) {
	m.mu.Lock()
	m.state = state
	m.mu.Unlock()
	m.tick()
}

func (m *meter) search(r engine.Report) {
	if r.Solutions > 1 {
		m.set(event{Text: "Searching: " + grouped(r.Solutions) + " solutions so far"})
	} else {
		m.set(event{Text: "Searching: " + grouped(r.Failures) + " dead ends"})
	}
}

// pulse looks at the clock only now and then, since that is slow in WebAssembly.
func (m *meter) pulse() {
	if m.pulses.Add(1)%16 == 0 {
		m.tick()
	}
}

func (m *meter) tick() {
	m.mu.Lock()
	defer m.mu.Unlock()
	now := time.Now()
	if m.emit == nil || now.Sub(m.told) < m.interval {
		return
	}
	state := m.state
	if seconds := now.Sub(m.started) / time.Second; seconds > 0 {
		state.Text += fmt.Sprintf(" (%d s)", seconds)
	}
	text, _ := json.Marshal(state)
	m.told = now
	m.emit(text)
}

// grouped writes a count as in "12,000".
func grouped(n int64) string {
	if n < 1000 {
		return fmt.Sprint(n)
	}
	return fmt.Sprintf("%s,%03d", grouped(n/1000), n%1000)
}

// pulsing is a context that pulses a meter whenever the work asks whether to stop.
// In WebAssembly no timer runs while a generator or a reasoner is busy.
type pulsing struct {
	context.Context
	meter *meter
}

func (p pulsing) Err() error {
	p.meter.pulse()
	return p.Context.Err()
}

func (p pulsing) Done() <-chan struct{} {
	p.meter.pulse()
	return p.Context.Done()
}

package cli

import (
	"bytes"
	"context"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/cpsolve/cpsolve/internal/stall"
	"github.com/cpsolve/cpsolve/puzzles"
)

// slowly returns a writer to output, each of whose writes takes that long. Its users
// print only large pieces: a small one starts a timer, whose wait for a mutex would stop the fake clock.
func slowly(output *bytes.Buffer, delay time.Duration) writerFunc {
	return func(text []byte) (int, error) {
		time.Sleep(delay)
		return output.Write(text)
	}
}

func TestASlowReaderTimesNothingOut(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		large := puzzles.NewAnswer(strings.Repeat("x", flushBytes), nil)
		plugin := searching(func(ctx context.Context, s *puzzles.Search, _ int) error {
			s.Found(large)
			return ctx.Err()
		})
		var output bytes.Buffer
		streams := puzzles.Streams{In: strings.NewReader("1\n2\n3\n"), Out: slowly(&output, time.Hour)}
		status := Run(t.Context(), strings.Fields("test p --timeout 1s --jobs 1"), streams, plugin)
		if printed := strings.Count(output.String(), large.Text()); status != 0 || printed != 3 {
			t.Errorf("exit %d, with %d answers", status, printed)
		}
	})
}

func TestAfterAnInterruptOnlyAStalledReaderLoses(t *testing.T) {
	for delay, loses := range map[time.Duration]bool{stall.Grace / 2: false, time.Hour: true} {
		synctest.Test(t, func(t *testing.T) {
			ctx, cancel := context.WithCancel(t.Context())
			plugin := searching(func(ctx context.Context, s *puzzles.Search, _ int) error {
				cancel()
				s.Found(puzzles.NewAnswer(strings.Repeat("x", 1<<20), nil))
				return ctx.Err()
			})
			var output, messages bytes.Buffer
			streams := puzzles.Streams{In: strings.NewReader("1\n"), Out: slowly(&output, delay), Err: &messages}
			status := Run(ctx, strings.Fields("test p --jobs 1"), streams, plugin)
			time.Sleep(2 * time.Hour) // for a write that was given up on
			synctest.Wait()
			whole := strings.HasSuffix(output.String(), "there may be other solutions.\n")
			if status != 3 || whole == loses || strings.Contains(messages.String(), "nobody is reading") != loses {
				t.Errorf("with writes of %v: exit %d, %d bytes, messages %q", delay, status, output.Len(), &messages)
			}
		})
	}
}

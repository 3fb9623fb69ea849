package cli

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/iotest"
	"testing/synctest"
	"time"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/formats"
	"github.com/cpsolve/cpsolve/puzzles"
)

// searching makes a plug-in whose puzzles are numbers, one a line.
func searching(search func(ctx context.Context, s *puzzles.Search, n int) error) puzzles.Plugin {
	plugin := perLine(func(text string) puzzles.Puzzle {
		n, _ := strconv.Atoi(text)
		return puzzles.Puzzle{Search: func(ctx context.Context, s *puzzles.Search) error { return search(ctx, s, n) }}
	})
	plugin.Name = "p"
	return plugin
}

func TestThreadsKeepTheOrder(t *testing.T) {
	var input strings.Builder
	for i := range 1500 {
		fmt.Fprintln(&input, i*i%7*(1+i%300/299*500))
	}
	plugin := perLine(func(text string) puzzles.Puzzle {
		n, _ := strconv.Atoi(text)
		p := upTo(n, number) // an error for 0
		p.Notes = []formats.Note{{Text: text}}
		return p
	})
	want := runPlugin(plugin, input.String(), "--all", "--jobs", "1")
	if got := runPlugin(plugin, input.String(), "--all", "--jobs", "5"); got != want || want.status != 2 {
		t.Errorf("five threads print otherwise than one; exits %d and %d", got.status, want.status)
	}
}

// While the first puzzle lasts, the others must neither pile up nor lose their time.
func TestWaitingIsBoundedAndNotTimed(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const puzzleCount, answerBytes = 30, 256 << 10
		var found atomic.Int64
		large := puzzles.NewAnswer(strings.Repeat("x", answerBytes), nil)
		plugin := searching(func(ctx context.Context, s *puzzles.Search, n int) error {
			if n == 0 {
				time.Sleep(time.Hour)
				if held := found.Load() * answerBytes; held > 2*maxHeldBytes {
					t.Errorf("%d bytes are held", held)
				}
				return nil
			}
			found.Add(1)
			s.Found(large)
			return ctx.Err()
		})
		r := runPlugin(plugin, "0\n"+strings.Repeat("1\n", puzzleCount), "--all", "--jobs", "3", "--timeout", "1s")
		if solved := strings.Count(r.output, "Total solutions: 1\n"); solved != puzzleCount {
			t.Errorf("%d puzzles were solved, want %d", solved, puzzleCount)
		}
	})
}

func TestAnswersAppearWhileTheSearchGoesOn(t *testing.T) {
	for _, jobs := range []string{"1", "2"} {
		synctest.Test(t, func(t *testing.T) {
			var mu sync.Mutex
			var output bytes.Buffer
			writes := 0
			screen := writerFunc(func(text []byte) (int, error) {
				mu.Lock()
				defer mu.Unlock()
				writes++
				return output.Write(text)
			})
			plugin := searching(func(_ context.Context, s *puzzles.Search, n int) error {
				for range 100 {
					s.Found(number(n))
				}
				time.Sleep(time.Duration(n) * time.Second)
				mu.Lock()
				defer mu.Unlock()
				if !strings.HasSuffix(output.String(), fmt.Sprintln(n)) {
					t.Errorf("--jobs %s: the answers to puzzle %d have not appeared", jobs, n)
				}
				return nil
			})
			streams := puzzles.Streams{In: strings.NewReader("1\n2\n"), Out: screen}
			if status := Run(t.Context(), []string{"test", "p", "--all", "--jobs", jobs}, streams, plugin); status != 0 || writes > 10 {
				t.Errorf("--jobs %s: exit %d after %d writes", jobs, status, writes)
			}
		})
	}
}

func TestAnInterruptLeavesTheRestUntried(t *testing.T) {
	for _, jobs := range []string{"1", "2"} {
		ctx, cancel := context.WithCancel(t.Context())
		plugin := searching(func(ctx context.Context, s *puzzles.Search, n int) error {
			if s.Found(number(n)); n == 0 {
				return nil
			}
			cancel()
			return ctx.Err()
		})
		var output bytes.Buffer
		streams := puzzles.Streams{In: strings.NewReader("0\n" + strings.Repeat("1\n", 500)), Out: &output}
		status := Run(ctx, []string{"test", "p", "--unique", "--jobs", jobs}, streams, plugin)
		stopped := strings.Count(output.String(), "Stopped by an interrupt")
		if status != 3 || stopped < 1 || stopped > 2 || strings.Count(output.String(), "is unique") != 1 {
			t.Errorf("--jobs %s: exit %d:\n%s", jobs, status, &output)
		}
	}
}

// A postCounter counts the workers that set it up.
type postCounter struct{ posts *atomic.Int32 }

func (postCounter) Scope() []engine.Var  { return nil }
func (postCounter) Holds([]int) bool     { return true }
func (c postCounter) Post(*engine.Setup) { c.posts.Add(1) }

func TestIdleThreadsJoinAnEarlyHardPuzzle(t *testing.T) {
	var posts atomic.Int32
	plugin := searching(func(ctx context.Context, s *puzzles.Search, n int) error {
		if n > 0 {
			return nil
		}
		// This one is endless, and stops once a second worker has come.
		m := engine.NewModel()
		m.IntVars(60, 0, 1)
		m.Add(postCounter{&posts})
		for _, err := range s.Solve(ctx, m, engine.WithLearning(engine.LearningOff)) {
			if err != nil || posts.Load() > 1 {
				return err
			}
		}
		return nil
	})
	if runPlugin(plugin, "0\n"+strings.Repeat("1\n", 500), "--jobs", "2", "--timeout", "1m"); posts.Load() != 2 {
		t.Errorf("%d workers", posts.Load())
	}
}

func TestTheProblemDependsOnTextAlone(t *testing.T) {
	plugin := perLine(func(string) puzzles.Puzzle { return upTo(5, number) })
	plugin.Name = "p"
	shard := func(input io.Reader) string {
		var output bytes.Buffer
		Run(t.Context(), strings.Fields("test p --count --format json --shard 1/2"), puzzles.Streams{In: input, Out: &output}, plugin)
		return output.String()
	}
	whole := shard(strings.NewReader("one\ntwo\n"))
	if dripped := shard(iotest.OneByteReader(strings.NewReader("one\ntwo\n"))); dripped != whole {
		t.Errorf("how the text arrives matters:\n%s%s", whole, dripped)
	}
	if other := shard(strings.NewReader("one\nsix\n")); other == whole {
		t.Errorf("the text does not matter:\n%s", whole)
	}
}

//go:build unix

package process

import (
	"bufio"
	"context"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"testing"
	"time"
)

// wrapper starts a grandchild that holds a named pipe open for as long as it lives.
const wrapper = `(echo started; exec sleep 60) >"$0" & `

// TestMain lets the test binary be a parent that gets killed.
func TestMain(m *testing.M) {
	if len(os.Args) == 3 && os.Args[1] == "parent" {
		if p, err := Start(context.Background(), "sh", []string{"-c", wrapper + "wait", os.Args[2]}); err == nil {
			p.Wait()
		}
		return
	}
	m.Run()
}

// checkEnds starts a wrapper, and checks that its grandchild dies after a call of what start returns.
func checkEnds(t *testing.T, start func(pipe string) (end func())) {
	pipe := filepath.Join(t.TempDir(), "pipe")
	if err := syscall.Mkfifo(pipe, 0o600); err != nil {
		t.Fatal(err)
	}
	end := start(pipe)
	file, err := os.Open(pipe)
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	grandchild := bufio.NewReader(file)
	if line, err := grandchild.ReadString('\n'); line != "started\n" {
		t.Fatalf("got %q, %v", line, err)
	}
	go end()
	gone := make(chan struct{})
	go func() {
		_, _ = io.Copy(io.Discard, grandchild)
		close(gone)
	}()
	select {
	case <-gone:
	case <-time.After(20 * time.Second):
		t.Error("the grandchild lives on")
	}
}

func startWrapper(ctx context.Context, t *testing.T, script, pipe string) *Process {
	p, err := Start(ctx, "sh", []string{"-c", script, pipe})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(p.Close)
	return p
}

func TestAGrandchildDiesWithTheContext(t *testing.T) {
	checkEnds(t, func(pipe string) func() {
		ctx, cancel := context.WithCancel(t.Context())
		startWrapper(ctx, t, wrapper+"wait", pipe)
		return cancel
	})
}

func TestAGrandchildDiesOnClose(t *testing.T) {
	checkEnds(t, func(pipe string) func() { return startWrapper(t.Context(), t, wrapper+"wait", pipe).Close })
}

func TestAGrandchildDiesWhenTheProgramEnds(t *testing.T) {
	checkEnds(t, func(pipe string) func() {
		p := startWrapper(t.Context(), t, wrapper+"read line", pipe)
		return func() { p.Input.Close() }
	})
}

func TestAGrandchildDiesWhenThisProcessIsKilled(t *testing.T) {
	checkEnds(t, func(pipe string) func() {
		parent := exec.Command(os.Args[0], "parent", pipe)
		if err := parent.Start(); err != nil {
			t.Fatal(err)
		}
		return func() {
			_ = parent.Process.Kill()
			_ = parent.Wait()
		}
	})
}

//go:build unix

package main

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"
)

// A process is a running cpsolve with pipes for its input and output.
type process struct {
	*exec.Cmd
	in       io.WriteCloser
	pipe     io.Closer
	out      *bufio.Reader
	messages bytes.Buffer
}

// start kills the process if it hangs, which fails whatever reads from it.
func start(t *testing.T, args ...string) *process {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	t.Cleanup(cancel)
	p := &process{Cmd: exec.CommandContext(ctx, "cpsolve", args...)}
	p.Stderr = &p.messages
	in, err := p.StdinPipe()
	check(t, err)
	out, err := p.StdoutPipe()
	check(t, err)
	p.in, p.pipe, p.out = in, out, bufio.NewReader(out)
	check(t, p.Start())
	return p
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestInterruptPrintsWhatWasFound(t *testing.T) {
	t.Parallel()
	for _, signal := range []os.Signal{os.Interrupt, syscall.SIGTERM} {
		p := start(t, "queens", "24", "--all", "--format", "json")
		_, err := p.out.Peek(1)
		check(t, err)
		check(t, p.Process.Signal(signal))
		var result struct {
			Solutions [][]int
			Status    string
			Count     int
		}
		check(t, json.NewDecoder(p.out).Decode(&result))
		if status := exitStatus(p.Wait()); status != 3 || result.Status != "stopped" || result.Count == 0 || result.Count != len(result.Solutions) {
			t.Errorf("exit %d, status %s, count %d, %d solutions", status, result.Status, result.Count, len(result.Solutions))
		}
	}
}

func TestAnswersEachLineAndStopsWhileWaiting(t *testing.T) {
	t.Parallel()
	for _, jobs := range []string{"1", "2"} {
		p := start(t, "24", "--count", "--jobs", jobs)
		for hand, want := range map[string]string{"3 3 8 8\n": "1\n", "1 2 3 4\n": "4\n"} {
			_, err := io.WriteString(p.in, hand)
			check(t, err)
			if got, err := p.out.ReadString('\n'); got != want {
				t.Fatalf("got %q, %v, want %q", got, err, want)
			}
		}
		_, err := io.WriteString(p.in, "4 6") // half a line is no puzzle
		check(t, err)
		check(t, p.Process.Signal(os.Interrupt))
		rest, _ := io.ReadAll(p.out)
		if status := exitStatus(p.Wait()); status != 3 || len(rest) > 0 {
			t.Errorf("--jobs %s: exit %d, further output %q, messages %q", jobs, status, rest, &p.messages)
		}
	}
}

func TestClosedPipeEndsQuietly(t *testing.T) {
	t.Parallel()
	for _, args := range [][]string{
		{"queens", "24", "--all"},
		{"kenken", "--jobs", "2", kenkenData + "keen-9x9.txt"},
		{"convert", "--to", "json", kenkenData + "keen-9x9.txt"},
	} {
		p := start(t, args...)
		_, err := p.out.Peek(1)
		check(t, err)
		check(t, p.pipe.Close())
		if status := exitStatus(p.Wait()); status != 141 || p.messages.Len() > 0 {
			t.Errorf("%v: exit %d, messages %q", args, status, &p.messages)
		}
	}
}

// TestGNUParallel follows the recipe in docs/cli.md.
func TestGNUParallel(t *testing.T) {
	t.Parallel()
	if version, _ := exec.Command("parallel", "--version").Output(); !bytes.Contains(version, []byte("GNU")) {
		if os.Getenv("CI") == "true" {
			t.Fatal("GNU parallel is not installed")
		}
		t.Skip("GNU parallel is not installed")
	}
	dir := t.TempDir()
	run := func(script string) *exec.Cmd {
		command := exec.CommandContext(t.Context(), "sh", "-c", script)
		command.Dir, command.Env = dir, append(os.Environ(), "HOME="+dir)
		return command
	}
	// Shard 3 reads its puzzle from a named pipe that nobody writes to, so it is still running when it is killed.
	check(t, os.WriteFile(filepath.Join(dir, "grid"), []byte(strings.Repeat(".", 16)+"\n"), 0o600))
	check(t, run("cp grid grid1 && cp grid grid2 && mkfifo grid3 && cp grid grid4").Run())
	const recipe = `parallel --joblog log --resume-failed 'echo $$ > pid{}; exec cpsolve sudoku grid{} --count --format json --shard {}/4 > part{}.json' ::: 1 2 3 4`
	first := run(recipe)
	check(t, first.Start())
	check(t, syscall.Kill(awaitNumber(t, filepath.Join(dir, "pid3")), syscall.SIGKILL))
	if status := exitStatus(first.Wait()); status != 1 {
		t.Fatalf("parallel reports %d failed jobs, want 1", status)
	}
	if output, err := run("cpsolve merge part*.json").CombinedOutput(); exitStatus(err) != 2 || !bytes.Contains(output, []byte("missing: 3")) {
		t.Fatalf("merge without part 3: %v: %s", err, output)
	}
	// With the other inputs gone, running a finished shard again would fail.
	output, err := run("rm grid? && mv grid grid3 && " + recipe + " && cpsolve merge part*.json").CombinedOutput()
	if err != nil || !bytes.Contains(output, []byte(`"status":"solved","count":288,"complete":true`)) {
		t.Fatalf("after resuming: %v: %s", err, output)
	}
}

// awaitNumber returns the number in a file, once that has been written.
func awaitNumber(t *testing.T, path string) int {
	t.Helper()
	for deadline := time.Now().Add(time.Minute); time.Now().Before(deadline); time.Sleep(10 * time.Millisecond) {
		text, _ := os.ReadFile(path)
		if line, whole := strings.CutSuffix(string(text), "\n"); whole {
			number, err := strconv.Atoi(line)
			check(t, err)
			return number
		}
	}
	t.Fatalf("%s was never written", path)
	return 0
}

package main

import (
	"bytes"
	"context"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"golang.org/x/sys/unix"
)

// bigInputs returns a directory of files from which commands make more output than a pipe holds.
func bigInputs(t *testing.T) string {
	t.Helper()
	part, err := exec.Command("cpsolve", "queens", "10", "--all", "--shard", "1/1", "--format", "json").Output()
	check(t, err)
	dir := t.TempDir()
	for name, text := range map[string]string{
		"part.json":   string(part),
		"endless.fzn": "var 1..1000000000: x :: output_var;\nsolve satisfy;\n",
		"kenken.txt":  strings.Repeat("aa\nbc\na=3+ b=2 c=1\n---\n", 3000),
		"bad.txt":     strings.Repeat("1 2 three 4\n", 3000),
	} {
		check(t, os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600))
	}
	return dir
}

// commandIn prepares cpsolve, which is killed if it hangs.
func commandIn(t *testing.T, dir, args string) *exec.Cmd {
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	t.Cleanup(cancel)
	command := exec.CommandContext(ctx, "cpsolve", strings.Fields(args)...)
	command.Dir = dir
	return command
}

// smallPipe returns a pipe that holds 4,096 bytes.
func smallPipe(t *testing.T) (r, w *os.File) {
	t.Helper()
	r, w, err := os.Pipe()
	check(t, err)
	t.Cleanup(func() { r.Close(); w.Close() })
	if _, err = unix.FcntlInt(w.Fd(), unix.F_SETPIPE_SZ, 4096); err != nil {
		t.Fatal(err)
	}
	return r, w
}

func TestStopsWhileNobodyReads(t *testing.T) {
	t.Parallel()
	dir := bigInputs(t)
	for _, c := range []struct {
		args, stalls string
		signal       os.Signal
	}{
		{"queens 24 --all", "out", os.Interrupt},
		{"queens 24 --all", "both", syscall.SIGTERM},
		{"queens 24 --all --timeout 200ms", "out", nil},
		{"queens 40 --count --timeout 20ms", "both", nil},
		{"kenken kenken.txt --jobs 2", "out", os.Interrupt},
		{"24 --jobs 2", "err", os.Interrupt},
		{"generate sudoku --limit 1000000", "out", os.Interrupt},
		{"generate sudoku --size 25 --timeout 1ms", "both", nil},
		{"convert kenken.txt --to json", "out", syscall.SIGTERM},
		{"merge part.json", "out", os.Interrupt},
		{"fzn -a endless.fzn", "out", os.Interrupt},
		{"fzn -a -t 200 endless.fzn", "out", nil},
	} {
		t.Run(c.args+" "+c.stalls, func(t *testing.T) {
			t.Parallel()
			r, w := smallPipe(t)
			command := commandIn(t, dir, c.args)
			input, err := os.Open(filepath.Join(dir, "bad.txt"))
			check(t, err)
			defer input.Close()
			if command.Stdin = input; c.stalls != "err" {
				command.Stdout = w
			}
			if c.stalls != "out" {
				command.Stderr = w
			}
			if c.signal == nil {
				_, err := w.Write(make([]byte, 4096))
				check(t, err)
			}
			check(t, command.Start())
			if c.signal != nil {
				awaitBytes(t, r, 4096-256)
				check(t, command.Process.Signal(c.signal))
			}
			if status := exitStatus(command.Wait()); status != 3 {
				t.Errorf("exit %d", status)
			}
		})
	}
}

// awaitBytes returns once a pipe holds that many, or has held the same few for a while.
func awaitBytes(t *testing.T, pipe *os.File, enough int) {
	t.Helper()
	for last, deadline := 0, time.Now().Add(time.Minute); time.Now().Before(deadline); time.Sleep(200 * time.Millisecond) {
		held, err := unix.IoctlGetInt(int(pipe.Fd()), unix.TIOCINQ)
		check(t, err)
		if held >= enough || held > 0 && held == last {
			return
		}
		last = held
	}
	t.Fatal("the pipe never filled")
}

func TestFznThatFinishedInTimeWaitsForItsReader(t *testing.T) {
	t.Parallel()
	r, w := smallPipe(t)
	_, err := w.Write(make([]byte, 4096))
	check(t, err)
	command := commandIn(t, "testdata/releases/202361b", "fzn -t 3000 best.fzn")
	command.Stdout = w
	check(t, command.Start())
	check(t, w.Close())
	time.Sleep(5 * time.Second) // past the time limit and the grace after it
	output, err := io.ReadAll(r)
	check(t, err)
	if status := exitStatus(command.Wait()); status != 0 || !bytes.HasSuffix(output, []byte("==========\n")) {
		t.Errorf("exit %d: %q", status, output[4096:])
	}
}

func TestAFailedWriteIsReportedOnce(t *testing.T) {
	t.Parallel()
	dir := bigInputs(t)
	full, err := os.OpenFile("/dev/full", os.O_WRONLY, 0)
	check(t, err)
	defer full.Close()
	for _, args := range []string{
		"queens 8", "queens 24 --all", "queens 8 --count --stats", "queens 30 --dimacs", "queens 8 --format svg",
		"kenken kenken.txt --jobs 1", "kenken kenken.txt --jobs 2 --count", "arrange a b --length 30",
		"generate sudoku --limit 1000000", "generate kenken --size 3", "convert kenken.txt --to yaml", "merge part.json",
		"fzn -a endless.fzn", "fzn endless.fzn", "fzn --help", "--help", "--version", "completion bash",
	} {
		var messages bytes.Buffer
		command := commandIn(t, dir, args)
		command.Stdout, command.Stderr = full, &messages
		const want = "cpsolve: cannot write the output: write /dev/stdout: no space left on device\n"
		if status := exitStatus(command.Run()); status != 2 || messages.String() != want {
			t.Errorf("%s: exit %d: %s", args, status, &messages)
		}
	}
}

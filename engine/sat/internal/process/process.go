// Package process runs a program so that neither it nor any process that it
// starts outlives its context, or this process.
package process

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"strings"
	"sync"
	"time"
)

// A Process is a running program. Close it when done.
type Process struct {
	// Input and Output are its standard input and output.
	Input  io.WriteCloser
	Output io.ReadCloser

	kill      func()
	unwatch   func() bool
	exited    chan struct{}
	exit      Exit
	complaint complaint
}

// An Exit says how a process ended.
type Exit struct {
	// Status is the exit status, or -1 after a signal.
	Status int
	text   string
}

// String gives the status or the signal, and the start of standard error.
func (e Exit) String() string { return e.text }

// Start runs a program with no shell.
func Start(ctx context.Context, program string, args []string) (*Process, error) {
	output, programOutput, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	defer programOutput.Close()
	p := &Process{Output: output, exited: make(chan struct{})}
	cmd := exec.Command(program, args...)
	cmd.Stdout, cmd.Stderr = programOutput, &p.complaint
	cmd.WaitDelay = 50 * time.Millisecond // for standard error, which a grandchild may hold open
	var killGroup func()
	if err = cmd.Err; err == nil {
		p.Input, err = cmd.StdinPipe()
	}
	if err == nil {
		killGroup, err = startGroup(cmd)
	}
	if err != nil {
		output.Close()
		return nil, cause(err)
	}
	p.kill = sync.OnceFunc(func() {
		killGroup()
		_ = cmd.Process.Kill() // in case it has left its group; if it has ended, so much the better
	})
	p.unwatch = context.AfterFunc(ctx, p.abandon)
	go p.reap(cmd)
	return p, nil
}

// cause drops the part of an error that only repeats the program's name.
func cause(err error) error {
	if e, ok := errors.AsType[*exec.Error](err); ok {
		err = e.Err
	}
	if e, ok := errors.AsType[*fs.PathError](err); ok {
		err = e.Err
	}
	return err
}

func (p *Process) reap(cmd *exec.Cmd) {
	defer close(p.exited)
	err := cmd.Wait()
	p.kill() // whatever it left running
	if cmd.ProcessState == nil {
		p.exit = Exit{-1, err.Error()}
		return
	}
	p.exit = Exit{cmd.ProcessState.ExitCode(), cmd.ProcessState.String()}
	if line, _, _ := strings.Cut(strings.TrimSpace(string(p.complaint)), "\n"); line != "" {
		p.exit.text += fmt.Sprintf(": %.200q", line)
	}
}

func (p *Process) abandon() {
	p.kill()
	p.Input.Close()
	p.Output.Close()
}

// Wait waits for the program to end.
func (p *Process) Wait() Exit {
	<-p.exited
	return p.exit
}

// Close kills the program and all that it started, and waits until it is gone.
func (p *Process) Close() {
	p.unwatch()
	p.abandon()
	p.Wait()
}

// A complaint keeps the start of standard error.
type complaint []byte

func (c *complaint) Write(text []byte) (int, error) {
	const kept = 1 << 10
	*c = append(*c, text[:min(len(text), kept-len(*c))]...)
	return len(text), nil
}

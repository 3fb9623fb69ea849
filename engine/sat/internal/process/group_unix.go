//go:build unix

package process

import (
	"os/exec"
	"syscall"
)

// guardScript kills its own process group once its input ends. This process
// holds the other end of that pipe, so the group dies with it, even by SIGKILL.
const guardScript = "read line; kill -s KILL 0"

// startGroup starts cmd in a new process group, and returns the function that
// kills the group. Ctrl-C does not reach the group, so it never looks like a crash.
func startGroup(cmd *exec.Cmd) (kill func(), err error) {
	guard := exec.Command("/bin/sh", "-c", guardScript)
	guard.Env = []string{}
	guard.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	if _, err = guard.StdinPipe(); err == nil {
		err = guard.Start()
	}
	if err != nil {
		return startUnguarded(cmd)
	}
	kill = func() {
		killGroup(guard.Process.Pid)
		_ = guard.Wait() // it was killed
	}
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true, Pgid: guard.Process.Pid}
	if err := cmd.Start(); err != nil {
		kill()
		return nil, err
	}
	return kill, nil
}

// startUnguarded is for a system with no shell, such as a bare container.
func startUnguarded(cmd *exec.Cmd) (kill func(), err error) {
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	return func() { killGroup(cmd.Process.Pid) }, cmd.Start()
}

func killGroup(leader int) {
	_ = syscall.Kill(-leader, syscall.SIGKILL) // it fails only if none is left
}

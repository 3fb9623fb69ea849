package main

import (
	"bufio"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"testing"
	"time"

	"golang.org/x/sys/unix"
)

// onTerminal starts cpsolve with its output and messages on a new pseudo-terminal.
func onTerminal(t *testing.T, env string, args ...string) (*exec.Cmd, *bufio.Reader) {
	t.Helper()
	fd, err := unix.Open("/dev/ptmx", unix.O_RDWR|unix.O_NOCTTY|unix.O_CLOEXEC|unix.O_NONBLOCK, 0)
	if err != nil {
		t.Skip("no pseudo-terminal: ", err)
	}
	screen := os.NewFile(uintptr(fd), "screen")
	t.Cleanup(func() { screen.Close() })
	check(t, screen.SetReadDeadline(time.Now().Add(time.Minute)))
	check(t, unix.IoctlSetPointerInt(fd, unix.TIOCSPTLCK, 0))
	number, err := unix.IoctlGetInt(fd, unix.TIOCGPTN)
	check(t, err)
	terminal, err := os.OpenFile("/dev/pts/"+strconv.Itoa(number), os.O_RDWR|unix.O_NOCTTY, 0)
	check(t, err)
	defer terminal.Close()
	command := exec.CommandContext(t.Context(), "cpsolve", args...)
	command.Stdout, command.Stderr = terminal, terminal
	command.Env = append(os.Environ(), "TERM=xterm", "NO_COLOR=", env)
	check(t, command.Start())
	return command, bufio.NewReader(screen)
}

func TestProgressOnATerminal(t *testing.T) {
	t.Parallel()
	command, screen := onTerminal(t, "NO_COLOR=", "queens", "30", "--count", "--jobs", "1")
	for shown := ""; !strings.Contains(shown, "searching"); {
		var err error
		shown, err = screen.ReadString('\r')
		check(t, err)
	}
	check(t, command.Process.Signal(os.Interrupt))
	line, err := screen.ReadString('\n')
	check(t, err)
	_, count, _ := strings.Cut(line[max(0, strings.LastIndexByte(line, '\x1b')):], "\x1b[K")
	if _, err := strconv.Atoi(strings.TrimSpace(count)); err != nil || exitStatus(command.Wait()) != 3 {
		t.Errorf("the progress was not erased before the count: %q", line)
	}
}

func TestColourOnATerminal(t *testing.T) {
	t.Parallel()
	for env, coloured := range map[string]bool{"NO_COLOR=": true, "NO_COLOR=1": false, "TERM=dumb": false} {
		command, screen := onTerminal(t, env, "queens", "0")
		line, err := screen.ReadString('\n')
		check(t, err)
		if exitStatus(command.Wait()) != 2 || strings.Contains(line, "\x1b[31m") != coloured {
			t.Errorf("with %s: %q", env, line)
		}
	}
}

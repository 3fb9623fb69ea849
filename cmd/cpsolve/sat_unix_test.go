//go:build unix

package main

import (
	"bufio"
	"io"
	"os"
	"os/exec"
	"strings"
	"syscall"
	"testing"
)

// stuckSolver is a wrapper whose child never answers. It writes to descriptor 3 once it runs.
const stuckSolver = `--sat-solver=sh -c '(echo started >&3; exec sleep 600); exit 20'`

// Every process below the command inherits descriptor 3, so that pipe ends only once they are all gone.
func TestStoppingLeavesNoSolverBehind(t *testing.T) {
	for name, c := range map[string]struct {
		args   []string
		signal syscall.Signal
		status int
	}{
		"embedded, time-out":  {[]string{"--backend=sat", "--timeout=300ms"}, 0, 3},
		"embedded, interrupt": {[]string{"--backend=sat"}, syscall.SIGINT, 3},
		"embedded, kill":      {[]string{"--backend=sat"}, syscall.SIGKILL, -1},
		"external, time-out":  {[]string{stuckSolver, "--timeout=300ms"}, 0, 3},
		"external, interrupt": {[]string{stuckSolver}, syscall.SIGINT, 3},
		"external, kill":      {[]string{stuckSolver}, syscall.SIGKILL, -1},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			life, inherited, err := os.Pipe()
			if err != nil {
				t.Fatal(err)
			}
			defer life.Close()
			temporary := t.TempDir()
			command := exec.Command("cpsolve", append([]string{"queens", "20", "--all"}, c.args...)...)
			command.Env = append(os.Environ(), "TMPDIR="+temporary)
			command.ExtraFiles = []*os.File{inherited}
			command.Stdout = inherited // a first solution shows that the embedded solver runs
			err = command.Start()
			inherited.Close()
			if err != nil {
				t.Fatal(err)
			}
			output := bufio.NewReader(life)
			if c.signal != 0 {
				if _, err := output.ReadString('\n'); err != nil {
					t.Error(err)
				}
				if err := command.Process.Signal(c.signal); err != nil {
					t.Error(err)
				}
			}
			text, _ := io.ReadAll(output)
			if got := exitStatus(command.Wait()); got != c.status || strings.Contains(string(text), "No solution") {
				t.Errorf("exit status %d, want %d; output:\n%.500s", got, c.status, text)
			}
			if files, err := os.ReadDir(temporary); err != nil || len(files) > 0 {
				t.Errorf("temporary files: %v, %v", files, err)
			}
		})
	}
}

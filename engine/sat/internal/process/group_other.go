//go:build !unix && !windows

package process

import "os/exec"

// startGroup starts cmd alone, since this system has no way to kill a group.
func startGroup(cmd *exec.Cmd) (kill func(), err error) { return func() {}, cmd.Start() }

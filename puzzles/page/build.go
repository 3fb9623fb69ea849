//go:build !js

package page

// buildFlags are the go command's flags for the engine's build.
func buildFlags() []string {
	return []string{"-trimpath", "-buildvcs=false", "-ldflags=-s -w"}
}

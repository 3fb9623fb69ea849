//go:build !js

package page

const ownModule = "github.com/cpsolve/cpsolve"

// coldPackages read, draw and print, and no search calls them. They are compiled without inlining, which makes the
// download 7% smaller. Elsewhere inlining stays, since some generators take several times as long without it.
var coldPackages = []string{
	ownModule + "/engine/cnf", ownModule + "/formats/...", ownModule + "/puzzles/assemble", ownModule + "/puzzles/book",
	ownModule + "/puzzles/diagram", ownModule + "/puzzles/guide", ownModule + "/puzzles/page/...",
	"codeberg.org/...", "go.yaml.in/...", "golang.org/x/...",
	"compress/...", "crypto/...", "encoding/csv", "encoding/gob", "encoding/json", "encoding/xml",
	"fmt", "image/...", "net/...", "os", "reflect", "regexp/...", "time",
}

// buildFlags are the go command's flags for the engine's build.
func buildFlags() []string {
	flags := []string{"-trimpath", "-buildvcs=false", "-ldflags=-s -w"}
	for _, pattern := range coldPackages {
		flags = append(flags, "-gcflags="+pattern+"=-l")
	}
	return flags
}

// Command web serves cpsolve's web page, or with --output writes it to a folder.
// docs/web.md is its manual.
package main

import (
	"github.com/cpsolve/cpsolve/internal/builtin"
	"github.com/cpsolve/cpsolve/puzzles/page"
)

func main() {
	page.Main(builtin.Plugins()...)
}

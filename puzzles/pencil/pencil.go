// Package pencil has ten kinds of pencil puzzle, each written on the public kit
// of package board. docs/pencil.md gives their text and JSON.
package pencil

import (
	"github.com/cpsolve/cpsolve/puzzles"
	"github.com/cpsolve/cpsolve/puzzles/board"
)

// Plugins returns a command for each kind.
func Plugins() (plugins []puzzles.Plugin) {
	for _, kind := range []board.Kind{
		Akari,
		Hashi,
		Hitori,
		Kakuro,
		Masyu,
		Nonogram,
		Nurikabe,
		Shikaku,
		Slitherlink,
		StarBattle,
	} {
		plugins = append(plugins, kind.Plugin())
	}
	return plugins
}

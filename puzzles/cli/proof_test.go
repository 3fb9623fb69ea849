package cli

import (
	"flag"
	"testing"

	"github.com/cpsolve/cpsolve/puzzles"
)

func TestAPluginsOwnProofWins(t *testing.T) {
	plugin := noting()
	var own *string
	plugin.Flags = func(flags *flag.FlagSet, _ *puzzles.Plugin) { own = flags.String("proof", "", "") }
	if r := runPlugin(plugin, "fact\n", "--proof", "mine", "--count"); r.status != 0 || *own != "mine" {
		t.Errorf("got %+v, and the plug-in's flag is %q", r, *own)
	}
}

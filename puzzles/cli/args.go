package cli

import (
	"slices"
	"strings"
	"unicode"

	"github.com/spf13/pflag"

	"github.com/cpsolve/cpsolve/puzzles"
)

// findSubcommand returns the plug-in that args name, if any, and where. The
// solving flags may stand before it.
func findSubcommand(args []string, plugins []puzzles.Plugin) (int, *puzzles.Plugin) {
	at := 0
	if len(args) > 0 && isFlag(args[0]) {
		solving := pflag.NewFlagSet("", pflag.ContinueOnError)
		(&options{}).declareFlags(solving)
		(&guidance{}).declare(solving)
		(&options{}).declareLater(solving)
		for ; at < len(args) && isFlag(args[at]); at++ {
			if takesValue(args[at], solving) {
				at++
			}
		}
	}
	for i := range plugins {
		if at < len(args) && plugins[i].Name == args[at] {
			return at, &plugins[i]
		}
	}
	return 0, nil
}

// flagsFirst puts the flags before a "--" and the arguments after it, so that
// a negative number or a pasted puzzle is not taken for a flag.
func flagsFirst(args []string, known *pflag.FlagSet) []string {
	var flags, rest []string
	for i := 0; i < len(args); i++ {
		switch arg := args[i]; {
		case arg == "--":
			rest, i = append(rest, args[i+1:]...), len(args)
		case !isFlag(arg), isDashedPuzzle(arg, known):
			rest = append(rest, arg)
		case !takesValue(arg, known):
			flags = append(flags, arg)
		case i+1 == len(args):
			return append(flags, arg) // for the parser to say that its value is missing
		default:
			flags = append(flags, arg, args[i+1])
			i++
		}
	}
	return slices.Concat(flags, []string{"--"}, rest)
}

func isFlag(arg string) bool {
	return len(arg) > 1 && arg[0] == '-' && (arg[1] < '0' || arg[1] > '9')
}

// isDashedPuzzle reports whether arg, which starts with a dash, is a grid with
// dashes for blanks or borders, or YAML, rather than a mistyped flag.
func isDashedPuzzle(arg string, known *pflag.FlagSet) bool {
	const smallestGrid = 4 * 4
	head, _, _ := strings.Cut(arg, "=")
	if known.Lookup(strings.TrimLeft(head, "-")) != nil {
		return false
	}
	// The name of a flag is mostly small letters.
	letters := 0
	for _, r := range head {
		if unicode.IsLower(r) {
			letters++
		}
	}
	return strings.Contains(head, "\n") || len(head) >= smallestGrid && 2*letters < len(head)
}

// takesValue reports whether arg is a flag whose value is the next argument.
func takesValue(arg string, known *pflag.FlagSet) bool {
	f := known.Lookup(strings.TrimLeft(arg, "-"))
	return f != nil && f.NoOptDefVal == ""
}

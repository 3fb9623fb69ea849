// Package puzzles is the contract between a kind of puzzle and the command line or the web page.
//
// A [Plugin] says three things: how to read a [Puzzle], what its rules are, and
// how to show a solution. Hand it to cli.Main, and it is a whole command, with
// batches, JSON, time-outs, both backends and all cores. Package board does most
// of the work for pencil puzzles, and package puzzletest checks a
// plug-in. docs/tutorial.md builds four.
//
// # Threads
//
// The puzzles of a batch are read on one goroutine, and solved on several at
// once, so they must not write to state that they share. A panic in any
// callback fails that puzzle alone.
package puzzles

import (
	"context"
	"flag"
	"io"
	"iter"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/formats"
)

// A Plugin is one subcommand. It needs a Name, and something to do: Read or
// Parse or both, to solve puzzles, or else Run. Flags may set those instead.
type Plugin struct {
	// Name is the subcommand, and the "puzzle" field of its JSON.
	Name string
	// Usage shows the arguments, such as "WORD... SUM". With Read alone it defaults to "[FILE...]".
	Usage string
	// Summary is one line for the list of commands, and Help is the rest of this command's help.
	Summary, Help string
	// Group, if set, heads the subcommand in the list of commands. Groups come in the order of their first plug-ins.
	Group string
	// Title is the kind's name in a book, such as "Star Battle". It defaults to Name.
	// Rules tells a player what to do, in a few sentences, which a book prints once.
	Title, Rules string

	// Read reads the files that the arguments name, or standard input if they
	// name none or "-", or an argument that is itself a puzzle: see
	// [Streams.Inputs]. [Lines] and [Blocks] make most of a Reader.
	Read Reader
	// Parse makes one puzzle from the arguments, which are then not files. If
	// Read is set too, it gets standard input when there is no argument, or just "-".
	Parse func(args []string) (Puzzle, error)

	// Flags, if set, declares the plug-in's own flags. It is called for each run
	// with a copy of the plug-in, in which it sets Read, Parse or Run to functions
	// that use the flags' values. Those are parsed before the functions are called.
	// A flag takes the place of a solving flag of its name, except for those that
	// docs/compatibility.md lists as reserved.
	Flags func(flags *flag.FlagSet, plugin *Plugin)
	// ListAll makes --all the default.
	ListAll bool
	// Generate, if set, lets the generate command make puzzles of this kind.
	// If Flags replaces it, that command takes the plug-in's own flags too, but
	// for any with the name of one of its own.
	Generate Generator
	// Epilogue, if set, is called when the puzzles that Read gave are done. What
	// it returns, unless that is empty, is a line for standard error.
	Epilogue func() string
	// GenerateFlags, if set, declares flags that only generating takes. It returns
	// the generator that obeys them, which takes the place of Generate if one is given.
	GenerateFlags func(flags *flag.FlagSet) Generator

	// Examples are what the web page offers first, so keep them small enough for a phone.
	// With none, it generates one if it can.
	Examples []Example
	// Sizes are those that the page offers to generate and to draw, with the usual one first.
	Sizes []int
	// Grades, if set, are the only ones that the page offers to generate.
	Grades []Difficulty
	// CommandOnly names those of its own flags that the page neither offers nor takes.
	CommandOnly []string
	// Sketcher, if set, lets a puzzle be drawn on the page.
	Sketcher *Sketcher

	// Run, in place of Read and Parse, makes a plain subcommand, which has none of
	// the solving flags and returns its exit status. Unless Flags is set, it gets
	// its arguments just as they were typed. Ctrl-C cancels ctx, and so does a
	// failed write to standard output, which the command itself reports.
	Run func(ctx context.Context, args []string, streams Streams) int
	// Hidden leaves the subcommand out of help and completion.
	Hidden bool
}

// A Reader yields the puzzles in r, each as soon as it has been read. The name
// stands for the file in positions. For a bad puzzle it yields an error, best a
// [formats.Fault], and goes on with the next.
type Reader func(r io.Reader, name string) iter.Seq2[Puzzle, error]

// A Puzzle is one problem, read and ready to solve. It needs only Rules.
type Puzzle struct {
	// Rules builds the model, and the view that shows its solutions. It may be
	// called more than once, and must build the same model each time. In a batch
	// it runs concurrently with other puzzles' Rules and with Read, so it must not
	// write to what they share. If the model has an objective, the puzzle's one
	// answer is the best solution.
	Rules func() (*engine.Model, View)
	// Search, in place of Rules, is for a puzzle that takes several searches, or
	// that sifts what they find. It runs them with [Search.Solve], and hands each
	// answer to [Search.Found]. Returning nil while more answers are wanted says
	// that there are no more. Such a puzzle cannot be split into shards.
	Search func(ctx context.Context, s *Search) error
	// Repairs, if set, offers changes that may undo a slip in typing, the likeliest first. It is called for a puzzle with
	// no solution, with the names of clues in conflict. --explain tries a few hundred, and suggests those that work.
	Repairs func(conflict []string) iter.Seq[Repair]

	// Start is where the puzzle begins in its file.
	Start formats.Position
	// Title heads the puzzle's result in a batch.
	Title string
	// Args, if Parse sets it, is the arguments in one standard spelling, with
	// defaults filled in. Shards then merge however their arguments were typed.
	Args []string
	// Notes tell the user how the puzzle was read, on standard error. With
	// --strict, one that is Unsure makes the puzzle invalid.
	Notes []formats.Note
	// Remarks are what is known without a search. They become part of the result.
	Remarks []Remark
	// MoreRules, if set, returns what a player of this puzzle must be told besides
	// its plug-in's Rules, in whole sentences, for a book.
	MoreRules func() []string
	// Hand, if set, lets the web page play a puzzle whose answer is typed.
	Hand func() Hand
}

// A View turns a model's solutions into answers. A *grid.Grid is one, and
// [ViewFunc] makes one from a function.
type View interface {
	Show(solution engine.Solution) Answer
}

// ViewFunc is a function that serves as a [View].
type ViewFunc func(solution engine.Solution) Answer

// Show calls f.
func (f ViewFunc) Show(solution engine.Solution) Answer { return f(solution) }

// An Answer is a solution in the puzzle's own terms. Only the method that the
// output format needs is called. [NewAnswer] makes one from two values.
type Answer interface {
	// Text is for a person: one line or several, with no final newline.
	Text() string
	// Data is for JSON and YAML: any value that encoding/json can marshal.
	Data() any
}

// NewAnswer returns the answer with the given text and data.
func NewAnswer(text string, data any) Answer { return plainAnswer{text, data} }

type plainAnswer struct {
	text string
	data any
}

func (a plainAnswer) Text() string { return a.text }
func (a plainAnswer) Data() any    { return a.data }

// A Remark is a part of a result other than its solutions, such as the closest
// that one can get to a target.
type Remark struct {
	// Text, unless empty, is printed after the solutions. It has no final newline.
	Text string
	// Field, unless empty, is the name under which JSON and YAML give Data.
	Field string
	Data  any
}

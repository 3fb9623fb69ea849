package arith24

import (
	"context"
	"errors"
	"flag"
	"io"
	"iter"
	"strconv"
	"strings"

	"github.com/cpsolve/cpsolve/formats"
	"github.com/cpsolve/cpsolve/formats/hands"
	"github.com/cpsolve/cpsolve/puzzles"
)

// A challenge is a hand of either game, with its rules.
type challenge interface {
	search() (search, error)
	hand() hands.Hand
	report(ctx context.Context, s *puzzles.Search) error
	grade(ctx context.Context, solve solver) (grading, error)
	mark(answer string) verdict
	signs() operators
	// restrictions are the ways in which the rules differ from the usual ones.
	restrictions() []restriction
}

// A restriction is said briefly beside a hand, and as a sentence in a book's rules.
type restriction struct{ brief, sentence string }

// A command is one run of either game's plug-in, with what its flags say.
type command struct {
	countdown bool

	target        targetFlag
	operators     string
	negate, whole bool
	answer        *string
	mark, grade   bool

	tally tally
}

// complete gives a plug-in the functions of a run with no flags, and those flags.
func complete(plugin puzzles.Plugin, countdown bool) puzzles.Plugin {
	(&command{countdown: countdown}).install(&plugin)
	plugin.CommandOnly = []string{"check", "mark", "grade"}
	plugin.Flags = func(flags *flag.FlagSet, plugin *puzzles.Plugin) {
		c := &command{countdown: countdown}
		c.declare(flags)
		c.install(plugin)
	}
	return plugin
}

func (c *command) install(plugin *puzzles.Plugin) {
	plugin.Parse, plugin.Read, plugin.Generate, plugin.Epilogue = c.parse, c.read, c.generate, c.epilogue
}

func (c *command) declare(flags *flag.FlagSet) {
	if c.countdown {
		flags.Var(&c.target, "target", "the `number` to make, for a round that names none")
	} else {
		flags.Var(&c.target, "target", "the `number` to make, for a hand that names none (default 24)")
		flags.BoolVar(&c.negate, "negate", false, "allow unary minus")
		flags.BoolVar(&c.whole, "whole", false, "allow no step to be a fraction")
	}
	flags.Func("ops", "the `operators` allowed (default '+-*/')", func(text string) error {
		c.operators = text
		_, err := parseOperators(text)
		return err
	})
	flags.Func("check", "say whether an `answer` is right, and do not solve", func(text string) error {
		c.answer = &text
		return nil
	})
	flags.BoolVar(&c.mark, "mark", false, `check each row of a table against its "answer" column, and do not solve`)
	flags.BoolVar(&c.grade, "grade", false, "grade the hand: easy, medium, hard or extreme")
}

// tasks lists the flags that ask for something other than solutions.
func (c *command) tasks() (names []string) {
	for i, given := range [...]bool{c.answer != nil, c.mark, c.grade} {
		if given {
			names = append(names, [...]string{"--check", "--mark", "--grade"}[i])
		}
	}
	return names
}

func (c *command) epilogue() string {
	if !c.mark {
		return ""
	}
	return c.tally.summary()
}

func (c *command) parse(args []string) (puzzles.Puzzle, error) {
	hand, err := hands.Parse(args...)
	if err != nil {
		return puzzles.Puzzle{Start: hand.Start}, err
	}
	return c.puzzle(hand)
}

func (c *command) read(r io.Reader, name string) iter.Seq2[puzzles.Puzzle, error] {
	return func(yield func(puzzles.Puzzle, error) bool) {
		told := len(c.tasks()) > 0
		for hand, err := range hands.Read(r, name) {
			if c.tally.rows.Add(1); !told && hand.Answer != "" {
				const text = "the answers in this table are not read; --mark marks them"
				hand.Notes, told = append(hand.Notes, formats.Note{Position: hand.Start, Text: text}), true
			}
			puzzle := puzzles.Puzzle{Start: hand.Start, Notes: hand.Notes}
			if err == nil {
				puzzle, err = c.puzzle(hand)
			}
			if !yield(puzzle, err) {
				return
			}
		}
	}
}

func (c *command) puzzle(hand hands.Hand) (puzzles.Puzzle, error) {
	game, fault := c.challenge(&hand)
	if fault == nil && c.mark && !hand.HasAnswer {
		fault = &formats.Fault{Cause: "there is no answer to mark", Hint: `--mark reads a table with a header such as "name,numbers,answer"; for one answer, use --check`}
	}
	if fault != nil {
		fault.Position, fault.Source = hand.Start, hand.Source
		return puzzles.Puzzle{Start: hand.Start, Notes: hand.Notes}, fault
	}
	puzzle := newPuzzle(game)
	puzzle.Start, puzzle.Notes = hand.Start, hand.Notes
	if len(hand.Numbers) == 1 && hand.Numbers[0] != game.hand().Target {
		text := "this hand is just one number; put spaces or commas between numbers"
		puzzle.Notes = append(puzzle.Notes, formats.Note{Position: hand.Start, Text: text, Warning: true})
	}
	if c.mark && hand.Name != "" {
		puzzle.Title = hand.Name + ": " + puzzle.Title
	}
	if c.tasks() != nil {
		puzzle.Search = func(ctx context.Context, s *puzzles.Search) error { return c.doTask(ctx, s, game, hand) }
	} else {
		puzzle.Hand = func() puzzles.Hand { return playable(game) }
	}
	return puzzle, nil
}

func (c *command) challenge(hand *hands.Hand) (game challenge, fault *formats.Fault) {
	var err error
	switch target, ok := c.target.of(hand); {
	case !c.countdown:
		if !ok {
			target = usualTarget
		}
		g := Game{hand.Numbers, target, c.operators, c.negate, c.whole}
		_, err = g.notation()
		game = g
	case ok:
		round := Countdown{hand.Numbers, target, c.operators}
		_, err = round.notation()
		game = round
	default:
		return nil, &formats.Fault{Cause: "there is no target", Hint: `give --target 765, or write "=> 765" after the numbers`}
	}
	if err != nil {
		return nil, &formats.Fault{Cause: err.Error()}
	}
	return game, nil
}

func (c *command) doTask(ctx context.Context, s *puzzles.Search, game challenge, hand hands.Hand) error {
	switch tasks := c.tasks(); {
	case len(tasks) > 1:
		return errors.New(tasks[0] + " cannot go with " + tasks[1])
	case s.Limit() != 1:
		return errors.New(tasks[0] + " lists no solutions, so it cannot go with --all, --limit, --count or --unique")
	case c.mark:
		c.tally.judge(s, game, check{Name: hand.Name, Answer: hand.Answer, Unanswered: hand.Answer == ""})
	case c.answer != nil:
		c.tally.judge(s, game, check{Answer: *c.answer})
	default:
		found, err := game.grade(ctx, s.Solve)
		if err != nil || found.difficulty == 0 {
			return err
		}
		grade := found.difficulty.String()
		s.Judge(puzzles.Right, puzzles.Remark{Text: "Grade: " + grade, Field: "grade", Data: grade})
	}
	return nil
}

func newPuzzle(game challenge) puzzles.Puzzle {
	var title strings.Builder
	hand := game.hand()
	for _, number := range hand.Numbers {
		title.WriteString(strconv.FormatInt(number, 10))
		title.WriteByte(' ')
	}
	title.WriteString("=> " + strconv.FormatInt(hand.Target, 10))
	return puzzles.Puzzle{Search: game.report, Title: title.String(), MoreRules: func() (sentences []string) {
		for _, r := range game.restrictions() {
			sentences = append(sentences, r.sentence)
		}
		return sentences
	}}
}

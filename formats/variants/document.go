package variants

import (
	"fmt"
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"

	"github.com/cpsolve/cpsolve/formats"
	"github.com/cpsolve/cpsolve/formats/internal/scan"
	"github.com/cpsolve/cpsolve/formats/internal/tree"
)

// versionKey identifies a document, and its value is the form's version.
const (
	versionKey = "variant-sudoku"
	version    = 1
	givenRule  = "given"
)

const maxKeys = 200

// documentKeys are the keys that name no rule.
var documentKeys = []string{versionKey, "title", "author", "comment", "size", "boxes", "regions", "givens", "rules"}

// A document reads the puzzles of one YAML or JSON document.
type document struct {
	*tree.Document
	syntaxes []Syntax
	unboxed  bool // there are no boxes by default
	puzzle   Puzzle
	faults   scan.Faults
	spent    int // the bytes of values so far
}

// read reports whether yield wants more.
func (d *document) read(yield func(Puzzle, error) bool) bool {
	root, fault := d.Root()
	if fault != nil {
		return yield(Puzzle{Start: d.Lines[0].Start()}, formats.Faults{fault})
	}
	nodes := []*yaml.Node{root}
	if root.Kind == yaml.SequenceNode && len(root.Content) > 0 {
		nodes = root.Content
	}
	for _, node := range nodes {
		line, offset := d.Locate(node)
		d.puzzle = Puzzle{Start: line.At(offset)}
		d.readPuzzle(tree.Resolved(node))
		err := d.faults.Take()
		if err == nil {
			err = d.puzzle.Validate(d.syntaxes)
		}
		if err != nil {
			d.puzzle = Puzzle{Start: d.puzzle.Start}
		}
		if more := yield(d.puzzle, err); !more || d.spent > formats.MaxPuzzleBytes {
			return more
		}
	}
	return true
}

func (d *document) report(node *yaml.Node, cause, hint string) {
	line, offset := d.Locate(node)
	d.faults.At(line, offset, cause, hint)
}

func (d *document) readPuzzle(node *yaml.Node) {
	var entries []*yaml.Node
	if node.Kind == yaml.MappingNode {
		entries = tree.Entries(node, strings.ToLower)
	}
	if len(entries) > 2*maxKeys {
		d.report(node, fmt.Sprintf("the puzzle has more than the limit of %d keys", maxKeys), "")
		return
	}
	fields := map[string]*yaml.Node{}
	for pair := range slices.Chunk(entries, 2) {
		name := strings.ToLower(pair[0].Value)
		if fields[name] != nil {
			d.report(pair[0], "the key "+scan.Quote(name)+" is repeated", `list all of a rule's clues under one key, and put "---" between puzzles`)
		}
		fields[name] = pair[1]
	}
	if fields[versionKey] == nil {
		d.report(node, "the key "+scan.Quote(versionKey)+" is missing", fmt.Sprintf(`begin the puzzle with "%s: %d"`, versionKey, version))
		return
	}
	if fault := d.CheckVersion(fields[versionKey], version); fault != nil {
		d.faults.Add(fault)
		return
	}
	if title := fields["title"]; title != nil && title.Tag != "!!null" {
		if title.Kind != yaml.ScalarNode || len(title.Value) > 4096 {
			d.report(title, "the title must be a short text", "put it in quotes")
		}
		d.puzzle.Title = formats.Safe(strings.TrimRight(title.Value, "\n"))
	}
	if !d.readLayout(node, fields) {
		return
	}
	for pair := range slices.Chunk(entries, 2) {
		switch name := strings.ToLower(pair[0].Value); {
		case name == "givens":
			d.readGivens(pair[1])
		case name == "rules":
			d.readWholeRules(pair[1])
		case !slices.Contains(documentKeys, name):
			d.readRule(pair[0], pair[1])
		}
	}
}

func (d *document) readRule(key, value *yaml.Node) {
	s, ok := syntaxNamed(d.syntaxes, strings.ToLower(key.Value))
	switch {
	case !ok:
		d.report(key, "unknown rule or key "+scan.Quote(key.Value), suggest(key.Value, documentKeys, d.syntaxes))
	case s.Shape == Whole:
		d.readSwitch(s, key, value)
	default:
		for _, text := range d.cluePhrases(s, value) {
			d.add(text, s)
		}
	}
}

func (d *document) add(text phrase, s Syntax) {
	if len(d.puzzle.Clues) <= maxClues {
		clues, fault := parseClue(text, s, d.puzzle.Size)
		d.puzzle.Clues = append(d.puzzle.Clues, clues...)
		d.faults.Add(fault)
	}
}

// cluePhrases gives a rule's clues, and refuses what YAML would cut up or join otherwise than it looks.
func (d *document) cluePhrases(s Syntax, value *yaml.Node) []phrase {
	phrases := d.phrases(value)
	if value.Kind == yaml.ScalarNode && value.Style&yaml.LiteralStyle == 0 && !d.Flow && s.Shape != Single {
		if line, offset := d.Locate(value); len(line.Source)-offset < len(value.Value) || value.Style&yaml.FoldedStyle != 0 {
			d.report(value, s.Name+": YAML joins these lines into one clue", `put "- " before each clue`)
			return nil
		}
	}
	if s.Shape == Group && len(value.Content) > 1 && (d.Flow || value.Style&yaml.FlowStyle != 0) {
		if i := slices.IndexFunc(phrases, func(p phrase) bool { return isCellName(p.text) }); i >= 0 {
			d.faults.Add(phrases[i].fault(0, s.Name+": the commas make this cell a clue of its own", "put only spaces between the cells of one clue"))
			return nil
		}
	}
	return phrases
}

// readSwitch reads a rule for the whole grid, whose value is true, false, or its numbers.
func (d *document) readSwitch(s Syntax, key, value *yaml.Node) {
	var words []string
	for _, p := range d.phrases(value) {
		words = append(words, strings.ToLower(p.text))
	}
	line, offset := d.Locate(key)
	switch text := strings.Join(words, " "); {
	case text == "false" || text == "no":
	case text == "true" || text == "yes":
		d.add(phrase{"", line, offset}, s)
	case text == "" || s.Most == 0:
		d.report(key, s.Name+" must be true or false", "")
	default:
		d.add(phrase{text, line, offset}, s)
	}
}

// readWholeRules reads a list of rules for the whole grid.
func (d *document) readWholeRules(value *yaml.Node) {
	for _, p := range d.phrases(value) {
		name, numbers, _ := strings.Cut(p.text, "=")
		name = strings.ToLower(strings.TrimSpace(name))
		switch s, ok := syntaxNamed(d.syntaxes, name); {
		case !ok:
			d.faults.Add(p.fault(0, "unknown rule "+scan.Quote(name), suggest(name, nil, d.syntaxes)))
		case s.Shape != Whole:
			d.faults.Add(p.fault(0, name+" is not a rule for the whole grid", "give it a key of its own, with its clues below"))
		default:
			// The clue's place is that of the name.
			d.add(phrase{strings.Repeat(" ", len(p.text)-len(numbers)) + numbers, p.line, p.offset}, s)
		}
	}
}

// phrases gives the lines of a text, or of each text in a list, less blanks and comments.
func (d *document) phrases(value *yaml.Node) (phrases []phrase) {
	items := []*yaml.Node{value}
	if value.Kind == yaml.SequenceNode {
		items = value.Content
	}
	for _, item := range items {
		item = tree.Resolved(item)
		switch d.spent += len(item.Value) + 1; {
		case d.spent > formats.MaxPuzzleBytes:
			d.report(value, fmt.Sprintf("with its aliases, the document is longer than the limit of %d bytes", formats.MaxPuzzleBytes), "")
			return nil
		case item.Kind != yaml.ScalarNode:
			d.report(item, "expected a line of text here", `a list has one clue, row or rule to an item, with no brackets or ": " in it`)
		case item.Tag != "!!null":
			phrases = d.appendLines(phrases, item)
		}
	}
	if len(phrases) > maxClues {
		d.report(value, fmt.Sprintf("the puzzle has more than the limit of %d clues", maxClues), "")
		return nil
	}
	return phrases
}

func (d *document) appendLines(phrases []phrase, item *yaml.Node) []phrase {
	line, start := d.Locate(item)
	for i, source := range strings.Split(item.Value, "\n") {
		if len(phrases) > maxClues {
			break
		}
		if item.Style&yaml.LiteralStyle != 0 {
			line, start = d.Locate(&yaml.Node{Line: item.Line + 1 + i, Column: 1})
		}
		plain := scan.Plain(formats.Line{Text: source})
		text, _, _ := strings.Cut(plain.Body, " # ")
		if text != "" && text != "#" && !strings.HasPrefix(text, "# ") {
			phrases = append(phrases, phrase{text, line, start + max(0, strings.Index(line.Text[start:], text))})
		}
	}
	return phrases
}

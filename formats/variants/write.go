package variants

import (
	"bytes"
	"encoding/json"
	"io"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v4"
)

// WriteYAML writes a puzzle as one document, which [Read] reads as the same
// puzzle with its clues grouped by rule. It fails if [Puzzle.Validate] does.
func WriteYAML(w io.Writer, p Puzzle, syntaxes []Syntax) error {
	if err := p.Validate(syntaxes); err != nil {
		return err
	}
	root := &yaml.Node{Kind: yaml.MappingNode}
	for _, f := range p.fields(syntaxes) {
		value := new(yaml.Node)
		if rows, ok := f.value.(block); ok {
			value.SetString(strings.Join(rows, "\n") + "\n")
		} else if err := value.Encode(f.value); err != nil {
			return err
		}
		root.Content = append(root.Content, &yaml.Node{Kind: yaml.ScalarNode, Value: f.key}, value)
	}
	text, err := yaml.Dump(root, yaml.WithIndent(2), yaml.WithCompactSeqIndent(false), yaml.WithLineWidth(-1))
	if err == nil {
		_, err = w.Write(text)
	}
	return err
}

// WriteJSON is like [WriteYAML], and writes one line.
func WriteJSON(w io.Writer, p Puzzle, syntaxes []Syntax) error {
	if err := p.Validate(syntaxes); err != nil {
		return err
	}
	// A map would lose the order of the keys.
	var text bytes.Buffer
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	before := "{"
	for _, f := range p.fields(syntaxes) {
		text.WriteString(before + strconv.Quote(f.key) + ":")
		if err := encoder.Encode(f.value); err != nil {
			return err
		}
		text.Truncate(text.Len() - len("\n"))
		before = ","
	}
	text.WriteString("}\n")
	_, err := text.WriteTo(w)
	return err
}

type field struct {
	key   string
	value any
}

// A block is the rows of a grid.
type block []string

func blockOf(cells []byte, size int) (rows block) {
	for row := range slices.Chunk(cells, size) {
		rows = append(rows, string(row))
	}
	return rows
}

func (p Puzzle) fields(syntaxes []Syntax) []field {
	fields := []field{{versionKey, version}}
	if p.Title != "" {
		fields = append(fields, field{"title", p.Title})
	}
	fields = append(fields, field{"size", p.Size}, p.layoutField())
	givens := bytes.Repeat([]byte{'.'}, p.Size*p.Size)
	var keys []string
	lines := map[string][]string{}
	for _, c := range p.Clues {
		s, _ := syntaxNamed(syntaxes, c.Rule)
		if c.Rule == givenRule && s.Shape == Single && len(c.Numbers) == 1 {
			if cell, digit := &givens[c.Cells[0].Row*p.Size+c.Cells[0].Column], c.Numbers[0]; *cell == '.' && digit >= 1 && digit <= p.Size {
				*cell = digitSymbols[digit]
				continue
			}
		}
		key := c.Rule
		if s.Shape == Whole {
			key = "rules"
		}
		if lines[key] == nil {
			keys = append(keys, key)
		}
		lines[key] = append(lines[key], s.Shape.spell(c))
	}
	if len(bytes.Trim(givens, ".")) > 0 {
		fields = append(fields, field{"givens", blockOf(givens, p.Size)})
	}
	for _, key := range keys {
		fields = append(fields, field{key, lines[key]})
	}
	return fields
}

func (p Puzzle) layoutField() field {
	if p.BoxRows > 0 {
		return field{"boxes", strconv.Itoa(p.BoxRows) + "x" + strconv.Itoa(p.BoxColumns)}
	}
	if p.Regions == nil {
		return field{"boxes", "none"}
	}
	labels := map[int]byte{-1: '.'}
	var cells []byte
	for _, region := range p.Regions {
		if labels[region] == 0 {
			labels[region] = 'a' + byte(len(labels)-1)
		}
		cells = append(cells, labels[region])
	}
	return field{"regions", blockOf(cells, p.Size)}
}

// spell gives a valid clue as parseClue reads it.
func (s Shape) spell(c Clue) string {
	var text string
	switch s {
	case Whole:
		text = c.Rule
	case Corner:
		text = c.Cells[0].name() + ":" + c.Cells[len(c.Cells)-1].name()
	case Outside:
		step, n := c.Cells[0].less(c.Head[0]), c.Cells[0].Row
		if step.Column == 0 {
			n = c.Cells[0].Column
		}
		text = wordFor(sides, step) + " " + strconv.Itoa(n+1)
	case Diagonal:
		text = c.Cells[0].name() + " " + wordFor(diagonals, c.Cells[0].less(c.Head[0]))
	case Arrow, Copy:
		text = spellCells(c.Head, false, nil) + " -> " + spellCells(c.Cells, s == Arrow, c.Head)
	default:
		if text = spellCells(c.Cells, s == Line, nil); s == Group && len(c.Cells) == 1 && len(c.Numbers) == 0 {
			text += "-" + text // a bare cell in JSON's list would look like a slip
		}
	}
	if len(c.Numbers) > 0 {
		text += " ="
	}
	for _, n := range c.Numbers {
		text += " " + strconv.Itoa(n)
	}
	return text
}

func wordFor(headings []heading, step Cell) string {
	return headings[slices.IndexFunc(headings, func(h heading) bool { return h.step == step })].word
}

// spellCells is the reverse of [clueParser.cells].
func spellCells(cells []Cell, path bool, from []Cell) string {
	const shortestRun = 4
	var words []string
	for len(cells) > 0 {
		if path && !cells[0].follows(from) {
			words = append(words, "~")
		}
		word, n := cells[0].name(), 1
		for n < len(cells) && cells[n] == cells[n-1].plus(cells[0].towards(cells[1])) {
			n++
		}
		if n < shortestRun {
			n = 1
		} else {
			word += "-" + cells[n-1].name()
		}
		words, from, cells = append(words, word), cells[n-1:n], cells[n:]
	}
	return strings.Join(words, " ")
}

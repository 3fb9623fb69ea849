package variants

import (
	"encoding/json"
	"maps"
	"slices"
	"strings"

	"github.com/cpsolve/cpsolve/formats/internal/scan"
	"github.com/cpsolve/cpsolve/internal/lazy"
)

const unknownRuleHint = "no answer would be right without it; docs/variants.md lists the rules"

// The fields of f-puzzles and its extensions that are not in the table of rules.
var (
	// A stored solution may be stale, and would hide a second one.
	inertFields   = []string{"size", "grid", "title", "author", "solution", "highlightConflicts", "disabledlogic", "truecandidatesoptions", "successMessage"}
	drawingFields = []string{"line", "circle", "rectangle", "text", "cage"}
	fogFields     = []string{"fogofwar", "foglight"}
)

const fogNote = "the fog was lifted: every clue is used from the start"

// fPuzzlesGrid tells its JSON from other programs': each cell is an object, and empty or with its own fields.
var fPuzzlesGrid = lazy.Regexp(`"grid"\s*:\s*\[\s*\[\s*\{\s*(\}|"(value|given|region|c|cArray|highlight|parity|\w+PencilMarks)")`)

// readFPuzzles reads the JSON of f-puzzles.
func (c *code) readFPuzzles(data string) {
	var fields object
	if err := json.Unmarshal([]byte(data), &fields); err != nil {
		c.refuse(0, "the f-puzzles data is damaged or cut short: it is not one JSON object", "copy the whole of it")
		return
	}
	if !c.readFGrid(fields) {
		return
	}
	title, _ := fields["title"].(string)
	c.Title = strings.Join(strings.Fields(title), " ")
	maps.DeleteFunc(fields, func(name string, value any) bool { return isEmpty(value) || slices.Contains(inertFields, name) })
	var drawings []string
	for _, name := range slices.Sorted(maps.Keys(fields)) {
		value := fields[name]
		switch syntax, known := c.syntaxOfField(name); {
		case known:
			c.readFClues(syntax, value)
		case name == "xv":
			c.readXV(value)
		case name == "negative":
		case name == "ruleset":
			c.note("the text of the rules was not used, and may hold more rules", true)
		case slices.Contains(fogFields, name):
			c.note(fogNote, false)
		case slices.Contains(drawingFields, name):
			drawings = append(drawings, name)
		default:
			c.refuseRule(name)
		}
	}
	c.readNegatives(fields["negative"])
	unused := slices.DeleteFunc(drawings, func(name string) bool { return !c.hasOwnDrawing(name, fields) })
	if len(unused) > 0 {
		c.note("the drawings ("+strings.Join(unused, ", ")+") were not used, and may stand for more rules", true)
	}
}

func (c *code) syntaxOfField(name string) (Syntax, bool) {
	for _, s := range c.syntaxes {
		if s.FPuzzles == name && name != "" {
			return s, true
		}
	}
	return Syntax{}, false
}

func (c *code) refuseRule(name string) {
	c.refuseOnce("the f-puzzles rule "+scan.Quote(name)+" is not known", unknownRuleHint)
}

func (c *code) refuseOnce(cause, hint string) {
	for _, fault := range c.faults {
		if fault.Cause == cause {
			return
		}
	}
	c.refuse(0, cause, hint)
}

func (c *code) refuseValue(field string, value any) {
	text, isText := value.(string)
	if !isText {
		text = asJSON(value)
	}
	c.refuseOnce("cannot read "+scan.Quote(text)+" in the f-puzzles field "+scan.Quote(field), "")
}

// refuseOthers refuses the fields of an object that have content and are not known.
func (c *code) refuseOthers(where string, o object, known ...string) {
	for _, name := range slices.Sorted(maps.Keys(o)) {
		// SudokuPad lets a cage repeat digits with "unique": false.
		if !slices.Contains(known, name) && (!isEmpty(o[name]) || name == "unique") {
			c.refuseRule(where + "." + name)
		}
	}
}

// readNegatives reads the rules about neighbours with no mark. It comes after the marks.
func (c *code) readNegatives(value any) {
	var ratios []int
	hasDots := false
	for _, clue := range c.Clues {
		hasDots = hasDots || clue.Rule == "white-dot" || clue.Rule == "black-dot"
		if clue.Rule == "black-dot" {
			ratios = append(ratios, append(slices.Clone(clue.Numbers), 2)[0])
		}
	}
	slices.Sort(ratios)
	if ratios = slices.Compact(ratios); slices.Equal(ratios, []int{2}) {
		ratios = nil
	}
	// f-puzzles has no negative rule for white dots: with any dot, nonconsecutive stands for it.
	for i, clue := range c.Clues {
		if clue.Rule == "non-consecutive" && hasDots {
			c.Clues[i].Rule, c.Clues[i].Numbers = "all-white-dots", []int{1}
		}
	}
	for _, item := range c.list("negative", value) {
		switch name, _ := item.(string); {
		case name == "ratio":
			c.add(Clue{Rule: "all-black-dots", Numbers: ratios})
		case name == "xv":
			c.add(Clue{Rule: "all-xv"})
		case slices.Contains(fogFields, name):
			c.note(fogNote, false)
		default:
			c.refuseRule("negative." + name)
		}
	}
}

// digitalRoot matches the label by which SudokuSolver turns a drawn cage into a rule.
var digitalRoot = lazy.Regexp(`DR\d`)

// hasOwnDrawing reports whether a field has a drawing that an extension did not make for one of the puzzle's rules.
func (c *code) hasOwnDrawing(name string, fields object) (found bool) {
	for _, drawing := range c.objects(name, fields[name]) {
		if label, _ := drawing["value"].(string); name == "cage" && digitalRoot().MatchString(label) {
			c.refuseRule("cage " + label)
		}
		source, _ := drawing["fromConstraint"].(string)
		source = strings.ToLower(strings.ReplaceAll(source, " ", ""))
		if strings.HasSuffix(source, "whispers") {
			source = "whispers"
		}
		_, known := c.syntaxOfField(source)
		found = found || (!known || fields[source] == nil) && !c.tracesClue(drawing)
	}
	return found
}

// tracesClue reports whether a drawing is from an extension that does not name the rule, and runs along a clue.
func (c *code) tracesClue(drawing object) bool {
	if isEmpty(drawing["isNewConstraint"]) && isEmpty(drawing["fromRangskSolver"]) {
		return false
	}
	lines, _ := drawing["lines"].([]any)
	for _, line := range lines {
		names, _ := line.([]any)
		if len(names) > 0 && !c.tracedLines[asJSON(names)] {
			return false
		}
	}
	return len(lines) > 0
}

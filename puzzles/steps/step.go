package steps

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/cpsolve/cpsolve/puzzles"
)

// A Step fills one entry, or several at once. The JSON names of these types are part of the command's contract.
type Step struct {
	Candidate
	// Also has the further entries that the same deduction fills.
	Also []Candidate `json:"also,omitempty"`
	// Level is the strongest reasoning in the step.
	Level string `json:"level"`
	// Deductions are the eliminations that no earlier step showed, and last the one that fills the entry.
	Deductions []Deduction `json:"deductions"`
}

// A Candidate is a value of an entry. Row and Column count from 0.
type Candidate struct {
	// Entry is its place in [Puzzle.Entries], and Cell is its name.
	Entry  int    `json:"-"`
	Cell   string `json:"cell"`
	Row    int    `json:"row"`
	Column int    `json:"column"`
	Value  int    `json:"value"`
	// Says has the puzzle's words, as in "r1c2 is shaded". It is empty for a plain number.
	Says string `json:"says,omitempty"`
}

// Words returns Says, or else as in "r1c2 = 1".
func (c Candidate) Words() string { return cmp.Or(c.Says, fmt.Sprintf("%s = %d", c.Cell, c.Value)) }

// A Deduction follows from its reasons, the entries filled so far, and what its
// own step and the steps that it cites have ruled out.
type Deduction struct {
	Rule string `json:"rule"`
	// Technique is the name that players use.
	Technique string `json:"technique"`
	Text      string `json:"text"`
	// Reasons are clues and lines, as the text names them.
	Reasons []string `json:"reasons"`
	// LookAt names the entries in which it can be spotted.
	LookAt []string `json:"look_at,omitempty"`
	// Cites are the numbers of earlier steps, from 1.
	Cites     []int       `json:"cites,omitempty"`
	Fills     *Candidate  `json:"fills,omitempty"`
	AlsoFills []Candidate `json:"also_fills,omitempty"`
	RulesOut  []Candidate `json:"rules_out,omitempty"`
	// Chain leads from the one value in RulesOut to a contradiction.
	Chain []Deduction `json:"chain,omitempty"`
}

// Filled returns all that the step fills.
func (s Step) Filled() []Candidate { return append([]Candidate{s.Candidate}, s.Also...) }

// Text gives the step under its number, with a line for each deduction and no final newline.
func (s Step) Text(number int) string {
	var text strings.Builder
	fmt.Fprintf(&text, "%d. %s", number, s.Words())
	if len(s.Also) > 0 {
		fmt.Fprintf(&text, ", and %d more", len(s.Also))
	}
	fmt.Fprintf(&text, " (%s)", s.Level)
	for _, d := range s.Deductions {
		text.WriteString("\n     " + d.Text)
		for _, link := range d.Chain {
			text.WriteString("\n       " + link.Text)
		}
	}
	return text.String()
}

// A narrator tells the records of the log that turn out to matter.
type narrator struct {
	*State
	steps      int
	lastStepAt int         // the time of the last step
	shownIn    map[int]int // by time: the step that showed the record
}

func newNarrator(s *State) *narrator {
	s.shown = make([]Set, len(s.domains))
	for entry, domain := range s.domains {
		s.shown[entry] = domain &^ s.candidates[entry]
	}
	return &narrator{State: s, shownIn: map[int]int{}}
}

// teach notes what the reader learns from a deduction.
func (n *narrator) teach(w *Why) {
	for _, e := range w.effects {
		if !e.fills {
			n.shown[e.entry] |= e.values
			continue
		}
		n.shown[e.entry] |= n.domains[e.entry] &^ e.values
		for _, peer := range n.peersOf(int(e.entry)) {
			n.shown[peer] |= e.values
		}
	}
}

// show returns the proofs of a record, and of all that it rests on and that no step has shown.
func (n *narrator) show(time int) []*Why {
	n.shownIn[time] = n.steps
	proofs := []*Why{n.prove(time)}
	for i := 0; i < len(proofs); i++ {
		for _, earlier := range proofs[i].eliminations() {
			if n.shownIn[earlier] == 0 {
				n.shownIn[earlier] = n.steps
				proofs = append(proofs, n.prove(earlier))
			}
		}
	}
	return proofs
}

func (n *narrator) step(time int) Step {
	n.steps++
	proofs := n.show(time)
	// An extreme deduction may only have brought a hard one into view. It made the grade, so it is shown.
	isExtreme := func(time int) bool {
		return n.log[time].technique != nil && n.log[time].technique.Difficulty == puzzles.Extreme
	}
	if !slices.ContainsFunc(proofs, func(w *Why) bool { return isExtreme(w.time) }) {
		for earlier := time - 1; earlier > n.lastStepAt; earlier-- {
			if isExtreme(earlier) {
				proofs = append(proofs, n.show(earlier)...)
				break
			}
		}
	}
	n.lastStepAt = time
	slices.SortFunc(proofs, byTime)
	var step Step
	level := puzzles.Easy
	for _, w := range proofs {
		step.Deductions = append(step.Deductions, n.tell(w, w.time, false))
		n.teach(w)
		level = max(level, n.log[w.time].technique.Difficulty)
	}
	last := step.Deductions[len(proofs)-1]
	step.Candidate, step.Also, step.Level = *last.Fills, last.AlsoFills, level.String()
	return step
}

func (l *layout) candidate(entry, value int) Candidate {
	e := &l.puzzle.Entries[entry]
	c := Candidate{Entry: entry, Cell: e.Name, Row: e.Row, Column: e.Column, Value: value}
	if !l.plain(entry) {
		c.Says = e.Say(value)
	}
	return c
}

// positiveFirst puts what is there, such as a star or a line, before the entries that are filled with 0 for none.
func (l *layout) positiveFirst(effects []effect) []effect {
	var there, none []effect
	for _, e := range effects {
		if e.fills && l.values[e.entry][e.values.First()] == 0 && !l.plain(int(e.entry)) {
			none = append(none, e)
		} else {
			there = append(there, e)
		}
	}
	return append(there, none...)
}

// tell puts a proof into words. Records from the time `outer` on are links of the same chain.
func (n *narrator) tell(w *Why, outer int, isLink bool) Deduction {
	for _, f := range w.seen {
		w.Reasons(n.lines[f.line].name)
	}
	d := Deduction{Rule: w.Rule, Technique: cmp.Or(w.Name, w.Rule), Reasons: w.reasons}
	for _, entry := range unique(w.look) {
		d.LookAt = append(d.LookAt, n.puzzle.Entries[entry].Name)
	}
	for _, time := range w.eliminations() {
		if step := n.shownIn[time]; time < outer && step != n.steps {
			d.Cites = append(d.Cites, step)
		}
	}
	slices.Sort(d.Cites)
	d.Cites = slices.Compact(d.Cites)
	for _, e := range n.positiveFirst(w.effects) {
		for v := range e.values.Places() {
			switch c := n.candidate(int(e.entry), n.values[e.entry][v]); {
			case !e.fills:
				d.RulesOut = append(d.RulesOut, c)
			case d.Fills == nil:
				d.Fills = &c
			default:
				d.AlsoFills = append(d.AlsoFills, c)
			}
		}
	}
	if w.Chain != nil && d.RulesOut == nil {
		e := w.Chain.supposed
		d.RulesOut = []Candidate{n.candidate(int(e.entry), n.values[e.entry][e.values.First()])}
	}
	for _, link := range w.links() {
		told := n.tell(link, outer, true)
		d.Chain, d.Reasons = append(d.Chain, told), append(d.Reasons, told.Reasons...)
	}
	d.Reasons, d.Text = unique(d.Reasons), n.sentence(w, d.Cites)
	if t := n.log[outer].technique; !isLink && t.Headed && !strings.HasPrefix(d.Text, d.Technique) {
		d.Text = d.Technique + ": " + d.Text
	}
	d.Text = capitalised(d.Text)
	return d
}

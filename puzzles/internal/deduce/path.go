package deduce

import (
	"context"
	"errors"
	"iter"
	"slices"

	"github.com/cpsolve/cpsolve/puzzles"
)

// A Step fills one cell. The JSON names of these types are part of the command's contract.
type Step struct {
	Candidate
	// Level is the strongest reasoning in the step.
	Level string `json:"level"`
	// Deductions are the eliminations that no earlier step showed, and last the one that fills the cell.
	Deductions []Deduction `json:"deductions"`
}

// A Candidate is a value in a cell. Row and Column count from 0.
type Candidate struct {
	Cell   string `json:"cell"`
	Row    int    `json:"row"`
	Column int    `json:"column"`
	Value  int    `json:"value"`
}

// A Deduction follows from its reasons, the cells filled so far, and what its
// own step and the steps that it cites have ruled out.
type Deduction struct {
	Rule string `json:"rule"`
	Text string `json:"text"`
	// Reasons are clues and lines, as the text names them.
	Reasons []string `json:"reasons"`
	// Cites are the numbers of earlier steps, from 1.
	Cites    []int       `json:"cites,omitempty"`
	Fills    *Candidate  `json:"fills,omitempty"`
	RulesOut []Candidate `json:"rules_out,omitempty"`
	// Chain leads from the one value in RulesOut to a contradiction.
	Chain []Deduction `json:"chain,omitempty"`
}

var errAstray = errors.New("reasoning contradicts the solution: a constraint's Holds and its propagator may disagree")

// Grade returns the strongest reasoning that the puzzle's path needs.
func (p *Puzzle) Grade(ctx context.Context) (puzzles.Difficulty, error) {
	s := p.start(ctx, nil)
	solved, hardest := s.Solve(puzzles.Hard)
	if err := p.check(s); err != nil {
		return 0, err
	}
	if !solved {
		return puzzles.Extreme, nil
	}
	return hardest, nil
}

func (p *Puzzle) start(ctx context.Context, filled []int) *State {
	s := p.board.Start(ctx, p.clues)
	for _, cell := range slices.Concat(p.givens, filled) {
		s.Give(cell, p.Solution[cell])
	}
	return s
}

func (p *Puzzle) check(s *State) error {
	for cell, value := range p.Solution {
		if s.broken || s.candidates[cell]&s.maskOf(value) == 0 {
			return errAstray
		}
	}
	return s.err
}

// Steps yields a solving path, on which the givens and the cells in filled are known from the start.
func (p *Puzzle) Steps(ctx context.Context, filled []int) iter.Seq2[Step, error] {
	return func(yield func(Step, error) bool) {
		s := p.start(ctx, filled)
		n := narrator{State: s, shownIn: map[int]int{}}
		for s.open > 0 {
			if !s.advance(puzzles.Hard) && s.err == nil && !s.broken {
				s.fillByTrial(p.Solution)
			}
			s.stopped()
			if err := p.check(s); err != nil {
				yield(Step{}, err)
				return
			}
			if last := len(s.log) - 1; s.log[last].rule.fills() && !yield(n.step(last), nil) {
				return
			}
		}
	}
}

// A narrator tells the entries of the log that turn out to matter.
type narrator struct {
	*State
	steps   int
	shownIn map[int]int // by time: the step that showed the entry
}

func (n *narrator) step(time int) Step {
	n.steps++
	proofs := []*proof{n.prove(time)}
	for i := 0; i < len(proofs); i++ {
		for _, earlier := range proofs[i].eliminations() {
			if n.shownIn[earlier] == 0 {
				n.shownIn[earlier] = n.steps
				proofs = append(proofs, n.prove(earlier))
			}
		}
	}
	slices.SortFunc(proofs, func(a, b *proof) int { return a.time - b.time })
	step := Step{Candidate: n.candidate(n.log[time].cell, lowest(n.log[time].values))}
	level := puzzles.Easy
	for _, p := range proofs {
		step.Deductions = append(step.Deductions, n.tell(p, p.time))
		level = max(level, n.difficulty(p.rule))
	}
	step.Level = level.String()
	return step
}

// eliminations returns the times of the eliminations that p rests on, apart from those within its chain.
func (p *proof) eliminations() []int {
	times := slices.Clone(p.earlier)
	for _, link := range p.links {
		times = append(times, link.earlier...)
	}
	return slices.DeleteFunc(times, func(time int) bool { return time >= p.time })
}

func (b *Board) candidate(cell, v int) Candidate {
	return Candidate{b.cellName(cell), cell / b.Size, cell % b.Size, b.Values[v]}
}

// tell puts a proof into words. Entries from the time `outer` on are links of the same chain.
func (n *narrator) tell(p *proof, outer int) Deduction {
	d := Deduction{Rule: p.rule.name(), Reasons: n.reasons(p)}
	for _, time := range p.eliminations() {
		if step := n.shownIn[time]; time < outer && step != n.steps {
			d.Cites = addOnce(d.Cites, step)
		}
	}
	slices.Sort(d.Cites)
	if p.rule.fills() {
		filled := n.candidate(p.cell, lowest(p.values))
		d.Fills = &filled
	}
	for _, r := range p.removals {
		for v := range each(r.values) {
			d.RulesOut = append(d.RulesOut, n.candidate(r.cell, v))
		}
	}
	for _, link := range p.links {
		told := n.tell(link, outer)
		d.Chain = append(d.Chain, told)
		for _, reason := range told.Reasons {
			d.Reasons = addOnce(d.Reasons, reason)
		}
	}
	d.Text = n.sentence(p, d.Cites)
	return d
}

func (n *narrator) reasons(p *proof) []string {
	var lines, clues []int
	switch p.rule {
	case lastPlace, noPlace, nakedSubset, hiddenSubset:
		lines = []int{p.line}
	case lineWithLine:
		lines = []int{p.line, p.other}
	case clueSum, clueProduct:
		clues = []int{p.other}
	case clueAlone, noFilling:
		clues, lines = []int{p.other}, n.linesWithin(n.clues[p.other].Cells)
	case clueClaimsLine, lineClaimsClue:
		clues, lines = []int{p.other}, append([]int{p.line}, n.linesWithin(n.clues[p.other].Cells)...)
	case totals:
		clues, lines = p.balance.clues, slices.Concat(p.balance.area.lines, n.linesWithin(p.balance.cells))
		for _, number := range clues {
			// A product, say, may have just one total because no value repeats in a line.
			lines = append(lines, n.linesWithin(n.clues[number].Cells)...)
		}
	case fish:
		base, across := n.crossing(p.other)
		lines = append(pick(base, p.members), pick(across, p.cover)...)
	}
	for _, f := range p.seen {
		lines = append(lines, f.line)
	}
	names := []string{}
	for _, name := range append(n.clueNames(clues), n.lineNames(lines)...) {
		names = addOnce(names, name)
	}
	return names
}

func pick(list []int, places uint64) (picked []int) {
	for i := range each(places) {
		picked = append(picked, list[i])
	}
	return picked
}

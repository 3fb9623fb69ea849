package latin_test

import (
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	format "github.com/cpsolve/cpsolve/formats/sudoku"
	"github.com/cpsolve/cpsolve/puzzles/steps"
	"github.com/cpsolve/cpsolve/puzzles/sudoku"
)

var (
	chainSentence = regexp.MustCompile(`^(?:[^:]*: if|Then) (.*?) (?:is|are) not (-?\d+)(?: \((.*)\))?, (?:then|so) (.*?) is (-?\d+) \((.*)\)$`)
	chainCell     = regexp.MustCompile(`r(\d+)c(\d+)`)
	byCage        = regexp.MustCompile(`\(by the \S+ cage at `)
)

// checkLinks reads an alternating chain from its words, and proves each link from just the reason beside it.
func (s *subject) checkLinks(t *testing.T, d steps.Deduction, filled, ruledOut []steps.Candidate) {
	t.Helper()
	term := func(cells, value string) (candidates []steps.Candidate) {
		for _, m := range chainCell.FindAllStringSubmatch(cells, -1) {
			if !slices.Contains(d.LookAt, m[0]) {
				t.Fatalf("%s is not among the cells to look at: %s", m[0], d.Text)
			}
			candidates = append(candidates, steps.Candidate{Row: must(strconv.Atoi(m[1])) - 1, Column: must(strconv.Atoi(m[2])) - 1, Value: must(strconv.Atoi(value))})
		}
		return candidates
	}
	refute := func(reason string, holding, failing []steps.Candidate) {
		reasons := slices.DeleteFunc(slices.Clone(d.Reasons), func(name string) bool {
			withinClue := strings.HasPrefix(reason, "by ") && !strings.Contains(name, " cage at ")
			return !withinClue && !strings.Contains(reason, name)
		})
		// Lines also carry the values of filled cells to the link's own.
		failing = slices.Concat(failing, ruledOut, s.seenFrom(filled, d.Reasons))
		if !s.follows(t, steps.Deduction{Rule: "contradiction", Reasons: reasons, Text: d.Text}, slices.Concat(filled, holding), failing) {
			t.Fatalf("the link %q does not hold: %s", reason, d.Text)
		}
	}
	var held []steps.Candidate
	for sentence := range strings.SplitSeq(d.Text, ". ") {
		m := chainSentence.FindStringSubmatch(sentence)
		if m == nil {
			if held == nil || !strings.HasPrefix(sentence, "So ") {
				t.Fatalf("%q is no link: %s", sentence, d.Text)
			}
			return
		}
		failed := term(m[1], m[2])
		for _, x := range held {
			for _, y := range failed {
				refute(m[3], []steps.Candidate{x, y}, nil)
			}
		}
		held = term(m[4], m[5])
		refute(m[6], nil, slices.Concat(failed, held))
	}
}

// seenFrom returns the candidates that filled cells take from others in the named lines.
func (s *subject) seenFrom(filled []steps.Candidate, names []string) (lost []steps.Candidate) {
	size := s.grid.Size
	for _, name := range names {
		cells := s.lines[name]
		for _, f := range filled {
			for _, cell := range cells {
				if own := f.Row*size + f.Column; cell != own && slices.Contains(cells, own) {
					lost = append(lost, steps.Candidate{Row: cell / size, Column: cell % size, Value: f.Value})
				}
			}
		}
	}
	return lost
}

func subjectOfLine(line []byte) *subject {
	for p, err := range format.Read(strings.NewReader(string(line)), "", format.Options{}) {
		m, g, err := sudoku.Model(must(p, err))
		s := newSubject(must(m, err), g, nil)
		for _, given := range p.Givens {
			s.givens = append(s.givens, steps.Candidate{Row: given.Row, Column: given.Column, Value: given.Value})
		}
		return s
	}
	return nil
}

// minimalSudoku has no given to spare.
func minimalSudoku(t *testing.T, random *rand.Rand) *subject {
	t.Helper()
	solve := func(line []byte) [][]int {
		s := subjectOfLine(line)
		return must(s.grid.Reasoning(s.model).Solutions(t.Context()))
	}
	line := []byte(strings.Repeat(".", 81))
	for box := range 3 {
		for i, v := range random.Perm(9) {
			line[30*box+i/3*9+i%3] = byte('1' + v)
		}
	}
	for cell, value := range solve(line)[0] {
		line[cell] = byte('0' + value)
	}
	for _, cell := range random.Perm(81) {
		digit := line[cell]
		if line[cell] = '.'; len(solve(line)) > 1 {
			line[cell] = digit
		}
	}
	return subjectOfLine(line)
}

func TestEveryKindOfChainHoldsLinkByLink(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	unseen := []string{"X-Chain", "XY-Chain", "Alternating Inference Chain", "Grouped Chain", "Almost Locked Set Chain"}
	for tries := 0; len(unseen) > 0; tries++ {
		if tries == 200 {
			t.Fatalf("no path uses %q", unseen)
		}
		s, before := minimalSudoku(t, random), len(unseen)
		p, _ := s.read(t)
		for step, err := range p.Steps(t.Context(), nil, nil) {
			for _, d := range must(step, err).Deductions {
				unseen = slices.DeleteFunc(unseen, func(name string) bool { return name == d.Technique })
			}
		}
		if len(unseen) < before {
			s.checkPath(t, map[string]int{})
		}
	}
}

func TestCagesGiveLinks(t *testing.T) {
	for _, puzzle := range readCages("keen-mixed.txt") {
		s := cagedSubject(t, puzzle, false)
		p, _ := s.read(t)
		for step, err := range p.Steps(t.Context(), nil, nil) {
			if slices.ContainsFunc(must(step, err).Deductions, func(d steps.Deduction) bool { return d.Rule == "aic" && byCage.MatchString(d.Text) }) {
				s.checkPath(t, map[string]int{})
				return
			}
		}
	}
	t.Error("no chain has a link by a cage")
}

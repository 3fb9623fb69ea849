package steps

import (
	"slices"
	"strings"

	"github.com/cpsolve/cpsolve/puzzles/internal/prose"
)

// A line is entries among which no value repeats.
type line struct {
	name    string
	entries []int
}

func (l *line) isDistance() bool { return len(l.entries) == 2 && strings.HasPrefix(l.name, "a ") }

// KeepApart says that no value repeats among some entries. Filling one then takes its value from the others
// with no deduction, and steps mention that as in "row 4 has 6". Call it from [Puzzle.Techniques]. The attempt
// fails unless the puzzle's entries have at most 64 values among them. Two entries may be named
// by their distance, beginning with "a": steps then say "r2c3 is 6, a knight's move from r1c1".
func (s *State) KeepApart(name string, entries []int) {
	if !s.shared {
		s.Fail(ErrTooWide)
		return
	}
	if s.linesOf == nil {
		s.linesOf, s.peers = make([][]int, len(s.domains)), make([][]int32, len(s.domains))
	}
	for _, entry := range entries {
		s.linesOf[entry], s.peers[entry] = append(s.linesOf[entry], len(s.lines)), nil
	}
	s.lines = append(s.lines, line{name, entries})
}

func (s *State) linesAt(entry int) []int {
	if s.linesOf == nil {
		return nil
	}
	return s.linesOf[entry]
}

func (s *State) peersOf(entry int) []int32 {
	if s.peers == nil {
		return nil
	}
	if s.peers[entry] == nil {
		s.peers[entry] = s.findPeers(entry)
	}
	return s.peers[entry]
}

func (s *State) findPeers(entry int) []int32 {
	peers := make([]int32, 0, len(s.linesOf[entry])*s.width)
	for _, l := range s.linesOf[entry] {
		earlier := peers
		for _, other := range s.lines[l].entries {
			if other != entry && !slices.Contains(earlier, int32(other)) {
				peers = append(peers, int32(other))
			}
		}
	}
	return peers
}

// distances words the facts that are seen across a distance, each filled entry once.
func (s *State) distances(seen []fact) (parts []string) {
	var heads []string
	targets := map[string][]string{}
	for _, f := range seen {
		if l := &s.lines[f.line]; l.isDistance() {
			head, other := s.either(f.entry, f.value)+", "+l.name, l.entries[0]+l.entries[1]-f.entry
			heads, targets[head] = addOnce(heads, head), addOnce(targets[head], s.puzzle.Entries[other].Name)
		}
	}
	for _, head := range heads {
		parts = append(parts, head+" from "+prose.List(targets[head], "and"))
	}
	return parts
}

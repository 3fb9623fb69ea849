package steps

import "github.com/cpsolve/cpsolve/puzzles"

// takesShortcuts reports whether the path may use them. Another order of deductions can, rarely, let a
// bounded technique see more or less, and the path must bear out the grade. So both ways are rehearsed once.
func (s *State) takesShortcuts(level puzzles.Difficulty) bool {
	if !s.rehearsed {
		s.rehearsed, s.shortcutsAgree = true, s.rehearse(level, true) == s.rehearse(level, false)
	}
	return s.shortcutsAgree
}

// rehearse reports whether another attempt, from the same candidates, fills every entry.
func (s *State) rehearse(level puzzles.Difficulty, shortcuts bool) bool {
	other, err := s.start(s.ctx, nil)
	if s.Fail(err); err != nil {
		return false
	}
	other.rehearsed, other.shortcutsAgree = true, true
	for entry, left := range s.candidates {
		if s.Filled(entry) && !other.Filled(entry) {
			other.fill(entry, left)
		}
		other.RuleOut(entry, ^left)
	}
	other.Conclude(nil)
	for more := true; more && other.open > 0; {
		more = other.advance(level, shortcuts)
	}
	s.Fail(other.err)
	return other.open == 0
}

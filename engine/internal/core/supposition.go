package core

// Refute supposes all of facts at once, at the root of a store that learns. If
// propagation then fails, it returns a clause that the constraints imply and the
// facts make false. Each fact must be possible, and on a variable of its own.
func (s *Store) Refute(facts []Literal) (clause []Literal, refuted bool) {
	s.OpenLevel()
	defer s.Backtrack(0)
	s.cause = byDecision
	for _, l := range facts {
		s.Enforce(l)
	}
	if s.Propagate() != Conflict {
		return nil, false
	}
	s.analysis.conflict()
	s.traceToDecisions(func(cited antecedent) { clause = append(clause, falsified(s.changes[cited.at].key, cited.part)) })
	return clause, true
}

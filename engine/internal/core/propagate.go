package core

// The work that each thing is taken to cost.
const (
	runWork, subjectWork, maxRunWork = 20, 2, 1 << 12
	changeWork, wakeWork             = 10, 2
	watchWork, clauseWork, arcWork   = 2, 40, 3
	antecedentWork                   = 20
)

// An Outcome is how propagation ended.
type Outcome uint8

// The outcomes.
const (
	Fixpoint    Outcome = iota // nothing can prune
	Conflict                   // there is no solution below the decisions
	Interrupted                // a later call goes on from here
)

// Propagate runs clauses, precedences and propagators until none can prune.
func (s *Store) Propagate() Outcome {
	s.compactAt, s.unfinished = len(s.changes)+slowChanges, true
	for s.woken == len(s.changes) || s.wakeUp() {
		if s.history.on {
			s.record()
		}
		switch {
		case s.clauses.lists != nil && s.watched < len(s.changes):
			if !s.visitClauses() {
				return Conflict
			}
			if s.count == 0 {
				s.woken = len(s.changes) // there is nobody to wake
			}
		case (s.work >= s.poller.due || s.poller.interrupt.stopped.Load()) && s.Stopped():
			return Interrupted
		case len(s.changes) > s.compactAt:
			s.stopCreeping()
		case s.precedences.arcs != nil && s.pushed < len(s.changes):
			if !s.pushBounds() {
				return Conflict
			}
		default:
			next := s.dequeue()
			if next < 0 {
				if s.unfinished = false; len(s.levels) == 0 {
					s.settleRoot()
				}
				return Fixpoint
			}
			if !s.run(next) {
				return Conflict
			}
		}
	}
	return Conflict
}

func (s *Store) run(number cause) bool {
	s.cause, s.history.note, s.blamed = number, 0, s.blamed[:0]
	s.propagations++
	s.work += int64(s.members[number].work)
	start := len(s.changes)
	ok := s.host.Propagate(Propagator(number))
	if s.audited {
		s.audit(start, ok)
	}
	if !ok || len(s.changes) == start {
		return ok
	}
	g := &s.groups[number>>6]
	if s.count == 1 && g.idempotent != 0 {
		s.woken = len(s.changes) // there is nobody to wake
		return true
	}
	ok = s.wakeUp()
	g.pending &^= g.idempotent & (1 << (number & 63))
	return ok
}

// Running returns the propagator that ran or was asked to explain last, if that is what the store did last.
func (s *Store) Running() (p Propagator, ok bool) { return Propagator(s.cause), s.cause >= 0 }

// Blame adds v to the variables to blame for the failure that the running propagator is about to report.
func (s *Store) Blame(v Var) { s.blamed = append(s.blamed, v) }

// Culprits returns the variables of whatever caused the conflict just met.
func (s *Store) Culprits() []Var {
	if s.cause >= 0 && len(s.blamed) == 0 {
		m := &s.members[s.cause]
		return s.subjects[m.from:m.to]
	}
	if s.cause < 0 {
		s.blamed = s.blamed[:0]
	}
	if s.cause.is(tagPrecedence) {
		p := s.precedences.of(s.cause)
		if s.blamed = append(s.blamed, p.from.Var(), p.to.Var()); p.flag != always {
			s.blamed = append(s.blamed, p.flag.variable())
		}
	}
	for _, l := range s.clauses.conflicting(s.cause) {
		s.blamed = append(s.blamed, l.variable())
	}
	return s.blamed
}

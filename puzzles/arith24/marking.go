package arith24

import (
	"fmt"
	"math/big"
	"sync/atomic"

	"github.com/cpsolve/cpsolve/puzzles"
)

// A check is the verdict on a player's answer, for JSON and YAML.
type check struct {
	Name       string   `json:"name,omitempty"`
	Answer     string   `json:"answer"`
	Right      bool     `json:"right"`
	Reason     string   `json:"reason,omitempty"`
	Proviso    string   `json:"proviso,omitempty"`
	Distance   *big.Int `json:"distance,omitempty"`
	Unanswered bool     `json:"unanswered,omitempty"`
}

// A tally counts the marks of one run.
type tally struct{ rows, right, wrong, unanswered atomic.Int64 }

// judge fills in the verdict on result's answer, and hands it over.
func (t *tally) judge(s *puzzles.Search, c challenge, result check) {
	v := c.mark(result.Answer)
	outcome, count, text := puzzles.Wrong, &t.wrong, v.sentence(c.hand().Target)
	switch {
	case result.Unanswered:
		count, text, result.Reason = &t.unanswered, "Unanswered.", v.fault.Error()
	case v.fault != nil:
		result.Reason, result.Distance = v.fault.Error(), v.distance
	default:
		outcome, count, result.Right, result.Proviso = puzzles.Right, &t.right, true, v.proviso
	}
	count.Add(1)
	s.Judge(outcome, puzzles.Remark{Text: text, Field: "check", Data: result})
}

func (v verdict) sentence(target int64) string {
	switch {
	case v.fault != nil:
		return "Wrong: " + v.fault.Error() + "."
	case v.proviso != "":
		return fmt.Sprintf("Right: it makes %d, %s.", target, v.proviso)
	}
	return fmt.Sprintf("Right: it makes %d.", target)
}

func (t *tally) summary() string {
	right, wrong, unanswered := t.right.Load(), t.wrong.Load(), t.unanswered.Load()
	text := fmt.Sprintf("%d right, %d wrong, %d unanswered", right, wrong, unanswered)
	if left := t.rows.Load() - right - wrong - unanswered; left > 0 {
		text += fmt.Sprintf(", %d not marked", left)
	}
	return text
}

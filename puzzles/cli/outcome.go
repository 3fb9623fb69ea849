package cli

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/formats"
	"github.com/cpsolve/cpsolve/puzzles"
	"github.com/cpsolve/cpsolve/puzzles/internal/guard"
	"github.com/cpsolve/cpsolve/puzzles/internal/verdict"
)

// The values of the status field.
const (
	statusSolved     = "solved"
	statusUnsolvable = "unsolvable"
	statusStopped    = "stopped"
	statusInvalid    = "invalid"
	statusPart       = "part"
	statusWrong      = "wrong"
)

// An outcome is all that is printed about a puzzle after its answers.
type outcome struct {
	puzzles.Result
	err       error
	finding   verdict.Finding
	status    string
	exit      int
	stoppedBy string
	shard     *shardField
	stats     *statsField
	// fields are those of JSON and YAML beyond the ones that every result has.
	fields []field
}

// A field is a name and its value as JSON.
type field struct {
	name  string
	value []byte
}

// conclude works out the rest of an outcome from its result and error.
func (s *solver) conclude(ctx context.Context, e *entry, o *outcome) {
	if o.err == nil && s.shards == 0 {
		o.finding = verdict.Of(o.Result, s.limit)
	}
	switch {
	case o.err != nil:
		s.concludeFailure(ctx, e, o)
	case o.Verdict == puzzles.Right:
		o.status = statusSolved
	case o.Verdict == puzzles.Wrong:
		o.status, o.exit = statusWrong, exitUnsolvable
	case s.shards > 0:
		o.status = statusPart
	case o.finding == verdict.None:
		o.status, o.exit = statusUnsolvable, exitUnsolvable
	case s.question == askUnique && o.finding == verdict.Several:
		o.status, o.exit = statusSolved, exitNotUnique
	default:
		o.status = statusSolved
	}
	if o.status == statusInvalid {
		return
	}
	if s.shards > 0 {
		o.shard = s.describeShard(e, o.Problem)
	}
	if s.stats {
		o.stats = newStats(o.Report)
	}
	if s.format.value != "text" {
		if err := o.encodeFields(s.question); err != nil {
			o.err, o.fields = err, nil
			s.concludeFailure(context.WithoutCancel(ctx), e, o)
		}
	}
}

// concludeFailure tells a search that was stopped from one that failed.
func (s *solver) concludeFailure(ctx context.Context, e *entry, o *outcome) {
	o.Complete, o.finding = false, 0
	if e.err == nil && ctx.Err() != nil && !guard.IsPanic(o.err) {
		o.status, o.exit, o.stoppedBy, o.err = statusStopped, exitStopped, "an interrupt", nil
		if errors.Is(context.Cause(ctx), errTimeout) {
			o.stoppedBy = "the time-out"
		}
		return
	}
	o.status, o.exit = statusInvalid, exitInvalid
	if _, placed := errors.AsType[*formats.Fault](o.err); !placed {
		o.err = &formats.Fault{Position: e.puzzle.Start, Cause: s.plugin.Name + ": " + o.err.Error()}
	}
}

// ownFields are the names that a remark cannot have.
var ownFields = []string{"puzzle", "source", "solutions", "status", "count", "complete", "error", "unique", "shard", "stats"}

func (o *outcome) encodeFields(asked question) (err error) {
	defer guard.Recover(&err)
	add := func(name string, data any) {
		value, failure := appendJSON(nil, data)
		if failure != nil {
			err = fmt.Errorf("field %q: %w", name, failure)
		}
		o.fields = append(o.fields, field{name, value})
	}
	if asked == askUnique && o.status == statusSolved && o.Verdict == puzzles.NoVerdict {
		add("unique", o.finding == verdict.One)
	}
	for _, remark := range o.Remarks {
		taken := func(f field) bool { return f.name == remark.Field }
		if slices.Contains(ownFields, remark.Field) || slices.ContainsFunc(o.fields, taken) {
			return fmt.Errorf("the result has a field %q already", remark.Field)
		}
		if remark.Field != "" {
			add(remark.Field, remark.Data)
		}
	}
	if o.shard != nil {
		add("shard", o.shard)
	}
	if o.stats != nil {
		add("stats", o.stats)
	}
	return err
}

type statsField struct {
	Nodes        int64   `json:"nodes"`
	Failures     int64   `json:"failures"`
	Propagations int64   `json:"propagations"`
	Restarts     int64   `json:"restarts"`
	Learned      int64   `json:"learned"`
	Setup        float64 `json:"setup_seconds"`
	Search       float64 `json:"search_seconds"`
}

func newStats(r engine.Report) *statsField {
	return &statsField{r.Nodes, r.Failures, r.Propagations, r.Restarts, r.Learned, seconds(r.Setup), seconds(r.Search)}
}

// seconds keeps whole microseconds, which JSON writes with no exponent for YAML to trip on.
func seconds(d time.Duration) float64 { return float64(d.Microseconds()) / 1e6 }

func (s *statsField) String() string {
	return fmt.Sprintf("nodes %d, failures %d, propagations %d, restarts %d, learned %d, set-up %.3f ms, search %.3f ms",
		s.Nodes, s.Failures, s.Propagations, s.Restarts, s.Learned, s.Setup*1e3, s.Search*1e3)
}

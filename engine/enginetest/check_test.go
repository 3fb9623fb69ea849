package enginetest_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/engine/enginetest"
)

// A variant is less with some of its parts replaced.
type variant struct {
	less
	propagate func(c less, s *engine.Store) bool
	explain   func(c less, e *engine.Explanation)
	promise   func(*engine.Setup)
	refusal   error
}

func (v variant) Validate(*engine.Model) error { return v.refusal }

func (v variant) Post(setup *engine.Setup) {
	if v.x == v.y {
		setup.Clause()
	}
	setup.Add(v, engine.Cheap, engine.OnBounds, v.x, v.y)
	if v.promise != nil {
		v.promise(setup)
	}
}

func (v variant) Propagate(s *engine.Store) bool {
	if v.propagate == nil {
		return v.less.Propagate(s)
	}
	return v.propagate(v.less, s)
}

func (v variant) Explain(e *engine.Explanation) {
	if v.explain == nil {
		v.less.Explain(e)
		return
	}
	v.explain(v.less, e)
}

func weak(c less, s *engine.Store) bool { return s.SetMax(c.x, s.Max(c.y)) }

func oneAtATime(c less, s *engine.Store) bool {
	return s.Max(c.x) < s.Max(c.y) || s.SetMax(c.x, s.Max(c.x)-1)
}

func greedy(c less, s *engine.Store) bool { return s.SetMax(c.x, s.Max(c.y)-2) }

func explainByDomains(c less, e *engine.Explanation) {
	e.BecauseDomain(c.x)
	e.BecauseDomain(c.y)
}

func TestCheck(t *testing.T) {
	for name, test := range map[string]struct {
		variant
		want string // in the error; "" for none
	}{
		"right":           {variant{promise: func(s *engine.Setup) { s.Exact(); s.Idempotent() }}, ""},
		"weak":            {variant{propagate: weak}, ""},
		"slow":            {variant{propagate: oneAtATime}, ""},
		"not exact":       {variant{propagate: weak, promise: (*engine.Setup).Exact}, "promise of Exact"},
		"not idempotent":  {variant{propagate: oneAtATime, promise: (*engine.Setup).Idempotent}, "promise of Idempotent"},
		"no reason":       {variant{explain: func(less, *engine.Explanation) {}}, "the reason for a pruning is wrong"},
		"a false fact":    {variant{explain: func(c less, e *engine.Explanation) { e.Because(c.y.Le(e.Max(c.y) - 1)) }}, "not true"},
		"refuses all":     {variant{refusal: errors.New("too big")}, "too big"},
		"panics":          {variant{propagate: func(less, *engine.Store) bool { panic("oops") }}, "oops"},
		"prunes too much": {variant{propagate: greedy, explain: explainByDomains}, "prunes too much"},
		"wrong for wide domains only": {variant{propagate: func(c less, s *engine.Store) bool {
			return s.SetMax(c.x, s.Max(c.y)-1) && s.SetMax(c.y, 1<<20)
		}}, "prunes too much"},
		"a reason that is one too weak": {variant{explain: func(c less, e *engine.Explanation) {
			if pruned, lo, _ := e.Pruned(); pruned == c.x {
				e.Because(c.y.Le(lo + 1))
			} else {
				c.Explain(e)
			}
		}}, "the reason for a pruning is wrong"},
	} {
		err := enginetest.Check(func(c *enginetest.Case) engine.Constraint {
			v := test.variant
			v.less = less{c.Var(), c.Var()}
			return v
		}, enginetest.WithTrials(150), enginetest.WithSeed(1))
		if (err == nil) != (test.want == "") || err != nil && !strings.Contains(err.Error(), test.want) {
			t.Errorf("%s: got %v, want %q", name, err, test.want)
		}
	}
}

func TestCheckRefusesATestOfNothing(t *testing.T) {
	for want, build := range map[string]func(*enginetest.Case) engine.Constraint{
		"no case had a solution": func(c *enginetest.Case) engine.Constraint { return c.VarIn(0, 3).Eq(9) },
		"too many":               func(c *enginetest.Case) engine.Constraint { return c.Model().IntVar(0, 1<<40).Eq(9) },
		"empty domain":           func(c *enginetest.Case) engine.Constraint { return c.VarIn(3, 0).Eq(9) },
		"nil":                    func(*enginetest.Case) engine.Constraint { return nil },
	} {
		if err := enginetest.Check(build); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestCasesCoverEveryKindOfDomain(t *testing.T) {
	seen := map[string]bool{}
	err := enginetest.Check(func(c *enginetest.Case) engine.Constraint {
		x, y := c.Var(), c.Var()
		lo, hi := c.Model().Bounds(x)
		for kind, is := range map[string]bool{
			"repeat": x == y, "constant": lo == hi, "negative": lo < 0, "holes": c.Model().Size(x) <= hi-lo,
			"several words": hi-lo > 64 && hi-lo < 1000, "wide range": c.Model().Size(x) > 1e9, "limit": hi == engine.MaxValue,
		} {
			seen[kind] = seen[kind] || is
		}
		return less{x, y}
	})
	if err != nil {
		t.Fatal(err)
	}
	for kind, ok := range seen {
		if !ok {
			t.Errorf("no case had: %s", kind)
		}
	}
}

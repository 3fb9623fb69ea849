package cnf

import (
	"context"
	"fmt"
	"iter"
	"reflect"
	"strings"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/internal/hook"
)

// An Encoder is a constraint that writes its own clauses.
type Encoder interface {
	engine.Constraint
	// Encode adds clauses that can be satisfied, by some choice of the new
	// literals, exactly when the constraint holds. With [Builder.Lazy] they may allow more.
	Encode(b *Builder)
}

// Compile returns a formula whose solutions are m's. It leaves out m's
// objective and its advice on search. It fails if ctx ends, if m is invalid or
// an open sequence, or if a variable or a constraint is too large to encode;
// the error names the one at fault.
func Compile(ctx context.Context, m *engine.Model) (*Formula, error) { return compile(ctx, m, true) }

func init() { hook.CompileLazy = compileLazy }

// compileLazy is like [Compile], but leaves out the constraints that are too
// large to encode. The formula may so have more solutions than m, and each must pass the checker.
func compileLazy(ctx context.Context, m *engine.Model) (*Formula, hook.LazyChecker[Lit], error) {
	f, err := compile(ctx, m, false)
	if err != nil {
		return nil, nil, err
	}
	return f, &checker{formula: f, refuters: make([]refuter, len(f.lazy))}, nil
}

func compile(ctx context.Context, m *engine.Model, whole bool) (*Formula, error) {
	// Only the engine knows all that makes a model unfit for a backend.
	for _, err := range engine.Solve(ctx, m, engine.WithBackend(emptyBackend{})) {
		return nil, err
	}
	b := &Builder{ctx: ctx, whole: whole, formula: &Formula{model: m}, known: []Lit{0}, comparisons: map[engine.Lit]Lit{}}
	if err := b.compile(); err != nil {
		return nil, err
	}
	return b.formula, nil
}

type emptyBackend struct{}

func (emptyBackend) Solutions(context.Context, *engine.Model) iter.Seq2[[]int, error] {
	return func(func([]int, error) bool) {}
}

// A refusal is the panic by which a Builder leaves an encoding that cannot go
// on, so that encoders need not check for caps and cancellation in their loops.
type refusal struct{ error }

func refuse(format string, args ...any) { panic(refusal{fmt.Errorf(format, args...)}) }

// An overflow is a refusal for passing a cap, which a lazy check can make up for.
type overflow struct{ error }

func tooLarge(format string, args ...any) { panic(overflow{fmt.Errorf(format, args...)}) }

func (b *Builder) compile() (err error) {
	defer func() {
		switch cause := recover().(type) {
		case nil:
		case refusal, overflow:
			if err = b.ctx.Err(); err == nil {
				err = fmt.Errorf("cannot encode %s for SAT: %w", b.describe(), cause.(error))
			}
		default:
			err = fmt.Errorf("cannot encode %s for SAT: panic: %v", b.describe(), cause)
		}
	}()
	b.declareVars()
	// Givens come first, since each value that they rule out shortens the other encodings.
	for _, givens := range []bool{true, false} {
		for b.name, b.current = range b.Model().Constraints() {
			if _, given := b.current.(engine.Lit); given == givens {
				b.Post(b.current)
			}
		}
	}
	return nil
}

func (b *Builder) describe() string {
	name, c := b.name, b.current
	switch {
	case c == nil:
		return "the model"
	case name != "":
		return fmt.Sprintf("constraint %q", name)
	}
	const shown = 3
	text, separator := "constraint "+kindOf(c), " on "
	for i, x := range c.Scope() {
		if i == shown {
			return fmt.Sprintf("%s and %d more", text, len(c.Scope())-shown)
		}
		text, separator = text+separator+b.Model().VarName(x), ", "
	}
	return text
}

// kindOf returns the name of c's type, without its package or type arguments.
func kindOf(c engine.Constraint) string {
	kind, _, _ := strings.Cut(reflect.TypeOf(c).String(), "[")
	return kind[strings.LastIndex(kind, ".")+1:]
}

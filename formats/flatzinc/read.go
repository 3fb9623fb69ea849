package flatzinc

import (
	"bufio"
	"io"
	"iter"

	"github.com/cpsolve/cpsolve/formats"
)

// Read yields the items of the model in r, in order, and holds only one in
// memory. The name stands for the file in positions.
//
// The last item is the solve item, unless the reading ends with an error,
// which is a [*formats.Fault].
func Read(r io.Reader, name string) iter.Seq2[Item, error] {
	return func(yield func(Item, error) bool) {
		p := parser{lexer: lexer{in: bufio.NewReaderSize(r, 64<<10), next: formats.Position{File: name, Line: 1, Column: 1}}}
		p.skipByteOrderMark()
		for {
			p.advance()
			item := p.item()
			if item.Kind >= Satisfy {
				if p.advance(); p.token != endToken {
					p.fail("found %s after the solve item, which must be the last", p.describe())
				}
			}
			if p.fault != nil {
				yield(Item{}, p.fault)
				return
			}
			if !yield(item, nil) || item.Kind >= Satisfy {
				return
			}
		}
	}
}

type parser struct {
	lexer
	values int    // in the current item
	stack  []Expr // the elements of lists that are still open
}

func (p *parser) accept(t token) bool {
	if p.token != t {
		return false
	}
	p.advance()
	return true
}

func (p *parser) acceptWord(word string) bool {
	return string(p.text) == word && p.accept(nameToken)
}

func (p *parser) expected(what string) { p.fail("expected %s, found %s", what, p.describe()) }

func (p *parser) expect(t token) {
	if !p.accept(t) {
		p.expected(`"` + string(rune(t)) + `"`)
	}
}

func (p *parser) expectWord(word string) {
	if !p.acceptWord(word) {
		p.expected(`"` + word + `"`)
	}
}

func (p *parser) name() string {
	name := string(p.text)
	if !p.accept(nameToken) {
		p.expected("a name")
	}
	return name
}

func (p *parser) integer() int {
	number := p.number
	if !p.accept(intToken) {
		p.expected("an integer")
	}
	return number
}

// item stops on the item's semicolon, so that it never waits for the next item's text.
func (p *parser) item() Item {
	item := Item{Position: p.position}
	p.values = 0
	switch {
	case p.token == endToken:
		p.fail("the model has no solve item")
	case p.acceptWord("constraint"):
		item.Kind, item.Name = Constraint, p.name()
		p.expect('(')
		item.Args = p.list(')', 1)
		item.Annotations = p.annotations()
	case p.acceptWord("predicate"):
		item.Kind, item.Name = Predicate, p.name()
		p.expect('(')
		for p.token != ')' && p.token != ';' && p.token != endToken {
			p.advance()
		}
		p.expect(')')
		p.skipBody()
	case p.acceptWord("solve"):
		p.solve(&item)
	default:
		p.declaration(&item)
	}
	if p.token != ';' {
		p.expected(`";"`)
	}
	return item
}

// skipBody passes over what follows a predicate's parameters. FlatZinc has
// nothing there, but MiniZinc 2.10 sometimes copies a definition from the solver's library.
func (p *parser) skipBody() {
	if p.token != '=' && p.token != colonsToken {
		return
	}
	p.lenient = true
	for depth := 0; p.token != endToken && (p.token != ';' || depth > 0); p.advance() {
		switch p.token {
		case '{':
			depth++
		case '}':
			depth--
		}
	}
	p.lenient = false
}

func (p *parser) solve(item *Item) {
	item.Annotations = p.annotations()
	switch {
	case p.acceptWord("satisfy"):
		item.Kind = Satisfy
	case p.acceptWord("minimize"):
		item.Kind, item.Value = Minimize, p.expr(0)
	case p.acceptWord("maximize"):
		item.Kind, item.Value = Maximize, p.expr(0)
	default:
		p.expected(`"satisfy", "minimize" or "maximize"`)
	}
}

func (p *parser) declaration(item *Item) {
	t := &item.Type
	if t.Array = p.acceptWord("array"); t.Array {
		p.expect('[')
		if p.integer() != 1 || !p.accept(dotsToken) {
			p.fail("an array's indices must be 1..N")
		}
		if t.Length = max(p.integer(), 0); t.Length > MaxValues {
			p.fail("an array has more than %d elements", MaxValues)
		}
		p.expect(']')
		p.expectWord("of")
	}
	t.Variable = p.acceptWord("var")
	isSet := p.acceptWord("set")
	if isSet {
		p.expectWord("of")
	}
	if p.baseType(t); isSet && t.Base != Float {
		t.Base = Set
	}
	p.expect(':')
	item.Kind, item.Name, item.Annotations = Declaration, p.name(), p.annotations()
	if p.accept('=') {
		item.Value = p.expr(0)
	} else if !t.Variable {
		p.expected(`"=" and the parameter's value`)
	}
}

func (p *parser) baseType(t *Type) {
	switch {
	case p.acceptWord("bool"):
		t.Base = Bool
	case p.acceptWord("int"):
		t.Base = Int
	case p.acceptWord("float"):
		t.Base = Float
	case p.token == intToken || p.token == floatToken || p.token == '{':
		switch domain := p.expr(0); domain.Kind {
		case Float:
			t.Base = Float
		case Int:
			p.expected(`".."`)
		default:
			t.Base, t.Domain = Int, domain
		}
	default:
		p.expected("a type, a constraint or the solve item")
	}
}

func (p *parser) annotations() (annotations []Expr) {
	for p.accept(colonsToken) {
		annotations = append(annotations, p.expr(0))
	}
	return annotations
}

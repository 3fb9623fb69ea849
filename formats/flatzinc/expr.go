package flatzinc

import "slices"

func (p *parser) count() {
	if p.values++; p.values > MaxValues {
		p.fail("an item has more than %d values", MaxValues)
	}
}

func (p *parser) expr(depth int) Expr {
	if p.count(); depth > MaxDepth {
		p.fail("expressions nest more than %d deep", MaxDepth)
	}
	switch p.token {
	case intToken:
		return p.intOrRange()
	case floatToken:
		e := Expr{Kind: Float, Text: string(p.text)}
		if p.advance(); p.accept(dotsToken) && !p.accept(floatToken) {
			p.expected("a float")
		}
		return e
	case stringToken:
		e := Expr{Kind: String, Text: string(p.text)}
		p.advance()
		return e
	case nameToken:
		return p.named(depth)
	case '{':
		return p.set()
	case '[':
		return p.array(depth)
	}
	p.expected("a value")
	return Expr{}
}

func (p *parser) intOrRange() Expr {
	first := p.integer()
	if p.accept(dotsToken) {
		return Expr{Kind: Range, Ints: []int{first, p.integer()}}
	}
	return Expr{Kind: Int, Int: first}
}

func (p *parser) named(depth int) Expr {
	switch name := p.name(); {
	case name == "false":
		return Expr{Kind: Bool}
	case name == "true":
		return Expr{Kind: Bool, Int: 1}
	case p.accept('('):
		return Expr{Kind: Call, Text: name, Items: p.list(')', depth+1)}
	case p.accept('['):
		e := Expr{Kind: Element, Text: name, Int: p.integer()}
		p.expect(']')
		return e
	default:
		return Expr{Kind: Name, Text: name}
	}
}

// more reports whether a list has another element, and otherwise reads its closing mark.
func (p *parser) more(closing token, first bool) bool {
	if !first && p.token != closing && !p.accept(',') {
		p.expected(`"," or "` + string(rune(closing)) + `"`)
	}
	return !p.accept(closing) && p.fault == nil
}

func (p *parser) list(closing token, depth int) []Expr {
	start := len(p.stack)
	for first := true; p.more(closing, first); first = false {
		e := p.expr(depth)
		p.stack = append(p.stack, e)
	}
	return p.pop(start)
}

func (p *parser) pop(start int) []Expr {
	items := slices.Clone(p.stack[start:])
	p.stack = p.stack[:start]
	return items
}

func (p *parser) set() Expr {
	set := Expr{Kind: Set}
	p.advance()
	for first := true; p.more('}', first); first = false {
		if p.count(); p.token != floatToken {
			set.Ints = append(set.Ints, p.integer())
			continue
		}
		if set.Kind != Float {
			set = Expr{Kind: Float, Text: string(p.text)}
		}
		p.advance()
	}
	return set
}

// array keeps integers compact for as long as it meets nothing else, since tables can be huge.
func (p *parser) array(depth int) Expr {
	var ints []int
	start := len(p.stack)
	p.advance()
	for first := true; p.more(']', first); first = false {
		e := p.expr(depth + 1)
		if e.Kind == Int && len(p.stack) == start {
			ints = append(ints, e.Int)
			continue
		}
		for _, value := range ints {
			p.stack = append(p.stack, Expr{Kind: Int, Int: value})
		}
		ints, p.stack = nil, append(p.stack, e)
	}
	if len(p.stack) == start {
		return Expr{Kind: IntArray, Ints: ints}
	}
	return Expr{Kind: Array, Items: p.pop(start)}
}

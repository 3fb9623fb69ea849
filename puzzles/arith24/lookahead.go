package arith24

// A fraction is a term's value.
type fraction struct{ num, den uint64 }

func (t *term) fraction() fraction { return fraction{t.num, t.den} }

// mayReach works back from the target, once move m has made t and left at most two other terms.
func (r *gameRules) mayReach(p pool, m move, t *term) bool {
	var others [2]*term
	n := 0
	for i := range p {
		if i != int(m.low) && i != int(m.high) {
			others[n] = &p[i]
			n++
		}
	}
	target, made := fraction{uint64(r.target), 1}, t.fraction()
	switch n {
	case 0:
		return alike(made.num, target.num*made.den)
	case 1:
		return makes(made, others[0].fraction(), target)
	}
	a, b := others[0].fraction(), others[1].fraction()
	// The two others can still be joined only if that makes a term no shorter than t.
	met := meet(made, a, target, b) || meet(made, b, target, a) ||
		others[0].cards+others[1].cards >= t.cards && meet(a, b, target, made)
	return met && (r.exact || r.meetModuloPrime([3]code{t.code, others[0].code, others[1].code}))
}

func alike(x, y uint64) bool { return x == y || x == -y }

// makes reports whether one step on x and y may give goal or its negative.
func makes(x, y, goal fraction) bool {
	a, b, den := x.num*y.den, y.num*x.den, x.den*y.den*goal.num
	ad, bd := a*goal.den, b*goal.den
	return alike(ad+bd, den) || alike(ad-bd, den) || alike(x.num*y.num*goal.den, den) ||
		alike(ad, b*goal.num) || alike(bd, a*goal.num)
}

// meet reports whether a step on x and y, and then one with z, may give goal or
// its negative. Up to sign, what undoes a step with z is also a step with z.
func meet(x, y, goal, z fraction) bool {
	a, b, den := goal.num*z.den, z.num*goal.den, goal.den*z.den
	return makes(x, y, fraction{a + b, den}) || makes(x, y, fraction{a - b, den}) ||
		makes(x, y, fraction{goal.num * z.num, den}) || makes(x, y, fraction{a, b}) || makes(x, y, fraction{b, a})
}

// prime is a second modulus, for hands whose many factors of two make values wrap to 0, and so look alike.
const prime = 1<<31 - 1

func residueOf(n int64) fraction { return fraction{uint64(n%prime+prime) % prime, 1} }

// residue reads one expression from the end of c, and returns its value modulo prime.
func (d deck) residue(c code) (value fraction, rest code) {
	op := c.root()
	if op < add {
		return residueOf(d[op-1]), c >> 4
	}
	right, c := d.residue(c >> 4)
	left, c := d.residue(c)
	return left.moduloPrime(op, right), c
}

func (x fraction) moduloPrime(op operator, y fraction) fraction {
	switch op {
	case add:
		x = fraction{x.num*y.den + y.num*x.den, x.den * y.den}
	case subtract:
		x = fraction{x.num*y.den + (prime-y.num)*x.den, x.den * y.den}
	case multiply:
		x = fraction{x.num * y.num, x.den * y.den}
	default:
		x = fraction{x.num * y.den, x.den * y.num}
	}
	return fraction{x.num % prime, x.den % prime}
}

// squaredSteps returns the square of each step on x and y, which drops its sign.
func squaredSteps(x, y fraction) (squares [5]fraction) {
	for op := add; op <= divide; op++ {
		step := x.moduloPrime(op, y)
		squares[op-add] = step.moduloPrime(multiply, step)
	}
	squares[4] = fraction{squares[3].den, squares[3].num}
	return squares
}

// meetModuloPrime is like meet, for three terms in any order.
func (r *gameRules) meetModuloPrime(terms [3]code) bool {
	var values [3]fraction
	for i, c := range terms {
		values[i], _ = r.deck.residue(c)
	}
	for i, z := range values {
		backward := squaredSteps(residueOf(r.target), z)
		for _, x := range squaredSteps(values[(i+1)%3], values[(i+2)%3]) {
			for _, y := range backward {
				if (x.num*y.den+(prime-y.num)*x.den)%prime == 0 {
					return true
				}
			}
		}
	}
	return false
}

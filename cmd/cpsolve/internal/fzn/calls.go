package fzn

// A callList holds a model's constraints in a few words each, since a large
// model has millions, and all must be read before the first is posted.
type callList struct {
	heads []callHead
	words []ref // the arguments: for each a set of flags, and then the fields that they name
	// Whatever does not fit a word is known by its place here. Long arrays are often shared.
	refs   [][]ref
	ints   [][]int
	sets   []*intSet
	shorts map[shortInts]ref
	kinds  map[string]*callKind
}

type callKind struct {
	*builtin
	name string
}

type callHead struct {
	kind    *callKind
	first   int32 // of its words
	control ref
	line    int32
	args    uint8
	form    form
	done    bool
}

// The fields of an argument that are not zero.
const (
	hasRef ref = 1 << iota
	hasValue
	hasInlineRefs
	hasRefs
	hasInts
	hasSet
)

const maxInlineRefs = 16

// shortInts are coefficients and the like, which recur.
type shortInts struct {
	values [4]int
	n      int
}

func (l *callList) add(c *call) {
	if l.kinds == nil {
		l.kinds, l.shorts = map[string]*callKind{}, map[shortInts]ref{}
	}
	if l.kinds[c.name] == nil {
		l.kinds[c.name] = &callKind{c.builtin, c.name}
	}
	l.heads = append(l.heads, callHead{l.kinds[c.name], int32(len(l.words)), c.control, c.line, uint8(len(c.args)), c.form, false})
	for _, a := range c.args {
		at := len(l.words)
		l.words = append(l.words, 0)
		field := func(flag ref, words ...ref) {
			l.words[at] |= flag
			l.words = append(l.words, words...)
		}
		if a.ref != 0 {
			field(hasRef, a.ref)
		}
		if a.value != 0 {
			field(hasValue, ref(int64(a.value)>>32), ref(a.value))
		}
		if n := len(a.refs); n > maxInlineRefs {
			field(hasRefs, ref(len(l.refs)))
			l.refs = append(l.refs, a.refs)
		} else if n > 0 {
			field(hasInlineRefs, ref(n))
			l.words = append(l.words, a.refs...)
		}
		if len(a.ints) > 0 {
			field(hasInts, l.placeOf(a.ints))
		}
		if a.set != nil {
			field(hasSet, ref(len(l.sets)))
			l.sets = append(l.sets, a.set)
		}
	}
}

func (l *callList) placeOf(ints []int) ref {
	const most = 1 << 12 // that are remembered
	short := shortInts{n: len(ints)}
	if copy(short.values[:], ints) == len(ints) {
		if place, known := l.shorts[short]; known {
			return place
		} else if len(l.shorts) < most {
			l.shorts[short] = ref(len(l.ints))
		}
	}
	l.ints = append(l.ints, ints)
	return ref(len(l.ints) - 1)
}

// read makes c call number i, and uses the memory of its arguments again.
func (l *callList) read(i int, c *call) {
	h := &l.heads[i]
	*c = call{builtin: h.kind.builtin, name: h.kind.name, args: c.args[:0], control: h.control, line: h.line, form: h.form, done: h.done}
	words := l.words[h.first:]
	take := func(n ref) (taken []ref) {
		taken, words = words[:n:n], words[n:]
		return taken
	}
	for range h.args {
		var a argument
		flags := take(1)[0]
		if flags&hasRef != 0 {
			a.ref = take(1)[0]
		}
		if flags&hasValue != 0 {
			halves := take(2)
			a.value = int(int64(halves[0])<<32 | int64(uint32(halves[1])))
		}
		if flags&hasRefs != 0 {
			a.refs = l.refs[take(1)[0]]
		} else if flags&hasInlineRefs != 0 {
			a.refs = take(take(1)[0])
		}
		if flags&hasInts != 0 {
			a.ints = l.ints[take(1)[0]]
		}
		if flags&hasSet != 0 {
			a.set = l.sets[take(1)[0]]
		}
		c.args = append(c.args, a)
	}
}

// each yields the calls, and keeps a change to their form or to whether they are done.
func (l *callList) each(yield func(*call) bool) {
	var c call
	for i := range l.heads {
		l.read(i, &c)
		more := yield(&c)
		if l.heads[i].form, l.heads[i].done = c.form, c.done; !more {
			return
		}
	}
}

// all returns the calls in their full form.
func (l *callList) all() []call {
	calls := make([]call, len(l.heads))
	for i := range calls {
		l.read(i, &calls[i])
	}
	return calls
}

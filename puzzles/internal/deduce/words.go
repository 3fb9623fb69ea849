package deduce

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
)

// maxListed is the most fillings or combinations that a sentence spells out.
const maxListed = 4

func (r rule) name() string {
	return [...]string{
		lastValue: "last-value", lastPlace: "last-place", trial: "trial",
		noValue: "contradiction", noPlace: "contradiction", noFilling: "contradiction",
		clueAlone: "clue", clueSum: "clue", clueProduct: "clue",
		lineWithLine: "line-with-line", clueClaimsLine: "clue-with-line", lineClaimsClue: "clue-with-line",
		nakedSubset: "subset", hiddenSubset: "subset", totals: "total", fish: "fish", chain: "chain",
	}[r]
}

func (n *narrator) sentence(p *proof, cites []int) string {
	if p.rule == chain {
		return fmt.Sprintf("%s is not %s. Suppose that it were:", n.cellName(p.cell), n.valueList(p.values, "or"))
	}
	claim := n.claim(p)
	text := claim + n.grounds(p, cites)
	if p.removals != nil && !strings.HasSuffix(claim, n.removed(p.removals, "or")) {
		text += ". That rules out " + n.removed(p.removals, "and")
	}
	if text[0] != 'r' || text[1] > '9' { // a cell's name stays as it is
		text = strings.ToUpper(text[:1]) + text[1:]
	}
	return text + "."
}

func (n *narrator) claim(p *proof) string {
	values := n.valueList(p.values, "and")
	switch p.rule {
	case lastValue:
		return fmt.Sprintf("%s is the only value left for %s", values, n.cellName(p.cell))
	case noValue:
		return "but then no value is left for " + n.cellName(p.cell)
	case trial:
		return fmt.Sprintf("only trial works here: %s is %s, and a search finds that %s leads to no solution",
			n.cellName(p.cell), n.valueList(p.members, "or"), n.valueList(p.members&^p.values, "or"))
	case totals:
		return n.balanceClaim(p.balance)
	case fish:
		base, across := n.crossing(p.other)
		return fmt.Sprintf("%s have places for %s only in %s, and so supply it to each of those",
			list(n.lineNames(pick(base, p.members)), "and"), values, list(n.lineNames(pick(across, p.cover)), "and"))
	case noFilling, clueAlone, clueSum, clueProduct, clueClaimsLine, lineClaimsClue:
		return n.clueClaim(p, &n.clues[p.other])
	}
	l := &n.lines[p.line]
	switch p.rule {
	case lastPlace:
		return fmt.Sprintf("%s is the only place left for %s in %s", n.cellName(p.cell), values, l.name)
	case noPlace:
		return fmt.Sprintf("but then %s has no place for %s", l.name, values)
	case lineWithLine:
		return fmt.Sprintf("%s has places for %s only in %s", l.name, values, n.lines[p.other].name)
	case nakedSubset:
		return fmt.Sprintf("in %s, %s can hold only %s, and so use them up", l.name, n.cellList(pick(l.cells, p.members)), values)
	}
	return fmt.Sprintf("in %s, %s fit only in %s, and so fill them", l.name, values, n.cellList(pick(l.cells, p.members)))
}

func (n *narrator) clueClaim(p *proof, c *clueState) string {
	name := c.Name
	switch lines := n.linesWithin(c.Cells); {
	case len(lines) > 2:
		name += ", with no repeat in a line,"
	case len(lines) > 0:
		name += ", with no repeat in " + list(n.lineNames(lines), "or") + ","
	}
	switch p.rule {
	case noFilling:
		return "but then " + name + " cannot be filled"
	case clueSum:
		return fmt.Sprintf("the cells of %s must add up to %d, and the others can make only so much or so little", c.Name, c.sum)
	case clueProduct:
		return fmt.Sprintf("each open cell of %s must divide what is left of %d", c.Name, c.product)
	case clueClaimsLine:
		return fmt.Sprintf("%s must put %s in %s", name, n.valueList(p.values, "and"), n.lines[p.line].name)
	case lineClaimsClue:
		return fmt.Sprintf("%s has places for %s only in %s, so %s must have it there",
			n.lines[p.line].name, n.valueList(p.values, "and"), n.cellList(pick(c.Cells, p.members)), name)
	}
	return name + " " + n.fillings(p, c)
}

// fillings says how a clue can still be filled, as briefly as explains what it rules out.
func (n *narrator) fillings(p *proof, c *clueState) string {
	var ordered, combinations [][]uint8
	var used, removed uint64
	for w, word := range p.survivors {
		for f := range each(word) {
			filling := c.Table.filling(64*w + f)
			ordered, combinations = append(ordered, filling), append(combinations, slices.Sorted(slices.Values(filling)))
			for _, v := range filling {
				used |= 1 << v
			}
		}
	}
	for _, r := range p.removals {
		removed |= r.values
	}
	slices.SortFunc(combinations, slices.Compare)
	combinations = slices.CompactFunc(combinations, slices.Equal)
	switch {
	case len(c.Cells) > 1 && used&removed == 0 && len(combinations) <= maxListed:
		return "can only be made of " + n.tuples(combinations)
	case len(ordered) <= 2*maxListed:
		slices.SortFunc(ordered, slices.Compare)
		return fmt.Sprintf("can only have %s in %s", n.tuples(ordered), n.cellList(c.Cells))
	}
	return "cannot be completed with " + n.removed(p.removals, "or")
}

func (n *narrator) tuples(tuples [][]uint8) string {
	return list(mapped(tuples, func(tuple []uint8) string {
		text := strings.Join(mapped(tuple, func(v uint8) string { return strconv.Itoa(n.Values[v]) }), " ")
		if len(tuple) > 1 {
			return "[" + text + "]"
		}
		return text
	}), "or")
}

func (n *narrator) balanceClaim(b *balance) string {
	sums, verb := 0, "must add up to"
	for _, number := range b.clues {
		sums += n.clues[number].sum
	}
	if len(b.cells) == 1 {
		verb = "must be"
	}
	return fmt.Sprintf("the total of %s is %d, and that of %s is %d, so %s %s %d",
		b.area.name, b.area.total, list(n.clueNames(b.clues), "and"), sums, n.cellList(b.cells), verb, b.sum)
}

// grounds lists, in brackets, the filled cells and earlier steps that a proof rests on.
func (n *narrator) grounds(p *proof, cites []int) string {
	var parts []string
	// Where a line lacks places, its filled cells speak for themselves.
	if !slices.Contains([]rule{lastPlace, noPlace, lineWithLine, hiddenSubset, fish}, p.rule) {
		for _, f := range p.filled {
			if p.rule != lineClaimsClue || n.inClue(f.cell, p.other) {
				parts = append(parts, n.cellName(f.cell)+" is "+n.valueList(f.values, "and"))
			}
		}
	}
	has := map[int]uint64{}
	for _, f := range p.seen {
		has[f.line] |= f.values
	}
	for _, l := range slices.Sorted(maps.Keys(has)) {
		parts = append(parts, n.lines[l].name+" has "+n.valueList(has[l], "and"))
	}
	if len(cites) == 1 {
		parts = append(parts, "see step "+strconv.Itoa(cites[0]))
	} else if cites != nil {
		parts = append(parts, "see steps "+list(mapped(cites, strconv.Itoa), "and"))
	}
	if parts == nil {
		return ""
	}
	return " (" + strings.Join(parts, "; ") + ")"
}

// removed lists removals, with the cells that lose the same values together.
func (n *narrator) removed(removals []removal, conjunction string) string {
	var sets []uint64
	cells := map[uint64][]int{}
	for _, r := range removals {
		sets, cells[r.values] = addOnce(sets, r.values), append(cells[r.values], r.cell)
	}
	return strings.Join(mapped(sets, func(values uint64) string {
		return n.valueList(values, conjunction) + " in " + list(mapped(cells[values], n.cellName), conjunction)
	}), "; ")
}

// valueList shortens runs of four or more, as in "1 to 4 and 7".
func (b *Board) valueList(values uint64, conjunction string) string {
	var parts []string
	for values != 0 {
		first := lowest(values)
		last := first + lowest(^(values >> first)) - 1
		if last-first >= 3 && b.Values[last]-b.Values[first] == last-first {
			parts = append(parts, fmt.Sprintf("%d to %d", b.Values[first], b.Values[last]))
			values &^= 2<<last - 1
		} else {
			parts = append(parts, strconv.Itoa(b.Values[first]))
			values &= values - 1
		}
	}
	return list(parts, conjunction)
}

func (b *Board) cellList(cells []int) string { return list(mapped(cells, b.cellName), "and") }

func (b *Board) lineNames(lines []int) []string {
	return mapped(lines, func(l int) string { return b.lines[l].name })
}

func (s *State) clueNames(clues []int) []string {
	return mapped(clues, func(number int) string { return s.clues[number].Name })
}

func list(items []string, conjunction string) string {
	if last := len(items) - 1; last > 0 {
		return strings.Join(items[:last], ", ") + " " + conjunction + " " + items[last]
	}
	return strings.Join(items, "")
}

func mapped[T any](items []T, text func(T) string) []string {
	texts := make([]string, len(items))
	for i, item := range items {
		texts[i] = text(item)
	}
	return texts
}

// Text gives the step under its number, with a line for each deduction and no final newline.
func (s Step) Text(number int) string {
	var text strings.Builder
	fmt.Fprintf(&text, "%d. %s = %d (%s)", number, s.Cell, s.Value, s.Level)
	for _, d := range s.Deductions {
		text.WriteString("\n     " + d.Text)
		for _, link := range d.Chain {
			text.WriteString("\n       " + link.Text)
		}
	}
	return text.String()
}

package service

import (
	"fmt"
	"slices"
	"strings"
)

// alone returns a source with only a puzzle's own lines, if those read as the same puzzle and hide no doubt.
func (s *Service) alone(p *subject, all []reading) source {
	whole := p.source
	if whole.Flags == nil {
		whole.Flags = map[string]string{}
	}
	if len(all) == 1 {
		return whole
	}
	likeness := p.likeness()
	if likeness == "" {
		return whole
	}
	for _, text := range cuttings(whole.Text, all, whole.Index) {
		own := source{whole.Kind, text, whole.Flags, 0}
		if found := p.kind.read(text, 2); len(found) == 1 && len(doubts(found[0].Notes)) >= len(doubts(p.Notes)) {
			if q, err := s.prepare(p.kind, own, found[0]); err == nil && q.likeness() == likeness {
				return own
			}
		}
	}
	return whole
}

// cuttings returns the lines that may be one puzzle's: from its start, from its heading, and under the file's header.
func cuttings(text string, all []reading, index int) (texts []string) {
	rows := strings.Split(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text), "\n")
	start, end := all[index].Start.Line-1, len(rows)
	if index+1 < len(all) {
		end = min(end, all[index+1].Start.Line-1)
	}
	if start < 0 || start >= end {
		return nil
	}
	isGap := func(row string) bool { row = strings.TrimSpace(row); return row == "" || row == "---" }
	isComment := func(row string) bool { return strings.HasPrefix(row, "#") }
	heading, last := start, end
	for heading > 0 && isComment(rows[heading-1]) {
		heading--
	}
	for last > start && (isGap(rows[last-1]) || isComment(rows[last-1])) {
		last--
	}
	header := rows[:max(min(all[0].Start.Line-1, start), 0)]
	for _, own := range [][]string{rows[start:last], rows[heading:last], rows[heading:end], slices.Concat(header, rows[start:last])} {
		texts = append(texts, strings.Join(own, "\n"))
	}
	return texts
}

// likeness is equal for two puzzles only if they are the same. It is "" where there is no telling.
func (p *subject) likeness() string {
	content := p.blank()
	if p.Hand != nil {
		h := p.Hand()
		content = fmt.Sprintf("%q %q %q", h.Tiles, h.Signs, h.Target)
	} else if content == "" && p.model != nil {
		content = p.model.String()
	}
	if content == "" {
		return ""
	}
	return lines(p.Title, lines(p.rules()...), content)
}

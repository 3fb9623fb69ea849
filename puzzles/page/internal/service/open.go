package service

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/cpsolve/cpsolve/formats"
	"github.com/cpsolve/cpsolve/formats/books"
	"github.com/cpsolve/cpsolve/puzzles/board"
	"github.com/cpsolve/cpsolve/puzzles/diagram"
	"github.com/cpsolve/cpsolve/puzzles/guide"
)

const (
	// maxPuzzles is how many of a text's puzzles are listed.
	maxPuzzles = books.MaxPuzzles
	// maxMessages is where the faults of the puzzles that were not chosen are cut off.
	maxMessages = 50
	// sampled is how many of a text's puzzles another kind must read.
	sampled = 3
)

func (s *Service) open(_ context.Context, r *request) (object, error) {
	from, err := r.Source, error(nil)
	if r.Bytes != nil {
		if from.Text, err = decode(r.Bytes); err != nil {
			return nil, err
		}
	}
	opened := object{"text": from.Text, "puzzles": []object{}, "messages": []message{}, "otherKinds": []string{}}
	if from.Kind == "" {
		opened["otherKinds"] = s.otherKinds(from)
		return opened, nil
	}
	k, err := s.kind(from.Kind, from.Flags)
	if err != nil {
		return nil, err
	}
	all, messages := k.read(from.Text, maxPuzzles+1), []message{}
	if len(all) > maxPuzzles {
		text := fmt.Sprintf("only the first %d puzzles are listed", maxPuzzles)
		all, messages = all[:maxPuzzles], append(messages, noteMessage(formats.Note{Position: all[maxPuzzles].Start, Text: text, Warning: true}))
	}
	if from.Index < 0 || from.Index >= len(all) {
		return nil, noSuchPuzzle(from.Index)
	}
	chosen := &all[from.Index]
	if s.last, chosen.err = s.prepare(k, from, *chosen); chosen.err != nil {
		messages, opened["otherKinds"] = append(messages, faultMessages(chosen.err, chosen.Start)...), s.otherKinds(from)
	} else {
		opened["puzzle"] = s.last.describe(s.alone(s.last, all))
	}
	for _, note := range chosen.Notes {
		messages = append(messages, noteMessage(note))
	}
	listed := make([]object, len(all))
	for i, p := range all {
		listed[i] = object{"title": p.Title, "line": p.Start.Line, "bad": p.err != nil}
		if p.err != nil && i != from.Index && len(messages) < maxMessages {
			messages = append(messages, faultMessages(p.err, p.Start)...)
		}
	}
	opened["puzzles"], opened["messages"] = listed, messages
	return opened, nil
}

// decode returns a file's text as every reader sees it.
func decode(file []byte) (string, error) {
	if len(file) > maxTextBytes {
		return "", errTooLong
	}
	var text strings.Builder
	for reader := formats.NewLineReader(bytes.NewReader(file), ""); ; {
		line, err := reader.Next()
		if errors.Is(err, io.EOF) {
			return text.String(), nil
		}
		if err != nil {
			return "", err
		}
		text.WriteString(line.Text + "\n")
	}
}

// otherKinds leaves out those that take words, since any text is some.
func (s *Service) otherKinds(from source) []string {
	doubtful := func(r reading) bool {
		return r.err != nil || slices.ContainsFunc(r.Notes, func(n formats.Note) bool { return n.Unsure || n.Warning })
	}
	names := []string{}
	for _, k := range s.all() {
		if k.Name != from.Kind && k.Read != nil && !slices.ContainsFunc(k.read(from.Text, sampled), doubtful) {
			names = append(names, k.Name)
		}
	}
	return names
}

// alone returns a source with only a puzzle's own lines, if those read as the same puzzle.
func (s *Service) alone(p *subject, all []reading) source {
	whole := p.source
	if whole.Flags == nil {
		whole.Flags = map[string]string{}
	}
	if len(all) == 1 || p.likeness() == "" {
		return whole
	}
	for _, text := range cuttings(whole.Text, all, whole.Index) {
		own := source{whole.Kind, text, whole.Flags, 0}
		if found := p.kind.read(text, 2); len(found) == 1 {
			if q, err := s.prepare(p.kind, own, found[0]); err == nil && q.likeness() == p.likeness() {
				return own
			}
		}
	}
	return whole
}

// cuttings returns the lines that may be one puzzle's: from its start, and from its heading.
func cuttings(text string, all []reading, index int) []string {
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
	return []string{strings.Join(rows[start:last], "\n"), strings.Join(rows[heading:last], "\n"), strings.Join(rows[heading:end], "\n")}
}

func (p *subject) describe(own source) object {
	o := with(object{"title": p.Title, "rules": p.rules(), "source": own, "questions": p.questions()}, "picture", p.blank())
	switch {
	case p.slots != nil:
		d, entries := p.diagram(), make([]object, len(p.slots))
		for i, slot := range p.slots {
			entries[i] = describeSlot(slot, d != nil)
		}
		if d == nil {
			d = diagram.New(0, 0)
		}
		o["board"] = object{"rows": d.Rows, "columns": d.Columns, "entries": entries}
	case p.Hand != nil:
		h := p.Hand()
		o["hand"] = object{"tiles": list(h.Tiles), "target": h.Target, "signs": list(h.Signs)}
	}
	return o
}

func describeSlot(s guide.Slot, placed bool) object {
	o := object{"name": s.Name, "type": s.Sort, "values": list(s.Values), "labels": list(s.Words)}
	if s.Given != board.Unknown {
		o["given"] = s.Given
	}
	if placed {
		o["cell"] = object{"row": s.Cell.Row, "column": s.Cell.Column}
	}
	if s.Cell == s.To {
		return o
	}
	const half = diagram.CellSide / 2
	x, y := (s.Cell.Column+s.To.Column+1)*half, (s.Cell.Row+s.To.Row+1)*half
	dx, dy := (s.To.Column-s.Cell.Column)*half, (s.To.Row-s.Cell.Row)*half
	if s.Sort == "side" {
		dx, dy = max(dy, -dy), max(dx, -dx)
	}
	o["segment"] = object{"x1": x - dx, "y1": y - dy, "x2": x + dx, "y2": y + dy}
	return o
}

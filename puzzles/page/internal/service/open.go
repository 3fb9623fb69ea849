package service

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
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
	// maxMessages is where those about the puzzles that were not chosen are cut off.
	maxMessages = 50
)

func (s *Service) open(ctx context.Context, r *request) (object, error) {
	from, err := r.Source, error(nil)
	if r.Bytes != nil {
		if from.Text, err = decode(r.Bytes); err != nil {
			return nil, err
		}
	}
	opened := object{"text": from.Text, "puzzles": []object{}, "messages": []message{}, "otherKinds": []string{}}
	if from.Kind == "" {
		names := s.otherKinds(from)
		opened["otherKinds"] = names
		return with(opened, "kind", s.sureKind(ctx, names, from.Text)), nil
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
		// A reader warns only once of what it also does on later lines, such as passing over a column.
		if i < from.Index && len(messages) < maxMessages {
			messages = append(messages, doubts(p.Notes)...)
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

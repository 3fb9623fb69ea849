// Package service answers the web page's requests, which static/protocol.d.ts describes.
// It knows no kind of puzzle: what a kind offers comes from its plug-in.
package service

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/cpsolve/cpsolve/formats"
	"github.com/cpsolve/cpsolve/puzzles"
	"github.com/cpsolve/cpsolve/puzzles/internal/guard"
	"github.com/cpsolve/cpsolve/puzzles/internal/plugins"
)

// A Service answers one request at a time.
type Service struct {
	plugins []puzzles.Plugin
	meter   meter
	last    *subject // saves reading and solving the same puzzle again
}

// New returns the service for some kinds of puzzle.
func New(plugins []puzzles.Plugin) *Service {
	return &Service{plugins: plugins, meter: meter{interval: 150 * time.Millisecond}}
}

// A request has the fields of every op.
type request struct {
	Op     string
	Source source
	Bytes  []byte
	Index  int

	Values []*int
	Marks  [][]int
	Stage  int
	Answer string
	Skip   int64

	order
	Seed   uint64
	Sketch sketch
	Book   *bookOrder
	YAML   []byte
	Files  map[string][]byte
}

// An object is a result, or a part of one.
type object = map[string]any

var operations = map[string]func(*Service, context.Context, *request) (object, error){
	"kinds": (*Service).kinds, "example": (*Service).example, "open": (*Service).open,
	"generate": (*Service).generate, "sketch": (*Service).sketch, "book": (*Service).book,
}

// questions are the ops that are about one puzzle.
var questions = map[string]func(*subject, context.Context, *request) (object, error){
	"picture": (*subject).picture, "check": (*subject).check, "hint": (*subject).hint, "answer": (*subject).answer,
	"solve": (*subject).solve, "count": (*subject).count, "unique": (*subject).unique, "candidates": (*subject).candidates,
	"explain": (*subject).explain, "steps": (*subject).steps, "grade": (*subject).grade,
}

// Handle answers a request with a reply, both in JSON. Progress, which may be nil, gets events meanwhile, one at a time.
func (s *Service) Handle(ctx context.Context, request []byte, progress func(event []byte)) (reply []byte) {
	defer s.meter.start(progress)()
	err := guard.Call(func() error {
		result, err := s.answer(pulsing{ctx, &s.meter}, request)
		if err == nil {
			reply, err = json.Marshal(object{"result": result})
		}
		return err
	})
	if err != nil {
		s.last = nil // it may have been left half done
		reply, _ = json.Marshal(object{"error": failure(err)})
	}
	return reply
}

func (s *Service) answer(ctx context.Context, text []byte) (object, error) {
	var r request
	if err := json.Unmarshal(text, &r); err != nil {
		if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
			return nil, fmt.Errorf("the request is damaged: %q cannot be %.40s", wrong.Field, wrong.Value)
		}
		return nil, fmt.Errorf("the request is damaged: %w", err)
	}
	if operation := operations[r.Op]; operation != nil {
		return operation(s, ctx, &r)
	}
	if questions[r.Op] == nil {
		return nil, fmt.Errorf("the solver does not know the request %.40q", r.Op)
	}
	p, err := s.subject(r.Source)
	if err != nil {
		return nil, err
	}
	if !slices.Contains(p.questions(), r.Op) && r.Op != "picture" && r.Op != "answer" {
		return nil, fmt.Errorf("this puzzle cannot be asked for %q", r.Op)
	}
	return questions[r.Op](p, ctx, &r)
}

// A message is a fault or a note.
type message struct {
	Severity string `json:"severity"`
	Line     int    `json:"line"`
	Column   int    `json:"column"`
	Cause    string `json:"cause"`
	Hint     string `json:"hint,omitempty"`
	Source   string `json:"source,omitempty"`
	File     string `json:"file,omitempty"`
}

func faultMessages(err error, start formats.Position) (messages []message) {
	for _, f := range plugins.Faults(err, start) {
		messages = append(messages, message{"fault", f.Position.Line, f.Position.Column, f.Cause, f.Hint, f.Source, f.Position.File})
	}
	return messages
}

func noteMessage(n formats.Note) message {
	m := message{Severity: "note", Line: n.Position.Line, Column: n.Position.Column, Cause: n.Text, File: n.Position.File}
	if n.Warning || n.Unsure {
		m.Severity = "warning"
	}
	return m
}

// doubts returns the notes on text that was not used, or whose meaning was guessed.
func doubts(notes []formats.Note) (messages []message) {
	for _, note := range notes {
		if note.Unsure {
			messages = append(messages, noteMessage(note))
		}
	}
	return messages
}

// failure has the first cause as its message, and lists the faults unless that is all there is to say.
func failure(err error) object {
	faults := faultMessages(err, formats.Position{})
	text := sentence(faults[0].Cause)
	if len(faults) == 1 && faults[0].Line == 0 && faults[0].Hint == "" {
		faults = nil
	}
	return object{"message": text, "faults": list(faults)}
}

// sentence gives an error's text a capital and a full stop. A first word such as "r1c2" stays as it is.
func sentence(text string) string {
	if word, _, _ := strings.Cut(text, " "); word != "" && strings.Trim(word, "abcdefghijklmnopqrstuvwxyz") == "" {
		text = strings.ToUpper(text[:1]) + text[1:]
	}
	return strings.TrimSuffix(text, ".") + "."
}

// list keeps an empty list from being null.
func list[T any](items []T) []T {
	if items == nil {
		return []T{}
	}
	return items
}

// with adds a field to an object, unless its text is empty.
func with(o object, field, text string) object {
	if text != "" {
		o[field] = text
	}
	return o
}

// lines joins the texts that are not empty.
func lines(texts ...string) string {
	return strings.Join(slices.DeleteFunc(texts, func(text string) bool { return text == "" }), "\n")
}

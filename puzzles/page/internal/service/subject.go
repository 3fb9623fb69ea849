package service

import (
	"errors"
	"fmt"
	"reflect"
	"slices"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/puzzles"
	"github.com/cpsolve/cpsolve/puzzles/diagram"
	"github.com/cpsolve/cpsolve/puzzles/guide"
	"github.com/cpsolve/cpsolve/puzzles/internal/guard"
	"github.com/cpsolve/cpsolve/puzzles/internal/plugins"
)

// maxTextBytes is the size of the largest text or file.
const maxTextBytes = 8 << 20

var errTooLong = fmt.Errorf("the text is longer than the page's limit of %d MB", maxTextBytes>>20)

// A source says which puzzle a request is about.
type source struct {
	Kind  string            `json:"kind"`
	Text  string            `json:"text"`
	Flags map[string]string `json:"flags"`
	Index int               `json:"index"`
}

// A subject is a puzzle that has been read.
type subject struct {
	puzzles.Puzzle
	source source
	kind   *kind
	meter  *meter

	// These are nil for a puzzle with a search of its own.
	model *engine.Model
	view  puzzles.View
	guide *guide.Guide
	// slots is nil unless the puzzle is played by filling in its entries.
	slots []guide.Slot
}

// A reading is one puzzle of a text, or its fault.
type reading struct {
	puzzles.Puzzle
	err error
}

// read returns a text's first puzzles. There is at least one, though it may be bad.
func (k *kind) read(text string, most int) (all []reading) {
	err := errTooLong
	if len(text) <= maxTextBytes {
		err = plugins.ReadText(&k.Plugin, text, func(p puzzles.Puzzle, err error) bool {
			all = append(all, reading{p, err})
			return len(all) < most
		})
	}
	if err != nil {
		all = append(all, reading{err: err})
	}
	return all
}

func (s *Service) subject(from source) (*subject, error) {
	if s.last != nil && reflect.DeepEqual(s.last.source, from) {
		return s.last, nil
	}
	k, err := s.kind(from.Kind, from.Flags)
	if err != nil {
		return nil, err
	}
	all := k.read(from.Text, min(from.Index, maxPuzzles-1)+1)
	if from.Index < 0 || from.Index >= len(all) {
		return nil, noSuchPuzzle(from.Index)
	}
	s.last, err = s.prepare(k, from, all[from.Index])
	return s.last, err
}

func noSuchPuzzle(index int) error { return fmt.Errorf("the text has no puzzle %d", index+1) }

func (s *Service) prepare(k *kind, from source, r reading) (_ *subject, err error) {
	defer guard.Recover(&err)
	if r.err != nil {
		return nil, r.err
	}
	p := &subject{Puzzle: r.Puzzle, source: from, kind: k, meter: &s.meter}
	if p.Search != nil {
		return p, nil
	}
	if p.Rules == nil {
		return nil, errors.New("the puzzle has neither Rules nor Search")
	}
	// No search changes a model, so all share one.
	p.model, p.view = p.Rules()
	p.Rules = func() (*engine.Model, puzzles.View) { return p.model, p.view }
	if p.guide, err = guide.New(p.Puzzle, engine.WithProgress(s.meter.search)); err != nil {
		return nil, err
	}
	if err := p.model.Err(); err != nil {
		return nil, err
	}
	// A picture in which the entries have no places is only to be looked at.
	if _, drawn := p.view.(puzzles.Picture); !drawn || p.diagram() != nil {
		p.slots = p.guide.Slots()
	}
	return p, nil
}

// questions lists what the puzzle can be asked.
func (p *subject) questions() []string {
	all := []string{"solve"}
	if !p.seeksBest() {
		all = append(all, "count", "unique")
	}
	if p.guide != nil && p.guide.HasClues() {
		all = append(all, "explain")
	}
	if p.slots != nil {
		all = append(all, "candidates", "steps", "grade", "check", "hint")
	} else if p.Hand != nil && p.Hand().Hints != nil {
		all = append(all, "hint")
	}
	return all
}

func (p *subject) seeksBest() bool { return p.model != nil && p.model.HasObjective() }

// diagram returns that of the blank puzzle, or nil.
func (p *subject) diagram() *diagram.Diagram {
	if p.guide == nil {
		return nil
	}
	return p.guide.Diagram(nil)
}

// blank returns the picture of the blank puzzle, or "".
func (p *subject) blank() string { return pictureOf(p.view) }

func pictureOf(v any) string {
	if picture, ok := v.(puzzles.Picture); ok {
		return picture.SVG()
	}
	return ""
}

func svgOf(d *diagram.Diagram) string {
	if d == nil {
		return ""
	}
	return d.SVG()
}

func (p *subject) rules() (paragraphs []string) {
	if paragraphs = []string{p.kind.Rules}; p.MoreRules != nil {
		paragraphs = append(paragraphs, p.MoreRules()...)
	}
	return slices.DeleteFunc(paragraphs, func(text string) bool { return text == "" })
}

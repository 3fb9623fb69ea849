package service

import (
	"encoding/json"
	"encoding/xml"
	"errors"
	"io"
	"strings"
	"testing"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/engine/constraint"
	"github.com/cpsolve/cpsolve/formats"
	"github.com/cpsolve/cpsolve/internal/builtin"
	"github.com/cpsolve/cpsolve/puzzles"
	"github.com/cpsolve/cpsolve/puzzles/kenken"
)

// rising has no picture. Its letters stand for rising numbers, from 1 to as many as there are.
var rising = puzzles.Plugin{
	Name:     "rising",
	Examples: []puzzles.Example{{Title: "Three letters", Text: "c a b"}},
	Read: puzzles.Lines(func(line formats.Line) (puzzles.Puzzle, error) {
		names := strings.Fields(line.Text)
		if names[0] == "panic" {
			panic("on request")
		}
		return puzzles.Puzzle{Rules: func() (*engine.Model, puzzles.View) {
			m := engine.NewModel()
			vars := m.IntVars(len(names), 1, len(names))
			for i, name := range names {
				if m.Name(name, vars[i]); i > 0 {
					m.AddNamed(names[i-1]+"<"+name, constraint.Linear([]int{1, -1}, vars[i-1:i+1], constraint.Le, -1))
				}
			}
			return m, puzzles.ViewFunc(func(engine.Solution) puzzles.Answer { return puzzles.NewAnswer(line.Text, names) })
		}}, nil
	}),
}

var allPlugins = append(builtin.Plugins(), kenken.ConvertPlugin, rising)

type entry struct {
	Name, Type string
	Values     []int
	Labels     []string
	Given      *int
	Segment    *struct{ X1, Y1, X2, Y2 int }
}

type solution struct{ Text, Picture string }

// A result has the fields of every op's.
type result struct {
	Text, Picture, Verdict, Grade string
	Kind                          string
	Finished, More, Right         bool
	Count, Stage                  int
	Messages                      []message
	OtherKinds, Missing, Steps    []string
	Source                        source
	Solution                      solution
	Solutions                     []solution
	Values                        [][]int
	Wrong                         []int
	PDF                           []byte
	Puzzles                       any
	Changes                       []struct {
		Entry int
		Value *int
		Marks []int
	}
	Clues []struct {
		Name    string
		Line    int
		Suspect bool
	}
	Kinds []struct {
		Name     string
		Generate *struct {
			Sizes  []int
			Grades []string
		}
	}
	Puzzle *struct {
		Title, Picture string
		Source         source
		Questions      []string
		Board          *struct{ Entries []entry }
		Hand           *struct{ Tiles, Signs []string }
	}
}

type reply struct {
	Result result
	Error  *struct {
		Message string
		Faults  []message
	}
}

// A client asks as the page does.
type client struct {
	*testing.T
	service *Service
	events  []event
}

func newClient(t *testing.T) *client {
	c := &client{T: t, service: New(allPlugins)}
	c.service.meter.interval = 0
	return c
}

func (c *client) send(op string, fields object) (r reply) {
	c.Helper()
	fields["op"], c.events = op, nil
	request, err := json.Marshal(fields)
	if err != nil {
		c.Fatal(err)
	}
	text := c.service.Handle(c.Context(), request, func(text []byte) {
		var e event
		if err := json.Unmarshal(text, &e); err != nil || e.Text == "" {
			c.Errorf("%s: the event %s is no good: %v", op, text, err)
		}
		c.events = append(c.events, e)
	})
	if err := json.Unmarshal(text, &r); err != nil || strings.Contains(string(text), `":null`) {
		c.Fatalf("%s: the reply is no good (%v): %.600s", op, err, text)
	}
	return r
}

func (c *client) ask(op string, fields object) result {
	c.Helper()
	r := c.send(op, fields)
	if r.Error != nil {
		c.Fatalf("%s failed: %+v", op, r.Error)
	}
	return r.Result
}

func (c *client) about(op string, from source) result {
	c.Helper()
	return c.ask(op, object{"source": from})
}

func eachExample(t *testing.T, test func(c *client, plugin puzzles.Plugin, from source)) {
	for _, plugin := range allPlugins {
		for _, example := range plugin.Examples {
			t.Run(plugin.Name+"/"+example.Title, func(t *testing.T) { test(newClient(t), plugin, source{Kind: plugin.Name, Text: example.Text}) })
		}
	}
}

// elements returns the names of a picture's elements, and its text.
func (c *client) elements(svg string) (names []string, text string) {
	c.Helper()
	for decoder := xml.NewDecoder(strings.NewReader(svg)); ; {
		switch token, err := decoder.Token(); token := token.(type) {
		case xml.StartElement:
			names = append(names, token.Name.Local)
		case xml.CharData:
			text += string(token)
		case nil:
			if !errors.Is(err, io.EOF) {
				c.Fatal(err)
			}
			return names, text
		}
	}
}

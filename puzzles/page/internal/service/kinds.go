package service

import (
	"cmp"
	"context"
	"flag"
	"fmt"
	"maps"
	"slices"

	"github.com/cpsolve/cpsolve/formats/cages"
	"github.com/cpsolve/cpsolve/puzzles"
	"github.com/cpsolve/cpsolve/puzzles/book"
	"github.com/cpsolve/cpsolve/puzzles/internal/plugins"
)

// A kind is a plug-in that obeys its flags.
type kind struct {
	puzzles.Plugin
	flags *flag.FlagSet
	// original is the plug-in before its flags were declared.
	original puzzles.Plugin
}

// all returns the plug-ins that solve puzzles, with no flag set.
func (s *Service) all() (kinds []*kind) {
	for _, plugin := range s.plugins {
		k := &kind{Plugin: plugin, original: plugin}
		if k.flags = plugins.Declare(&k.Plugin); !k.Hidden && (k.Read != nil || k.Parse != nil) {
			kinds = append(kinds, k)
		}
	}
	return kinds
}

func (s *Service) kind(name string, flags map[string]string) (*kind, error) {
	for _, k := range s.all() {
		if k.Name == name {
			return k, k.setFlags(k.flags, flags)
		}
	}
	return nil, fmt.Errorf("there is no kind of puzzle called %.40q here", name)
}

func (k *kind) setFlags(flags *flag.FlagSet, values map[string]string) error {
	for _, name := range slices.Sorted(maps.Keys(values)) {
		if flags.Lookup(name) == nil || slices.Contains(k.CommandOnly, name) {
			return fmt.Errorf("this kind of puzzle has no option %.40q", name)
		}
		if err := flags.Set(name, values[name]); err != nil {
			return fmt.Errorf("%.40q is no good for %s: %w", values[name], name, err)
		}
	}
	return nil
}

func (s *Service) kinds(context.Context, *request) (object, error) {
	kinds := []object{}
	for _, k := range s.all() {
		kinds = append(kinds, k.describe())
	}
	return object{"kinds": kinds, "papers": book.Papers()}, nil
}

func (k *kind) describe() object {
	examples := []object{}
	for _, e := range k.Examples {
		examples = append(examples, object{"title": e.Title, "text": e.Text})
	}
	o := object{
		"name": k.Name, "title": cmp.Or(k.Title, k.Name), "group": k.Group, "summary": k.Summary, "rules": k.Rules, "help": k.Help,
		"usage": k.Usage, "words": k.Read == nil, "flags": describeFlags(k.flags, k.CommandOnly), "examples": examples,
	}
	if k.generates() {
		o["generate"] = k.withSizes(object{"grades": k.grades(), "flags": k.generatorFlags()})
	}
	if k.sketches() {
		operators := []string{}
		for _, op := range k.Sketcher.Operators {
			operators = append(operators, signOf(op))
		}
		o["sketch"] = k.withSizes(object{"operators": operators, "givens": k.Sketcher.Givens})
	}
	return o
}

func (k *kind) generates() bool { return k.original.Generate != nil }
func (k *kind) sketches() bool  { return k.Sketcher != nil && len(k.Sizes) > 0 }

func signOf(op cages.Op) string {
	if op == cages.Any {
		return ""
	}
	return op.String()
}

func (k *kind) withSizes(o object) object {
	if o["sizes"] = list(slices.Sorted(slices.Values(k.Sizes))); len(k.Sizes) > 0 {
		o["usualSize"] = k.Sizes[0]
	}
	return o
}

func (k *kind) grades() (names []string) {
	for d := puzzles.Easy; d <= puzzles.Extreme; d++ {
		if k.Grades == nil || slices.Contains(k.Grades, d) {
			names = append(names, d.String())
		}
	}
	return list(names)
}

func describeFlags(flags *flag.FlagSet, except []string) []object {
	described := []object{}
	flags.VisitAll(func(f *flag.Flag) {
		_, help := flag.UnquoteUsage(f)
		value, ok := f.Value.(interface{ IsBoolFlag() bool })
		if !slices.Contains(except, f.Name) {
			described = append(described, object{"name": f.Name, "help": help, "default": f.DefValue, "switch": ok && value.IsBoolFlag()})
		}
	})
	return described
}

func (s *Service) example(ctx context.Context, r *request) (object, error) {
	k, err := s.kind(r.Kind, nil)
	if err != nil {
		return nil, err
	}
	example := puzzles.Example{Title: "Example"}
	switch {
	case r.Index >= 0 && r.Index < len(k.Examples):
		example = k.Examples[r.Index]
	case r.Index == 0 && k.generates():
		made, err := k.generate(ctx, order{}, 1)
		if err != nil {
			return nil, err
		}
		example.Text = made.Text
	default:
		return nil, fmt.Errorf("there is no example %d", r.Index+1)
	}
	p, err := s.subject(source{Kind: k.Name, Text: example.Text})
	if err != nil {
		return nil, err
	}
	picture := p.blank()
	if p.slots == nil && p.Hand == nil {
		// With nothing to play, a solution gives nothing away.
		answers, _, err := p.find(ctx, 1)
		if err != nil {
			return nil, err
		}
		for _, a := range answers {
			picture = cmp.Or(pictureOf(a), picture)
		}
	}
	return with(object{"title": example.Title, "text": example.Text}, "picture", picture), nil
}

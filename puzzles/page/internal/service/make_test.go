package service

import (
	"bytes"
	"slices"
	"strings"
	"testing"

	"github.com/cpsolve/cpsolve/puzzles"
	"github.com/cpsolve/cpsolve/puzzles/cli"
)

func TestGeneratedPuzzlesAreTheCommands(t *testing.T) {
	c := newClient(t)
	for _, k := range c.ask("kinds", object{}).Kinds {
		if k.Generate == nil {
			continue
		}
		size, grade := k.Generate.Sizes[0], k.Generate.Grades[0]
		made := c.ask("generate", object{"kind": k.Name, "size": size, "grade": grade, "seed": 3})
		var out strings.Builder
		args := []string{"cpsolve", "generate", k.Name, "--size", grouped(int64(size)), "--difficulty", grade, "--seed", "3", "--jobs", "2"}
		cli.Run(t.Context(), args, puzzles.Streams{Out: &out}, allPlugins...)
		if out.String() != made.Source.Text+"\n" || made.Grade != grade || c.about("open", made.Source).Puzzle == nil {
			t.Errorf("%s: %q is %s, and the command makes %q", k.Name, made.Source.Text, made.Grade, &out)
		}
	}
}

func TestAGeneratedHandKeepsItsRules(t *testing.T) {
	c := newClient(t)
	made := c.ask("generate", object{"kind": "24", "flags": object{"ops": "+-"}, "seed": 1})
	if signs := c.about("open", made.Source).Puzzle.Hand.Signs; !slices.Equal(signs, []string{"+", "−", "(", ")"}) {
		t.Errorf("the signs are %q", signs)
	}
}

func TestASketchLooksLikeItsText(t *testing.T) {
	c := newClient(t)
	cage := func(target any, operator string, cells ...int) object {
		var places []object
		for _, cell := range cells {
			places = append(places, object{"row": cell / 4, "column": cell % 4})
		}
		return object{"target": target, "operator": operator, "cells": places}
	}
	for kind, drawn := range map[string]object{
		"kenken": {"cages": []object{cage(2, "/", 1, 0), cage(12, "", 2, 3), cage(3, "-", 4), cage(7, "+", 5, 6, 7), cage(576, "*", 8, 9, 10, 11, 12, 13, 14, 15)}},
		"killer": {"cages": []object{cage(10, "", 0, 1, 2, 3), cage(3, "", 4), cage(7, "+", 5, 6, 7), cage(10, "", 8, 9, 12, 13), cage(10, "", 10, 11, 14, 15)}},
		"sudoku": {"givens": []object{{"row": 0, "column": 3, "value": 2}, {"row": 2, "column": 1, "value": 4}}},
	} {
		drawn["size"] = 4
		r := c.ask("sketch", object{"kind": kind, "sketch": drawn})
		if opened := c.about("open", source{Kind: kind, Text: r.Text}); opened.Puzzle == nil || opened.Puzzle.Picture != r.Picture || len(r.Missing) > 0 {
			t.Errorf("%s: %q, with %q missing, opens with %+v or looks otherwise", kind, r.Text, r.Missing, opened.Messages)
		}
	}
	r := c.ask("sketch", object{"kind": "kenken", "sketch": object{"size": 4, "cages": []object{cage(nil, "", 5, 1)}}})
	if !slices.Equal(r.Missing, []string{"The cage at r1c2 has no number.", "14 cells are in no cage."}) || r.Text != "" {
		t.Errorf("what is missing is %q", r.Missing)
	}
}

func TestBooks(t *testing.T) {
	c, mine := newClient(t), allPlugins[1].Examples[2].Text
	const yaml = "version: 1\ntitle: Two\nchapters:\n  - {kind: kenken, size: 4, count: 2}\n  - {kind: sudoku, file: sets/mine.txt}\n"
	ordered := c.ask("book", object{"seed": 7, "book": object{"title": "Two", "chapters": []object{
		{"kind": "kenken", "size": 4, "count": 2}, {"kind": "sudoku", "text": mine},
	}}})
	if last := c.events[len(c.events)-1]; last.Done == nil || *last.Done != 3 || last.Total != 3 {
		t.Errorf("the last event is %+v", last)
	}
	described := c.ask("book", object{"seed": 7, "yaml": []byte(yaml), "files": map[string][]byte{"mine.txt": []byte(mine)}})
	if !bytes.HasPrefix(ordered.PDF, []byte("%PDF")) || !bytes.Equal(ordered.PDF, described.PDF) || ordered.Puzzles != 3.0 {
		t.Errorf("the books have %d and %d bytes, and %v puzzles", len(ordered.PDF), len(described.PDF), ordered.Puzzles)
	}
	e := c.send("book", object{"book": object{"chapters": []object{{"kind": "kenken", "text": "\naa\nbb\na=3+ b=3+"}}}}).Error
	if e == nil || e.Faults[0].File != "chapter 1" || e.Faults[0].Line != 2 {
		t.Errorf("a puzzle with two solutions gives %+v", e)
	}
}

package books

import (
	"strings"
	"testing"

	"github.com/cpsolve/cpsolve/formats"
)

const sample = `---
# A comment
version: 1
title: “Sunday” – puzzles
seed: 18446744073709551615
answers: false
chapters:
  - &first {kind: kenken, size: 6x6, count: 12, per_page: 6, cage_size: [2, 3]}
  - <<: *first
    Count: 3
  - kind: 24
    file: my  hands.txt
`

func TestRead(t *testing.T) {
	saved := "\ufeff" + strings.NewReplacer("\n", "\r\n", "  - ", "\u00a0\u00a0-\u00a0").Replace(sample)
	for _, text := range []string{sample, saved} {
		b, err := Read(strings.NewReader(text), "b.yaml")
		if err != nil || len(b.Chapters) != 3 {
			t.Fatalf("%+v, %v", b, err)
		}
		if b.Title != "“Sunday” – puzzles" || !b.Seeded || b.Seed != 1<<64-1 || !b.NoAnswers || b.Plain {
			t.Errorf("the book is %+v", b)
		}
		merged, hands := b.Chapters[1], b.Chapters[2]
		if o := merged.Options[1]; merged.Count != 3 || merged.PerPage != 6 || o.Flag() != "cage-size" || o.Value.Text != "2,3" {
			t.Errorf("the second chapter is %+v", merged)
		}
		if hands.Kind.Text != "24" || hands.File.Text != "my  hands.txt" || hands.File.Position.String() != "b.yaml:12:11" {
			t.Errorf("the third chapter is %+v", hands)
		}
	}
}

func TestFaults(t *testing.T) {
	const head, chapters = "version: 1\n", "chapters: [{kind: a}]\n"
	for text, want := range map[string]string{
		"":                                   "b:1:1: the file describes no book",
		"- a":                                "b:1:1: a book must be keys",
		chapters:                             `b:1:1: the key "version" is missing`,
		"version: 2\nnew: 1":                 `b:1:10: unknown version "2"`,
		head:                                 "the book has no chapters",
		head + "chapters: []":                "b:2:1: chapters must be a list",
		head + "chapters: [a]":               "b:2:12: a chapter must be keys",
		head + "chapters: [{":                "b:2:",
		head + "chapters: [{kid: a}]":        `did you mean "kind"?`,
		head + "chapters: [{count: 1}]":      "the chapter has no kind",
		head + "chapters: [{count: 0}]":      "b:2:20: \"count\" must be a whole number",
		head + "chapters: [{title: a, b}]":   `"b" has no value`,
		head + chapters + "titel: a":         `b:3:1: unknown key "titel"`,
		head + chapters + "seed: -1":         "b:3:7:",
		head + chapters + "answers: maybe":   "must be true or false",
		head + chapters + "title: [a]":       "takes one value",
		head + chapters + chapters:           "b:3:1: the key \"chapters\" is repeated",
		head + chapters + "---\n" + chapters: "b:4:1: a file describes one book",
		head + "chapters: [{kind: a, count: 5000}, {kind: a, count: 1}]": "b:2:36: the book is past the limit",
		head + strings.Repeat("# a long comment\n", 1<<17):               "longer than the limit",
	} {
		if _, err := Read(strings.NewReader(text), "b"); err == nil || !strings.Contains(formats.Describe(err), want) {
			t.Errorf("%.80q: got %v, want %q", text, err, want)
		}
	}
}

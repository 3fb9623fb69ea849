package cages_test

import (
	"testing"

	"github.com/cpsolve/cpsolve/formats/cages"
)

const (
	blockCages = "cages:\n  - {op: '+', target: 3, cells: [r1c1, r1c2]}\n  - {op: '+', target: 3, cells: [r2c1, r2c2]}\n"
	flowCages  = `"cages": [{"op": "+", "target": 3, "cells": [[0,0], [0,1]]},` + "\n" + `{"op": "+", "target": 3.0, "cells": [[1.0,0], [1,1]]}]`
)

func TestValidDocumentsAreNotChanged(t *testing.T) {
	for text, title := range map[string]string{
		`title: 'a\/b'` + "\n" + blockCages:                                                                `a\/b`,
		`title: a\ud83d\ude00` + "\n" + blockCages:                                                         `a\ud83d\ude00`,
		`title: "a\/b"` + "\n" + blockCages:                                                                "a/b",
		"title: >\n  one\n  two\n" + blockCages:                                                            "one two",
		"title: >-\n  one\n  ---\n  # two\n  ...\n" + blockCages:                                           "one --- # two ...",
		"comment: |\n  aa\n  bb\n\n  a=1+ b=2+\n" + blockCages:                                             "",
		"solution:\n- 1 2\n- 2 1\n" + blockCages:                                                           "",
		"%YAML 1.1\n---\n" + blockCages + "...\n":                                                          "",
		"%YAML 1.2\n--- # mine\n'size' : 0x2\n" + blockCages:                                               "",
		"--- {title: it's, " + flowCages + "}":                                                             "it's",
		"{ # one ]\ntitle: 'a '' ] b', # two }\n" + flowCages + ",}":                                       "a ' ] b",
		"{title: \"a\n  ] b\",\n" + flowCages + "}":                                                        "a ] b",
		"{\n// mine\n\"title\"\n:\"\\ud83d\\ude00 \\/ ]\",\n" + flowCages + "\n}":                          "😀 / ]",
		"- {cages: [{op: +, target: 3, cells: [a1, b1]}, {op: +, target: 3, cells: [a2, b2]}]}":            "",
		"cages:\n  [{op: +, target: 3, cells: [a1, b1]},\n   {op: +, target: !!int '3', cells: [a2, b2]}]": "",
		"sum: &s {op: +, target: 9}\nthree: &t {target: 3}\ncages:\n- {<<: [*t, *s], cells: [a1, b1]}\n- {target: 3, <<: *s, cells: [a2, b2]}": "",
		"cages:\n- &a {<<: *a, op: +, target: 3, cells: [a1, b1]}\n- {<<: *a, cells: [a2, b2]}":                                                "",
	} {
		expect(t, text, cages.Options{}, twoRows)
		if puzzles, _ := readAll(text, cages.Options{}); len(puzzles) == 1 && puzzles[0].Title != title {
			t.Errorf("%s\ngot the title %q, want %q", text, puzzles[0].Title, title)
		}
	}
	expect(t, "- size: &n 2\n  cages: &c\n"+blockCages[len("cages:\n"):]+"- size: *n\n  cages: *c\n", cages.Options{}, twoRows+"\n"+twoRows)
}

func TestSyntaxErrorsPointAtTheirLine(t *testing.T) {
	top := "# mine\nsize: 2\n\n\n"
	for text, want := range map[string]string{
		top + edit(blockCages, "r1c2]}", "r1c2}"):                    "f:6:",
		top + edit(blockCages, "r1c2]}", "r1c2]"):                    "f:6:",
		top + edit(blockCages, "r2c2]}", "r2c2]"):                    "f:7:",
		top + edit(blockCages, "r2c1,", `"r2c1,`):                    "f:7:",
		top + edit(blockCages, "}\n  -", "}\n -"):                    "f:7:",
		top + edit(blockCages, "}\n  -", "}\n\t-"):                   "f:7:",
		top + edit(blockCages, "r2c1", "*nothing"):                   "f:7:",
		top + "title mine\n" + blockCages:                            "f:5:",
		top + blockCages + "title mine\n\nversion: 1":                "f:8:",
		"{\n\n\"size\": 2\n" + flowCages + "}":                       "f:4:1: not valid JSON",
		"{\n\n\"title\": \"mine,\n" + flowCages + "}":                "f:3:16: not valid JSON",
		"{\n\n\"size\": 2,\n" + edit(flowCages, "3.0,", "3,,") + "}": "f:5:25: not valid JSON",
		"{\n\n\"size\": 2,\n" + flowCages + "\n":                     "f:5:",
	} {
		expect(t, text, cages.Options{}, want)
	}
}

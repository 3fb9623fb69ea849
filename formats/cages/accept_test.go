package cages_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/cpsolve/cpsolve/formats/cages"
)

const (
	rows  = "aab\ncdb\ncde\n"
	clues = "a=3+\nb=6*\nc=1-\nd=3/\ne=1=\n"
	clean = rows + clues
)

// spellings are all the puzzle clean.
var spellings = map[string]string{
	"one line of clues":    rows + "a=3+ b=6* c=1- d=3/ e=1",
	"clues between commas": rows + "a=3+, b=6*, c=1-; d=3/; e=1.",
	"clues run together":   rows + "a=3+b=6*c=1-d=3/e=1",
	"spaced clues":         rows + "a 3 + b 6 x c 1 - d 3 / e 1",
	"operators first":      rows + "a+3 bx6 c-1 d:3 e=1",
	"operators after =":    rows + "a=+3\nb=x6\nc=-1\nd=:3\ne==1",
	"touching labels":      rows + "a3+\nb6x\nc1-\nd3:\ne1",
	"words first":          rows + "a add 3\nb MUL 6\nc sub 1\nd div 3\ne given 1",
	"words last":           rows + "a: 3 plus\nb: 6 times\nc: 1 minus\nd: 3 divide\ne: 1",
	"dash as binder":       rows + "a - 3+\nb - 6x\nc - 1-\nd - 3/\ne - 1",
	"arrows":               rows + "a -> 3+\nb => 6x\nc → 1-\nd -> 3/\ne -> 1",
	"cage prefix":          rows + "Cage a: 3+\nCage b: 6x\nCage c: 1-\nCage d: 3/\nCage e: 1",
	"bullets":              rows + "\n- a: 3+\n- b: 6x\n- c: 1-\n- d: 3/\n- e: 1",
	"brackets":             rows + "a) 3+\n(b) 6x\nc. 1-\nd (3/)\n[e] 1",
	"any operator on one":  rows + "a=3+ b=6* c=1- d=3/ e=1/",
	"clues on both sides":  "a=3+\nb=6*\n" + rows + "c=1-\nd=3/\ne=1\n",
	"weak clues first":     "b 6 x\ne 1\na 3 +\nc 1 -\nd 3 /\na a b\nc d b\nc d e\n",
	"trailing comments":    "aab # top\ncdb // middle\ncde\na=3+ # 2 cells\nb=6* // right\nc=1- #5+\nd=3/\ne=1\n# a=4+\n# 5 +",
	"comment like a row":   "# 3 x\na a b\n# a b\nc d b\nc d e\n" + clues,
	"headings":             "Grid:\n" + rows + "\nCages:\n" + clues + "\nEnjoy the puzzle!\n",
	"numbered title":       "Puzzle 12\n3x3\n" + clean,
	"dated title":          "2026-12-25\nDifficulty: 3\nNo. 5\n" + clean,
	"title with a size":    "A 3x3 puzzle (+ − × ÷)\n==========\n\n" + clean,
	"title of three words": "My first KenKen\na a b\nc d b\nc d e\n" + clues,
	"title as wide":        "Fun\n" + clean,
	"titles of two words":  "Sunday puzzle\nby Someone\n" + clean,
	"captions":             "=== Puzzle 1 ===\nid: 12345\nNr. 7\n12/25/2026\n3 by 3\nversion: 1\n" + clean,
	"captions of a list":   "1.\n25.12.2026\nNo 5\npuzzle_01.txt\n3 x 3\n3\n" + list,
	"size field":           "size: 3\n" + clean,
	"size as n":            "N=3\n" + clean,
	"size twice":           "3 3\n" + clean,
	"size and cages":       "3\n5\n" + clean,
	"size, clues first":    "3\n" + clues + rows,
	"double spaced":        strings.ReplaceAll(clean, "\n", "\r\r\n"),
	"old Mac":              strings.ReplaceAll(clean, "\n", "\r"),
	"odd spaces":           "a\u00a0a\u00a0b\nc d\u200b b\nc\u3000d e\n" + clues,
	"full width":           rows + "ａ＝３＋\nb＝6×\nc=1－\nd=3÷\ne=1\x1a",
	"semicolons":           "sep=;\nMy title;;\n;;\na;a;b\nc;d;b\nc;d;e\n;;\ncage;target;op\na;3;+\nb;6.0;*\nc;1;-\nd;3;/\ne;1;\n---;;\n",
	"quoted CSV":           `"a","a","b"` + "\n" + `"c","d","b"` + "\n" + `"c","d","e"` + "\n" + `"a","3+",""` + "\nb,*,6\nc,'-,1\n\"d=3/\"\ne,1,",
	"one column of CSV":    "\"aab\",,\ncdb,,\ncde,,\n" + clues,
	"column header":        "A,B,C\na,a,b\nc,d,b\nc,d,e\n" + clues,
	"row numbers":          "1 a a b\n2 c d b\n3 c d e\n" + clues,
	"row captions":         "1: aab\n2: cdb\n3: cde\n" + clues,
	"both margins":         "  A B C\n1 a a b\n2 c d b\n3 c d e\n" + clues,
	"margins from 0":       ",0,1,2\n0,a,a,b\n1,c,d,b\n2,c,d,e\n" + clues,
	"margins and rules":    "    1 2 3\n  +-------+\n1 | a a b |\n2 | c d b |\n3 | c d e |\n  +-------+\n" + clues,
	"numbered numbers":     "1 | 1 1 2\n2 | 3 4 2\n3 | 3 4 5\n1=3+ 2=6* 3=1- 4=3/ 5=1",
	"boxes":                "+---+---+---+\n| a | a | b |\n+---+---+---+\n| c | d | b |\n| c | d | e |\n+---+---+---+\n" + clues,
	"markdown":             "## Mine\n```\n" + rows + "```\n| cage | clue |\n|---|---|\n| a | 3+ |\n| b | 6x |\n| c | 1- |\n| d | 3/ |\n| e | 1 |",
	"source code":          "[['a','a','b'],\n ['c','d','b'],\n ['c','d','e']]\n('a', 3, '+'),\n('b', 6, '*'),\n('c', 1, '-'),\n('d', 3, '/'),\n('e', 1, '=')",
	"hash label":           "# mine\n##b\ncdb\ncde\n# 3 +\nb 6 *\nc 1 -\nd 3 /\ne 1\n# the end",
	"hash label, spaced":   "a a b\n# d b\n# d e\na=3+ b=6* #=1- d=3/ e=1",
	"hash label, first":    "#=3+\nb=6*\nc=1-\nd=3/\ne=1\n##b\ncdb\ncde\n",
	"punctuation labels":   "!!@\n$%@\n$%&\n!=3+\n@=6*\n$=1-\n%=3/\n&=1",
	"filler labels":        ",,;\n|(;\n|()\n,=3+\n;=6*\n| 1 -\n(=3/\n)=1",
	"operator labels":      "++*\n-/*\n-/x\n+ 3 +\n* 6 *\n- 1 -\n/ 3 /\nx 1",
	"x as a label":         "wwx\nyzx\nyzv\nv=1 x=6x w=3+ y=1- z=3/",
	"both cases":           "aaA\nbBA\nbBe\na=3+ A=6* b=1- B=3/ E=1",
	"long labels":          "c1 c1 c2\nc3 c4 c2\nc3 c4 c5\nc1=3+\nc2 6x\nc3 - 1\nc4:3/\nc5 1",
	"word labels":          "red red blue\ntan pink blue\ntan pink grey\nred 3+\nblue 6x\ntan 1-\npink 3/\ngrey 1",
	"Greek labels":         "ααβ\nγδβ\nγδε\nΑ=3+ β=6* γ=1- δ=3/ ε=1",
	"packed numbers":       "112\n342\n345\n1=3+ 2=6* 3=1- 4=3/ 5=1",
	"numbers, many a line": "1 1 2\n3 4 2\n3 4 5\n1 3 + 2 6 x 3 1 - 4 3 / 5 1",
	"given in the grid":    "a a b\nc d b\nc d 1\na=3+ b=6* c=1- d=3/",

	"lettered cells":      "3\n+3 a1 b1\nx6 c1 c2\n-1 a2 a3\n/3 b2 b3\n1 c3",
	"x first":             "x6 C1 C2\n+3 A1 B1\n-1 A2 A3\n/3 B2 B3\n=1 C3",
	"tabs and bang":       "#\t3\n+\t3\tA1 B1\n*\t6\tC1 C2\n-\t1\tA2 A3\n/\t3\tB2 B3\n!\t1\tC3",
	"colon divides":       "3+ a1 b1\n6x c1 c2\n1- a2 a3\n3: b2 b3\n1 c3",
	"colon binds":         "3+: a1, b1\n6x: c1, c2\n1-: a2, a3\n3:: b2, b3\n1: c3",
	"cells first":         "My puzzle\na1 b1 = 3+\nc1 c2 = 6x\na2 a3 = 1-\nb2 b3 = 3/\nc3 = 1",
	"labelled cages":      "A: 3+ a1 b1\nB: 6x c1 c2\nC: 1- a2 a3\nD: 3/ b2 b3\nE: 1 c3",
	"numbered cages":      "1. 3+ a1 b1\n2. 6x c1 c2\n3. 1- a2 a3\n4. 3/ b2 b3\n5. 1 c3",
	"pairs from 0":        "add 3 (0,0) (0,1)\nmul 6 (0,2) (1,2)\nsub 1 (1,0) (2,0)\ndiv 3 (1,1) (2,1)\neq 1 (2,2)",
	"pairs from 1":        "3x3\n[(1, 1), (1, 2)] add 3\n[(1,3),(2,3)] mult 6\n[(2,1),(3,1)] sub 1\n[(2,2),(3,2)] div 3\n[(3,3)] 1",
	"tuples":              "(((1,1),(1,2)), '+', 3)\n(((1,3),(2,3)), '*', 6)\n(((2,1),(3,1)), '-', 1)\n(((2,2),(3,2)), '/', 3)\n(((3,3),), '=', 1)",
	"bare pairs":          "3+ 0,0 0,1\n6x 0,2 1,2\n1- 1,0 2,0\n3/ 1,1 2,1\n1 2,2",
	"two digits":          "3+ 11 12\n6x 13 23\n1- 21 31\n3/ 22 32\n1= 33",
	"rows and columns":    "3+ r1c1 r1c2\n6* R1C3,R2C3 # right\n1- r2c1r3c1\n3/ r2c2 r3c2\n1 r3c3",
	"numbers from 1":      "3+ 1,2\n6× 3,6\n1− 4,7\n3÷ 5,8\n1 9",
	"numbers from 0":      "3\n+ 3 0 1\nx 6 2 5\n- 1 3 6\n/ 3 4 7\n= 1 8",
	"numbers, clue last":  "1,2 3+\n3,6 6x\n4,7 1-\n5,8 3/\n9 1",
	"numbers in brackets": "3+ [0,1]\n6x [2,5]\n1- [3,6]\n3/ [4,7]\n1 [8]",

	"clues inside":          "r1.3+,r1,r2.6*\nr3.1-,r4.3/,r2\nr3,r4,r5.1",
	"inside, spaced":        "3\na:3+ a b:6x\nc:1- d:3/ b\nc d e:1",
	"inside, repeated":      "a=3+;a=3+;b=6*\nc=1-;d=3/;b=6*\nc=1-;d=3/;e=1",
	"inside, in brackets":   "| a(3+) | a | b(6x) |\n| c(1-) | d(3/) | b |\n| c | d | e(1) |",
	"inside, in last cells": "My puzzle\n1 1:3+ 2\n3 4 2:6x\n3:1- 4:3/ 5:1",
	"inside, touching":      "a3+ a b6*\nc1- d3/ b\nc d e1=",
	"inside, on two lines":  "\"a\n3+\",a,\"b\n6x\"\n\"c\n1-\",\"d\n3/\",b\nc,d,\"e\n1\"",
	"two grids":             "3 3\n3+ - 6x\n1- 3/ -\n- - 1\n1 1 2\n3 4 2\n3 4 5",
	"labels, then clues":    "Cages:\n" + rows + "\nClues:\n3+,,6x\n1-,3/,\n,,1",
	"floats":                "0,1,2\n1.0,1.0,2.0\n3.0,4.0,2.0\n3.0,4.0,5.0\n1.0,3.0,+\n2.0,6.0,*\n3.0,1.0,-\n4.0,3.0,/\n5.0,1.0,NaN",
	"data frame":            ",0,1,2\n0,a,a,b\n1,c,d,b\n2,c,d,e\n3,,,\n4,a=3+,NaN,NaN\n5,b=6*,,\n6,c=1-,,\n7,d=3/,,\n8,e=1,,",
	"data frame of cages":   ",op,target,cells\n0,+,3.0,a1 b1\n1,*,6.0,c1 c2\n2,-,1.0,a2 a3\n3,/,3.0,b2 b3\n4,NaN,1.0,c3",
	"bare given first":      "1 9\n3+ 1,2\n6× 3,6\n1− 4,7\n3÷ 5,8",
	"given by a dot":        "(((3,3),), '.', 1)\n(((1,1),(1,2)), '+', 3)\n(((1,3),(2,3)), '*', 6)\n(((2,1),(3,1)), '-', 1)\n(((2,2),(3,2)), '/', 3)",
	"commented answer":      "# 1.\n" + clues + rows + "# 1 2 3\n# 3 1 2\n# 2 3 1",

	"Keen":           "3:a_5ab_,a3m6s1d3a1",
	"Keen with more": "Game ID: 3de:a_5ab_,a3m6s1d3a1 # mine",
	"Keen link":      "https://example.org/keen.html#3:a_5ab_%2Ca3m6s1d3a1",

	"YAML": "# mine\ntitle: Mine\nsize: 3\ncages:\n- cells: [r1c1, r1c2]\n\n  op: +\n  target: &three 3\n- {op: x, target: 6, cells: [r1c3, r2c3]}\n" +
		"- {op: sub, target: 1, cells: [r2c1, r3c1]}\n- {op: ÷, target: *three, cells: [r2c2, r3c2]}\n- {target: 1, cells: [r3c3]}\nversion: 1\n",
	"JSON": "{\n\t\"cages\": [\n" + `{"operator":"+","value":3,"cells":[[0,0],[0,1]]},{"op":"*","target":6,"cells":[[0,2],[1,2]]},` + "\n" +
		`{"op":"-","target":1,"cells":[[1,0],[2,0]]},{"op":"/","target":3,"cells":[[1,1],[2,1]]},` + "\n" +
		`{"op":null,"target":1,"cells":[[2,2]]}` + "\n\t],\n\t\"title\": \"a } \\\" b \\/ \\ud83d\\ude00\"\n}\n",
}

func TestSpellings(t *testing.T) {
	want := meaning(mustReadOne(t, clean))
	for name, text := range spellings {
		t.Run(name, func(t *testing.T) {
			p := mustReadOne(t, text)
			if got := meaning(p); got != want {
				t.Errorf("got  %s\nwant %s", got, want)
			}
			if err := p.Validate(); err != nil {
				t.Error(err)
			}
		})
	}
}

func TestSpellingsInBatches(t *testing.T) {
	want := meaning(mustReadOne(t, clean))
	for name, text := range spellings {
		for _, separator := range []string{"\n---\n", "\n\n", "\n"} {
			t.Run(fmt.Sprintf("%s %q", name, separator), func(t *testing.T) {
				puzzles := mustRead(t, strings.Join(slices.Repeat([]string{text}, 3), separator))
				if len(puzzles) != 3 || slices.ContainsFunc(puzzles, func(p cages.Puzzle) bool { return meaning(p) != want }) {
					t.Errorf("got %d puzzles: %v", len(puzzles), puzzles)
				}
			})
		}
	}
}

func TestNoPuzzleIsLostBetweenForms(t *testing.T) {
	for _, first := range []string{"lettered cells", "two digits", "numbers in brackets", "headings", "Keen", "JSON"} {
		for name, second := range spellings {
			if puzzles, errs := readAll(spellings[first]+"\n\n"+second, cages.Options{}); len(puzzles) != 2 && len(errs) == 0 {
				t.Errorf("%s, then %s: %d puzzles and no error", first, name, len(puzzles))
			}
		}
	}
}

func TestLongCommentsAreWithinTheLimits(t *testing.T) {
	comments := strings.Repeat("# a remark\n", 4000)
	mustReadOne(t, comments+clean)
	mustReadOne(t, comments[:1100]+document+comments[:1100])
}

func TestDashesBindSums(t *testing.T) {
	puzzles, errs := readAll("aa\nbb\na - 3\nb - 3\n", cages.Options{Sums: true})
	if len(errs) > 0 || meaning(puzzles[0]) != "3+[r1c1 r1c2] 3+[r2c1 r2c2]" {
		t.Errorf("got %v, %v", puzzles, errs)
	}
}

func TestSmallGrids(t *testing.T) {
	for text, want := range map[string]string{
		"aaaa\n1111\n1111\n1111\na=1+ 1=2+":         "1+[r1c1 r1c2 r1c3 r1c4] 2+[r2c1 r2c2 r2c3 r2c4 r3c1 r3c2 r3c3 r3c4 r4c1 r4c2 r4c3 r4c4]",
		"1 1 1\n2 2 2\n3 3 3\n1=6+ 2=6+ 3=6*":       "6+[r1c1 r1c2 r1c3] 6+[r2c1 r2c2 r2c3] 6*[r3c1 r3c2 r3c3]",
		"1 a a a\n2 a a a\n3 a a a\n4 a a a\na=30+": "1=[r1c1] 30+[r1c2 r1c3 r1c4 r2c2 r2c3 r2c4 r3c2 r3c3 r3c4 r4c2 r4c3 r4c4] 2=[r2c1] 3=[r3c1] 4=[r4c1]",
		"aa\nbb\na-1\nb-1":                          "1-[r1c1 r1c2] 1-[r2c1 r2c2]",
		"a\na=1":                                    "1=[r1c1]",
		"1\na\na=1=":                                "1=[r1c1]",
		"a=1\na":                                    "1=[r1c1]",
		"+1 a1":                                     "1=[r1c1]",
		"1:_,a1":                                    "1=[r1c1]",
		"aa\nbb\na=3+\nb=2/":                        "3+[r1c1 r1c2] 2/[r2c1 r2c2]",
		"1 1\n2 2\n1 3 +\n2 2 /":                    "3+[r1c1 r1c2] 2/[r2c1 r2c2]",
		"2 2\n0 0\n1 1\n0 + 3\n1 / 2":               "3+[r1c1 r1c2] 2/[r2c1 r2c2]",
		"2 2\n1 1\n2=3+\n1=2/":                      "3+[r1c1 r1c2] 2/[r2c1 r2c2]",
		"a 3\nb 2\na a\nb b":                        "3?[r1c1 r1c2] 2?[r2c1 r2c2]",
		"aa\nbb\na: 3\nb: 2":                        "3?[r1c1 r1c2] 2?[r2c1 r2c2]",
		"aa\nbb\na=3+\nb=2":                         "3+[r1c1 r1c2] 2?[r2c1 r2c2]",
		"1a\n2a\na=3+":                              "1=[r1c1] 3+[r1c2 r2c2] 2=[r2c1]",
		"aa\naa\na=1,200*":                          "1200*[r1c1 r1c2 r2c1 r2c2]",
		"aa\naa\na=9223372036854775807*":            "9223372036854775807*[r1c1 r1c2 r2c1 r2c2]",
	} {
		t.Run(text, func(t *testing.T) {
			if got := meaning(mustReadOne(t, text)); got != want {
				t.Errorf("got %s, want %s", got, want)
			}
		})
	}
}

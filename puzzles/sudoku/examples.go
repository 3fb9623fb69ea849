package sudoku

import "github.com/cpsolve/cpsolve/puzzles"

var examples = []puzzles.Example{
	{Title: "9×9, easy", Text: `9.....4..
4.15..697
.5..491.3
..97.6.3.
..52938..
.8.4.52..
6.495..2.
592..47.1
..3.....5`},
	{Title: "9×9, hard", Text: `2.41.8.9.
.........
..5.3.167
.5.462...
4.8...6.5
...815.2.
543.8.9..
.........
.1.5.73.6`},
	{Title: "6×6, easy", Text: `354..1
21..4.
...6..
..5...
.3..16
4..532`},
	{Title: "6×6 variant, extreme", Text: `variant-sudoku: 1
title: A little of everything
size: 6
rules: [negative-diagonal]
givens: |
  ... ...
  ... ...
  ... ..5
  ... ...
  ... ...
  ... ...
thermometer:
  - r3c1-r3c3 r4c3
arrow:
  - r6c1 -> r5c2 r5c3
white-dot:
  - r2c4 r2c5
cage:
  - r1c1 r1c2 = 5
  - r5c5:r6c6 = 15
little-killer:
  - r1c4 down-right = 12`},
}

var killerExamples = []puzzles.Example{
	{Title: "6×6, easy", Text: `abbbcc
aadeef
ghdijf
ghkkjj
gglmnj
oolmnn
a=10+  b=11+  c=6+  d=3+  e=7+  f=11+  g=11+  h=10+
i=4  j=15+  k=4+  l=9+  m=11+  n=6+  o=8+`},
	{Title: "9×9, easy", Text: `aabbccdde
ffggcchde
fijklhhme
nijklopmq
nrstoopuq
nrstvwpux
yzzAvwBBx
yzCADEEFF
GGCDDHHII
a=15+  b=4+  c=22+  d=18+  e=17+  f=14+  g=12+  h=9+
i=11+  j=8+  k=6+  l=14+  m=9+  n=6+  o=18+  p=21+
q=4+  r=14+  s=14+  t=15+  u=7+  v=3+  w=13+  x=13+
y=13+  z=13+  A=8+  B=11+  C=11+  D=19+  E=6+  F=6+
G=8+  H=13+  I=10+`},
}

package pencil

import "github.com/cpsolve/cpsolve/puzzles"

var akariExamples = []puzzles.Example{{Title: "7×7, easy", Text: `7 7
. . 1 . . 2 0
. 1 1 . x . .
. . . . . . .
. . x . 1 . .
. . . . . . .
. . x . 2 0 .
0 x . . x . .`}}

var hashiExamples = []puzzles.Example{{Title: "7×7, easy", Text: `7 7
4 . 2 . 2 . 3
. . . . . . .
5 . 6 . 2 . 3
. . . . . . .
2 . 6 . . . 4
. . . . . . .
3 . 4 . . . .`}}

var hitoriExamples = []puzzles.Example{{Title: "6×6, medium", Text: `6 6
2 6 1 5 1 5
6 1 3 6 5 4
3 4 6 4 2 5
4 4 2 3 4 5
5 2 1 5 4 3
6 4 5 4 3 5`}}

var kakuroExamples = []puzzles.Example{{Title: "7×7, easy", Text: `7 7
  x  4\   11\   x    x  8\ 19\
\11   .     . 23\   \3   .   .
\10   .     .   . 6\14   .   .
  x 13\ 23\22   .    .   .   .
\18   .     .   .    . 13\  9\
\15   .     .  \7    .   .   .
\12   .     .   x  \17   .   .`}}

var masyuExamples = []puzzles.Example{{Title: "7×7, easy", Text: `7 7
. . . . b . .
w w . . w . .
. w . w . w w
w . . w w w .
. . . . . . .
. . . . . . .
. w w . . w .`}}

var nonogramExamples = []puzzles.Example{{Title: "8×8, easy", Text: `width 8
height 8
rows
3
3
3,2
2
2
4,2
8
8
columns
3
3,3
3,3
3,3
2
2
6
6`}}

var nurikabeExamples = []puzzles.Example{{Title: "7×7, easy", Text: `7 7
. . . . 4 . .
. 2 . . . 1 .
. . . . . . .
. . . 1 . . .
. . 1 . . 3 .
. 3 . . . . .
. . . 3 . . .`}}

var shikakuExamples = []puzzles.Example{{Title: "7×7, easy", Text: `7 7
. 5 . . . . 10
. . . . . .  .
6 . . . 6 .  .
. 8 . . . .  .
. . 2 . . .  .
. . . 4 . 4  .
. . 2 2 . .  .`}}

var slitherlinkExamples = []puzzles.Example{{Title: "6×6, easy", Text: `6 6
2 . 3 . . .
3 1 2 0 1 3
. 1 3 2 . 2
3 . 2 0 . 2
2 3 1 1 . 1
2 . 2 3 2 2`}}

var starBattleExamples = []puzzles.Example{{Title: "7×7, easy", Text: `7 7 1
1 1 1 1 2 3 3
1 1 1 4 4 3 3
5 1 1 4 4 4 3
5 5 5 5 5 3 3
5 6 6 6 5 6 3
6 6 6 6 5 6 7
6 6 6 6 6 6 6`}}

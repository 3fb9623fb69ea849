package kenken

import "github.com/cpsolve/cpsolve/puzzles"

var examples = []puzzles.Example{
	{Title: "6×6, medium", Text: `aabbcc
ddeffg
hiejjg
hikjll
mmknnl
oooppl
a=3-  b=6*  c=1-  d=2/  e=6+  f=3-  g=5/  h=12*
i=5/  j=48*  k=6/  l=10+  m=7+  n=9+  o=60*  p=5-`},
	{Title: "4×4, easy", Text: `aabc
ddbc
efff
eggg
a=6+  b=7+  c=2-  d=3+  e=2-  f=24*  g=7+`},
}

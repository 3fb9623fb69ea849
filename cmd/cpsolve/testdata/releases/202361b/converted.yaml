version: 1
title: "Sunday"
size: 4
cages:
  - {label: "a", op: "/", target: 4, cells: [r1c1, r1c2]}
  - {label: "b", op: "+", target: 10, cells: [r1c3, r2c1, r2c2, r2c3]}
  - {label: "c", op: "+", target: 9, cells: [r1c4, r2c4, r3c4]}
  - {label: "d", op: "-", target: 1, cells: [r3c1, r4c1]}
  - {label: "e", op: "-", target: 2, cells: [r3c2, r4c2]}
  - {label: "f", op: "+", target: 7, cells: [r3c3, r4c3, r4c4]}

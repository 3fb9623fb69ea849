version: 1
size: 2
values: [0, 5]
cages:
  - {label: "a", op: "+", target: 5, cells: [r1c1, r1c2]}
  - {label: "b", op: "=", target: 0, cells: [r2c1]}
  - {label: "c", op: "=", target: 5, cells: [r2c2]}

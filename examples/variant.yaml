variant-sudoku: 1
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
  - r1c4 down-right = 12

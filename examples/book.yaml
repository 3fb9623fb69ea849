# cpsolve book examples/book.yaml --output book.pdf
version: 1
title: Sunday puzzles
subtitle: One hundred puzzles of five kinds
paper: a4
seed: 7
chapters:
  - {title: A gentle start, kind: sudoku, difficulty: easy, count: 12, per_page: 6}
  - {title: Sudoku for experts, kind: sudoku, difficulty: hard, count: 12, per_page: 4}
  - {title: Small sums, kind: kenken, size: 6, difficulty: easy, count: 18, per_page: 6}
  - {title: Larger sums, kind: kenken, size: 7, difficulty: medium, count: 12, per_page: 4}
  - {kind: killer, difficulty: medium, count: 10, per_page: 2}
  - {kind: starbattle, size: 8, difficulty: medium, count: 18, per_page: 6}
  - {kind: slitherlink, size: 7, difficulty: medium, count: 18, per_page: 6}

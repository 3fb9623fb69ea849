// Turns the Interactive Sudoku Solver's constraints into the fields of a variants.Puzzle.
// The first argument of the process is a checkout of that solver.

/**
 * @typedef {{type: string, [field: string]: any}} Constraint
 * @typedef {{row: number, column: number}} Cell
 * @typedef {{rule: string, cells: Cell[], numbers: number[], head: Cell[]}} Clue
 * @typedef {{size: number, boxRows?: number, boxColumns?: number, regions?: number[], clues: Clue[]}} Puzzle
 */

/** @type {(path: string) => Promise<any>} */
export const load = (path) => import(`${process.argv[2]}/${path}`);

(await load('tests/helpers/test_env.js')).ensureGlobalEnvironment();
const { SudokuConstraint } = await load('js/sudoku_constraint.js');
const { CellGeometry } = await load('js/cell_geometry.js');

/** The constraints that are a puzzle's layout, and no clues. */
export const WHOLE_GRID = new Set([
  'Shape', 'NoBoxes', 'Jigsaw', 'Diagonal', 'Windoku', 'DisjointSets', 'AntiKnight', 'AntiKing', 'AntiConsecutive',
]);

/** @type {(rule: string, cells?: Cell[], numbers?: unknown[], head?: Cell[]) => Clue} */
const clue = (rule, cells = [], numbers = [], head = []) => ({ rule, cells, numbers: numbers.map(Number), head });

/** @type {(cells: Cell[]) => Cell[]} */
const margin = ([a, b]) => [{ row: 2 * a.row - b.row, column: 2 * a.column - b.column }];

/** @type {(a: Cell, b: Cell) => number} */
const readingOrder = (a, b) => a.row - b.row || a.column - b.column;

/** @type {(cells: Cell[]) => Cell[][]} */
const neighbours = (cells) => cells.flatMap((a, i) =>
  cells.slice(i + 1).filter((b) => Math.abs(a.row - b.row) + Math.abs(a.column - b.column) === 1).map((b) => [a, b]));

/** @type {Record<string, string>} */
const PLAIN = {
  DisjointSets: 'disjoint-groups', AntiKnight: 'anti-knight', AntiKing: 'anti-king', AntiConsecutive: 'non-consecutive',
  StrictXV: 'all-xv', AllDifferent: 'all-different', Thermo: 'thermometer', Palindrome: 'palindrome', Renban: 'renban',
  Between: 'between', RegionSumLine: 'region-sum', Entropic: 'entropic', Zipper: 'zipper',
};
/** @type {Record<string, string>} */
const PAIRS = { WhiteDot: 'white-dot', BlackDot: 'black-dot', X: 'x', V: 'v', GreaterThan: 'greater-than' };
/** @type {Record<string, string>} */
const OUTSIDE = { LittleKiller: 'little-killer', Sandwich: 'sandwich', Skyscraper: 'skyscraper', XSum: 'x-sum' };

/**
 * @param {Constraint} c
 * @param {any} geometry
 * @returns {Clue[] | undefined} nothing if cpsolve has no such rule
 */
function cluesOf(c, geometry) {
  /** @type {(index: number) => Cell} */
  const at = (index) => ({ row: Math.floor(index / geometry.numCols), column: index % geometry.numCols });
  /** @type {() => Cell[]} */
  const cells = () => c.getCells(geometry).map((/** @type {string} */ id) => at(geometry.parseCellId(id).cellIndex));
  if (c.type in PLAIN) return [clue(PLAIN[c.type], c.cells && cells())];
  if (c.type in PAIRS) return neighbours(cells()).map((pair) => clue(PAIRS[c.type], pair));
  if (c.type in OUTSIDE) return [clue(OUTSIDE[c.type], cells(), [c.value], margin(cells()))];
  if (['Cage', 'Sum'].includes(c.type) && new Set(c.cells).size < c.cells.length) return undefined; // a cell counts twice
  switch (c.type) {
    case 'Shape': case 'NoBoxes': return [];
    case 'Given': return [clue(c.values.length === 1 ? 'given' : 'candidates', cells(), c.values)];
    case 'Diagonal': return [clue(c.direction > 0 ? 'positive-diagonal' : 'negative-diagonal')];
    case 'Jigsaw': return [clue('extra-region', cells())];
    case 'Windoku': return SudokuConstraint.Windoku.regions(geometry).map((/** @type {number[]} */ r) => clue('extra-region', r.map(at)));
    case 'StrictKropki': return [clue('all-white-dots'), clue('all-black-dots')];
    case 'Cage': return [clue('cage', cells(), c.sum ? [c.sum] : [])];
    case 'Sum': return c.coeffs ? undefined : [clue('sum', cells(), [c.sum])];
    case 'Whisper': return [clue('whisper', cells(), [c.difference])];
    case 'Quad': return [clue('quadruple', cells().sort(readingOrder), c.values)];
    case 'Indexing': return [clue(c.indexType === 'R' ? 'row-indexer' : 'column-indexer', cells())];
    case 'Arrow': case 'PillArrow': {
      const headSize = c.pillSize ?? 1;
      return [clue('arrow', cells().slice(headSize), [], cells().slice(0, headSize).sort(readingOrder))];
    }
    case 'SameValues': {
      const [first, ...others] = cells();
      return Number(c.numSets) === c.cells.length ? others.map((other) => clue('clone', [other], [], [first])) : undefined;
    }
  }
  return undefined;
}

/**
 * @param {Constraint[]} constraints
 * @returns {Puzzle | undefined} nothing unless cpsolve has the grid and every rule
 */
export function translate(constraints) {
  const shape = constraints.find((c) => c.type === 'Shape')?.shapeSpec ?? '9x9';
  if (!/^(\d+)x\1$/.test(shape)) return undefined;
  const size = parseInt(shape), geometry = CellGeometry.fromGridSize(size, size);
  const [boxRows, boxColumns] = constraints.some((c) => c.type === 'NoBoxes') ? [] : CellGeometry.boxDimsForSize(size, size, size);
  /** @type {Puzzle} */
  const puzzle = { size, boxRows, boxColumns, clues: [] };
  let pieces = 0;
  for (const c of constraints) {
    const clues = cluesOf(c, geometry);
    if (!clues) return undefined;
    if (c.type === 'Jigsaw' && !boxRows) {
      puzzle.regions ??= Array(size * size).fill(-1);
      for (const { row, column } of clues[0].cells) puzzle.regions[row * size + column] = pieces;
      pieces++;
    } else {
      puzzle.clues.push(...clues);
    }
  }
  return puzzle;
}

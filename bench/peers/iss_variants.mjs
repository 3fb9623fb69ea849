// Times the Interactive Sudoku Solver on those of its examples whose rules cpsolve has.
// Run: node iss_variants.mjs CHECKOUT SECONDS
// For each example it prints two lines of JSON: a proof of uniqueness, and the candidates with about half of the clues.
import { load, translate, WHOLE_GRID } from './iss_translate.mjs';

/** @typedef {import('./iss_translate.mjs').Constraint} Constraint */

const limit = 1000 * Number(process.argv[3]);
const { SudokuParser } = await load('js/sudoku_parser.js');
const { SudokuConstraint } = await load('js/sudoku_constraint.js');
const { SudokuBuilder } = await load('js/solver/sudoku_builder.js');
const { PUZZLE_INDEX, resolvePuzzleConfig } = await load('data/example_puzzles.js');
await load('data/collections.js'); // adds to the index

/** @type {Record<string, (solver: any) => unknown>} */
const tasks = {
  unique(solver) {
    const first = solver.nthSolution(0);
    return { count: first ? (solver.nthSolution(1) ? 2 : 1) : 0, solution: [...(first ?? [])] };
  },
  candidates: (solver) => ({ supports: [...(solver.solveAllPossibilities(1) ?? [])] }),
};

class OutOfTime extends Error {}

/**
 * Builds a solver and runs it. There is no answer if the time ran out.
 * @param {string} task
 * @param {Constraint[]} constraints
 * @returns {{seconds: number, answer?: unknown}}
 */
function measure(task, constraints) {
  const puzzle = SudokuBuilder.resolveConstraint(new SudokuConstraint.Container(constraints));
  const start = performance.now();
  const solver = SudokuBuilder.build(puzzle);
  solver.setProgressCallback(() => {
    if (performance.now() - start > limit) throw new OutOfTime();
  }, 12);
  try {
    const answer = tasks[task](solver);
    return { answer, seconds: (performance.now() - start) / 1000 };
  } catch (error) {
    if (error instanceof OutOfTime) return { seconds: limit / 1000 };
    throw error;
  }
}

/**
 * Keeps the layout, and each clue by the toss of a seeded coin. The negative rules go, since a lost dot would break them.
 * @param {Constraint[]} constraints
 * @param {number} seed
 * @returns {Constraint[]}
 */
function halve(constraints, seed) {
  const heads = () => (seed = (seed * 48271) % 0x7fffffff) % 2 === 0;
  return constraints.filter(({ type }) => WHOLE_GRID.has(type) || (!type.startsWith('Strict') && heads()));
}

const runs = [];
for (const name of PUZZLE_INDEX.keys()) {
  const { input, solution } = resolvePuzzleConfig(name);
  if (!solution || input.startsWith('/')) continue; // the input is then a script's path
  /** @type {Constraint[]} */
  const whole = [...SudokuParser.parseText(input).toMap().values()].flat();
  if (!translate(whole)) continue;
  for (const [task, constraints] of Object.entries({ unique: whole, candidates: halve(whole, 1000 + runs.length) })) {
    runs.push({ name, task, constraints, first: measure(task, constraints) });
  }
}
// The first round has warmed the compiler, which matters only to a short run.
for (const { name, task, constraints, first } of runs) {
  const again = first.seconds < 0.25 ? measure(task, constraints) : first;
  console.log(JSON.stringify({ name, task, puzzle: translate(constraints), ...(again.seconds < first.seconds ? again : first) }));
}

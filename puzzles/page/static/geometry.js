// Places in a picture, whose origin is the top left corner of r1c1.

/** @typedef {import("./protocol.js").Cell} Cell */
/** @typedef {import("./protocol.js").Segment} Segment */
/** @typedef {{x: number, y: number}} Point */
/** @typedef {{rows: number, columns: number}} Extent */

export const cellSide = 100;
export const halfCell = cellSide / 2;

/** @type {(value: number, least: number, most: number) => number} */
export const clamp = (value, least, most) => Math.min(Math.max(value, least), most);

/** @type {(cell: Cell) => Point} */
export const middleOf = ({ row, column }) => ({ x: column * cellSide + halfCell, y: row * cellSide + halfCell });

/** @type {(point: Point) => Cell} */
export const cellAt = ({ x, y }) => ({ row: Math.floor(y / cellSide), column: Math.floor(x / cellSide) });

/** @type {(a: Point, b: Point, share?: number) => Point} */
export const between = (a, b, share = 0.5) => ({ x: a.x + (b.x - a.x) * share, y: a.y + (b.y - a.y) * share });

/** @type {(a: Point, b: Point) => number} */
export const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

/** @type {(point: Point, board: Extent) => boolean} */
export const isOnBoard = ({ x, y }, { rows, columns }) =>
  x >= 0 && y >= 0 && x < columns * cellSide && y < rows * cellSide;

/**
 * @param {Point} point
 * @param {Segment} segment level or upright
 */
export function distanceToSegment(point, { x1, y1, x2, y2 }) {
  return distance(point, {
    x: clamp(point.x, Math.min(x1, x2), Math.max(x1, x2)),
    y: clamp(point.y, Math.min(y1, y2), Math.max(y1, y2)),
  });
}

/**
 * Moves a point, if need be, to at least `inset` inside the board's frame.
 * @param {Point} point
 * @param {Extent} board
 * @param {number} inset
 * @returns {Point}
 */
export function confine({ x, y }, { rows, columns }, inset) {
  return { x: clamp(x, inset, columns * cellSide - inset), y: clamp(y, inset, rows * cellSide - inset) };
}

// More than half a cell, so that a finger that wobbles along a border stays on its side.
const stepAfter = 62;
const sampleEvery = 10;

/** Turns a drag into steps between neighbouring nodes, and skips none however far apart the pointer's events are. */
export class Trail {
  #board;
  #inset;
  #pointer;

  /**
   * @param {Point} start
   * @param {Extent} board
   * @param {"middles" | "corners"} nodes of the cells
   */
  constructor(start, board, nodes) {
    const inset = nodes === "middles" ? halfCell : 0;
    const snap = (/** @type {number} */ value) => Math.round((value - inset) / cellSide) * cellSide + inset;
    this.#board = board;
    this.#inset = inset;
    this.#pointer = confine(start, board, inset);
    /** Those visited, in order. */
    this.nodes = [{ x: snap(this.#pointer.x), y: snap(this.#pointer.y) }];
  }

  get end() {
    return this.nodes[this.nodes.length - 1];
  }

  /**
   * @param {Point} point
   * @returns {boolean} whether the trail grew
   */
  follow(point) {
    const known = this.nodes.length;
    const from = this.#pointer;
    this.#pointer = confine(point, this.#board, this.#inset);
    const samples = Math.ceil(distance(from, this.#pointer) / sampleEvery);
    for (let i = 1; i <= samples; i++) {
      const sample = between(from, this.#pointer, i / samples);
      for (const axis of /** @type {const} */ (["x", "y"])) {
        const ahead = sample[axis] - this.end[axis];
        if (Math.abs(ahead) > stepAfter)
          this.nodes.push({ ...this.end, [axis]: this.end[axis] + Math.sign(ahead) * cellSide });
      }
    }
    return this.nodes.length > known;
  }
}

// The place on a board at which the keys act.

import { cellAt, cellSide, confine, halfCell, middleOf } from "./geometry.js";

/** @typedef {import("./geometry.js").Point} Point */

/** @type {Record<string, Point | undefined>} */
export const arrows = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

export class Cursor {
  #board;
  #stride;
  #inset;
  /** Called after each move. */
  onMove = () => {};

  /**
   * @param {import("./geometry.js").Extent} board
   * @param {{sides?: boolean, frame?: boolean}} [stops] whether it also stops between cells, and on the board's frame
   */
  constructor(board, { sides = false, frame = false } = {}) {
    this.#board = board;
    this.#stride = sides ? halfCell : cellSide;
    this.#inset = frame ? 0 : halfCell;
    this.at = middleOf({ row: 0, column: 0 });
  }

  get cell() {
    return cellAt(confine(this.at, this.#board, halfCell));
  }

  /** Its place in words. */
  get place() {
    const { row, column } = this.cell;
    const middle = middleOf(this.cell);
    const level = ["top", "", "bottom"][Math.sign(this.at.y - middle.y) + 1];
    const upright = ["left", "", "right"][Math.sign(this.at.x - middle.x) + 1];
    const part =
      level && upright ? `, ${level} ${upright} corner` : level || upright ? `, ${level}${upright} side` : "";
    return `Row ${row + 1}, column ${column + 1}${part}`;
  }

  /** @param {Point} point */
  moveTo(point) {
    this.at = confine(point, this.#board, this.#inset);
    this.onMove();
  }

  /** @param {Point} way one of the arrows */
  step(way) {
    this.moveTo({ x: this.at.x + way.x * this.#stride, y: this.at.y + way.y * this.#stride });
  }

  /**
   * Goes through the cells in reading order.
   * @param {1 | -1} cells
   */
  advance(cells) {
    const { rows, columns } = this.#board;
    const next = this.cell.row * columns + this.cell.column + cells;
    if (next >= 0 && next < rows * columns)
      this.moveTo(middleOf({ row: Math.floor(next / columns), column: next % columns }));
  }
}

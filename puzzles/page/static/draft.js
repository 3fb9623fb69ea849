// A puzzle that is being drawn: its cages and givens, kept cell by cell.

import { History, isRecord, isWhole } from "./history.js";

/** @typedef {import("./protocol.js").Cell} Cell */
/** @typedef {{target?: number, operator?: string}} Clue */
/** @typedef {{cage?: Clue & {id: number}, given?: number}} Slot every cell of a cage has its clue */
/** @typedef {import("./history.js").Edits<Slot>} Edits */

/** The slots are those of the largest size, so that trying another size loses nothing. */
export class Draft {
  #form;
  #span;

  /** @param {NonNullable<import("./protocol.js").Kind["sketch"]>} form */
  constructor(form) {
    this.#form = form;
    this.#span = Math.max(...form.sizes);
    this.size = form.usualSize ?? form.sizes[0];
    /** @type {History<Slot>} */
    this.history = new History(Array.from({ length: this.#span ** 2 }, () => ({})));
  }

  get rows() {
    return this.size;
  }

  get columns() {
    return this.size;
  }

  save() {
    return { size: this.size, ...this.history.save() };
  }

  /**
   * @param {unknown} saved
   * @returns {boolean} whether it was sound
   */
  restore(saved) {
    if (!isRecord(saved) || typeof saved.size !== "number" || !this.#form.sizes.includes(saved.size)) return false;
    if (!this.history.restore(saved, (slot) => this.#fits(slot))) return false;
    this.size = saved.size;
    return true;
  }

  /** @returns {import("./protocol.js").Sketch} */
  sketch() {
    const { operators } = this.#form;
    const cells = this.#cells();
    const ids = new Set(cells.flatMap((cell) => this.at(cell).cage?.id ?? []));
    const cages = [...ids].map((id) => {
      const members = cells.filter((cell) => this.at(cell).cage?.id === id);
      const { target, operator = operators.length === 1 ? operators[0] : undefined } = this.at(members[0]).cage ?? {};
      return { cells: members, target, operator: members.length > 1 ? operator : undefined };
    });
    const givens = cells
      .map((cell) => ({ ...cell, value: this.at(cell).given ?? 0 }))
      .filter(({ value }) => value > 0 && value <= this.size);
    return { size: this.size, cages, givens };
  }

  /** @param {Cell} cell */
  at(cell) {
    return this.history.slots[this.#index(cell)];
  }

  /**
   * The cells of a cell's cage, or that cell alone if it has none.
   * @param {Cell} cell
   */
  cageOf(cell) {
    const id = this.at(cell).cage?.id;
    return id === undefined ? [cell] : this.#cells().filter((each) => this.at(each).cage?.id === id);
  }

  /**
   * Makes a cage of just these cells. It takes over the clue of a cage that it covers, if there is only one. A cage
   * that it cuts into keeps the rest of its cells, and if those fall apart, the first piece keeps the clue.
   * @param {Cell[]} cells
   * @param {object} [gesture]
   */
  drawCage(cells, gesture) {
    this.history.move((slots) => {
      let id = this.#unusedId();
      const taken = new Set(cells.map((cell) => this.#index(cell)));
      const crossed = new Map([...taken].map((i) => slots[i].cage).flatMap((cage) => (cage ? [[cage.id, cage]] : [])));
      const covered = [];
      /** @type {Edits} */
      const edits = [];
      for (const cage of crossed.values()) {
        const [kept, ...cutOff] = this.#pieces(
          [...slots.keys()].filter((i) => slots[i].cage?.id === cage.id && !taken.has(i)),
        );
        if (!kept) covered.push(cage);
        for (const piece of cutOff) edits.push(...this.#caged(piece, { id: id++ }));
      }
      return [...edits, ...this.#caged([...taken], covered.length === 1 ? covered[0] : { id })];
    }, gesture);
  }

  /**
   * Changes the clue of a cell's cage. A cell that has none becomes a cage of its own.
   * @param {Cell} cell
   * @param {Clue} clue
   * @param {object} [gesture]
   */
  setClue(cell, clue, gesture) {
    this.history.move(
      () => this.#caged(this.#members(cell), { id: this.#unusedId(), ...this.at(cell).cage, ...clue }),
      gesture,
    );
  }

  /** @param {Cell} cell */
  removeCage(cell) {
    this.history.move(() => this.#caged(this.#members(cell), undefined));
  }

  /**
   * @param {Cell} cell
   * @param {number | undefined} given
   * @param {object} [gesture]
   */
  setGiven(cell, given, gesture) {
    this.history.move(() => [[this.#index(cell), { cage: this.at(cell).cage, given }]], gesture);
  }

  clear() {
    this.history.move((slots) => slots.map((_, i) => [i, {}]));
  }

  /** @param {Cell} cell */
  #index({ row, column }) {
    return row * this.#span + column;
  }

  /** @returns {Cell[]} */
  #cells() {
    return Array.from({ length: this.size ** 2 }, (_, i) => ({
      row: Math.floor(i / this.size),
      column: i % this.size,
    }));
  }

  /** @param {Cell} cell */
  #members(cell) {
    const { slots } = this.history;
    const id = this.at(cell).cage?.id;
    return id === undefined ? [this.#index(cell)] : [...slots.keys()].filter((i) => slots[i].cage?.id === id);
  }

  #unusedId() {
    return Math.max(...this.history.slots.map((slot) => slot.cage?.id ?? 0)) + 1;
  }

  /**
   * @param {number[]} indices
   * @param {Slot["cage"]} cage
   * @returns {Edits}
   */
  #caged(indices, cage) {
    return indices.map((i) => [i, { cage, given: this.history.slots[i].given }]);
  }

  /**
   * Splits cells into groups that hang together by their sides.
   * @param {number[]} indices
   */
  #pieces(indices) {
    const span = this.#span;
    const left = new Set(indices);
    const pieces = [];
    for (const first of indices) {
      if (!left.delete(first)) continue;
      const piece = [first];
      for (const i of piece) {
        const neighbours = [i - span, i + span, i % span > 0 ? i - 1 : -1, (i + 1) % span > 0 ? i + 1 : -1];
        piece.push(...neighbours.filter((each) => left.delete(each)));
      }
      pieces.push(piece);
    }
    return pieces;
  }

  /** @param {unknown} slot */
  #fits(slot) {
    if (!isRecord(slot)) return false;
    const { cage, given } = slot;
    if (given !== undefined && !(this.#form.givens && isWhole(given, 1, this.#span))) return false;
    if (cage === undefined) return true;
    const { operators } = this.#form;
    return (
      operators.length > 0 &&
      isRecord(cage) &&
      isWhole(cage.id, 1, 2 ** 31) &&
      (cage.target === undefined || isWhole(cage.target, 0, Number.MAX_SAFE_INTEGER)) &&
      (cage.operator === undefined || operators.some((each) => each === cage.operator))
    );
  }
}

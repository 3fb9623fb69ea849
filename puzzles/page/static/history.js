// Undo and redo, over a list of slots that hold plain JSON.

/**
 * New contents, by the slot's place in the list.
 * @template Slot
 * @typedef {[number, Slot][]} Edits
 */

const movesKept = 500;

/**
 * A move is kept as the edits that take it back, so that a large board's history stays small.
 * @template Slot
 */
export class History {
  /** @type {Edits<Slot>[]} */
  #done = [];
  /** @type {Edits<Slot>[]} */
  #undone = [];
  /**
   * The latest gesture, while it may go on, and the history as it was before it.
   * @type {{gesture: object, back: Edits<Slot>, done: Edits<Slot>[], undone: Edits<Slot>[]} | undefined}
   */
  #open;
  /** Called after each change. */
  onChange = () => {};

  /** @param {Slot[]} slots */
  constructor(slots) {
    /** Each change replaces the list, so one that is kept stays as it was. */
    this.slots = slots;
  }

  get canUndo() {
    return this.#done.length > 0;
  }

  get canRedo() {
    return this.#undone.length > 0;
  }

  /**
   * Makes a move. It takes the place of the last if both are of one gesture, so a drag or a long number is one undo.
   * @param {(slots: Slot[]) => Edits<Slot>} edit gets the slots as they were before the gesture
   * @param {object} [gesture]
   */
  move(edit, gesture = {}) {
    const before = this.slots;
    if (this.#open?.gesture === gesture) this.#apply(this.#open.back);
    else this.#open = { gesture, back: [], done: this.#done, undone: this.#undone };
    const open = this.#open;
    open.back = this.#apply(edit(this.slots));
    const moved = open.back.length > 0;
    this.#done = moved ? [...open.done.slice(1 - movesKept), open.back] : open.done;
    this.#undone = moved ? [] : open.undone;
    if (this.slots.some((slot, i) => differ(slot, before[i]))) this.onChange();
  }

  /**
   * Takes back a gesture, if it was the latest, and leaves nothing to redo.
   * @param {object} gesture
   */
  abandon(gesture) {
    this.move(() => [], gesture);
  }

  undo() {
    this.#shift(this.#done, this.#undone);
  }

  redo() {
    this.#shift(this.#undone, this.#done);
  }

  save() {
    return { slots: this.slots, done: [...this.#done], undone: [...this.#undone] };
  }

  /**
   * Takes over what `save` gave, unless any of it is out of place.
   * @param {unknown} saved
   * @param {(slot: unknown, index: number) => boolean} fits
   * @returns {boolean} whether it did
   */
  restore(saved, fits) {
    if (!isRecord(saved)) return false;
    const count = this.slots.length;
    /** @param {unknown} edit */
    const isEdit = (edit) => Array.isArray(edit) && isWhole(edit[0], 0, count - 1) && fits(edit[1], edit[0]);
    /**
     * @param {unknown} moves
     * @returns {moves is Edits<Slot>[]}
     */
    const areMoves = (moves) =>
      Array.isArray(moves) && moves.every((move) => Array.isArray(move) && move.every(isEdit));
    const { slots, done, undone } = saved;
    if (!Array.isArray(slots) || slots.length !== count || !slots.every(fits) || !areMoves(done) || !areMoves(undone))
      return false;
    this.slots = slots;
    this.#done = [...done];
    this.#undone = [...undone];
    return true;
  }

  /**
   * @param {Edits<Slot>[]} from
   * @param {Edits<Slot>[]} to
   */
  #shift(from, to) {
    const edits = from.pop();
    if (!edits) return;
    this.#open = undefined;
    to.push(this.#apply(edits));
    this.onChange();
  }

  /**
   * @param {Edits<Slot>} edits
   * @returns {Edits<Slot>} their reverse
   */
  #apply(edits) {
    const before = this.slots;
    const changes = [...new Map(edits)].filter(([i, slot]) => differ(slot, before[i]));
    if (changes.length > 0) this.slots = [...before];
    for (const [i, slot] of changes) this.slots[i] = slot;
    return changes.map(([i]) => [i, before[i]]);
  }
}

/** @type {(a: unknown, b: unknown) => boolean} */
export const differ = (a, b) => a !== b && JSON.stringify(a) !== JSON.stringify(b);

/**
 * @param {unknown} value
 * @returns {value is Record<string, unknown>}
 */
export const isRecord = (value) => typeof value === "object" && value !== null && !Array.isArray(value);

/** @type {(value: unknown, least: number, most: number) => boolean} */
export const isWhole = (value, least, most) =>
  Number.isInteger(value) && Number(value) >= least && Number(value) <= most;

// Marks, lines, walls and bridges: cycled by a tap, and painted by a drag.

import { el } from "./dom.js";
import { arrows } from "./cursor.js";
import { between, cellSide, distance, isOnBoard, Trail } from "./geometry.js";
import { key, setPressed } from "./keypad.js";

/** @typedef {import("./geometry.js").Point} Point */
/** @typedef {import("./protocol.js").Entry} Entry */
/** @typedef {"draw" | "empty" | "erase"} Pen */

const knownEmpty = 0;

export class Brush {
  #board;
  #places;
  #moves;
  #cursor;
  /** @type {Pen} */
  #pen = "draw";
  /** @type {Map<Pen, HTMLElement>} */
  #penKeys = new Map();

  /**
   * @param {import("./protocol.js").Board} board
   * @param {import("./entries.js").Places} places
   * @param {import("./entries.js").Moves} moves
   * @param {import("./cursor.js").Cursor} cursor
   */
  constructor(board, places, moves, cursor) {
    this.#board = board;
    this.#places = places;
    this.#moves = moves;
    this.#cursor = cursor;
    for (const [pen, label] of /** @type {const} */ ([
      ["draw", "Draw"],
      ["empty", "Mark empty"],
      ["erase", "Rub out"],
    ])) {
      this.#penKeys.set(
        pen,
        key(label, () => this.#choose(pen)),
      );
    }
    this.#choose("draw");
    this.element = el("div", { class: "key-row", role: "group", "aria-label": "Pen" }, ...this.#penKeys.values());
  }

  /**
   * Takes an entry on to its next value, and through "known to be empty" back to blank.
   * @param {number[]} here the entries at one place
   * @param {Pen} [pen]
   */
  tap(here, pen = this.#pen) {
    const index = here.find((i) => this.#isPainted(i));
    if (index === undefined) return;
    const entry = this.#board.entries[index];
    const before = this.#moves.slots[index].value;
    const next = nextValue(entry, before, pen);
    this.#set(
      index,
      pen !== "draw" ? next : before === knownEmpty ? undefined : (next ?? nextValue(entry, before, "empty")),
    );
  }

  /**
   * @param {Point} start
   * @param {Pen} [pen]
   * @returns {Pick<import("./surface.js").Press, "drag" | "abandon">}
   */
  stroke(start, pen = this.#pen) {
    const { entries } = this.#board;
    const near = this.#places.nearest(start)?.entries.find((i) => this.#isPainted(i));
    const type = entries[near ?? entries.findIndex((entry) => entry.type !== "digit")].type;
    const gesture = {};
    /** @type {Trail | undefined} */
    let trail;
    if (near === undefined && !isOnBoard(start, this.#board)) return {};
    return {
      drag: (to) => {
        // A stroke that starts halfway along a segment means to have all of it.
        const from = type === "mark" ? start : between(start, to, -cellSide / 4 / distance(start, to));
        trail ??= new Trail(from, this.#board, type === "side" ? "corners" : "middles");
        if (!trail.follow(to)) return false;
        const { nodes } = trail;
        const points = type === "mark" ? nodes : nodes.slice(1).map((node, i) => between(nodes[i], node));
        this.#cursor.moveTo(trail.end);
        this.#paint(
          points.flatMap((point) => this.#places.at(point)).filter((i) => entries[i].type === type),
          pen,
          gesture,
        );
        return true;
      },
      abandon: () => this.#moves.abandon(gesture),
    };
  }

  /**
   * @param {KeyboardEvent} event
   * @param {boolean} onBoard whether the board has the focus, and not a button that Space would press
   * @returns {boolean} whether the key is one of its own
   */
  onKey(event, onBoard) {
    const here = this.#places.at(this.#cursor.at);
    const index = here.find((i) => this.#isPainted(i));
    const way = arrows[event.key];
    if (way && event.shiftKey) this.#drawTowards(way);
    else if (onBoard && (event.key === " " || event.key === "Enter")) this.tap(here);
    else if (event.key.toLowerCase() === "x") this.tap(here, "empty");
    else if (event.key === "Delete" || event.key === "Backspace") this.tap(here, "erase");
    else if (
      index !== undefined &&
      /^\d$/.test(event.key) &&
      this.#board.entries[index].values.includes(Number(event.key))
    )
      this.#set(index, Number(event.key));
    else return false;
    return true;
  }

  /**
   * Draws from the cursor to the next cell, or along a segment to its end.
   * @param {Point} way
   */
  #drawTowards(way) {
    const cursor = this.#cursor;
    const { entries } = this.#board;
    const marks = () => this.#places.at(cursor.at).filter((i) => entries[i].type === "mark");
    const along = () =>
      this.#places
        .at(cursor.at)
        .find((i) => entries[i].segment && (entries[i].segment?.y1 === entries[i].segment?.y2) === (way.y === 0));
    const left = marks();
    if (along() === undefined) cursor.step(way);
    const segment = along();
    if (segment === undefined) {
      const value = { draw: 1, empty: knownEmpty, erase: undefined }[this.#pen];
      this.#moves.move(() => [...left, ...marks()].filter((i) => this.#isPainted(i)).map((i) => [i, { value }]));
      return;
    }
    const { x1 = 0, y1 = 0, x2 = 0, y2 = 0 } = entries[segment].segment ?? {};
    const furthest = way.x + way.y > 0 ? Math.max : Math.min;
    cursor.moveTo({ x: furthest(x1, x2), y: furthest(y1, y2) });
    this.#paint([segment], this.#pen);
  }

  /**
   * The first entry decides what the whole stroke does: to put the pen's value, or to rub out what that entry had.
   * @param {number[]} indices
   * @param {Pen} pen
   * @param {object} [gesture]
   */
  #paint(indices, pen, gesture) {
    const painted = indices.filter((i) => this.#isPainted(i));
    if (painted.length === 0) return;
    const { entries } = this.#board;
    this.#moves.move((slots) => {
      const first = slots[painted[0]].value;
      const value = nextValue(entries[painted[0]], first, pen);
      /** @param {number} i */
      const changes = (i) => {
        if (value === undefined) return pen === "erase" || slots[i].value === first;
        // A sweep of "empty" passes over what is drawn, and a single bridge over a double one.
        return entries[i].values.includes(value) && (slots[i].value ?? -1) < value;
      };
      return painted.filter(changes).map((i) => [i, { value }]);
    }, gesture);
  }

  /**
   * @param {number} index
   * @param {number | undefined} value
   */
  #set(index, value) {
    this.#moves.move(() => [[index, { value }]]);
  }

  /** @param {number} index */
  #isPainted(index) {
    const { type, given } = this.#board.entries[index];
    return type !== "digit" && given === undefined;
  }

  /** @param {Pen} pen */
  #choose(pen) {
    this.#pen = pen;
    for (const [each, control] of this.#penKeys) setPressed(control, each === pen);
  }
}

/**
 * What a pen puts in place of a value. Past its last it leaves a blank.
 * @param {Entry} entry
 * @param {number | undefined} value
 * @param {Pen} pen
 */
function nextValue({ values }, value, pen) {
  if (pen === "draw") return values.find((each) => each > (value ?? knownEmpty));
  return pen === "empty" && value !== knownEmpty && values.includes(knownEmpty) ? knownEmpty : undefined;
}

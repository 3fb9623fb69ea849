// The editor's two tools: one draws cages and types their clues, and one types givens.

import { arrows } from "./cursor.js";
import { el } from "./dom.js";
import { cellAt, Trail } from "./geometry.js";
import { digitKeys, key, keypad, setPressed, signNames, Typist } from "./keypad.js";

/** @typedef {import("./cursor.js").Cursor} Cursor */
/** @typedef {import("./draft.js").Draft} Draft */

/**
 * @typedef {object} Tool
 * @property {HTMLElement} element
 * @property {() => import("./dom.js").Child[]} prompt
 * @property {string} help
 * @property {() => import("./protocol.js").Cell[]} selection
 * @property {() => string} describe says what is at the cursor
 * @property {() => void} [refresh] brings the keys up to date
 * @property {() => void} onMove follows each move of the cursor
 * @property {(event: KeyboardEvent, onBoard: boolean) => boolean} onKey
 * @property {(start: import("./geometry.js").Point) => Pick<import("./surface.js").Press, "drag" | "abandon">} [stroke]
 */

/** @type {Record<string, string | undefined>} */
const printed = { "-": "−", "*": "×", "/": "÷" };
/** @type {Record<string, string | undefined>} */
const typed = { x: "*", X: "*", "×": "*", ":": "/", "÷": "/", "−": "-", "?": "" };
// A number of more digits may not be exact.
const longestTarget = 15;

/**
 * @param {Draft} draft
 * @param {Cursor} cursor
 * @param {string[]} operators
 * @returns {Tool}
 */
export function cageTool(draft, cursor, operators) {
  const choices = operators.length > 1 ? operators : [];
  /**
   * The number that is being typed, which holds only until something else changes the draft.
   * @type {{gesture: object, slots: unknown} | undefined}
   */
  let typing;
  /** @type {{cells: import("./protocol.js").Cell[], slots?: unknown} | undefined} */
  let keyedCage;

  /** @param {(text: string, going: boolean) => string} change */
  function editTarget(change) {
    const going = typing?.slots === draft.history.slots ? typing : undefined;
    const text = change(String(draft.at(cursor.cell).cage?.target ?? ""), Boolean(going)).slice(0, longestTarget);
    const gesture = going?.gesture ?? {};
    draft.setClue(cursor.cell, { target: text ? Number(text) : undefined }, gesture);
    typing = { gesture, slots: draft.history.slots };
  }

  /** @param {string} digit the first after choosing a cage replaces its number */
  const type = (digit) => editTarget((text, going) => (going ? text + digit : digit));

  function backspace() {
    if (draft.at(cursor.cell).cage) editTarget((text) => text.slice(0, -1));
  }

  /** @param {string} operator */
  function choose(operator) {
    typing = undefined;
    if (draft.at(cursor.cell).cage) draft.setClue(cursor.cell, { operator });
  }

  /** @param {import("./geometry.js").Point} way */
  function extend(way) {
    const cage = keyedCage?.slots === draft.history.slots ? keyedCage : { cells: [cursor.cell] };
    cursor.step(way);
    cage.cells.push(cursor.cell);
    draft.drawCage(cage.cells, cage);
    keyedCage = Object.assign(cage, { slots: draft.history.slots });
  }

  function extent() {
    const count = draft.cageOf(cursor.cell).length;
    return count === 1 ? "Cage of 1 cell" : `Cage of ${count} cells`;
  }

  const sign = (/** @type {string} */ operator) => printed[operator] ?? operator;
  const signKeys = choices.map((each) =>
    key(sign(each) || "None", () => choose(each), {
      "aria-label": signNames[sign(each)] ?? "No sign",
      class: each ? "sign" : false,
    }),
  );
  const remove = () => draft.removeCage(cursor.cell);
  return {
    element: el(
      "div",
      { class: "stack controls" },
      keypad(
        digitKeys.map((digit) => key(digit, () => type(digit))),
        [key("⌫", backspace, { "aria-label": "Delete" }), key("Remove", remove, { "aria-label": "Remove cage" })],
      ),
      el("div", { class: "key-row" }, ...signKeys),
    ),
    prompt() {
      const { cage } = draft.at(cursor.cell);
      if (!cage)
        return [`Drag over the cells of a cage, then give its ${choices.length > 0 ? "number and sign" : "number"}.`];
      // A picture's clues are too small to check on a phone.
      return [`${extent()}: `, el("strong", {}, `${cage.target ?? "?"}${sign(cage.operator ?? "")}`)];
    },
    help:
      "Tap a cage to change it, or drag over it to redraw it. For a branch, drag back over your own cells. " +
      "Arrows move, and Shift and the arrows draw a cage. Type its clue. Backspace takes back a digit, and Delete removes the cage.",
    selection: () => draft.cageOf(cursor.cell),
    refresh() {
      for (const [i, control] of signKeys.entries())
        setPressed(control, choices[i] === draft.at(cursor.cell).cage?.operator);
    },
    describe() {
      const { cage } = draft.at(cursor.cell);
      return cage ? `${extent()}, ${cage.target ?? "no number"} ${sign(cage.operator ?? "")}` : "no cage";
    },
    onMove() {
      typing = undefined;
      keyedCage = undefined;
    },
    onKey(event) {
      const way = arrows[event.key];
      const operator = typed[event.key] ?? event.key;
      if (way && event.shiftKey) extend(way);
      else if (digitKeys.includes(event.key)) type(event.key);
      else if (choices.includes(operator)) choose(operator);
      else if (event.key === "Backspace") backspace();
      else if (event.key === "Delete") remove();
      else return false;
      return true;
    },
    stroke(start) {
      const trail = new Trail(start, draft, "middles");
      return {
        drag(to) {
          if (!trail.follow(to)) return false;
          cursor.moveTo(trail.end);
          draft.drawCage(trail.nodes.map(cellAt), trail);
          return true;
        },
        abandon: () => draft.history.abandon(trail),
      };
    },
  };
}

/**
 * Each given takes the cursor on to the next cell, so that a grid can be copied row by row.
 * @param {Draft} draft
 * @param {Cursor} cursor
 * @returns {Tool}
 */
export function givenTool(draft, cursor) {
  const values = Array.from({ length: draft.size }, (_, i) => i + 1);
  const typist = new Typist();
  let unfinished = false;

  /** @param {number | undefined} value */
  function put(value) {
    draft.setGiven(cursor.cell, value);
    cursor.advance(1);
  }

  /** @param {string} digit */
  function type(digit) {
    const { gesture } = typist;
    const { value, complete } = typist.type(digit, values);
    if (unfinished && typist.gesture !== gesture) {
      // The digit cannot go on the last, so it is for the next cell.
      cursor.advance(1);
      type(digit);
      return;
    }
    draft.setGiven(cursor.cell, value, typist.gesture);
    unfinished = !complete;
    if (complete) cursor.advance(1);
  }

  function backspace() {
    if (draft.at(cursor.cell).given === undefined) cursor.advance(-1);
    erase();
  }

  function erase() {
    onMove();
    draft.setGiven(cursor.cell, undefined);
  }

  function onMove() {
    unfinished = false;
    typist.reset();
  }

  return {
    element: keypad(
      values.map((value) => key(String(value), () => put(value))),
      [key("Skip", () => cursor.advance(1)), key("Delete", backspace)],
    ),
    prompt: () => ["Tap a cell and give its number, or go row by row."],
    help: "Arrows move. A number goes on to the next cell. Space skips a cell, 0 or a full stop leaves it blank, and Backspace goes back.",
    selection: () => [],
    describe: () => String(draft.at(cursor.cell).given ?? "blank"),
    onMove,
    onKey(event, onBoard) {
      if (digitKeys.includes(event.key) || event.key === ".") type(event.key);
      else if (event.key === " " && onBoard) cursor.advance(1);
      else if (event.key === "Backspace") backspace();
      else if (event.key === "Delete") erase();
      else return false;
      return true;
    },
  };
}

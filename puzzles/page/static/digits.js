// Writing digits and pencil marks in the cell at the cursor.

import { announce } from "./dom.js";
import { withMarks } from "./entries.js";
import { digitKeys, key, keypad, setPressed, setUsable, Typist } from "./keypad.js";

/** @typedef {import("./entries.js").Slot} Slot */

// With more values than this, a number is spelt from its digits.
const mostKeys = 36;

export class Digits {
  #entries;
  #moves;
  #typist = new Typist();
  #pencil = false;
  #pencilKey = key("Pencil", () => this.#togglePencil(), { "aria-pressed": "false" });
  /** @type {Map<number, HTMLElement>} */
  #valueKeys = new Map();
  /** @type {number | undefined} */
  #selected;

  /**
   * @param {import("./protocol.js").Entry[]} entries
   * @param {import("./entries.js").Moves} moves
   */
  constructor(entries, moves) {
    this.#entries = entries;
    this.#moves = moves;
    const values = [...new Set(entries.flatMap((entry) => (entry.type === "digit" ? entry.values : [])))].sort(
      (a, b) => a - b,
    );
    const spelt = values.length > mostKeys;
    for (const value of spelt ? [] : values)
      this.#valueKeys.set(
        value,
        key(String(value), () => this.#press(value)),
      );
    const characters = values[0] < 0 ? [...digitKeys, "-"] : digitKeys;
    const keys = spelt
      ? characters.map((each) => key(each, () => this.#type(each, this.#pencil)))
      : [...this.#valueKeys.values()];
    this.element = keypad(keys, [this.#pencilKey, key("Erase", () => this.#erase())]);
  }

  /** @param {number[]} here the entries at the cursor */
  select(here) {
    this.#selected = here.find((i) => this.#entries[i].type === "digit" && this.#entries[i].given === undefined);
    this.#typist.reset();
    this.refresh();
  }

  refresh() {
    const index = this.#selected;
    const slot = index === undefined ? {} : this.#moves.slots[index];
    for (const [value, control] of this.#valueKeys) {
      setUsable(control, index !== undefined && this.#entries[index].values.includes(value));
      setPressed(
        control,
        this.#pencil ? slot.value === undefined && (slot.marks ?? []).includes(value) : slot.value === value,
      );
    }
  }

  /**
   * @param {KeyboardEvent} event
   * @returns {boolean} whether the key is one of its own
   */
  onKey(event) {
    const shifted = event.shiftKey && /^Digit(\d)$/.exec(event.code);
    // Some layouts need Shift for a plain digit, so the character comes first.
    if (/^[\d-]$/.test(event.key)) this.#type(event.key, this.#pencil);
    else if (shifted) this.#type(shifted[1], !this.#pencil);
    else if (event.key === "Delete" || event.key === "Backspace") return this.#erase();
    else if (event.key.toLowerCase() === "p") this.#togglePencil();
    else return false;
    return true;
  }

  #togglePencil() {
    this.#pencil = !this.#pencil;
    this.#typist.reset();
    setPressed(this.#pencilKey, this.#pencil);
    this.element.classList.toggle("pencil", this.#pencil);
    announce(this.#pencil ? "Pencil on" : "Pencil off");
    this.refresh();
  }

  /**
   * A second press of a key takes its value out again.
   * @param {number} value
   */
  #press(value) {
    if (this.#selected === undefined || !this.#entries[this.#selected].values.includes(value)) return;
    this.#typist.reset();
    this.#edit((slot) =>
      this.#pencil ? toggleMark(slot, value) : { value: slot.value === value ? undefined : value, marks: slot.marks },
    );
  }

  /**
   * @param {string} character
   * @param {boolean} pencil
   */
  #type(character, pencil) {
    if (this.#selected === undefined) return;
    const { value } = this.#typist.type(character, this.#entries[this.#selected].values);
    if (value !== undefined)
      this.#edit((slot) => (pencil ? toggleMark(slot, value) : { value, marks: slot.marks }), this.#typist.gesture);
  }

  /** Takes out the digit, which uncovers any pencil marks, or else those. */
  #erase() {
    const before = this.#moves.slots;
    this.#typist.reset();
    this.#edit(({ value, marks }) => (value === undefined ? {} : { marks }));
    return this.#moves.slots !== before;
  }

  /**
   * @param {(slot: Slot) => Slot} change
   * @param {object} [gesture]
   */
  #edit(change, gesture) {
    const index = this.#selected;
    if (index !== undefined) this.#moves.move((slots) => [[index, change(slots[index])]], gesture);
  }
}

/** @type {(slot: Slot, mark: number) => Slot} */
function toggleMark({ value, marks = [] }, mark) {
  const others = marks.filter((each) => each !== mark);
  return withMarks({}, value === undefined && marks.includes(mark) ? others : [...others, mark]);
}

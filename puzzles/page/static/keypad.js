// Keys on the screen, and their twins on a keyboard.

import { button, el } from "./dom.js";

/** @typedef {import("./dom.js").Attributes} Attributes */

export const digitKeys = [..."1234567890"];

/** @type {Record<string, string | undefined>} */
export const signNames = {
  "+": "Plus",
  "−": "Minus",
  "×": "Times",
  "÷": "Divided by",
  "(": "Open bracket",
  ")": "Close bracket",
};

/**
 * A button that leaves the focus where it is when clicked, so that typing goes on there.
 * @param {string} label
 * @param {() => unknown} onPress
 * @param {Attributes} [attributes]
 */
export function key(label, onPress, attributes = {}) {
  return button(label, onPress, { onmousedown: (/** @type {Event} */ event) => event.preventDefault(), ...attributes });
}

/**
 * Lays out keys in even rows, with any keys of words in a column beside them.
 * @param {HTMLElement[]} keys
 * @param {HTMLElement[]} [beside]
 */
export function keypad(keys, beside = []) {
  const widest = keys.length > 18 ? 7 : 6;
  const rows = Math.max(beside.length, Math.ceil(keys.length / widest));
  const grid = el("div", { class: "keys" }, ...keys);
  grid.style.setProperty("--columns", String(Math.ceil(keys.length / rows)));
  return el(
    "div",
    { class: "keypad", role: "group", "aria-label": "Keypad" },
    grid,
    beside.length > 0 && el("div", { class: "beside" }, ...beside),
  );
}

/** @type {(control: Element, pressed: boolean) => void} */
export const setPressed = (control, pressed) => control.setAttribute("aria-pressed", String(pressed));

/**
 * Greys a control. Disabling it would drop the keyboard's focus.
 * @type {(control: Element, usable: boolean) => void}
 */
export const setUsable = (control, usable) => control.setAttribute("aria-disabled", String(!usable));

/**
 * Undo and Redo, and a function that brings their looks up to date.
 * @template Slot
 * @param {import("./history.js").History<Slot>} history
 */
export function historyKeys(history) {
  const undo = key("Undo", () => history.undo());
  const redo = key("Redo", () => history.redo());
  const refresh = () => {
    setUsable(undo, history.canUndo);
    setUsable(redo, history.canRedo);
  };
  return { keys: [undo, redo], refresh };
}

/**
 * Handles the keys of undo and redo, and the plain ones that `onKey` takes. They work at once, before the board has
 * the focus, unless another control wants them.
 * @template Slot
 * @param {HTMLElement} root
 * @param {import("./history.js").History<Slot>} history
 * @param {(event: KeyboardEvent) => boolean} onKey
 * @returns {() => void} stops listening
 */
export function listenForKeys(root, history, onKey) {
  /** @param {KeyboardEvent} event */
  function take(event) {
    const { target } = event;
    if (event.altKey || event.defaultPrevented || !(target instanceof Element)) return false;
    if (target.closest("input, textarea, dialog")) return false;
    if (!event.ctrlKey && !event.metaKey) {
      // A new screen's heading has the focus, and the arrows must work from there.
      const scrolls = !root.contains(target) && !target.matches("h1") && !/^.$/.test(event.key);
      return !scrolls && !target.matches("select") && onKey(event);
    }
    const letter = event.key.toLowerCase();
    if (letter === "z" && !event.shiftKey) history.undo();
    else if (letter === "z" || letter === "y") history.redo();
    else return false;
    return true;
  }
  const listener = (/** @type {KeyboardEvent} */ event) => take(event) && event.preventDefault();
  addEventListener("keydown", listener);
  return () => removeEventListener("keydown", listener);
}

// In milliseconds: after this, a digit starts a new number.
const typingPause = 1500;

/** Joins digits that are typed one after another into one of some values, so that 1 and 2 make 12 where there is a 12. */
export class Typist {
  #text = "";
  #time = 0;
  /** The same for all the digits of one number. */
  gesture = {};

  /**
   * @param {string} character
   * @param {number[]} values
   * @returns {{value: number | undefined, complete: boolean}} complete if no longer value starts so
   */
  type(character, values) {
    const startingWith = (/** @type {string} */ text) => values.filter((value) => String(value).startsWith(text));
    if (performance.now() - this.#time > typingPause || startingWith(this.#text + character).length === 0) this.reset();
    this.#time = performance.now();
    this.#text += character;
    const possible = startingWith(this.#text);
    const value = possible.find((each) => String(each) === this.#text);
    return { value, complete: possible.every((each) => each === value) };
  }

  reset() {
    this.#text = "";
    this.gesture = {};
  }
}

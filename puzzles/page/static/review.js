// Checking a finished drawing before it is played: a slip in copying usually leaves it no solution, or several.

import { announce, button, el, fill, message } from "./dom.js";
import { runRequest } from "./request.js";
import { Task } from "./task.js";

export class Review {
  #kind;
  #onBlame;
  #onOpen;
  #task = new Task();
  #words = el("div", { class: "advice" });
  /** Stands for the review under way, so that one that was cleared says no more. */
  #current = {};
  element = el("div", { class: "coach stack controls" }, this.#words, this.#task.element);

  /**
   * @param {string} kind
   * @param {(picture: string) => void} onBlame takes the puzzle with the clues to blame lit
   * @param {(text: string) => void} onOpen
   */
  constructor(kind, onBlame, onOpen) {
    this.#kind = kind;
    this.#onBlame = onBlame;
    this.#onOpen = onOpen;
  }

  /**
   * Opens a puzzle that has exactly one solution, and otherwise says what is wrong.
   * @param {string} text
   */
  async start(text) {
    this.clear();
    const current = this.#current;
    const source = { kind: this.#kind, text };
    const found = await runRequest(this.#task, "Checking", { op: "unique", source });
    if (current !== this.#current) return;
    if (!found) return this.#doubt(text, "Not checked", "It may have no solution, or several.");
    if (found.solutions.length === 1) return this.#onOpen(text);
    if (found.solutions.length > 1) return this.#doubt(text, "Several solutions", "A clue may be missing or wrong.");
    this.#doubt(text, "No solution", "A clue may be wrong.");
    const blame = await runRequest(this.#task, "Looking for the clue to blame", { op: "explain", source });
    if (!blame?.picture) return;
    this.#onBlame(blame.picture);
    const suspects = blame.clues.filter(({ suspect }) => suspect).map(({ name }) => name);
    const likeliest = suspects.length > 0 ? ` Look first at ${suspects.join(", ")}.` : "";
    this.#doubt(text, "No solution", `The lit clues cannot all hold.${likeliest}`);
  }

  clear() {
    this.#current = {};
    this.#task.cancel();
    fill(this.#words);
  }

  /** @type {(text: string, heading: string, reason: string) => void} */
  #doubt(text, heading, reason) {
    const open = button("Open anyway", () => this.#onOpen(text));
    const headline = el("div", { class: "headline" }, el("h3", {}, heading), open);
    fill(this.#words, message("warning", headline, el("p", {}, reason)));
    this.#words.scrollIntoView({ block: "nearest" });
    announce(`${heading}. ${reason}`);
  }
}

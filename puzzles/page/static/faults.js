// Faults in a text, and notes on how it was read, each at its place.

import { button, el, message, sentence } from "./dom.js";

/** @typedef {import("./protocol.js").Message} Message */
/** @typedef {{line: number, column: number}} Place */

const maxShown = 20;
/** How much of a line to show before a fault, so that the caret fits on a phone. */
const lead = 20;
const tones = /** @type {const} */ ({ fault: "error", warning: "warning", note: "info" });

/**
 * @param {Message[]} messages
 * @param {(place: Place) => void} [onPlace] makes each place a button
 */
export function messageList(messages, onPlace) {
  const items = messages.slice(0, maxShown).map((said) => {
    const place = placeName(said);
    const item = message(
      tones[said.severity],
      place && (onPlace ? button(place, () => onPlace(said), { class: "place" }) : el("strong", {}, place)),
      el("p", {}, sentence(said.cause)),
      said.source && excerpt(said.source, said.column),
      said.hint && el("p", {}, sentence(said.hint)),
    );
    item.removeAttribute("role"); // The caller announces one, not twenty.
    return item;
  });
  const rest = messages.length - items.length;
  return el("div", { class: "stack faults" }, ...items, rest > 0 && el("p", { class: "muted" }, `And ${rest} more.`));
}

/** @param {Place & {file?: string}} place */
export function placeName({ file, line, column }) {
  return [file, line && `${file ? "line" : "Line"} ${line}`, line && column && `column ${column}`]
    .filter(Boolean)
    .join(", ");
}

/**
 * @param {string} line
 * @param {number} column
 */
function excerpt(line, column) {
  const characters = [...line.replaceAll("\t", " ")];
  const at = Math.max(column - 1, 0);
  const from = Math.max(at - lead, 0);
  const before = (from > 0 ? "…" : "") + characters.slice(from, at).join("");
  const after = characters.slice(at + 1, at + 2 * lead).join("") + (characters.length > at + 2 * lead ? "…" : "");
  // The caret hangs from its character, so that wide characters before it cannot move it.
  const spot = characters[at] ?? " ";
  return el("pre", { class: "excerpt" }, before, column > 0 ? el("mark", {}, spot) : spot, after);
}

/**
 * Selects the word at a place, or the whole line if the column is unknown, and scrolls to it.
 * @param {HTMLTextAreaElement} area
 * @param {Place} place
 */
export function selectPlace(area, { line, column }) {
  const lines = area.value.split("\n");
  const text = lines[line - 1] ?? "";
  const before = [...text].slice(0, Math.max(column - 1, 0)).join("");
  const start = lines.slice(0, line - 1).reduce((sum, { length }) => sum + length + 1, before.length);
  const spot =
    column > 0 ? (/^[\p{L}\p{N}]{1,3}(?![\p{L}\p{N}])|^./u.exec(text.slice(before.length))?.[0] ?? "") : text;
  area.focus();
  area.setSelectionRange(start, start + spot.length);
  area.scrollTop = (line - 0.5) * Number.parseFloat(getComputedStyle(area).lineHeight) - area.clientHeight / 2;
}

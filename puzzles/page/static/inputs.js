// The two ways to fill in entries: on their picture, or in a list if they have none.

import { Brush } from "./brush.js";
import { arrows, Cursor } from "./cursor.js";
import { Digits } from "./digits.js";
import { announce, el, field } from "./dom.js";
import { describe, Places, pointsOf } from "./entries.js";
import { cellSide, halfCell } from "./geometry.js";
import { differ } from "./history.js";
import { shape, square, Surface } from "./surface.js";

/** @typedef {import("./protocol.js").Board} Board */
/** @typedef {import("./entries.js").Moves} Moves */

/**
 * @typedef {object} Input
 * @property {HTMLElement} element
 * @property {HTMLElement[]} controls
 * @property {string} help
 * @property {(svg: string, lit?: boolean) => void} show takes a picture of the moves so far
 * @property {() => void} refresh follows a move, before there is a picture of it
 * @property {(event: KeyboardEvent) => boolean} onKey
 * @property {() => void} focus
 */

const digitHelp =
  "Arrows move. Type a number, or Shift and a number for a pencil mark. P switches the pencil on, and Delete erases.";
const brushHelp =
  "Tap to change, or drag to draw. A right click marks empty. Arrows move, Space changes, Shift and an arrow draws, X marks empty, and Delete erases.";

/**
 * @param {Board} board
 * @param {Moves} moves
 * @returns {Input}
 */
export function pictureInput(board, moves) {
  const { entries } = board;
  const types = new Set(entries.map((entry) => entry.type));
  const places = new Places(entries);
  const cursor = new Cursor(board, { sides: types.has("line") || types.has("side"), frame: types.has("side") });
  const digits = types.has("digit") ? new Digits(entries, moves) : undefined;
  const brush = entries.some((entry) => entry.type !== "digit") ? new Brush(board, places, moves, cursor) : undefined;
  const help = [digits && digitHelp, brush && brushHelp].filter(Boolean).join(" ");
  const surface = new Surface({
    label: `Board of ${board.rows} rows and ${board.columns} columns`,
    keys: help,
    draws: Boolean(brush),
    onPress,
  });
  let pictured = entries.map(() => ({}));
  let spoken = moves.slots;

  /** @type {ConstructorParameters<typeof Surface>[0]["onPress"]} */
  function onPress(at, event) {
    const pen = event.button === 2 ? "empty" : undefined;
    const tap = () => {
      const near = places.nearest(at);
      if (!near) return;
      // Where a cell takes a digit and a mark, the first tap only selects it.
      const selects = !pen && differ(near.point, cursor.at) && near.entries.some((i) => entries[i].type === "digit");
      cursor.moveTo(near.point);
      if (!selects) brush?.tap(near.entries, pen);
    };
    return { tap, ...brush?.stroke(at, pen) };
  }

  function showCursor() {
    const here = places.at(cursor.at);
    const inCell = cursor.at.x % cellSide === halfCell && cursor.at.y % cellSide === halfCell;
    const segments = here.flatMap((i) =>
      entries[i].segment ? [shape("line", { class: "halo", ...entries[i].segment })] : [],
    );
    surface.showCursor([
      ...segments,
      inCell
        ? square(cursor.at, "ring", halfCell - 4)
        : shape("circle", { class: "ring", cx: cursor.at.x, cy: cursor.at.y, r: 20 }),
    ]);
    digits?.select(here);
  }

  /** @param {number[]} indices */
  const words = (indices) => indices.map((i) => describe(entries[i], moves.slots[i])).join(". ");

  /** @param {import("./entries.js").Slot[]} slots */
  const changedSince = (slots) => [...entries.keys()].filter((i) => differ(slots[i], moves.slots[i]));

  /** @param {number} index */
  function wetInk(index) {
    const { segment } = entries[index];
    const style = moves.slots[index].value ? "wet" : "wet faint";
    return segment
      ? shape("line", { class: style, ...segment })
      : square(pointsOf(entries[index])[0], digits ? "wet faint" : style);
  }

  const first = entries.find((entry) => entry.given === undefined);
  if (first) cursor.moveTo(pointsOf(first)[0]);
  showCursor();
  cursor.onMove = () => {
    showCursor();
    announce(words(places.at(cursor.at)) || cursor.place);
  };
  surface.element.classList.toggle("selects", Boolean(digits));

  return {
    element: surface.element,
    controls: [digits, brush].flatMap((tool) => (tool ? [tool.element] : [])),
    help,
    show(svg, lit) {
      if (lit) surface.showLit(svg);
      else surface.show(svg);
      surface.overlay([]);
      pictured = moves.slots;
    },
    refresh() {
      const changed = changedSince(spoken);
      spoken = moves.slots;
      announce(changed.length > 3 ? `${changed.length} places changed` : words(changed));
      surface.overlay(changedSince(pictured).map(wetInk));
      digits?.refresh();
    },
    onKey(event) {
      const way = arrows[event.key];
      const taken = digits?.onKey(event) || brush?.onKey(event, surface.isTarget(event));
      if (!taken && way) cursor.step(way);
      if (taken || way) surface.followCursor();
      return Boolean(taken || way) || (event.key === " " && surface.isTarget(event));
    },
    focus: () => surface.focus(),
  };
}

/**
 * @param {Board} board
 * @param {Moves} moves
 * @returns {Input}
 */
export function listInput({ entries }, moves) {
  const choices = entries.map((entry, index) => {
    const options = entry.values.map((value) => el("option", { value }, String(value)));
    const choice = el("select", { disabled: entry.given !== undefined }, el("option", { value: "" }), ...options);
    choice.addEventListener("change", () =>
      moves.move(() => [[index, { value: choice.value ? Number(choice.value) : undefined }]]),
    );
    return choice;
  });
  const refresh = () => {
    for (const [i, choice] of choices.entries()) choice.value = String(entries[i].given ?? moves.slots[i].value ?? "");
  };
  refresh();
  return {
    element: el("div", { class: "panel entry-list" }, ...entries.map((entry, i) => field(entry.name, choices[i]))),
    controls: [],
    help: "Choose a value for each name.",
    show() {},
    refresh,
    onKey: () => false,
    focus: () => choices.find((choice) => !choice.disabled)?.focus({ preventScroll: true }),
  };
}

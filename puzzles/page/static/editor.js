// Drawing a puzzle: cages by dragging over cells, and givens by typing.

import { arrows, Cursor } from "./cursor.js";
import { announce, button, el, fill, message, sentence } from "./dom.js";
import { Draft } from "./draft.js";
import { cageTool, givenTool } from "./drafting.js";
import { cellAt, clamp, halfCell, isOnBoard, middleOf } from "./geometry.js";
import { historyKeys, key, listenForKeys, setPressed } from "./keypad.js";
import { Latest } from "./latest.js";
import { Review } from "./review.js";
import { ask } from "./solver.js";
import { square, Surface } from "./surface.js";

// In pixels, between the last keys and the screen's edge.
const keyMargin = 8;

/**
 * @param {HTMLElement} container
 * @param {object} options
 * @param {import("./protocol.js").Kind} options.kind
 * @param {unknown} [options.work] what `onWork` last got, or anything else
 * @param {(work: object) => void} options.onWork
 * @param {(text: string) => void} options.onDone
 * @returns {{destroy: () => void}}
 */
export function mountEditor(container, { kind, work, onWork, onDone }) {
  if (!kind.sketch) throw new Error("This kind of puzzle cannot be drawn.");
  const { sizes, operators, givens } = kind.sketch;
  const draft = new Draft(kind.sketch);
  const damaged = work !== undefined && work !== null && !draft.restore(work);
  const notice = el("div", {}, damaged && message("warning", "The saved drawing is damaged, so it starts afresh."));
  const cursor = new Cursor(draft);
  let tool = operators.length > 0 ? cageTool(draft, cursor, operators) : givenTool(draft, cursor);
  let caging = operators.length > 0;
  /** Whether Done was pressed, and waits for the text of the latest change. */
  let finishing = false;

  const surface = new Surface({
    label: "The grid that you are drawing",
    keys: tool.help,
    draws: caging,
    onPress: (at) =>
      isOnBoard(at, draft) ? { tap: () => cursor.moveTo(middleOf(cellAt(at))), ...tool.stroke?.(at) } : undefined,
  });
  surface.element.classList.add("selects");

  const status = el("div", { class: "missing" });
  const done = button("Done", finish);
  const review = new Review(kind.name, (picture) => surface.showLit(picture), onDone);
  const pictures = new Latest(
    () => ask({ op: "sketch", kind: kind.name, sketch: draft.sketch() }),
    ({ picture, text, missing }) => {
      surface.show(picture);
      done.classList.toggle("primary", text !== undefined);
      const lines = missing.map(sentence);
      const tone = finishing ? "warning" : "info";
      if (text === undefined) fill(status, message(tone, ...lines.map((line) => el("p", {}, line))));
      else fill(status, !finishing && message("good", "Ready. Press Done when it is all there."));
      if (!finishing) return;
      finishing = false;
      if (text !== undefined) return void review.start(text);
      announce(lines.join(" "));
      status.scrollIntoView({ block: "nearest" });
    },
  );

  function finish() {
    finishing = true;
    pictures.refresh();
  }

  const prompt = el("p", { class: "muted prompt" });
  const keys = el("div");
  const help = el("p", { class: "muted" });
  const history = historyKeys(draft.history);
  const givensKey = givens && caging && key("Givens", () => chooseTool(!caging));
  const clear = key("Clear", () => draft.clear());
  const commands = el("div", { class: "key-row" }, ...history.keys, clear, givensKey, done);
  const size = el(
    "select",
    { "aria-label": "Size", onchange: resize },
    ...sizes.map((each) => el("option", { value: each, selected: each === draft.size }, `${each} × ${each}`)),
  );
  const root = el(
    "div",
    { class: "stack controls editor" },
    notice,
    el("div", { class: "editor-head" }, size, prompt),
    el(
      "div",
      { class: "split" },
      surface.element,
      el(
        "div",
        { class: "stack controls" },
        keys,
        commands,
        review.element,
        status,
        pictures.element,
        el("details", {}, el("summary", {}, "Keys and gestures"), help),
      ),
    ),
  );

  /** @param {boolean} cages */
  function chooseTool(cages) {
    caging = cages;
    tool = cages ? cageTool(draft, cursor, operators) : givenTool(draft, cursor);
    if (givensKey) setPressed(givensKey, !cages);
    fill(keys, tool.element);
    fill(help, `${tool.help} Ctrl+Z undoes.`);
    showSelection();
  }

  function resize() {
    draft.size = Number(size.value);
    cursor.moveTo(middleOf({ row: 0, column: 0 }));
    chooseTool(caging);
    changed();
  }

  function showSelection() {
    surface.overlay(tool.selection().map((cell) => square(middleOf(cell), "chosen")));
    surface.showCursor([square(cursor.at, "ring", halfCell - 4)]);
    history.refresh();
    tool.refresh?.();
    fill(prompt, ...tool.prompt());
  }

  function speak() {
    announce(`${cursor.place}: ${tool.describe()}`);
  }

  function changed() {
    finishing = false;
    review.clear();
    fill(notice);
    showSelection();
    speak();
    pictures.refresh();
    onWork(draft.save());
  }

  // On a short screen, the first touch brings as many keys into view as fit under the grid.
  surface.element.addEventListener("pointerup", () => {
    const hidden = commands.getBoundingClientRect().bottom + keyMargin - innerHeight;
    scrollBy(0, clamp(hidden, 0, Math.max(0, surface.element.getBoundingClientRect().top)));
  });
  draft.history.onChange = changed;
  cursor.onMove = () => {
    tool.onMove();
    showSelection();
    speak();
  };
  const stopListening = listenForKeys(root, draft.history, (event) => {
    const way = arrows[event.key];
    if (!tool.onKey(event, surface.isTarget(event))) {
      if (!way) return false;
      cursor.step(way);
    }
    surface.followCursor();
    return true;
  });

  fill(container, root);
  chooseTool(caging);
  pictures.refresh();
  return {
    destroy() {
      stopListening();
      pictures.destroy();
      review.clear();
      root.remove();
    },
  };
}

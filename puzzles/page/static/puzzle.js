// The screen of one puzzle.

import { button, el, fill, message } from "./dom.js";
import { goToAnother } from "./enter.js";
import { messageList } from "./faults.js";
import { mountHand } from "./hand.js";
import { sourceJSON } from "./link.js";
import { heading, taskOf, tryAgain } from "./navigation.js";
import { mountPlay } from "./play.js";
import { showQuestions } from "./questions.js";
import { runRequest } from "./request.js";
import { load, mountSaved, save } from "./saved.js";
import { showSave, showShare } from "./share.js";
import { tabs } from "./tabs.js";
import { showText } from "./text.js";

/** @typedef {import("./navigation.js").Screen} Screen */

/**
 * @param {Screen} screen
 * @param {import("./protocol.js").Source} source
 */
export async function showPuzzle(screen, source) {
  const kind = screen.kinds.find(({ name }) => name === source.kind);
  if (!kind) throw new Error(`This page has no kind of puzzle called “${source.kind.slice(0, 40)}”.`);
  const task = taskOf(screen);
  const waiting = el("div", { class: "stack" }, heading(kind.title), task.element);
  fill(screen.root, waiting);
  const opened = await runRequest(task, "Opening", { op: "open", source });
  if (!opened) return waiting.append(tryAgain());
  const { puzzle } = opened;
  if (!puzzle) {
    const text = el("pre", { class: "panel" }, source.text);
    waiting.append(message("error", "This puzzle cannot be read."), messageList(opened.messages), text);
    return;
  }

  const title = [kind.title, puzzle.title].filter(Boolean).join(": ");
  const name = sourceJSON(puzzle.source);
  const piece = {
    shelf: /** @type {const} */ ("puzzle"),
    name,
    title: puzzle.title ? title : `${title} · ${shape(puzzle)}`,
  };
  save("puzzle", name, piece.title, load("puzzle", name));

  /** @param {import("./task.js").Task} making */
  const onNext = (making) =>
    goToAnother(screen, kind, making, { size: puzzle.hand?.tiles.length ?? puzzle.board?.rows, flags: source.flags });
  /** @param {Screen} panel */
  const play = ({ root, signal }) => {
    const mount = puzzle.hand ? mountHand : mountPlay;
    mountSaved(
      piece,
      (work, onWork) => mount(root, { source, opened, work, onWork, onNext: kind.generate && onNext }),
      signal,
    );
  };
  /** @type {import("./faults.js").Place | undefined} */
  let place;
  /** @param {Screen} panel */
  const edit = (panel) => {
    showText(panel, { kind, name, opened, place });
    place = undefined;
  };
  /** @param {import("./faults.js").Place} clue */
  const showInText = (clue) => {
    place = clue;
    views.select("Text");
  };
  const views = tabs("Puzzle", screen, [
    (puzzle.board || puzzle.hand) && { label: "Play", show: play },
    { label: "Ask", show: (panel) => showQuestions(panel, source, puzzle, showInText) },
    { label: "Text", show: edit },
  ]);

  const actions = el(
    "div",
    {},
    button("Share", () => showShare(screen, puzzle, title), { class: "quiet" }),
    button("Save", () => showSave(screen, opened, puzzle, title), { class: "quiet" }),
  );
  // Whoever follows a link has not seen these, and a line that was not used may change every answer.
  const warnings = opened.messages.filter(({ severity }) => severity === "warning");
  const rules = el(
    "section",
    { class: "rules", "aria-label": "Rules" },
    ...puzzle.rules.map((rule) => el("p", {}, rule)),
    warnings.length > 0 && messageList(warnings),
  );
  // A hand's title would only repeat its cards.
  const top = el("div", { class: "titled" }, heading(puzzle.hand ? kind.title : title), actions);
  fill(screen.root, el("div", { class: "sheet" }, top, rules, views.element));
  views.select(history.state?.tab);
}

/**
 * A few characters that tell a puzzle from others of its kind in a list.
 * @param {import("./protocol.js").Puzzle} puzzle
 */
function shape({ board, source }) {
  return board?.rows ? `${board.rows}×${board.columns}` : source.text.trim().slice(0, 30);
}

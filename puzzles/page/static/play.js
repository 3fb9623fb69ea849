// Playing a puzzle by filling in its entries.

import { Coach } from "./coach.js";
import { announce, button, el, fill, message } from "./dom.js";
import { filled, fits, withMarks } from "./entries.js";
import { History } from "./history.js";
import { listInput, pictureInput } from "./inputs.js";
import { historyKeys, key, listenForKeys, setUsable } from "./keypad.js";
import { Latest } from "./latest.js";
import { ask } from "./solver.js";

/**
 * @typedef {object} Playing
 * @property {import("./protocol.js").Source} source
 * @property {import("./protocol.js").Opened} opened
 * @property {unknown} [work] what `onWork` last got, or anything else
 * @property {(work: object) => void} onWork
 * @property {(task: import("./task.js").Task) => void} [onNext] goes to another puzzle, if the kind can make one
 */

// In pixels: its heading and its first lines.
const leastAdvice = 110;

/**
 * @param {HTMLElement} container
 * @param {Playing} playing
 * @returns {{destroy: () => void}}
 */
export function mountPlay(container, { source, opened, work, onWork, onNext }) {
  const { puzzle } = opened;
  if (!puzzle?.board) throw new Error("This puzzle has nothing to fill in.");
  const { board, questions } = puzzle;
  /** @type {import("./entries.js").Moves} */
  const moves = new History(board.entries.map(() => ({})));
  const damaged =
    work !== undefined && work !== null && !moves.restore(work, (slot, i) => fits(board.entries[i], slot));
  const input = puzzle.picture && board.rows > 0 ? pictureInput(board, moves) : listInput(board, moves);
  const outcome = el(
    "div",
    {},
    damaged && message("warning", "The saved work does not fit this puzzle, so it starts afresh."),
  );
  /** The moves whose picture has a hint's lights, which a plain one that comes late must not put out. */
  let advised = /** @type {unknown} */ (undefined);

  const pictures = new Latest(
    () => ask({ op: "picture", source, ...filled(moves.slots) }),
    ({ picture, finished }) => {
      if (picture && advised !== moves.slots) input.show(picture);
      if (finished) celebrate();
    },
  );

  const coach = new Coach(source, {
    filled: () => filled(moves.slots),
    onAdvice({ picture }) {
      advised = picture && moves.slots;
      if (picture) input.show(picture, true);
      else pictures.refresh();
      keepBoardInView();
    },
    onApply(changes) {
      moves.move((slots) =>
        changes.map(({ entry, value, marks }) => [
          entry,
          value === undefined ? withMarks(slots[entry], marks ?? []) : { value },
        ]),
      );
      closeAdvice();
    },
    onClose: closeAdvice,
  });

  /** On a phone, long advice would push off the screen the cells that it lights. */
  function keepBoardInView() {
    const hidden = -input.element.getBoundingClientRect().top;
    const spare = innerHeight - coach.element.getBoundingClientRect().top - leastAdvice;
    scrollBy(0, -Math.max(0, Math.min(hidden, spare)));
  }

  function closeAdvice() {
    dropAdvice();
    input.focus();
  }

  function dropAdvice() {
    advised = undefined;
    coach.clear();
    pictures.refresh();
  }

  function celebrate() {
    if (root.classList.contains("solved")) return;
    root.classList.add("solved");
    const next = onNext && button("Play another", () => onNext(coach.task));
    fill(outcome, message("good", el("div", { class: "headline" }, el("h2", {}, "Solved"), next)));
    announce("Solved");
    if (moved) outcome.scrollIntoView({ block: "nearest" });
  }

  const history = historyKeys(moves);
  const restart = key("Restart", () => moves.move((slots) => slots.map((_, i) => [i, {}])));
  const check = questions.includes("check") && key("Check", () => coach.check());
  const hint = questions.includes("hint") && key("Hint", () => coach.hint(), { class: "primary" });
  const shortcuts = [
    "Ctrl+Z undoes.",
    board.rows > 0 && check && "C checks.",
    board.rows > 0 && hint && "H gives a hint.",
  ];
  const root = el(
    "div",
    { class: "split play" },
    input.element,
    el(
      "div",
      { class: "stack controls" },
      outcome,
      ...input.controls,
      el("div", { class: "key-row" }, ...history.keys, restart, check, hint),
      coach.element,
      pictures.element,
      el(
        "details",
        {},
        el("summary", {}, "Keys and gestures"),
        el("p", { class: "muted" }, [input.help, ...shortcuts].filter(Boolean).join(" ")),
      ),
    ),
  );

  function refreshKeys() {
    history.refresh();
    setUsable(
      restart,
      moves.slots.some(({ value, marks }) => value !== undefined || marks),
    );
  }

  let moved = false;
  moves.onChange = () => {
    moved = true;
    root.classList.remove("solved");
    fill(outcome);
    input.refresh();
    refreshKeys();
    dropAdvice();
    onWork(moves.save());
  };

  const stopListening = listenForKeys(root, moves, (event) => {
    const letter = event.key.toLowerCase();
    if (letter === "h" && hint) coach.hint();
    else if (letter === "c" && check) coach.check();
    else if (letter === "escape") closeAdvice();
    else return input.onKey(event);
    return true;
  });

  fill(container, root);
  if (puzzle.picture) input.show(puzzle.picture);
  refreshKeys();
  pictures.refresh();
  return {
    destroy() {
      stopListening();
      coach.clear();
      pictures.destroy();
      root.remove();
    },
  };
}

// Asking the solver about a puzzle.

import { announce, button, el, fill, sentence } from "./dom.js";
import { placeName } from "./faults.js";
import { taskOf } from "./navigation.js";
import { runRequest } from "./request.js";
import { Zoom } from "./zoom.js";

/** @typedef {import("./protocol.js").Puzzle} Puzzle */
/** @typedef {{caption: string, picture?: string, text?: string}} Figure */
/** @typedef {{text: string, figures?: Figure[], details?: import("./dom.js").Child}} Answer */
/** @typedef {() => Promise<Answer | undefined>} Question */

/**
 * @param {import("./navigation.js").Screen} screen
 * @param {import("./protocol.js").Source} source
 * @param {Puzzle} puzzle
 * @param {(place: import("./faults.js").Place) => void} showInText
 */
export function showQuestions(screen, source, puzzle, showInText) {
  const task = taskOf(screen);
  const figures = el("div", { class: "figures" });
  const words = el("div", { class: "stack answer", tabindex: -1 });
  const blank = [{ caption: "The puzzle", picture: puzzle.picture, text: puzzle.picture ? "" : puzzle.source.text }];

  /** @param {Question} answer */
  async function put(answer) {
    // The last verdict goes first, so that a search that is stopped leaves none.
    if (words.contains(document.activeElement)) words.focus();
    fill(words);
    const shown = await answer();
    if (!shown) return;
    const text = sentence(shown.text);
    const verdict = el("p", { class: "verdict" }, text);
    fill(words, verdict, shown.details);
    showFigures(figures, shown.figures?.length ? shown.figures : blank);
    if (document.activeElement === words) words.querySelector("button")?.focus({ preventScroll: true });
    verdict.scrollIntoView({ block: "nearest" });
    announce(text);
  }

  /**
   * @param {number} skip
   * @returns {Promise<Answer | undefined>}
   */
  async function solve(skip) {
    const found = await runRequest(task, "Solving", { op: "solve", source, skip });
    if (!found) return undefined;
    const next = found.more && button("Next solution", () => put(() => solve(skip + 1)));
    const caption = skip > 0 || found.more ? `Solution ${skip + 1}` : "The solution";
    return {
      text: found.text,
      figures: found.solution && [{ caption, ...found.solution }],
      details: next && el("div", {}, next),
    };
  }

  async function unique() {
    const found = await runRequest(task, "Looking for two solutions", { op: "unique", source });
    // One who only checks a copy does not want its solution given away.
    if (found?.solutions.length !== 2) return found;
    const captions = ["One solution", "Another solution"];
    return { text: found.text, figures: found.solutions.map((solution, i) => ({ caption: captions[i], ...solution })) };
  }

  async function candidates() {
    const found = await runRequest(task, "Finding candidates", { op: "candidates", source });
    if (!found?.values.length) return found;
    const text = found.values
      .map((values, i) => `${puzzle.board?.entries[i]?.name ?? i + 1}: ${values.join(" ")}`)
      .join("\n");
    return { text: found.text, figures: [{ caption: "Candidates", picture: found.picture, text }] };
  }

  async function explain() {
    const found = await runRequest(task, "Looking for a conflict", { op: "explain", source });
    if (!found?.clues.length) return found && { text: found.text };
    found.clues.sort((a, b) => Number(b.suspect) - Number(a.suspect));
    const clues = found.clues.map((clue) =>
      el(
        "li",
        {},
        el(clue.suspect ? "strong" : "span", {}, clue.name, clue.suspect && ", a likely typo"),
        clue.line > 0 && button(placeName(clue), () => showInText(clue), { class: "place" }),
      ),
    );
    const marked = found.picture ? [{ caption: "The clues to blame", picture: found.picture }] : [];
    // The rest of the text lists the clues again, as the command does.
    const [text = ""] = found.text.split("\n");
    const typos = el("p", { class: "typos" }, found.typos);
    return { text, figures: marked, details: el("div", {}, el("ul", { class: "clues" }, ...clues), typos) };
  }

  async function steps() {
    const found = await runRequest(task, "Working it out", { op: "steps", source });
    const items = found?.steps.map((step) => el("li", {}, step)) ?? [];
    const list = items.length > 0 && el("ol", { class: "steps", tabindex: 0, "aria-label": "Steps" }, ...items);
    return found && { text: found.text, details: list };
  }

  /** @type {[import("./protocol.js").Question, string, Question][]} */
  const questions = [
    ["solve", "Solve", () => solve(0)],
    ["unique", "Is it unique?", unique],
    ["count", "Count solutions", () => runRequest(task, "Counting", { op: "count", source })],
    ["candidates", "Candidates", candidates],
    ["explain", "Clue to blame", explain],
    ["steps", "Steps", steps],
    ["grade", "Grade", () => runRequest(task, "Grading", { op: "grade", source })],
  ];
  const buttons = questions
    .filter(([name]) => puzzle.questions.includes(name))
    .map(([name, label, answer]) => {
      const onclick = () => {
        showFigures(figures, blank);
        return put(answer);
      };
      return button(label, onclick, { class: name === "solve" && "primary" });
    });

  showFigures(figures, blank);
  const toolbar = el("div", { class: "questions", role: "group", "aria-label": "Questions" }, ...buttons);
  fill(
    screen.root,
    el("div", { class: "split" }, figures, el("div", { class: "stack" }, toolbar, task.element, words)),
  );
}

/**
 * @param {HTMLElement} container
 * @param {Figure[]} figures
 */
function showFigures(container, figures) {
  const elements = figures.map(({ caption, picture, text }) => {
    const zoom = picture ? new Zoom() : undefined;
    if (picture) zoom?.show(picture, caption);
    const frame = zoom?.element ?? el("pre", { class: "panel" }, text);
    const spoken = picture && text && el("pre", { class: "visually-hidden" }, text);
    return el("figure", {}, frame, figures.length > 1 && el("figcaption", {}, caption), spoken);
  });
  fill(container, ...elements);
}

// Entering a puzzle as text: typed, pasted, or from a file.

import { addToBook } from "./book.js";
import { announce, button, el, field, fill, message, sentence, showPicture } from "./dom.js";
import { messageList, placeName, selectPlace } from "./faults.js";
import { acceptDrops, filePicker, readBase64 } from "./files.js";
import { choice, flagFields, form, numberInput, submitButton } from "./forms.js";
import { isFlags } from "./link.js";
import { goToPuzzle, taskOf } from "./navigation.js";
import { runRequest } from "./request.js";
import { forget, load, save } from "./saved.js";

/** @typedef {import("./protocol.js").Opened} Opened */
/** @typedef {import("./protocol.js").Source} Source */
/** @typedef {{text: string, flags: import("./protocol.js").Flags}} Draft */

/** A longer text came from a file, which still has it, and would crowd other work out of storage. */
const maxDraft = 200_000;
const maxListed = 500;

/**
 * @param {import("./navigation.js").Screen} screen
 * @param {object} options
 * @param {import("./protocol.js").Kind} [options.kind] without one, the text's kind is found
 * @param {string} options.name what the draft is saved under
 * @param {Opened} [options.opened] a puzzle to start from
 * @param {import("./faults.js").Place} [options.place] to select in that puzzle's text
 */
export function showText(screen, { kind, name, opened: original, place }) {
  const start = { text: original?.text ?? "", flags: { ...original?.puzzle?.source.flags } };
  /** @type {Draft | undefined} */
  const draft = load("text", name, (work) => typeof work.text === "string" && isFlags(work.flags));
  const { text, flags } = (!place && draft) || start;
  const task = taskOf(screen);
  const outcome = el("div", { class: "stack" });
  const area = el("textarea", {
    rows: kind?.words ? 2 : 10,
    spellcheck: "false",
    autocapitalize: "off",
    autocorrect: "off",
    required: !kind?.words,
    placeholder: kind?.examples[0]?.text,
  });
  area.value = text;

  function edited() {
    task.cancel();
    fill(outcome);
    if (area.value.length > maxDraft) forget("text", name);
    else save("text", name, kind?.title ?? "", { text: area.value, flags });
  }

  function showOriginal() {
    if (original)
      fill(
        outcome,
        messageList(original.messages, (at) => selectPlace(area, at)),
        preview(original),
      );
  }

  function revert() {
    area.value = start.text;
    edited();
    showOriginal();
    area.focus();
  }

  /** @returns {Source} */
  const typed = () => ({ kind: kind?.name ?? "", text: area.value, flags: { ...flags }, index: 0 });

  /**
   * @param {Source} source
   * @param {string} [bytes]
   */
  async function read(source, bytes) {
    const focusWasHere = outcome.contains(document.activeElement);
    for (const stale of outcome.querySelectorAll("button")) stale.disabled = true;
    const opened = await runRequest(task, "Reading", { op: "open", source, bytes });
    if (!opened) return;
    if (bytes !== undefined) {
      area.value = opened.text;
      edited();
    }
    const decoded = { ...source, text: opened.text };
    if (opened.kind) return read({ ...decoded, kind: opened.kind });
    if (opened.puzzle && opened.puzzles.length === 1 && opened.messages.length === 0) {
      if (original) forget("text", name);
      return goToPuzzle(screen, opened.puzzle.source);
    }
    fill(outcome, ...describe(screen, decoded, opened, area, read));
    if (focusWasHere) /** @type {HTMLElement | null} */ (outcome.querySelector("select, input, button"))?.focus();
    else outcome.scrollIntoView({ block: "nearest" });
    announce(summary(opened));
  }

  /** @param {File[]} files */
  async function readFile([file]) {
    fill(outcome);
    const bytes = file && (await task.run("Reading", () => readBase64(file)));
    if (bytes !== undefined) await read({ ...typed(), text: "" }, bytes);
  }

  const entry = form(
    () => read(typed()),
    field("Puzzle text", area, kind?.words ? `Written as ${kind.usage}` : "Type it, paste it, or drop a file here."),
    el(
      "div",
      { class: "toolbar" },
      submitButton("Open puzzle"),
      filePicker("Choose a file", readFile),
      original && button("Undo edits", revert, { class: "quiet" }),
    ),
    task.element,
    kind && flagFields(kind.flags, flags),
  );
  entry.addEventListener("input", edited);
  area.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey || (kind?.words && !event.shiftKey))) return;
    event.preventDefault();
    entry.requestSubmit();
  });
  acceptDrops(area, readFile, screen.signal);

  const help = kind?.help && el("details", {}, el("summary", {}, "How to write one"), el("pre", {}, kind.help));
  fill(screen.root, el("div", { class: "split even" }, entry, outcome), help);
  if (text === start.text) showOriginal();
  if (place) selectPlace(area, place);
}

/** @param {Opened} opened */
function preview({ puzzle }) {
  const frame = el("div", { class: "preview" });
  if (puzzle?.picture) showPicture(frame, puzzle.picture, "The puzzle as it was read");
  return frame;
}

/** @param {Opened} opened */
function summary({ puzzle, puzzles, messages: [first] }) {
  if (puzzle)
    return puzzles.length > 1 ? `The text has ${puzzles.length} puzzles.` : "The puzzle was read, with notes.";
  return first ? `${placeName(first)} ${sentence(first.cause)}` : "Choose the kind of puzzle.";
}

/**
 * What came of reading a text that needs a second look: a fault, a note, or a choice to make.
 * @param {import("./navigation.js").Screen} screen
 * @param {Source} source
 * @param {Opened} opened
 * @param {HTMLTextAreaElement} area
 * @param {(source: Source) => unknown} read
 */
function describe(screen, source, opened, area, read) {
  const { puzzle, puzzles, messages } = opened;
  const otherKinds = screen.kinds.filter(({ name }) => opened.otherKinds.includes(name));
  const offers = otherKinds.map(({ name, title }) =>
    button(`Open as ${title}`, () => read({ kind: name, text: source.text })),
  );
  const titles = new Intl.ListFormat("en", { type: "disjunction" }).format(otherKinds.map(({ title }) => title));
  const unknown = "No kind of puzzle reads this text. Choose its kind under New puzzle, and paste it there to see why.";
  return [
    offers.length > 0 &&
      message("info", el("p", {}, `This reads as ${titles}.`), el("div", { class: "toolbar" }, ...offers)),
    !source.kind && offers.length === 0 && message("error", unknown),
    puzzles.length > 1 && picker(puzzles, source.index ?? 0, (index) => read({ ...source, index })),
    source.kind && messageList(messages, (place) => selectPlace(area, place)),
    puzzle &&
      el(
        "div",
        { class: "toolbar" },
        button("Use this puzzle", () => goToPuzzle(screen, puzzle.source), { class: "primary" }),
        puzzles.length > 1 && button("Make a book of all", () => addToBook(source)),
      ),
    preview(opened),
  ];
}

/**
 * @param {Opened["puzzles"]} puzzles
 * @param {number} chosen
 * @param {(index: number) => unknown} onChoose
 */
function picker(puzzles, chosen, onChoose) {
  const label = `Which of the ${puzzles.length} puzzles`;
  if (puzzles.length > maxListed) {
    const number = numberInput(chosen + 1, () => {}, { max: puzzles.length, required: true, placeholder: "" });
    number.addEventListener("change", () => number.reportValidity() && onChoose(number.valueAsNumber - 1));
    return field(label, number);
  }
  /** @type {[string, string][]} */
  const options = puzzles.map(({ title, line, bad }, i) => [
    String(i),
    `${i + 1}. ${title || `Line ${line}`}${bad ? " (has a fault)" : ""}`,
  ]);
  const control = choice(options, String(chosen), (index) => onChoose(Number(index)));
  return field(label, control);
}

// Taking a puzzle away: as a link, or as a file.

import { addToBook } from "./book.js";
import { button, el, field, fill, message } from "./dom.js";
import { download, fromBase64 } from "./files.js";
import { checkbox, paperField } from "./forms.js";
import { encodeLink } from "./link.js";
import { taskOf } from "./navigation.js";
import { randomSeed, runRequest } from "./request.js";

/** @typedef {import("./navigation.js").Screen} Screen */
/** @typedef {import("./protocol.js").Puzzle} Puzzle */

/**
 * @param {Screen} screen
 * @param {string} title
 * @param {...import("./dom.js").Child} children
 */
function showDialog(screen, title, ...children) {
  const close = button("Close", () => dialog.close(), { class: "quiet" });
  const top = el("div", { class: "titled" }, el("h2", {}, title), close);
  const dialog = el(
    "dialog",
    { "aria-label": title, closedby: "any" },
    el("div", { class: "stack" }, top, ...children),
  );
  dialog.addEventListener("close", () => dialog.remove());
  screen.root.append(dialog);
  dialog.showModal();
  return dialog;
}

/**
 * @param {Screen} screen
 * @param {Puzzle} puzzle
 * @param {string} title
 */
export async function showShare(screen, puzzle, title) {
  const fragment = await encodeLink(puzzle.source);
  if (screen.signal.aborted) return;
  if (!fragment) {
    showDialog(screen, "Share", message("warning", "This puzzle is too long for a link. Save it as text instead."));
    return;
  }
  const url = new URL(fragment, location.href).href;
  const link = el("input", { value: url, readonly: true });
  link.addEventListener("focus", () => link.select());
  const status = el("span", { role: "status" });
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(url);
      fill(status, "Copied.");
    } catch {
      link.focus();
      fill(status, "The browser would not copy it. It is selected for you to copy.");
    }
  };
  // Closing the system's sheet rejects the promise, and is no fault.
  const send = "share" in navigator && button("Send…", () => navigator.share({ title, url }).catch(() => {}));
  showDialog(
    screen,
    "Share",
    field("Link", link, "The link holds the puzzle, and not your work on it."),
    el("div", { class: "toolbar" }, button("Copy link", copy, { class: "primary", autofocus: true }), send, status),
  );
}

/**
 * @param {Screen} screen
 * @param {import("./protocol.js").Opened} opened
 * @param {Puzzle} puzzle
 * @param {string} title
 */
export function showSave(screen, opened, puzzle, title) {
  const { source, picture } = puzzle;
  const task = taskOf(screen);
  const status = el("p", { role: "status" });
  /** @type {import("./protocol.js").Book} */
  const book = {
    title,
    plain: true,
    noAnswers: true,
    chapters: [{ kind: source.kind, text: source.text, flags: source.flags, perPage: 1 }],
  };
  /**
   * @param {Parameters<typeof download>[1]} extension
   * @param {BlobPart} content
   */
  const saveAs = (extension, content) => fill(status, `Saved ${download(title, extension, content)}.`);
  const savePDF = async () => {
    const made = await runRequest(task, "Making the PDF", { op: "book", seed: randomSeed(), book });
    if (made) saveAs("pdf", fromBase64(made.pdf));
  };
  const flags = Object.entries(source.flags).map(([name, value]) => `--${name}=${value}`);
  const dialog = showDialog(
    screen,
    "Save",
    el(
      "div",
      { class: "toolbar" },
      button("Save as text", () => saveAs("txt", source.text), { autofocus: true }),
      picture && button("Save as SVG", () => saveAs("svg", picture)),
    ),
    flags.length > 0 &&
      message("info", `The text does not hold its options. Give them again when you open it: ${flags.join(" ")}`),
    opened.puzzles.length > 1 &&
      message("info", `The text and the PDF have all ${opened.puzzles.length} of the file's puzzles.`),
    (picture || puzzle.hand) &&
      el(
        "div",
        { class: "stack printing" },
        puzzle.board && el("small", {}, "A PDF needs a puzzle with exactly one solution."),
        el(
          "div",
          { class: "fields" },
          paperField(screen.papers, book),
          checkbox("With the answer", false, (on) => (book.noAnswers = !on)),
        ),
        el(
          "div",
          { class: "toolbar" },
          button("Save as PDF", savePDF),
          button("Add to a book", () => addToBook(source)),
        ),
      ),
    task.element,
    status,
  );
  dialog.addEventListener("close", () => task.cancel());
}

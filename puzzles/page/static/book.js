// Making a book: from chapters that are listed here, or from a description in YAML.

import { chapterPanel } from "./chapter.js";
import { announce, button, el, field, fill, message } from "./dom.js";
import { messageList } from "./faults.js";
import { download, filePicker, fromBase64, readBase64, stem } from "./files.js";
import { checkbox, form, input, paperField, submitButton } from "./forms.js";
import { isFlags } from "./link.js";
import { go, heading, taskOf } from "./navigation.js";
import { randomSeed, runRequest } from "./request.js";
import { load, onOtherTabsChange, save } from "./saved.js";
import { ask } from "./solver.js";
import { tabs } from "./tabs.js";

/** @typedef {import("./navigation.js").Screen} Screen */
/** @typedef {import("./protocol.js").Book} Book */
/** @typedef {import("./protocol.js").Chapter} Chapter */

const usualCount = 4;

/** @param {any} chapter */
function isChapter(chapter) {
  return typeof chapter?.kind === "string" && typeof (chapter.text ?? "") === "string" && isFlags(chapter.flags ?? {});
}

/** @returns {Book} */
function loadBook() {
  const fits = (/** @type {any} */ book) =>
    typeof book.title === "string" && Array.isArray(book.chapters) && book.chapters.every(isChapter);
  return load("book", "", fits) ?? { title: "Puzzles", chapters: [] };
}

/** @param {Book} book */
function saveBook(book) {
  save("book", "", book.title ?? "", book);
}

/**
 * Makes a text's puzzles a chapter of the book that is being made, and goes there.
 * @param {import("./protocol.js").Source} source
 */
export function addToBook({ kind, text, flags }) {
  const book = loadBook();
  if (!book.chapters.some((chapter) => chapter.kind === kind && chapter.text === text)) {
    book.chapters.push({ kind, text, flags });
  }
  saveBook(book);
  go("#/book");
}

/** @param {Screen} screen */
export function showBook(screen) {
  const ways = tabs("Ways to make a book", screen, [
    { label: "Chapters", show: showChapters },
    { label: "From YAML", show: showDescription },
  ]);
  const about = el("p", { class: "muted" }, "A PDF of puzzles, ready to print.");
  fill(screen.root, el("div", { class: "stack book" }, heading("Make a book"), about, ways.element));
  ways.select(history.state?.tab);
}

/**
 * Makes and saves PDFs, and shows how it went.
 * @param {Screen} screen
 */
function printer(screen) {
  const task = taskOf(screen);
  const outcome = el("div", { class: "stack" });
  /**
   * @param {string} title
   * @param {() => Promise<Omit<import("./protocol.js").Request<"book">, "op" | "seed">>} describe
   */
  async function print(title, describe) {
    fill(outcome);
    const made = await task.run("Making the book", async ({ signal, report }) =>
      ask(
        { op: "book", seed: randomSeed(), ...(await describe()) },
        { signal, onProgress: ({ text, done, total }) => report(text, done, total) },
      ),
    );
    if (!made) return;
    const savePDF = () => download(title, "pdf", fromBase64(made.pdf));
    const done = `Saved ${savePDF()}, with ${made.puzzles} ${made.puzzles === 1 ? "puzzle" : "puzzles"}.`;
    fill(outcome, message("good", el("p", {}, done), button("Save it again", savePDF)), messageList(made.messages));
    outcome.scrollIntoView({ block: "nearest" });
    announce(done);
  }
  return { task, outcome, print };
}

/** @param {Screen} screen */
function showChapters(screen) {
  const printing = printer(screen);
  showBookForm(screen, printing);
  onOtherTabsChange("book", "", () => showBookForm(screen, printing), screen.signal);
}

/**
 * @param {Screen} screen
 * @param {ReturnType<typeof printer>} printing
 */
function showBookForm(screen, { task, outcome, print }) {
  const book = loadBook();
  const chapters = el("div", { class: "stack" });

  /** @param {number} [focused] the chapter that takes the focus */
  function showList(focused) {
    const panels = book.chapters.map((chapter, i) => {
      /** @param {Chapter[]} replacement */
      const replace = (...replacement) => {
        book.chapters.splice(i, 1, ...replacement);
        saveBook(book);
        showList(Math.min(i, book.chapters.length - 1));
      };
      return chapterPanel(screen, chapter, i + 1, replace);
    });
    fill(chapters, ...panels);
    if (focused !== undefined) (panels[focused]?.querySelector("select") ?? adders.querySelector("button"))?.focus();
  }

  /** @param {Chapter} chapter */
  function add(chapter) {
    book.chapters.push(chapter);
    saveBook(book);
    showList(book.chapters.length - 1);
  }

  /** @param {File[]} files */
  async function addFile([file]) {
    const bytes = file && (await task.run("Reading", () => readBase64(file)));
    if (!file || bytes === undefined) return;
    const opened = await runRequest(task, "Reading", { op: "open", source: { kind: "", text: "" }, bytes });
    if (!opened) return;
    // Unless just one kind reads it, the user names one, and making the book shows the faults.
    const [kind = "", ...others] = opened.otherKinds;
    add({ kind: others.length > 0 ? "" : kind, text: opened.text, title: stem(file) });
  }

  const first = screen.kinds.find((kind) => kind.generate);
  const adders = el(
    "div",
    { class: "toolbar" },
    first && button("Add a chapter", () => add({ kind: first.name, count: usualCount })),
    filePicker("Add a file's puzzles", addFile),
  );
  const titleInput = input(book.title, (title) => (book.title = title));
  const fields = form(
    () => print(book.title || "puzzles", async () => ({ book })),
    el("div", { class: "fields" }, field("Title", titleInput), paperField(screen.papers, book)),
    checkbox("Answers at the back", !book.noAnswers, (on) => (book.noAnswers = !on)),
    chapters,
    adders,
    el("div", {}, submitButton("Make the PDF")),
    task.element,
    outcome,
  );
  fields.addEventListener("input", () => saveBook(book));
  if (book.chapters.length === 0 && first) book.chapters.push({ kind: first.name, count: usualCount });
  showList();
  fill(screen.root, fields);
}

/** @param {Screen} screen */
function showDescription(screen) {
  const { task, outcome, print } = printer(screen);
  const description = el("input", { type: "file", required: true });
  const named = el("input", { type: "file", multiple: true });
  const submit = () => {
    const yaml = description.files?.[0];
    if (!yaml) return;
    void print(stem(yaml), async () => {
      const files = await Promise.all(
        [...(named.files ?? [])].map(async (file) => [file.name, await readBase64(file)]),
      );
      return { yaml: await readBase64(yaml), files: Object.fromEntries(files) };
    });
  };
  const fields = form(
    submit,
    field("The book's description", description, "The YAML file that the book command takes."),
    field("Puzzle files", named, "Those that its chapters name, if any."),
    el("div", {}, submitButton("Make the PDF")),
    task.element,
    outcome,
  );
  fill(screen.root, fields);
}

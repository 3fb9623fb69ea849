// Making a book: from chapters that are listed here, or from a description in YAML.

import { announce, button, el, field, fill, message } from "./dom.js";
import { messageList } from "./faults.js";
import { download, filePicker, fromBase64, readBase64 } from "./files.js";
import {
  checkbox,
  choice,
  flagFields,
  form,
  input,
  numberInput,
  orderFields,
  paperField,
  submitButton,
} from "./forms.js";
import { isFlags } from "./link.js";
import { heading, taskOf } from "./navigation.js";
import { randomSeed, runRequest } from "./request.js";
import { load, save } from "./saved.js";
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
 * Adds a chapter to the book that is being made.
 * @param {Chapter} chapter
 */
export function addChapter(chapter) {
  const book = loadBook();
  if (!book.chapters.some(({ kind, text }) => kind === chapter.kind && text === chapter.text))
    book.chapters.push(chapter);
  saveBook(book);
}

/** @param {Screen} screen */
export function showBook(screen) {
  const ways = tabs("Ways to make a book", screen, [
    { label: "Chapters", show: showChapters },
    { label: "From YAML", show: showDescription },
  ]);
  const about = el("p", { class: "muted" }, "A PDF to print, with the answers at the back.");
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
  const { task, outcome, print } = printer(screen);
  const generating = screen.kinds.filter((kind) => kind.generate);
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
    // If no kind reads it cleanly, the user names one, and making the book shows the faults.
    if (opened)
      add({
        kind: opened.otherKinds.length === 1 ? (opened.otherKinds[0] ?? "") : "",
        text: opened.text,
        title: file.name.replace(/\.\w+$/, ""),
      });
  }

  const [first] = generating;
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

/**
 * @param {Screen} screen
 * @param {Chapter} chapter changed as its fields are
 * @param {number} number
 * @param {(...replacement: Chapter[]) => void} replace
 */
function chapterPanel(screen, chapter, number, replace) {
  const { title, text } = chapter;
  const generated = text === undefined;
  const kinds = screen.kinds.filter((kind) => kind.generate || !generated);
  const kind = kinds.find(({ name }) => name === chapter.kind);
  /** @type {[string, string][]} */
  const options = kinds.map(({ name, title }) => [name, title]);
  if (!kind) options.unshift(["", "Choose…"]);
  const kindChoice = choice(options, chapter.kind, (name) =>
    replace({ kind: name, title: chapter.title, count: chapter.count, text }),
  );
  kindChoice.required = true;
  const count = numberInput(chapter.count, (value) => (chapter.count = value), {
    required: generated,
    placeholder: generated ? "" : "All",
  });
  const perPage = numberInput(chapter.perPage, (value) => (chapter.perPage = value));
  const titleInput = input(title, (value) => (chapter.title = value), { placeholder: kind?.title });
  const name = `Chapter ${number}`;
  chapter.flags ??= {};
  return el(
    "div",
    { class: "panel stack chapter", role: "group", "aria-label": name },
    el(
      "div",
      { class: "titled" },
      el("h2", {}, name, !generated && el("small", {}, " from a file")),
      button("Remove", () => replace(), { class: "quiet", "aria-label": `Remove chapter ${number}` }),
    ),
    el(
      "div",
      { class: "fields" },
      field("Kind", kindChoice),
      ...(generated ? orderFields(kind?.generate, chapter) : []),
      field("Puzzles", count),
      field("To a page", perPage),
      field("Heading", titleInput),
    ),
    flagFields((generated ? kind?.generate?.flags : kind?.flags) ?? [], chapter.flags),
  );
}

/** @param {Screen} screen */
function showDescription(screen) {
  const { task, outcome, print } = printer(screen);
  const description = el("input", { type: "file", required: true });
  const named = el("input", { type: "file", multiple: true });
  const submit = () => {
    const yaml = description.files?.[0];
    if (!yaml) return;
    void print(yaml.name.replace(/\.\w+$/, ""), async () => {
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

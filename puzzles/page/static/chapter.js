// The fields of one chapter of a book.

import { button, el, field } from "./dom.js";
import { choice, flagFields, input, numberInput, orderFields } from "./forms.js";

/** @typedef {import("./protocol.js").Chapter} Chapter */

/**
 * @param {import("./navigation.js").Screen} screen
 * @param {Chapter} chapter changed as its fields are
 * @param {number} number
 * @param {(...replacement: Chapter[]) => void} replace
 */
export function chapterPanel(screen, chapter, number, replace) {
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
      el("h2", {}, name, !generated && el("small", {}, " of your own puzzles")),
      button("Remove", () => replace(), { class: "quiet", "aria-label": `Remove chapter ${number}` }),
    ),
    el(
      "div",
      { class: "fields" },
      field("Kind", kindChoice),
      ...(generated ? orderFields(kind?.generate, chapter) : []),
      field("Puzzles", count),
      field("Per page", perPage),
      field("Heading", titleInput),
    ),
    flagFields((generated ? kind?.generate?.flags : kind?.flags) ?? [], chapter.flags),
  );
}

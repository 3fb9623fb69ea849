// The first screen: recent work, and the kinds.

import { button, el, fill, showPicture } from "./dom.js";
import { isSource } from "./link.js";
import { goToPuzzle, heading } from "./navigation.js";
import { dropDamaged, forget, list, parseJSON } from "./saved.js";
import { ask } from "./solver.js";

/** @typedef {import("./navigation.js").Screen} Screen */
/** @typedef {import("./protocol.js").Kind} Kind */
/** @typedef {import("./protocol.js").Result<"example">} Example */

const recentShown = 3;

/** @type {Map<string, Promise<Example | undefined>>} */
const firstExamples = new Map();

/** @param {Screen} screen */
export function showStart(screen) {
  const cards = screen.kinds.map((kind) => ({
    kind,
    thumbnail: el("div", { class: "thumbnail", "aria-hidden": "true" }),
  }));
  const groups = [...new Set(screen.kinds.map(({ group }) => group))].map((group) => {
    const links = cards
      .filter(({ kind }) => kind.group === group)
      .map(({ kind, thumbnail }) =>
        el(
          "a",
          { class: "card", href: `#/new/${encodeURIComponent(kind.name)}` },
          thumbnail,
          el("span", {}, kind.title),
        ),
      );
    const title = group.replace(/:$/, "") || (screen.kinds.some((kind) => kind.group) ? "More puzzles" : "Puzzles");
    return el("section", { class: "stack" }, el("h2", {}, title), el("div", { class: "cards" }, ...links));
  });
  const welcome = el(
    "div",
    { class: "stack welcome" },
    heading("Play, solve and print puzzles"),
    el("p", { class: "muted" }, "Copy one from the paper or make a new one, and get a hint when you are stuck."),
    el("div", {}, el("a", { class: "button", href: "#/open" }, "Paste or open a puzzle")),
  );
  fill(screen.root, el("div", { class: "stack start" }, welcome, recent(screen), ...groups));
  void drawThumbnails(cards, screen.signal);
}

/**
 * One at a time, so that what the user asks for next waits behind one at most.
 * @param {{kind: Kind, thumbnail: HTMLElement}[]} cards
 * @param {AbortSignal} signal
 */
async function drawThumbnails(cards, signal) {
  for (const { kind, thumbnail } of cards) {
    if (signal.aborted) return;
    if (!firstExamples.has(kind.name) && hasExample(kind)) {
      // A card does without its picture: the kind's own screen tells of the failure.
      const asked = ask({ op: "example", kind: kind.name }).catch(() => undefined);
      firstExamples.set(kind.name, asked);
    }
    showExample(thumbnail, (await firstExamples.get(kind.name)) ?? { title: "", text: kind.title.charAt(0) });
  }
}

/** @param {Kind} kind */
export function hasExample(kind) {
  return kind.examples.length > 0 || kind.generate !== undefined;
}

/**
 * @param {HTMLElement} thumbnail
 * @param {Example} example
 */
export function showExample(thumbnail, { picture, text }) {
  if (picture) showPicture(thumbnail, picture, "An example");
  else fill(thumbnail, el("span", {}, text.trim().slice(0, 60)));
}

/** @param {Screen} screen */
function recent(screen) {
  const puzzles = list("puzzle").flatMap((saved) => {
    const source = parseJSON(saved.name);
    if (!isSource(source)) dropDamaged("puzzle", saved.name);
    // Another page on this host may have other kinds.
    return isSource(source) && screen.kinds.some(({ name }) => name === source.kind) ? [{ ...saved, source }] : [];
  });
  const title = el("h2", { tabindex: -1 }, "Continue");
  const rows = puzzles.map(({ name, title: puzzle, time, work, source }) => {
    const when = new Date(time).toLocaleString(undefined, {
      month: "short",
      day: "numeric",
      hour: "numeric",
      minute: "2-digit",
    });
    const resume = el(
      "button",
      { type: "button", class: "resume", onclick: () => goToPuzzle(screen, source) },
      el("span", {}, puzzle),
      el("small", {}, `${work ? "Played" : "Opened"} ${when}`),
    );
    const remove = () => {
      if (work && !confirm(`Remove ${puzzle}, and your work on it?`)) return;
      forget("puzzle", name);
      row.remove();
      title.focus();
    };
    const row = el("li", {}, resume, button("Remove", remove, { class: "quiet", "aria-label": `Remove ${puzzle}` }));
    return row;
  });
  const older = rows.splice(recentShown);
  return (
    rows.length > 0 &&
    el(
      "section",
      { class: "stack" },
      title,
      el("ul", { class: "recent" }, ...rows),
      older.length > 0 &&
        el("details", {}, el("summary", {}, "Earlier puzzles"), el("ul", { class: "recent" }, ...older)),
    )
  );
}

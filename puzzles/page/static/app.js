// Loads the solver, and shows the screen that the address names.

import { showBook } from "./book.js";
import { button, el, fill, message, sentence } from "./dom.js";
import { showAnyKind, showKind } from "./enter.js";
import { decodeLink, isSource } from "./link.js";
import { notify, unlinked } from "./navigation.js";
import { showPuzzle } from "./puzzle.js";
import { ask, load } from "./solver.js";
import { showStart } from "./start.js";

/** @typedef {import("./navigation.js").Screen} Screen */

let visit = new AbortController();

/**
 * @param {Screen} screen
 * @param {string} address
 */
async function route(screen, address) {
  const kind = screen.kinds.find(({ name }) => address === `#/new/${encodeURIComponent(name)}`);
  if (kind) return showKind(screen, kind);
  if (address === "" || address === "#/") return showStart(screen);
  if (address === "#/open") return showAnyKind(screen);
  if (address === "#/book") return showBook(screen);
  if (address === unlinked && isSource(history.state?.source)) return showPuzzle(screen, history.state.source);
  if (address.startsWith("#/")) throw new Error("There is nothing at this address.");
  const source = await decodeLink(address);
  if (!screen.signal.aborted) await showPuzzle(screen, source);
}

/** @param {import("./protocol.js").Result<"kinds">} catalogue */
async function showScreen(catalogue) {
  visit.abort();
  visit = new AbortController();
  const screen = { ...catalogue, root: el("div"), signal: visit.signal };
  document.querySelector("main")?.replaceChildren(screen.root);
  for (const notice of document.querySelectorAll("#notices .passing")) notice.remove();
  try {
    await route(screen, location.hash);
  } catch (error) {
    if (screen.signal.aborted) return;
    notify(sentence(error));
    showStart(screen);
  }
  if (screen.signal.aborted) return;
  const heading = screen.root.querySelector("h1");
  document.title = `${heading?.textContent} · cpsolve`;
  if (document.activeElement?.closest("main") === null) heading?.focus({ preventScroll: true });
}

/** @param {HTMLElement} status */
async function start(status) {
  const bar = el("progress");
  const detail = el("small");
  fill(status, el("label", {}, "Loading the solver… ", detail, bar));
  try {
    await load(({ done = 0, total }) => {
      if (!total) return;
      bar.value = done / total;
      detail.textContent = `${Math.floor(100 * bar.value)}%`;
    });
    const catalogue = await ask({ op: "kinds" });
    addEventListener("popstate", () => showScreen(catalogue));
    await showScreen(catalogue);
  } catch (error) {
    const retry = button("Try again", () => start(status), { class: "primary" });
    fill(status, message("error", sentence(error)), el("div", {}, retry));
  }
}

const status = document.getElementById("loading");
if (status) void start(status);

// Moving between screens, each of which has an address, and the notices above them.

import { button, el, message } from "./dom.js";
import { encodeLink } from "./link.js";
import { Task } from "./task.js";

/**
 * What a screen is given. Each visit has a root of its own, so whatever arrives after the signal is aborted is not seen.
 * @typedef {object} Screen
 * @property {HTMLElement} root
 * @property {AbortSignal} signal aborted when the user leaves
 * @property {import("./protocol.js").Kind[]} kinds
 * @property {string[]} papers
 */

/** The address of a puzzle that is too long for a link. The history entry holds it instead. */
export const unlinked = "#/puzzle";

/**
 * @param {string} fragment
 * @param {object} [state]
 */
export function go(fragment, state) {
  history.pushState(state, "", fragment);
  scrollTo(0, 0);
  dispatchEvent(new PopStateEvent("popstate"));
}

/**
 * Goes to a puzzle, whose address is its link, unless the user has left the screen by then.
 * @param {Screen} screen
 * @param {import("./protocol.js").Source} source
 */
export async function goToPuzzle(screen, source) {
  const fragment = await encodeLink(source);
  if (!screen.signal.aborted) go(fragment ?? unlinked, fragment ? {} : { source });
}

/**
 * A task that ends with its screen.
 * @param {Screen} screen
 */
export function taskOf(screen) {
  const task = new Task();
  screen.signal.addEventListener("abort", () => task.cancel());
  return task;
}

/** A button that shows the screen afresh, for one that is left empty by a failure or by Stop. */
export function tryAgain() {
  const again = button("Try again", () => dispatchEvent(new PopStateEvent("popstate")));
  return el("div", {}, again);
}

/**
 * A screen's heading, which takes the focus and names the browser's tab.
 * @param {string} text
 */
export function heading(text) {
  return el("h1", { tabindex: -1 }, text);
}

/**
 * Shows a notice until it is dismissed or, unless it is lasting, until the user leaves the screen.
 * @param {string} text
 * @param {{lasting?: boolean}} [options]
 */
export function notify(text, { lasting = false } = {}) {
  const notices = document.getElementById("notices");
  if (!notices || notices.textContent?.includes(text)) return;
  const dismiss = button(
    "Dismiss",
    () => {
      notice.remove();
      document.querySelector("h1")?.focus();
    },
    { class: "quiet" },
  );
  const notice = message("warning", el("p", { role: "alert" }, text), dismiss);
  notices.append(notice);
  if (!lasting) notice.classList.add("passing");
}

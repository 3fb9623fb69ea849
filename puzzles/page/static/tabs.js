// Tabs, with the choice kept in the history entry so that a reload or Back returns to it.

import { button, el } from "./dom.js";

/**
 * @typedef {object} Tab
 * @property {string} label
 * @property {(panel: import("./navigation.js").Screen) => void} show fills a panel, which is left as a screen is
 */

/**
 * @param {string} label
 * @param {import("./navigation.js").Screen} screen
 * @param {(Tab | false | undefined)[]} offered
 * @returns {{element: HTMLElement, select: (label: string) => void}} call select once the element is in the page
 */
export function tabs(label, screen, offered) {
  const choices = offered.flatMap((tab) => tab || []);
  let visit = new AbortController();
  screen.signal.addEventListener("abort", () => visit.abort());
  let panel = el("div");
  const buttons = choices.map((tab, i) =>
    button(tab.label, () => select(tab.label), { role: "tab", id: `tab-${i}`, "aria-controls": "tab-panel" }),
  );

  /** @param {string} wanted the first tab, if there is no such label */
  function select(wanted) {
    const chosen = choices.find((tab) => tab.label === wanted) ?? choices[0];
    if (!chosen) return;
    const index = choices.indexOf(chosen);
    if (buttons[index]?.ariaSelected === "true") return;
    for (const [i, tab] of buttons.entries()) {
      tab.setAttribute("aria-selected", String(i === index));
      tab.tabIndex = i === index ? 0 : -1;
    }
    history.replaceState({ ...history.state, tab: chosen.label }, "");
    visit.abort();
    visit = new AbortController();
    const hadFocus = panel.contains(document.activeElement);
    const next = el("div", { role: "tabpanel", id: "tab-panel", "aria-labelledby": `tab-${index}` });
    panel.replaceWith(next);
    panel = next;
    if (hadFocus) buttons[index]?.focus();
    chosen.show({ ...screen, root: panel, signal: visit.signal });
  }

  /** @param {KeyboardEvent} event */
  function onkeydown(event) {
    const at = buttons.findIndex((tab) => tab === event.target);
    const to = { ArrowLeft: at - 1, ArrowRight: (at + 1) % buttons.length, Home: 0, End: -1 }[event.key];
    if (to === undefined || event.altKey) return;
    event.preventDefault();
    buttons.at(to)?.focus();
    buttons.at(to)?.click();
  }

  const list = el("div", { role: "tablist", "aria-label": label, onkeydown }, ...buttons);
  return { element: el("div", {}, list, panel), select };
}

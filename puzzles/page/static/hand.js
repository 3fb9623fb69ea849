// Playing a hand of numbers: making a target from tiles.

import { Coach } from "./coach.js";
import { button, el, fill } from "./dom.js";
import { isRecord } from "./history.js";
import { key, keypad, signNames } from "./keypad.js";
import { runRequest } from "./request.js";

/**
 * @param {HTMLElement} container
 * @param {import("./play.js").Playing} playing
 * @returns {{destroy: () => void}}
 */
export function mountHand(container, { source, opened, work, onWork, onNext }) {
  const { puzzle } = opened;
  if (!puzzle?.hand) throw new Error("This puzzle has no tiles.");
  const { tiles, target, signs } = puzzle.hand;
  const coach = new Coach(source, {});
  const answer = el("input", {
    "aria-label": "Your answer",
    placeholder: "Tap the cards, or type",
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: "false",
    enterkeyhint: "done",
    oninput: changed,
  });
  const cards = tiles.map((tile) =>
    key(tile, () => insert(/^\d+$/.test(tile) ? tile : `(${tile})`), { class: tile.length > 3 ? "tile long" : "tile" }),
  );

  /** The text's selection while it has the focus, or else its end. */
  function selection() {
    const end = answer.value.length;
    return document.activeElement === answer ? [answer.selectionStart ?? end, answer.selectionEnd ?? end] : [end, end];
  }

  /** @param {string} text */
  function insert(text) {
    const [start, end] = selection();
    // Two cards side by side must not read as one number.
    const gap = /\d$/.test(answer.value.slice(0, start)) && /^\d/.test(text) ? " " : "";
    replace(gap + text, start, end);
  }

  /** Takes out the selection, or the whole number or the sign before it. */
  function backspace() {
    const [start, end] = selection();
    replace("", start < end ? start : answer.value.slice(0, start).replace(/\s*(\d+|\S)?\s*$/u, "").length, end);
  }

  /** @type {(text: string, start: number, end: number) => void} */
  function replace(text, start, end) {
    answer.setRangeText(text, start, end, "end");
    if (document.activeElement !== answer) answer.scrollLeft = answer.scrollWidth;
    changed();
  }

  function changed() {
    coach.clear();
    dimUsedCards();
    onWork({ answer: answer.value });
  }

  function dimUsedCards() {
    const numbers = [...answer.value.matchAll(/\d+/g)].map(([number]) => number);
    tiles.forEach((tile, i) => {
      const at = numbers.indexOf(tile.replace(/^\D/, ""));
      if (at >= 0) numbers.splice(at, 1);
      cards[i].classList.toggle("used", at >= 0);
      cards[i].setAttribute("aria-label", at >= 0 ? `${tile}, used` : tile);
    });
  }

  /** @param {Event} event */
  async function check(event) {
    event.preventDefault();
    if (!answer.value.trim()) {
      coach.say("info", `Join the cards with signs to make ${target}.`);
      return;
    }
    const verdict = await runRequest(coach.task, "Checking", { op: "answer", source, answer: answer.value });
    if (verdict)
      coach.say(verdict.right ? "good" : "error", verdict.text, { heading: verdict.right ? "Solved" : undefined });
  }

  async function reveal() {
    const found = await runRequest(coach.task, "Solving", { op: "solve", source });
    if (found) coach.say("info", found.solution?.text ?? found.text, { heading: found.solution && "One answer" });
  }

  const root = el(
    "form",
    { class: "split hand", onsubmit: check },
    el(
      "div",
      { class: "panel stack" },
      el("p", { class: "target" }, "Make ", el("strong", {}, target)),
      el("div", { class: "tiles", role: "group", "aria-label": "Cards" }, ...cards),
      answer,
    ),
    el(
      "div",
      { class: "stack controls" },
      keypad(signs.map((sign) => key(sign, () => insert(sign), { "aria-label": signNames[sign] }))),
      el(
        "div",
        { class: "key-row" },
        key("Delete", backspace),
        key("Clear", () => replace("", 0, answer.value.length)),
        el("button", { class: "primary" }, "Check"),
      ),
      coach.element,
      el(
        "div",
        { class: "key-row" },
        puzzle.questions.includes("hint") && button("Hint", () => coach.hint(), { class: "quiet" }),
        button("Reveal", reveal, { class: "quiet" }),
        onNext && button("Next hand", () => onNext(coach.task), { class: "quiet" }),
      ),
    ),
  );

  fill(container, root);
  if (isRecord(work) && typeof work.answer === "string") answer.value = work.answer;
  else if (work !== undefined && work !== null)
    coach.say("warning", "The saved work does not fit this hand, so it starts afresh.");
  dimUsedCards();
  return {
    destroy() {
      coach.clear();
      root.remove();
    },
  };
}

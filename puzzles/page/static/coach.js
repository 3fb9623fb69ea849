// Checks, and hints in stages.

import { announce, button, el, fill, message, sentence } from "./dom.js";
import { runRequest } from "./request.js";
import { Task } from "./task.js";

/** @typedef {import("./protocol.js").Advice} Advice */
/** @typedef {import("./protocol.js").Filled} Filled */

const lastStage = 3;
const tones = /** @type {const} */ ({ right: "good", finished: "good", wrong: "error", unknown: "warning" });

export class Coach {
  #source;
  #options;
  /** Has no result if `clear` comes first. */
  task = new Task();
  #words = el("div", { class: "advice" });
  #stage = 0;
  element = el("div", { class: "coach" }, this.task.element, this.#words);

  /**
   * @param {import("./protocol.js").Source} source
   * @param {object} options
   * @param {() => Filled} [options.filled]
   * @param {(advice: Advice) => void} [options.onAdvice]
   * @param {(changes: Advice["changes"]) => void} [options.onApply]
   * @param {() => void} [options.onClose]
   */
  constructor(source, options) {
    this.#source = source;
    this.#options = options;
  }

  async check() {
    const advice = await runRequest(this.task, "Checking", {
      op: "check",
      source: this.#source,
      ...this.#options.filled?.(),
    });
    if (advice) this.#advise(advice);
  }

  /** Gives away one stage more than the hint that is showing. */
  async hint() {
    const stage = Math.min(this.#stage + 1, lastStage);
    const advice = await runRequest(this.task, "Looking for a hint", {
      op: "hint",
      source: this.#source,
      stage,
      ...this.#options.filled?.(),
    });
    if (advice) this.#advise(advice);
  }

  /**
   * @param {Parameters<typeof message>[0]} tone
   * @param {string} text
   * @param {{heading?: string, actions?: HTMLElement[]}} [more]
   */
  say(tone, text, { heading, actions = [] } = {}) {
    const focused = this.#words.contains(document.activeElement);
    const words = el("p", {}, text);
    const headline = el("div", { class: "headline" }, heading ? el("h3", {}, heading) : words, ...actions);
    fill(this.#words, message(tone, headline, heading && words));
    if (tone !== "error") announce(heading ? `${heading}. ${text}` : text);
    if (focused) actions[0]?.focus({ preventScroll: true });
    this.#words.scrollIntoView({ block: "nearest" });
  }

  /** Drops the advice, and any that is on its way: after a move it is stale. */
  clear() {
    this.task.cancel();
    this.#stage = 0;
    fill(this.#words);
  }

  /** @param {Advice} advice */
  #advise(advice) {
    const { stage, changes, verdict, text, wrong } = advice;
    const { onAdvice, onApply, onClose } = this.#options;
    const actions = [];
    if (stage > 0 && stage < lastStage) actions.push(button("Tell me more", () => this.hint()));
    if (onApply && changes.length > 0) actions.push(button("Apply", () => onApply(changes), { class: "primary" }));
    if (onClose) actions.push(button("Close", onClose, { class: "quiet" }));
    this.#stage = stage;
    const mistakes = wrong.length > 1 ? `${wrong.length} mistakes` : wrong.length > 0 ? "One mistake" : undefined;
    if (stage === 0) this.say(tones[verdict], text, { heading: mistakes, actions });
    else this.say("info", sentence(text.replace(/^Hint: /, "")), { heading: `Hint ${stage} of ${lastStage}`, actions });
    onAdvice?.(advice);
  }
}

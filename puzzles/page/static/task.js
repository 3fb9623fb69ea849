// Long work, with its progress and a Stop button.

import { announce, button, el, fill, message, sentence } from "./dom.js";
import { messageList } from "./faults.js";
import { SolverError } from "./solver.js";

/** @typedef {{signal: AbortSignal, report: (text: string, done?: number, total?: number) => void}} Running */

/** Runs one piece of work at a time. Put its element where the progress, or a failure, should show. */
export class Task {
  element = el("div", { class: "task stack" });
  /** @type {AbortController | undefined} */
  #current;

  /**
   * Cancels earlier work and starts this. The result is undefined if the work failed or was stopped, which the
   * element then says, or if it was cancelled. So a late result never reaches the caller.
   * @template Result
   * @param {string} label such as "Solving"
   * @param {(running: Running) => Promise<Result>} work
   * @returns {Promise<Result | undefined>}
   */
  async run(label, work) {
    this.cancel();
    const current = new AbortController();
    this.#current = current;
    const opener = document.activeElement;
    const detail = el("small");
    const bar = el("progress", { "aria-label": label });
    const stop = button("Stop", () => {
      this.cancel();
      const stopped = "Stopped before it finished.";
      this.element.append(message("warning", stopped));
      announce(stopped);
      if (opener instanceof HTMLElement) opener.focus();
    });
    this.element.append(el("div", { class: "running" }, el("div", {}, `${label}… `, detail, bar), stop));

    // Stop must be within reach, but work that ends at once should not move the page.
    setTimeout(() => stop.scrollIntoView({ block: "nearest" }), 700);

    /** @type {Running["report"]} */
    const report = (text, done, total) => {
      detail.textContent = text;
      if (total) bar.value = (done ?? 0) / total;
    };
    try {
      const result = await work({ signal: current.signal, report });
      if (current.signal.aborted) return undefined;
      this.#clear();
      return result;
    } catch (error) {
      if (current.signal.aborted) return undefined;
      this.#clear();
      const faults = error instanceof SolverError ? error.faults : [];
      const failure = message("error", sentence(error));
      // The faults say it better, with their places, but only the failure is announced.
      if (faults.some(({ cause }) => sentence(cause) === sentence(error))) failure.classList.add("visually-hidden");
      fill(this.element, failure, faults.length > 0 && messageList(faults));
      return undefined;
    }
  }

  /** Ends the work without a word, and clears any message. Call it on leaving the screen. */
  cancel() {
    this.#current?.abort();
    this.#clear();
  }

  #clear() {
    this.#current = undefined;
    this.element.replaceChildren();
  }
}

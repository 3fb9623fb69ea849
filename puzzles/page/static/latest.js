// Keeping a picture in step with moves that may come faster than it can be drawn.

import { el, fill, message, sentence } from "./dom.js";

/**
 * Has one request under way at a time, and passes on a result only if nothing has changed since it was asked for.
 * @template Result
 */
export class Latest {
  /** Says why the last request failed, if it did. */
  element = el("div");
  #request;
  #show;
  #busy = false;
  #stale = false;
  #destroyed = false;

  /**
   * @param {() => Promise<Result>} request
   * @param {(result: Result) => void} show
   */
  constructor(request, show) {
    this.#request = request;
    this.#show = show;
  }

  async refresh() {
    this.#stale = true;
    if (this.#busy) return;
    this.#busy = true;
    while (this.#stale && !this.#destroyed) {
      this.#stale = false;
      try {
        const result = await this.#request();
        if (this.#stale || this.#destroyed) continue;
        fill(this.element);
        this.#show(result);
      } catch (error) {
        fill(this.element, message("error", sentence(error)));
      }
    }
    this.#busy = false;
  }

  destroy() {
    this.#destroyed = true;
  }
}

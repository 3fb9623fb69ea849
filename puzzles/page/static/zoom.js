// Zooming and panning a board that is too large for the screen.

import { button, el } from "./dom.js";
import { between, clamp, distance } from "./geometry.js";

/** @typedef {import("./geometry.js").Point} Point */

// In pixels: a cell that is smaller is hard to hit, and none needs to be larger.
const smallCell = 28;
const largeCell = 84;
const zoomStep = 1.5;

export class Zoom {
  #frame;
  #sheet;
  #scale = 1;
  #cellsAcross = 1;
  /** @type {{middle: Point, span: number} | undefined} */
  #pinch;
  #observer = new ResizeObserver(() => this.#refresh());
  #pan = button("Move", () => this.#setPanning(!this.panning), {
    "aria-pressed": "false",
    title: "Drag to move the board",
  });
  /** Whether one finger moves the board, and so does not draw. */
  panning = false;
  controls = el(
    "div",
    { class: "zoom", role: "group", "aria-label": "Zoom", hidden: true },
    this.#pan,
    button("−", () => this.#zoom(1 / zoomStep), { "aria-label": "Zoom out" }),
    button("+", () => this.#zoom(zoomStep), { "aria-label": "Zoom in" }),
  );

  /**
   * @param {HTMLElement} frame which scrolls
   * @param {HTMLElement} sheet which grows inside it
   */
  constructor(frame, sheet) {
    this.#frame = frame;
    this.#sheet = sheet;
    this.#observer.observe(frame);
    // Pointer events end once the browser starts to scroll, and touch events do not.
    for (const type of /** @type {const} */ (["touchstart", "touchmove", "touchend", "touchcancel"])) {
      frame.addEventListener(type, (event) => this.#touch(event), { passive: false });
    }
    frame.addEventListener("wheel", (event) => this.#wheel(event), { passive: false });
  }

  /** @param {number} cellsAcross the picture's width */
  fit(cellsAcross) {
    if (cellsAcross === this.#cellsAcross) return;
    this.#cellsAcross = cellsAcross;
    this.#zoom(0);
  }

  destroy() {
    this.#observer.disconnect();
  }

  get #fittedCell() {
    return this.#frame.offsetWidth / this.#cellsAcross;
  }

  /**
   * @param {number} factor
   * @param {Point} [from] a place on the screen, by default the frame's middle
   * @param {Point} [to] where what was there ends up
   */
  #zoom(factor, from, to = from) {
    const frame = this.#frame.getBoundingClientRect();
    const middle = { x: frame.x + frame.width / 2, y: frame.y + frame.height / 2 };
    const before = this.#sheet.getBoundingClientRect();
    const scale = clamp(this.#scale * factor, 1, Math.max(1, largeCell / (this.#fittedCell || largeCell)));
    const growth = scale / this.#scale;
    this.#scale = scale;
    this.#sheet.style.setProperty("--zoom", String(scale));
    this.#refresh();
    const offset = (/** @type {"x" | "y"} */ axis) =>
      ((from ?? middle)[axis] - before[axis]) * growth - ((to ?? middle)[axis] - frame[axis]);
    this.#frame.scrollTo(offset("x"), offset("y"));
  }

  #refresh() {
    const zoomed = this.#scale > 1.01;
    this.#frame.classList.toggle("zoomed", zoomed);
    this.controls.hidden = !zoomed && this.#fittedCell >= smallCell;
    this.#pan.hidden = !zoomed;
    if (!zoomed) this.#setPanning(false);
  }

  /** @param {boolean} panning */
  #setPanning(panning) {
    this.panning = panning;
    this.#pan.setAttribute("aria-pressed", String(panning));
    this.#frame.classList.toggle("panning", panning);
  }

  /** @param {TouchEvent} event */
  #touch(event) {
    const before = this.#pinch;
    const [a, b] = [...event.touches].map((touch) => ({ x: touch.clientX, y: touch.clientY }));
    this.#pinch = b && { middle: between(a, b), span: Math.max(distance(a, b), 1) };
    if (!this.#pinch) return;
    if (event.cancelable) event.preventDefault();
    if (before && event.type === "touchmove")
      this.#zoom(this.#pinch.span / before.span, before.middle, this.#pinch.middle);
  }

  /** @param {WheelEvent} event which has ctrlKey for a pinch on a touchpad too */
  #wheel(event) {
    if (!event.ctrlKey || this.controls.hidden) return;
    event.preventDefault();
    this.#zoom(Math.exp(-clamp(event.deltaY, -30, 30) / 100), { x: event.clientX, y: event.clientY });
  }
}

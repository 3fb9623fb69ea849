// A picture that can be zoomed and panned, where it is too large for the screen.

import { button, el, fill, showPicture } from "./dom.js";
import { between, cellSide, clamp, distance, halfCell } from "./geometry.js";

/** @typedef {import("./geometry.js").Point} Point */

// In pixels: a cell that is smaller is hard to hit, and none needs to be larger.
const smallCell = 28;
const largeCell = 84;
const zoomStep = 1.5;
/** How much of the frame a pinned margin may cover. */
const mostPinned = 0.6;

export class Zoom {
  #picture = el("div");
  #margins = el("div", { class: "margins", "aria-hidden": "true" });
  /** Grows inside the frame, which scrolls. */
  sheet = el("div", { class: "layers" }, this.#picture, this.#margins);
  frame = el("div", { class: "frame" }, this.sheet);
  #scale = 1;
  #cellsAcross = 1;
  /** The shares of the picture that are pinned, at its left and its top. */
  #pinned = { x: 0, y: 0 };
  /** @type {{middle: Point, span: number} | undefined} */
  #pinch;
  #pan = button("Move", () => this.#setPanning(!this.panning), {
    class: "pan",
    "aria-pressed": "false",
    title: "Drag to move the board",
  });
  /** Whether one finger moves the board, and so does not draw. */
  panning = false;
  #controls = el(
    "div",
    { class: "zoom", role: "group", "aria-label": "Zoom", hidden: true },
    this.#pan,
    button("−", () => this.#zoom(1 / zoomStep), { "aria-label": "Zoom out" }),
    button("+", () => this.#zoom(zoomStep), { "aria-label": "Zoom in" }),
  );
  element = el("div", { class: "surface" }, this.frame, this.#controls);

  constructor() {
    const { frame } = this;
    new ResizeObserver(() => this.#refresh()).observe(frame);
    // Pointer events end once the browser starts to scroll, and touch events do not.
    for (const type of /** @type {const} */ (["touchstart", "touchmove", "touchend", "touchcancel"])) {
      frame.addEventListener(type, (event) => this.#touch(event), { passive: false });
    }
    frame.addEventListener("wheel", (event) => this.#wheel(event), { passive: false });
  }

  /**
   * @param {string} svg
   * @param {string} label
   */
  show(svg, label) {
    const picture = showPicture(this.#picture, svg, label);
    const { x, y, width, height } = picture.viewBox.baseVal;
    // Clues that stand left of the grid or above it stay in view while it is panned.
    const [left, top] = [x, y].map((edge) => (-edge > halfCell ? -edge : 0));
    const parts = [part(picture, left, height), part(picture, width, top), part(picture, left, top)];
    fill(this.#margins, ...parts);
    this.#pinned = { x: left / width, y: top / height };
    const measures = { across: width / cellSide, down: height / cellSide, left: left / width, top: top / height };
    for (const [name, value] of Object.entries(measures)) this.element.style.setProperty(`--${name}`, String(value));
    if (measures.across !== this.#cellsAcross) {
      this.#cellsAcross = measures.across;
      this.#zoom(0);
    }
    return picture;
  }

  /**
   * Pans to a part of the picture that is out of view, and zooms out if that is too large.
   * @param {Element} shape
   */
  reveal(shape) {
    const box = shape.getBoundingClientRect();
    const { x, y, right, bottom } = this.frame.getBoundingClientRect();
    const sheet = this.sheet.getBoundingClientRect();
    const corner = { x: x + this.#pinned.x * sheet.width, y: y + this.#pinned.y * sheet.height };
    if (box.x >= corner.x && box.y >= corner.y && box.right <= right && box.bottom <= bottom) return;
    this.#zoom(
      Math.min(1, (right - corner.x) / box.width, (bottom - corner.y) / box.height),
      between(box, { x: box.right, y: box.bottom }),
      between(corner, { x: right, y: bottom }),
    );
  }

  get #fittedCell() {
    return this.frame.offsetWidth / this.#cellsAcross;
  }

  /**
   * @param {number} factor
   * @param {Point} [from] a place on the screen, by default the frame's middle
   * @param {Point} [to] where what was there ends up
   */
  #zoom(factor, from, to = from) {
    const frame = this.frame.getBoundingClientRect();
    const middle = { x: frame.x + frame.width / 2, y: frame.y + frame.height / 2 };
    const before = this.sheet.getBoundingClientRect();
    const most = Math.min(
      largeCell / (this.#fittedCell || largeCell),
      mostPinned / Math.max(this.#pinned.x, this.#pinned.y),
    );
    const scale = clamp(this.#scale * factor, 1, Math.max(1, most));
    const growth = scale / this.#scale;
    this.#scale = scale;
    this.frame.style.setProperty("--zoom", String(scale));
    this.#refresh();
    const offset = (/** @type {"x" | "y"} */ axis) =>
      ((from ?? middle)[axis] - before[axis]) * growth - ((to ?? middle)[axis] - frame[axis]);
    this.frame.scrollTo(offset("x"), offset("y"));
  }

  #refresh() {
    const zoomed = this.#scale > 1.01;
    this.frame.classList.toggle("zoomed", zoomed);
    this.#controls.hidden = !zoomed && this.#fittedCell >= smallCell;
    this.#pan.hidden = !zoomed;
    if (!zoomed) this.#setPanning(false);
  }

  /** @param {boolean} panning */
  #setPanning(panning) {
    this.panning = panning;
    this.#pan.setAttribute("aria-pressed", String(panning));
    this.frame.classList.toggle("panning", panning);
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
    if (!event.ctrlKey || this.#controls.hidden) return;
    event.preventDefault();
    this.#zoom(Math.exp(-clamp(event.deltaY, -30, 30) / 100), { x: event.clientX, y: event.clientY });
  }
}

/**
 * A copy of a picture's top left part, unless that is empty.
 * @param {SVGSVGElement} picture
 * @param {number} width
 * @param {number} height
 */
function part(picture, width, height) {
  if (width === 0 || height === 0) return undefined;
  const whole = picture.viewBox.baseVal;
  const copy = /** @type {SVGSVGElement} */ (picture.cloneNode(true));
  copy.setAttribute("viewBox", `${whole.x} ${whole.y} ${width} ${height}`);
  copy.style.width = `${(100 * width) / whole.width}%`;
  return copy;
}

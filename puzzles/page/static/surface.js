// A board to act on: the engine's picture, under a clear layer that takes taps and drags and shows the cursor.

import { distance, halfCell } from "./geometry.js";
import { Zoom } from "./zoom.js";

/** @typedef {import("./geometry.js").Point} Point */

/**
 * What one press does. Unless `drag` returns true at some point, it ends as a tap.
 * @typedef {object} Press
 * @property {() => void} tap
 * @property {(to: Point) => boolean} [drag]
 * @property {() => void} [abandon] takes the drag back, when it turns out to be a pinch
 */

// In pixels: a finger moves this much in a tap.
const tapSlop = 8;

export class Surface {
  #layer = shape("svg", { class: "layer", "aria-hidden": "true" });
  #ink = this.#layer.appendChild(shape("g"));
  #cursor = this.#layer.appendChild(shape("g", { class: "cursor" }));
  /** @type {SVGSVGElement | undefined} */
  #picture;
  #zoom = new Zoom();
  #frame = this.#zoom.frame;
  /** @type {{press: Press, pointer: number, start: Point, moved: boolean, dragged: boolean} | undefined} */
  #held;
  element = this.#zoom.element;

  /**
   * @param {object} options
   * @param {string} options.label
   * @param {string} options.keys says how to use the keyboard
   * @param {boolean} options.draws whether a finger's drag is for the board, and not for scrolling
   * @param {(at: Point, event: PointerEvent) => Press | undefined} options.onPress
   */
  constructor({ label, keys, draws, onPress }) {
    const { frame, sheet } = this.#zoom;
    sheet.append(this.#layer);
    frame.tabIndex = 0;
    frame.setAttribute("role", "application");
    frame.setAttribute("aria-label", label);
    frame.setAttribute("aria-description", keys);
    frame.classList.toggle("draws", draws);
    sheet.addEventListener("contextmenu", (event) => event.preventDefault());
    // Left to the browser, a fast stroke ends in a fling, which swallows the next tap.
    const keepStroke = (/** @type {Event} */ event) =>
      this.#held && draws && event.cancelable && event.preventDefault();
    sheet.addEventListener("touchmove", keepStroke, { passive: false });
    frame.addEventListener("focus", () => frame.classList.toggle("keyed", frame.matches(":focus-visible")));
    sheet.addEventListener("pointerdown", (event) => {
      this.#abandon();
      // Any other target is a pinned margin, which hides the cells under it.
      if (!event.isPrimary || event.button === 1 || event.target !== sheet) return;
      const press = this.#zoom.panning ? this.#pan(event) : onPress(this.#pointOf(event), event);
      if (!press) return;
      sheet.setPointerCapture(event.pointerId);
      this.#held = { press, pointer: event.pointerId, start: onScreen(event), moved: false, dragged: false };
    });
    sheet.addEventListener("pointermove", (event) => this.#move(event));
    sheet.addEventListener("pointerup", (event) => this.#release(event));
    sheet.addEventListener("pointercancel", () => this.#abandon());
  }

  /** @param {string} svg */
  show(svg) {
    this.#picture = this.#zoom.show(svg, "The board");
    this.#layer.setAttribute("viewBox", this.#picture.getAttribute("viewBox") ?? "");
  }

  /**
   * Shows a picture that has places lit, and brings them into view.
   * @param {string} svg
   */
  showLit(svg) {
    const shapes = () => [...(this.#picture?.querySelectorAll("path, circle") ?? [])];
    const before = new Set(shapes().map(outline));
    this.show(svg);
    // Lights lie under all else, so they are the first of what is new.
    const lights = shapes().find((each) => !before.has(outline(each)));
    if (lights) this.#zoom.reveal(lights);
  }

  /** @param {SVGElement[]} shapes to lie over the picture, in place of the last */
  overlay(shapes) {
    this.#ink.replaceChildren(...shapes);
  }

  /** @param {SVGElement[]} shapes */
  showCursor(shapes) {
    this.#cursor.replaceChildren(...shapes);
  }

  focus() {
    this.#frame.focus({ preventScroll: true });
  }

  /** Gives the board the keys, and brings the cursor into view. */
  followCursor() {
    this.focus();
    this.#frame.classList.add("keyed");
    this.#cursor.scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  /** @param {Event} event */
  isTarget(event) {
    return event.target === this.#frame;
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const held = this.#held;
    if (held?.pointer !== event.pointerId) return;
    held.moved ||= distance(held.start, onScreen(event)) > tapSlop;
    if (!held.moved) return;
    // A browser merges the events of one frame, which would cut a fast drag's corners.
    for (const part of [...(event.getCoalescedEvents?.() ?? []), event]) {
      if (held.press.drag?.(this.#pointOf(part))) held.dragged = true;
    }
  }

  /** @param {PointerEvent} event */
  #release(event) {
    const held = this.#held;
    if (held?.pointer !== event.pointerId) return;
    this.#move(event);
    this.#held = undefined;
    this.focus();
    this.#frame.classList.remove("keyed");
    if (!held.dragged) held.press.tap();
  }

  #abandon() {
    if (this.#held?.dragged) this.#held.press.abandon?.();
    this.#held = undefined;
  }

  /**
   * Keeps the place that was pressed under a mouse. The browser does that for a finger.
   * @param {PointerEvent} event
   * @returns {Press | undefined}
   */
  #pan(event) {
    if (event.pointerType !== "mouse") return undefined;
    const grip = this.#pointOf(event);
    return {
      tap() {},
      drag: (to) => {
        const scale = this.#layer.getScreenCTM()?.a ?? 1;
        this.#frame.scrollBy((grip.x - to.x) * scale, (grip.y - to.y) * scale);
        return true;
      },
    };
  }

  /**
   * @param {PointerEvent} event
   * @returns {Point}
   */
  #pointOf(event) {
    const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(this.#layer.getScreenCTM()?.inverse());
    return { x, y };
  }
}

/** @type {(pathOrCircle: Element) => string} */
const outline = (drawn) => ["d", "cx", "cy", "r"].map((name) => drawn.getAttribute(name)).join();

/** @type {(event: PointerEvent) => Point} */
const onScreen = (event) => ({ x: event.clientX, y: event.clientY });

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | number>} [attributes]
 */
export function shape(tag, attributes = {}) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  return element;
}

/**
 * @param {Point} middle
 * @param {string} style a class
 * @param {number} [reach] from the middle to each side
 */
export function square({ x, y }, style, reach = halfCell) {
  return shape("rect", { class: style, x: x - reach, y: y - reach, width: 2 * reach, height: 2 * reach });
}

// Building the page from elements and text nodes, so that a puzzle's text is never read as markup.

/** @typedef {Node | string | false | null | undefined} Child */
/** @typedef {Record<string, string | number | boolean | undefined | ((event: any) => unknown)>} Attributes */

/**
 * Builds an element. A function under a name such as "onclick" listens to that event. An attribute that is true is
 * set empty, and one that is false or undefined is left out, as is such a child.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {...Child} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function el(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice("on".length), value);
    else if (value !== false && value !== undefined) element.setAttribute(name, value === true ? "" : String(value));
  }
  fill(element, ...children);
  return element;
}

/**
 * Replaces what an element holds.
 * @param {Element} container
 * @param {...Child} children
 */
export function fill(container, ...children) {
  container.replaceChildren(...children.flatMap((child) => (child ? [child] : [])));
}

/**
 * @param {string} label
 * @param {(event: MouseEvent) => unknown} onclick
 * @param {Attributes} [attributes] such as {class: "primary"}
 */
export function button(label, onclick, attributes = {}) {
  return el("button", { type: "button", onclick, ...attributes }, label);
}

/**
 * A control under its label.
 * @param {string} label
 * @param {HTMLElement} control
 * @param {string} [help]
 */
export function field(label, control, help) {
  return el("label", { class: "field" }, el("span", {}, label), control, help && el("small", {}, help));
}

/**
 * @param {"info" | "good" | "warning" | "error"} tone
 * @param {...Child} children
 */
export function message(tone, ...children) {
  return el("div", { class: `message ${tone}`, role: tone === "error" && "alert" }, ...children);
}

/**
 * Has a screen reader say the text.
 * @param {string} text
 */
export function announce(text) {
  document.getElementById("announcer")?.replaceChildren(el("p", {}, text));
}

/**
 * Shows one of the engine's pictures, as wide as the container, and returns it.
 * @param {Element} container
 * @param {string} svg
 * @param {string} label what a screen reader calls it
 * @returns {SVGSVGElement}
 */
export function showPicture(container, svg, label) {
  const picture = new DOMParser().parseFromString(svg, "image/svg+xml").documentElement;
  if (!(picture instanceof SVGSVGElement)) throw new Error("The picture could not be drawn.");
  picture.removeAttribute("width");
  picture.removeAttribute("height");
  picture.setAttribute("role", "img");
  picture.setAttribute("aria-label", label);
  picture.classList.add("picture");
  container.replaceChildren(picture);
  return picture;
}

/**
 * Turns one of the engine's phrases, or anything thrown, into a sentence.
 * @param {unknown} phrase
 */
export function sentence(phrase) {
  const text = (phrase instanceof Error ? phrase.message : String(phrase)).trim();
  return text.replace(/^[a-z](?=[a-z ])/, (letter) => letter.toUpperCase()) + (/[.?!:]$|^$/.test(text) ? "" : ".");
}

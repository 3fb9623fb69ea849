// Controls that follow from a kind's description. Each writes its value into the object that it is given.

import { el, field, sentence } from "./dom.js";

/** @param {string} name such as "per-page" */
function capitalized(name) {
  return name.charAt(0).toUpperCase() + name.slice(1).replaceAll("-", " ");
}

/**
 * @param {[value: string, label: string][]} options
 * @param {string} chosen
 * @param {(value: string) => unknown} onChange
 */
export function choice(options, chosen, onChange) {
  const select = el(
    "select",
    {},
    ...options.map(([value, label]) => el("option", { value, selected: value === chosen }, label)),
  );
  select.addEventListener("input", () => onChange(select.value));
  return select;
}

/**
 * @param {string | number | undefined} value
 * @param {(value: string) => unknown} onChange
 * @param {import("./dom.js").Attributes} [attributes]
 */
export function input(value, onChange, attributes = {}) {
  const control = el("input", { value, autocomplete: "off", ...attributes });
  control.addEventListener("input", () => onChange(control.value));
  return control;
}

/**
 * A whole number from 1, or undefined while the control is empty.
 * @param {number | undefined} value
 * @param {(value: number | undefined) => unknown} onChange
 * @param {import("./dom.js").Attributes} [attributes]
 */
export function numberInput(value, onChange, attributes = {}) {
  const common = { type: "number", inputmode: "numeric", min: 1, max: 10_000, placeholder: "Usual" };
  return input(value, (text) => onChange(text ? Number(text) : undefined), { ...common, ...attributes });
}

/**
 * @param {string} label
 * @param {boolean} checked
 * @param {(checked: boolean) => unknown} onChange
 * @param {string} [help]
 */
export function checkbox(label, checked, onChange, help) {
  const box = el("input", { type: "checkbox", checked });
  box.addEventListener("input", () => onChange(box.checked));
  return el("label", { class: "checkbox" }, box, el("span", {}, label, help && el("small", {}, help)));
}

/**
 * @param {string[]} papers
 * @param {{paper?: string}} book
 */
export function paperField(papers, book) {
  if (!papers.includes(book.paper ?? "")) book.paper = papers[0];
  const names = papers.map((paper) => /** @type {[string, string]} */ ([paper, capitalized(paper)]));
  const control = choice(names, book.paper ?? "", (paper) => (book.paper = paper));
  return field("Paper", control);
}

/**
 * A kind's own flags, folded away unless one is set. A flag that is left at its default is not sent.
 * @param {import("./protocol.js").Flag[]} flags
 * @param {import("./protocol.js").Flags} values
 */
export function flagFields(flags, values) {
  const fields = flags.map((flag) => {
    /** @param {string} value */
    const set = (value) => {
      if (value === "" || value === flag.default) delete values[flag.name];
      else values[flag.name] = value;
    };
    const label = capitalized(flag.name);
    const help = sentence(flag.help);
    if (flag.switch)
      return checkbox(label, (values[flag.name] ?? flag.default) === "true", (on) => set(String(on)), help);
    return field(label, input(values[flag.name], set, { placeholder: flag.default, autocapitalize: "off" }), help);
  });
  const open = Object.keys(values).length > 0;
  return (
    fields.length > 0 && el("details", { open }, el("summary", {}, "Options"), el("div", { class: "stack" }, ...fields))
  );
}

/**
 * The size and grade of puzzles to generate. One that is left open is the generator's own choice.
 * @param {import("./protocol.js").Kind["generate"]} generate
 * @param {import("./protocol.js").Order} order
 */
export function orderFields(generate, order) {
  /**
   * @param {(string | number)[]} values
   * @returns {[string, string][]}
   */
  const options = (values) => values.map((value) => [String(value), capitalized(String(value))]);
  const { sizes = [], usualSize, grades = [] } = generate ?? {};
  order.size ??= usualSize;
  const size =
    sizes.length > 0
      ? choice(options(sizes), String(order.size), (value) => (order.size = Number(value)))
      : numberInput(order.size, (value) => (order.size = value));
  const grade = choice(
    [["", "Any"], ...options(grades)],
    order.grade ?? "",
    (value) => (order.grade = value || undefined),
  );
  return [field("Size", size), grades.length > 0 && field("Grade", grade)];
}

/**
 * A form that the browser checks, and that Enter submits.
 * @param {() => unknown} submit
 * @param {...import("./dom.js").Child} children
 */
export function form(submit, ...children) {
  const element = el("form", { class: "stack" }, ...children);
  element.addEventListener("submit", (event) => {
    event.preventDefault();
    submit();
  });
  return element;
}

/** @param {string} label */
export function submitButton(label) {
  return el("button", { type: "submit", class: "primary" }, label);
}

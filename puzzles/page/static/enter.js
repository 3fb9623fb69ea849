// A kind's ways in: an example, a generated puzzle, text, or a drawing.

import { el, fill, sentence } from "./dom.js";
import { mountEditor } from "./editor.js";
import { flagFields, form, orderFields, submitButton } from "./forms.js";
import { goToPuzzle, heading, taskOf, tryAgain } from "./navigation.js";
import { randomSeed, runRequest } from "./request.js";
import { mountSaved } from "./saved.js";
import { hasExample, showExample } from "./start.js";
import { tabs } from "./tabs.js";
import { showText } from "./text.js";

/** @typedef {import("./navigation.js").Screen} Screen */
/** @typedef {import("./protocol.js").Kind} Kind */

/**
 * Each kind's last order, so that another like it is one press away.
 * @type {Map<string, import("./protocol.js").Order & {flags: import("./protocol.js").Flags}>}
 */
const orders = new Map();

/**
 * @param {Screen} screen
 * @param {Kind} kind
 */
export function showKind(screen, kind) {
  const ways = tabs("Ways to start", screen, [
    hasExample(kind) && { label: "Example", show: (panel) => void showExamples(panel, kind) },
    kind.generate && { label: "Generate", show: (panel) => showGenerator(panel, kind) },
    { label: "Paste or open", show: (panel) => showText(panel, { kind, name: kind.name }) },
    kind.sketch && { label: "Draw", show: (panel) => showEditor(panel, kind) },
  ]);
  const rules = el("p", { class: "rules" }, kind.rules || sentence(kind.summary));
  fill(screen.root, el("div", { class: "sheet" }, heading(kind.title), rules, ways.element));
  ways.select(history.state?.tab);
}

/** @param {Screen} screen */
export function showAnyKind(screen) {
  const root = el("div");
  const about = el("p", { class: "muted" }, "Its kind is found from its text or link.");
  fill(screen.root, el("div", { class: "stack" }, heading("Paste or open a puzzle"), about, root));
  showText({ ...screen, root }, { name: "" });
}

/**
 * @param {Screen} screen
 * @param {Kind} kind
 */
async function showExamples(screen, kind) {
  const task = taskOf(screen);
  const cards = el("div", { class: "cards examples" });
  fill(screen.root, el("div", { class: "stack" }, cards, task.element));
  for (let index = 0; index < Math.max(kind.examples.length, 1); index++) {
    const example = await runRequest(task, "Drawing the examples", { op: "example", kind: kind.name, index });
    if (!example) return task.element.append(tryAgain());
    const thumbnail = el("div", { class: "thumbnail", "aria-hidden": "true" });
    showExample(thumbnail, example);
    const onclick = () => goToPuzzle(screen, { kind: kind.name, text: example.text });
    cards.append(
      el(
        "button",
        { type: "button", class: "card", onclick },
        thumbnail,
        el("span", {}, example.title || "Open this example"),
      ),
    );
  }
}

/**
 * @param {Screen} screen
 * @param {Kind} kind
 */
function showGenerator(screen, kind) {
  const task = taskOf(screen);
  const order = orders.get(kind.name) ?? { kind: kind.name, flags: {} };
  orders.set(kind.name, order);
  const generate = async () => {
    const made = await runRequest(task, "Generating", { op: "generate", ...order, seed: randomSeed() });
    if (made) await goToPuzzle(screen, made.source);
  };
  const fields = form(
    generate,
    el("div", { class: "fields" }, ...orderFields(kind.generate, order)),
    el("div", {}, submitButton("Generate a puzzle")),
    task.element,
    flagFields(kind.generate?.flags ?? [], order.flags),
  );
  fill(screen.root, el("div", { class: "panel narrow" }, fields));
}

/**
 * Goes to a new puzzle of the kind's last order, or else with the size and flags of the one that is open.
 * @param {Screen} screen
 * @param {Kind} kind
 * @param {import("./task.js").Task} task
 * @param {{size?: number, flags?: import("./protocol.js").Flags}} open
 */
export async function goToAnother(screen, kind, task, { size, flags = {} }) {
  const shared = Object.entries(flags).filter(([name]) => kind.generate?.flags.some((flag) => flag.name === name));
  const order = orders.get(kind.name) ?? {
    kind: kind.name,
    size: kind.generate?.sizes.find((offered) => offered === size),
    flags: Object.fromEntries(shared),
  };
  const made = await runRequest(task, "Generating", { op: "generate", ...order, seed: randomSeed() });
  if (made) await goToPuzzle(screen, made.source);
}

/**
 * @param {Screen} screen
 * @param {Kind} kind
 */
function showEditor(screen, kind) {
  /** @param {string} text */
  const onDone = (text) => goToPuzzle(screen, { kind: kind.name, text });
  mountSaved(
    { shelf: "drawing", name: kind.name, title: kind.title },
    (work, onWork) => mountEditor(screen.root, { kind, work, onWork, onDone }),
    screen.signal,
  );
}

// Work kept in localStorage. docs/compatibility.md fixes the format.
// Each piece has an item of its own, so two tabs do not write over each other's puzzles.

import { notify } from "./navigation.js";

/** @typedef {"puzzle" | "text" | "drawing" | "book"} Shelf */
/** @typedef {{version: number, time: number, title: string, work: unknown}} Saved */

const version = 1;
const keptPerShelf = 30;

/**
 * What storage would not take. It lasts until the page is closed.
 * @type {Map<string, Saved>}
 */
const unsaved = new Map();
/** @type {Set<string>} */
const warned = new Set();

const refused = "This browser does not let the page save, so your work will be lost when you close it.";
const full = "The browser's storage is full, so your latest work will be lost when you close the page.";
const later =
  "Some work was saved by a later version of this page. It is left as it is, and changes to it are not saved.";
const damaged = "Some saved work was damaged, and has been dropped.";

/** @param {string} text */
function warnOnce(text) {
  if (!warned.has(text)) notify(text, { lasting: true });
  warned.add(text);
}

/**
 * @param {Shelf} shelf
 * @param {string} name
 */
function keyOf(shelf, name) {
  return `cpsolve:${shelf}:${name}`;
}

/**
 * @template Result
 * @param {(storage: Storage) => Result} use
 */
function withStorage(use) {
  try {
    return use(localStorage);
  } catch (error) {
    warnOnce(error instanceof DOMException && error.name === "QuotaExceededError" ? full : refused);
    return undefined;
  }
}

/** @param {string} text */
export function parseJSON(text) {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/**
 * @param {string} key
 * @returns {Saved | undefined}
 */
function read(key) {
  if (unsaved.has(key)) return unsaved.get(key);
  const text = withStorage((storage) => storage.getItem(key));
  if (typeof text !== "string") return undefined;
  const saved = parseJSON(text);
  if (saved?.version === version && Number.isFinite(saved.time) && typeof saved.title === "string") return saved;
  if (saved?.version > version) {
    warnOnce(later);
  } else {
    remove(key);
    notify(damaged);
  }
  return undefined;
}

/** @param {string} key */
function remove(key) {
  unsaved.delete(key);
  withStorage((storage) => storage.removeItem(key));
}

/**
 * A shelf's pieces, the newest first.
 * @param {Shelf} shelf
 */
export function list(shelf) {
  const prefix = keyOf(shelf, "");
  const keys = new Set([...(withStorage(Object.keys) ?? []), ...unsaved.keys()]);
  return [...keys]
    .flatMap((key) => {
      const saved = key.startsWith(prefix) && read(key);
      return saved ? [{ ...saved, name: key.slice(prefix.length) }] : [];
    })
    .sort((a, b) => b.time - a.time);
}

/**
 * @param {Shelf} shelf
 * @param {string} name
 * @param {(work: any) => boolean} [fits] work that fails this is dropped as damaged
 * @returns {any} undefined if there is none
 */
export function load(shelf, name, fits = () => true) {
  const work = read(keyOf(shelf, name))?.work ?? undefined;
  if (work === undefined || fits(work)) return work;
  dropDamaged(shelf, name);
  return undefined;
}

/**
 * @param {Shelf} shelf
 * @param {string} name
 * @param {string} title
 * @param {unknown} work
 */
export function save(shelf, name, title, work) {
  const key = keyOf(shelf, name);
  const saved = { version, time: Date.now(), title, work: work ?? null };
  unsaved.set(key, saved);
  withStorage((storage) => {
    const old = storage.getItem(key);
    if (parseJSON(old ?? "")?.version > version) return warnOnce(later);
    storage.setItem(key, JSON.stringify(saved));
    unsaved.delete(key);
    if (old === null) prune(shelf);
  });
}

/**
 * Puzzles that were only looked at are counted apart, so that opening links never pushes out work.
 * @param {Shelf} shelf
 */
function prune(shelf) {
  const pieces = list(shelf);
  for (const begun of [true, false]) {
    const alike = pieces.filter(({ work }) => (work !== null) === begun);
    for (const { name } of alike.slice(keptPerShelf)) forget(shelf, name);
  }
}

/**
 * @param {Shelf} shelf
 * @param {string} name
 */
export function forget(shelf, name) {
  const key = keyOf(shelf, name);
  unsaved.delete(key);
  if (read(key)) remove(key); // What a later version saved does not read, and so stays.
}

/**
 * @param {Shelf} shelf
 * @param {string} name
 */
export function dropDamaged(shelf, name) {
  forget(shelf, name);
  notify(damaged);
}

/**
 * @param {Shelf} shelf
 * @param {string} name
 * @param {() => void} listener
 * @param {AbortSignal} signal
 */
export function onOtherTabsChange(shelf, name, listener, signal) {
  addEventListener("storage", ({ key }) => key === keyOf(shelf, name) && listener(), { signal });
  // A page that Back restores heard nothing while it was away.
  addEventListener("pageshow", ({ persisted }) => persisted && listener(), { signal });
}

/**
 * Mounts a part that has work, such as a board or the editor, and keeps that work saved. The part is mounted again when
 * another tab changes the work, so that its next move does not undo the other's.
 * @param {{shelf: Shelf, name: string, title: string}} piece
 * @param {(work: any, onWork: (work: unknown) => void) => {destroy: () => void}} mount
 * @param {AbortSignal} signal destroys the part
 */
export function mountSaved({ shelf, name, title }, mount, signal) {
  let shown = "";
  const start = () => {
    const work = load(shelf, name);
    shown = JSON.stringify(work);
    return mount(work, (changed) => {
      if (JSON.stringify(changed) === shown) return;
      shown = JSON.stringify(changed);
      save(shelf, name, title, changed);
    });
  };
  let part = start();
  const follow = () => {
    const work = load(shelf, name);
    if (work === undefined || JSON.stringify(work) === shown) return;
    part.destroy();
    part = start();
  };
  onOtherTabsChange(shelf, name, follow, signal);
  signal.addEventListener("abort", () => part.destroy());
}

// A puzzle in a URL's fragment. docs/compatibility.md fixes the format.

import { fromBase64, toBase64 } from "./files.js";

/** @typedef {import("./protocol.js").Source} Source */

const version = 1;
const maxBytes = 1 << 20;
const damaged = "This link is damaged or cut short. Ask for it again, and copy all of it.";

/** @param {unknown} value */
export function isFlags(value) {
  return (
    value instanceof Object && !Array.isArray(value) && Object.values(value).every((flag) => typeof flag === "string")
  );
}

/**
 * @param {any} value
 * @returns {value is Source}
 */
export function isSource(value) {
  return (
    typeof value?.kind === "string" &&
    typeof value.text === "string" &&
    Number.isSafeInteger(value.index) &&
    value.index >= 0 &&
    isFlags(value.flags)
  );
}

/**
 * The same text for the same puzzle, whatever the order of its fields.
 * @param {Source} source
 */
export function sourceJSON({ kind, text, flags, index }) {
  const sorted = Object.entries(flags ?? {}).sort(([a], [b]) => (a < b ? -1 : 1));
  return JSON.stringify({ kind, text, flags: Object.fromEntries(sorted), index: index ?? 0 });
}

/**
 * The fragment that holds a puzzle, or undefined if the puzzle is too long for one.
 * @param {Source} source
 */
export async function encodeLink(source) {
  const json = new Blob([sourceJSON(source)]);
  if (json.size > maxBytes) return undefined;
  const packed = await new Response(json.stream().pipeThrough(new CompressionStream("gzip"))).arrayBuffer();
  const base64 = toBase64(new Uint8Array(packed));
  return `#v${version}.${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

/**
 * The puzzle in a fragment. The checksum that ends gzip keeps a damaged link from reading as another puzzle.
 * @param {string} fragment
 * @returns {Promise<Source>}
 */
export async function decodeLink(fragment) {
  const [, written, payload = ""] = /^#v(\d+)\.(.*)$/.exec(fragment) ?? [];
  if (Number(written) > version)
    throw new Error("This link was made by a later version of the page. Reload to get it.");
  if (Number(written) !== version) throw new Error(damaged);

  let size = 0;
  const bounded = new TransformStream({
    transform(chunk, output) {
      size += chunk.length;
      if (size > maxBytes) output.error();
      else output.enqueue(chunk);
    },
  });
  try {
    const packed = fromBase64(payload.replaceAll("-", "+").replaceAll("_", "/"));
    const json = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip")).pipeThrough(bounded);
    const source = await new Response(json).json();
    if (isSource(source)) return source;
  } catch {
    if (size > maxBytes) throw new Error("This link holds more than 1 MiB, which is too much for a puzzle.");
  }
  throw new Error(damaged);
}

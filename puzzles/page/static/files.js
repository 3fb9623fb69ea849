// Files in and out.

import { button, el } from "./dom.js";

const maxMiB = 16;

/**
 * A button that asks for files.
 * @param {string} label
 * @param {(files: File[]) => unknown} onFiles
 * @param {{multiple?: boolean}} [options]
 */
export function filePicker(label, onFiles, { multiple } = {}) {
  const input = el("input", { type: "file", hidden: true, multiple, "aria-label": label });
  input.addEventListener("change", () => {
    const files = [...(input.files ?? [])];
    input.value = ""; // Or else the same file, once mended, could not be chosen again.
    if (files.length > 0) onFiles(files);
  });
  const opener = button(label, () => input.click());
  return el("span", {}, opener, input);
}

/**
 * A file's bytes as base64. They are decoded by the solver, as the command would decode them.
 * @param {File} file
 * @returns {Promise<string>}
 */
export function readBase64(file) {
  return new Promise((resolve, reject) => {
    if (file.size > maxMiB << 20)
      throw new Error(`The page opens files of up to ${maxMiB} MiB, and ${file.name} is larger.`);
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.onerror = () => reject(new Error(`The browser could not read ${file.name}.`));
    reader.readAsDataURL(file);
  });
}

/** @param {string} base64 */
export function fromBase64(base64) {
  return Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
}

/** @param {Uint8Array} bytes */
export function toBase64(bytes) {
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

const mediaTypes = { txt: "text/plain", svg: "image/svg+xml", pdf: "application/pdf" };

/**
 * Saves a file that is named after a title, and returns its name.
 * @param {string} title
 * @param {keyof typeof mediaTypes} extension
 * @param {BlobPart} content
 */
export function download(title, extension, content) {
  const words = title.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ["puzzle"];
  const name = `${words.join("-").slice(0, 60)}.${extension}`;
  const url = URL.createObjectURL(new Blob([content], { type: mediaTypes[extension] }));
  el("a", { href: url, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
  return name;
}

/**
 * Takes a file that is dropped anywhere on the page, since a near miss would otherwise leave the page for the file.
 * @param {HTMLElement} target lit during a drag
 * @param {(files: File[]) => unknown} onFiles
 * @param {AbortSignal} signal
 */
export function acceptDrops(target, onFiles, signal) {
  /** @param {DragEvent} event */
  const handle = (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    target.classList.toggle("dropping", event.type === "dragover");
    if (event.type === "drop") onFiles([...event.dataTransfer.files]);
  };
  for (const type of /** @type {const} */ (["dragover", "dragleave", "drop"]))
    addEventListener(type, handle, { signal });
}

/**
 * A file's name without its extension.
 * @param {File} file
 */
export function stem(file) {
  return file.name.replace(/\.\w+$/, "");
}

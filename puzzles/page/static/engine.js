// Downloads and compiles the engine.

/** @typedef {(progress: import("./protocol").Progress) => void} OnProgress */

// The build adds its version to every address, and to this one the size, which compression hides.
const address = new URL("./engine.wasm", import.meta.url);
const version = new URL(import.meta.url).searchParams.get("v");

/**
 * @param {OnProgress} onProgress
 * @returns {Promise<WebAssembly.Module>}
 */
export async function compileEngine(onProgress) {
  const module = await download(onProgress).catch((cause) => {
    throw new Error(`The solver did not load (${cause.message}). Check the connection, and try again.`, { cause });
  });
  const [stamp] = WebAssembly.Module.customSections(module, "version");
  if (version && version !== new TextDecoder().decode(stamp)) {
    throw new Error("This page has been updated. Reload it to get the new version.");
  }
  return module;
}

/** @param {OnProgress} onProgress */
async function download(onProgress) {
  const response = await fetch(address);
  if (!response.ok || !response.body) throw new Error(`status ${response.status}`);
  const total = Number(address.searchParams.get("size")) || undefined;
  let done = 0;
  const counter = new TransformStream({
    transform(chunk, stream) {
      done += chunk.length;
      onProgress({ text: "Loading the solver", done, total });
      stream.enqueue(chunk);
    },
  });
  // Browsers compile only this type, and not every host sends it.
  const headers = { "Content-Type": "application/wasm" };
  return WebAssembly.compileStreaming(new Response(response.body.pipeThrough(counter), { headers }));
}

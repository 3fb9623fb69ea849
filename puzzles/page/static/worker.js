// Runs the engine. The first message is its compiled module, and each later one is a request in JSON.

import "./wasm_exec.js";

/** @typedef {(request: string) => void} Handler */

/** @param {import("./solver.js").Report} report */
const post = (report) => postMessage(report);

/** @param {unknown} error */
const crash = (error) => post({ crash: error instanceof Error ? error.message : String(error) });

/**
 * Starts the Go program, which hands its handler to serveRequests, and answers through postReport.
 * @param {WebAssembly.Module} module
 * @returns {Promise<Handler>}
 */
async function start(module) {
  const go = new Go();
  go.exit = (status) => crash(`exit status ${status}`);
  const instance = await WebAssembly.instantiate(module, go.importObject);
  return new Promise((resolve, reject) => {
    Object.assign(globalThis, { serveRequests: resolve, postReport: post });
    go.run(instance).catch(reject);
  });
}

/** @type {Promise<Handler> | undefined} */
let started;

addEventListener("message", ({ data }) => {
  if (started) started.then((handle) => handle(data)).catch(crash);
  else started = start(data);
});

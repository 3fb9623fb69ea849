// Asking the solver as a task.

import { ask } from "./solver.js";

/**
 * The result is undefined if the request failed, was stopped or was overtaken, as for Task.run.
 * @template {import("./protocol.js").Op} O
 * @param {import("./task.js").Task} task
 * @param {string} label
 * @param {{op: O} & import("./protocol.js").Request<O>} request
 * @returns {Promise<import("./protocol.js").Result<O> | undefined>}
 */
export function runRequest(task, label, request) {
  return task.run(label, ({ signal, report }) =>
    ask(request, { signal, onProgress: ({ text, done, total }) => report(text, done, total) }),
  );
}

export function randomSeed() {
  return Math.floor(Math.random() * Number.MAX_SAFE_INTEGER);
}

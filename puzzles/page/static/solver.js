// Asks the engine, which runs in workers so that the page never freezes.

import { compileEngine } from "./engine.js";

/** @typedef {import("./protocol").Op} Op */
/** @typedef {import("./protocol").Progress} Progress */
/** @typedef {import("./protocol").Reply} Reply */
/** @typedef {{progress: string} | {reply: string} | {crash: string}} Report what a worker posts */
/**
 * @typedef {object} Job
 * @property {{op: Op}} request
 * @property {(progress: Progress) => void} [onProgress]
 * @property {(result: any) => void} resolve
 * @property {(reason: unknown) => void} reject
 */

/** The engine's refusal of a request. */
export class SolverError extends Error {
  /** @param {import("./protocol").Failure} failure */
  constructor({ message, faults }) {
    super(message);
    this.faults = faults;
  }
}

/** A worker, which is started when needed, and the jobs that wait for it. */
class Lane {
  /** @type {Worker | undefined} */
  #worker;
  /** @type {Job | undefined} */
  #running;
  /** @type {Job[]} */
  #waiting = [];

  /** @param {Job} job */
  add(job) {
    this.#waiting.push(job);
    void this.#advance();
  }

  /**
   * Fails a job that is not yet done. A running one takes its worker with it, since a busy worker hears nothing.
   * @param {Job | undefined} job
   * @param {unknown} reason
   */
  fail(job, reason) {
    this.#waiting = this.#waiting.filter((other) => other !== job);
    job?.reject(reason);
    if (job !== this.#running) return;
    this.#worker?.terminate();
    this.#worker = this.#running = undefined;
    void this.#advance();
  }

  async #advance() {
    if (this.#running) return;
    // Examples come by the dozen, for cards, and nobody is waiting for those.
    const urgent = this.#waiting.findIndex(({ request }) => request.op !== "example");
    const [job] = this.#waiting.splice(Math.max(urgent, 0), 1);
    if (!job) return;
    this.#running = job;
    try {
      const module = await load();
      if (job !== this.#running) return;
      this.#worker ??= this.#start(module);
      this.#worker.postMessage(JSON.stringify(job.request));
    } catch (error) {
      this.fail(job, error);
    }
  }

  /** @param {WebAssembly.Module} module */
  #start(module) {
    const worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
    worker.addEventListener("message", (event) => {
      if (worker === this.#worker) this.#receive(event.data);
    });
    worker.addEventListener("error", (event) => {
      event.preventDefault();
      if (worker !== this.#worker) return;
      // An error without a message is a script that did not arrive.
      if (event.message) this.#receive({ crash: event.message });
      else this.fail(this.#running, new Error("The solver could not start. Check the connection, and try again."));
    });
    worker.postMessage(module);
    return worker;
  }

  /** @param {Report} report */
  #receive(report) {
    const job = this.#running;
    if ("crash" in report) {
      this.fail(job, new Error(`The solver broke down (${report.crash}). The puzzle may be too large for a browser.`));
    } else if ("progress" in report) {
      job?.onProgress?.(JSON.parse(report.progress));
    } else {
      /** @type {Reply} */
      const reply = JSON.parse(report.reply);
      if (reply.error) job?.reject(new SolverError(reply.error));
      else job?.resolve(reply.result);
      this.#running = undefined;
      void this.#advance();
    }
  }
}

/** These never wait behind a search. @type {Set<Op>} */
const quickOps = new Set(["kinds", "open", "picture", "sketch", "answer"]);
const quick = new Lane();
const slow = new Lane();

/** @type {Promise<WebAssembly.Module> | undefined} */
let compiled;
/** @type {((progress: Progress) => void) | undefined} */
let onDownload;

/**
 * Downloads the engine, once. `ask` calls this, so call it only to follow the download. A failure is an Error with
 * a message for a person, and the next call tries again.
 * @param {(progress: Progress) => void} [onProgress] `done` and `total` are bytes
 */
export function load(onProgress) {
  onDownload = onProgress ?? onDownload;
  compiled ??= compileEngine((progress) => onDownload?.(progress)).catch((error) => {
    compiled = undefined;
    throw error;
  });
  return compiled;
}

/**
 * Answers a request. It rejects with the signal's reason as soon as that is aborted, with a SolverError if the engine
 * refuses, and with an Error for a person to read if the engine does not load or breaks down.
 * @template {Op} O
 * @param {{op: O} & import("./protocol").Operations[O]["request"]} request
 * @param {{onProgress?: (progress: Progress) => void, signal?: AbortSignal}} [options]
 * @returns {Promise<import("./protocol").Result<O>>}
 */
export function ask(request, { onProgress, signal } = {}) {
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    const lane = quickOps.has(request.op) ? quick : slow;
    const job = { request, onProgress, resolve, reject };
    signal?.addEventListener("abort", () => lane.fail(job, signal.reason));
    lane.add(job);
  });
}

// Hands the coach's jobs to the worker that ranks guesses.
import { config } from "./config.js";

/** @type {Worker | undefined} */
let worker;

export function startWorker() {
  if (!worker) {
    worker = new Worker(config.files["rank-worker"]);
    worker.addEventListener("error", () => (worker = undefined));
  }
  return worker;
}

/**
 * The engine has one parcel of jobs out at a time.
 * @param {string} jobs
 * @param {(rankings: string) => unknown} then called with "" if the worker cannot be loaded
 */
export function rank(jobs, then) {
  const ranker = startWorker();
  ranker.onmessage = ({ data }) => then(data);
  ranker.onerror = () => then("");
  ranker.postMessage(jobs);
}

// Loads what the coach needs beside its Python: a style sheet, and the worker that ranks guesses.
import { config } from "./config.js";

/** @type {Worker | undefined} */
let worker;

function startWorker() {
  const started = new Worker(config.files["rank-worker"]);
  started.addEventListener("error", () => (worker = undefined));
  return started;
}

export function prepareCoach() {
  worker ??= startWorker();
  const link = document.createElement("link");
  link.rel = "stylesheet";
  link.href = config.files["coach-styles"];
  // Straight after the game's own styles, so that a maker's still win.
  document.querySelector("style")?.after(link);
  return new Promise((resolve, reject) => {
    link.onload = resolve;
    link.onerror = () => {
      link.remove();
      reject(new Error("the coach's styles could not be loaded"));
    };
  });
}

/**
 * The engine has one parcel of jobs out at a time.
 * @param {string} jobs
 * @param {(rankings: string) => unknown} then called with "" if the worker cannot be loaded
 */
export function rank(jobs, then) {
  worker ??= startWorker();
  worker.onmessage = ({ data }) => then(data);
  worker.onerror = () => then("");
  worker.postMessage(jobs);
}

// Brings the engine the parts that it asks for.
import { startWorker } from "./coach.js";
import { config } from "./config.js";
import { fetchModules, fetchText } from "./parts.js";

// A part that fails is tried again after this, then ever less often; and whenever it is asked for.
const RETRY_DELAY = 2000;
// How long a request that has stalled may hold up the next.
const PATIENCE = 3000;

/** @param {string} address */
function loadStyles(address) {
  const link = document.createElement("link");
  link.rel = "stylesheet";
  link.href = address;
  // Straight after the game's own styles, so that a maker's still win.
  document.querySelector("style")?.after(link);
  return new Promise((resolve, reject) => {
    link.onload = resolve;
    link.onerror = () => {
      link.remove();
      reject(new Error(`${address} could not be loaded`));
    };
  });
}

/**
 * @param {Send} send
 * @param {(modules: [string, Uint8Array][]) => void} install
 * @param {() => unknown} onFailure
 */
export function partLoader(send, install, onFailure) {
  /** @type {Set<string>} */
  const asked = new Set();
  // One at a time, so that the dictionary, which is asked for first, has the line to itself.
  let queue = Promise.resolve();

  /** A part of code comes with a style sheet, and has no text. @param {string} part */
  async function fetchPart(part) {
    const styles = config.files[`${part}-styles`];
    if (!styles) return fetchText(part);
    if (part === "coach") startWorker();
    const [modules] = await Promise.all([fetchModules(part), loadStyles(styles)]);
    install(modules);
    return "";
  }

  /**
   * @param {string} part
   * @param {number} retryDelay
   */
  async function load(part, retryDelay) {
    let text;
    try {
      text = await fetchPart(part);
    } catch (error) {
      console.warn(error);
      onFailure();
      setTimeout(() => ask(part, retryDelay * 2), retryDelay);
    }
    send({ type: "part", part }, text);
    // Only now, since drawing the failure asks for the part again.
    if (text === undefined) asked.delete(part);
  }

  /** @param {string} part */
  function ask(part, retryDelay = RETRY_DELAY) {
    if (asked.has(part)) return;
    asked.add(part);
    const turn = queue.then(() => load(part, retryDelay));
    const late = queue.then(() => new Promise((resume) => setTimeout(resume, PATIENCE)));
    queue = Promise.race([turn, late]);
  }

  return { ask, idle: () => queue };
}

// Brings the engine the parts that it asks for.
import { startWorker } from "./coach.js";
import { config } from "./config.js";
import { fetchModules, fetchText } from "./parts.js";

// The engine asks again whenever it draws something that waits for a part.
const RETRY_DELAY = 2000;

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

  /** @param {string} part */
  async function load(part) {
    let text;
    try {
      text = await fetchPart(part);
    } catch (error) {
      console.warn(error);
      onFailure();
      setTimeout(() => {
        // For any move that has begun to wait since.
        send({ type: "part", part });
        asked.delete(part);
      }, RETRY_DELAY);
    }
    send({ type: "part", part }, text);
  }

  return {
    /** @param {string} part */
    ask(part) {
      if (!asked.has(part)) queue = queue.then(() => load(part));
      asked.add(part);
    },
    idle: () => queue,
  };
}

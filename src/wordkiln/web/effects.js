// Performs what the engine asks for.
import { prepareCoach, rank } from "./coach.js";
import { byId, config } from "./config.js";
import { applyLooks } from "./looks.js";
import { fetchModules, fetchText } from "./parts.js";
import { download, pick, share } from "./transfer.js";

const CODE_PARTS = ["later", "coach"];
// The engine asks again whenever it draws something that waits for a part.
const RETRY_DELAY = 2000;

/** @param {string} message */
function showError(message) {
  console.error(message);
  if (!config.live) return;
  const line = document.createElement("p");
  line.textContent = message;
  byId("page-errors").append(line);
}

/**
 * @param {Send} send
 * @param {{
 *   install: (modules: [string, Uint8Array][]) => void,
 *   parcel: () => string,
 *   sweep: () => Promise<void>,
 *   checkForUpdate: () => unknown,
 * }} host
 */
export function effectsFor(send, host) {
  /** @type {Set<string>} */
  const asked = new Set();
  // One at a time, so that the dictionary, which is asked for first, has the line to itself.
  let loading = Promise.resolve();

  /** @param {string} part */
  async function load(part) {
    let text;
    try {
      if (CODE_PARTS.includes(part)) {
        const [modules] = await Promise.all([fetchModules(part), part === "coach" && prepareCoach()]);
        host.install(modules);
      }
      text = CODE_PARTS.includes(part) ? "" : await fetchText(part);
    } catch (error) {
      console.warn(error);
      host.checkForUpdate();
      setTimeout(() => {
        send({ type: "part", part });
        asked.delete(part);
      }, RETRY_DELAY);
    }
    send({ type: "part", part }, text);
  }

  /** @type {Record<string, (effect: Effect) => unknown>} */
  const performers = {
    load({ part }) {
      if (!asked.has(part)) loading = loading.then(() => load(part));
      asked.add(part);
    },
    flips({ guess, delays }) {
      for (const delay of delays) setTimeout(() => send({ type: "flip", guess }), delay);
    },
    revealed({ text }) {
      const line = document.createElement("p");
      line.textContent = text;
      byId("announcer").replaceChildren(line);
    },
    address({ address }) {
      try {
        history.replaceState(null, "", location.href.replace(/#.*|$/, address && `#${address}`));
      } catch {
        // Some frames have no address of their own.
      }
    },
    looks: ({ settings }) => applyLooks(settings),
    share: ({ text }) => share(text, send),
    sweep: ({ then }) => host.sweep().then(() => send({ type: "click", on: then })),
    download: ({ name, text }) => download(name, text),
    pick: ({ then, largest }) => pick(largest, (text) => send({ type: "click", on: then }, text)),
    rank: ({ then }) => rank(host.parcel(), (text) => send({ type: "click", on: then }, text)),
    error: ({ message }) => showError(message),
  };

  return {
    perform: (/** @type {Effect} */ effect) => performers[effect.type](effect),
    loaded: () => loading,
    /** Finishes what attributes alone cannot. @param {Element[]} changed */
    decorate(changed) {
      for (const element of changed) {
        if (element instanceof HTMLCanvasElement) {
          import(new URL(config.files.qr, location.href).href).then(({ drawCode }) => drawCode(element));
        } else if (element.matches("[tabindex][data-boards='1'] [data-row=current]")) {
          element.scrollIntoView({ block: "nearest" });
        } else if (element instanceof HTMLTextAreaElement && element.readOnly) {
          element.select();
        }
      }
    },
  };
}

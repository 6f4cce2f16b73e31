// Performs what the engine asks for.
import { rank } from "./coach.js";
import { byId, config } from "./config.js";
import { applyLooks } from "./looks.js";
import { download, pick, share } from "./transfer.js";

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
 *   load: (part: string) => void,
 *   parcel: () => string,
 *   sweep: () => Promise<void>,
 * }} host
 */
export function effectsFor(send, host) {
  /** What was typed in each text box, which outlasts its dialog. @type {Map<string, string>} */
  const drafts = new Map();

  /** @type {Record<string, (effect: Effect, cause: GameEvent) => unknown>} */
  const performers = {
    load: ({ part }) => host.load(part),
    flips({ guess, delays }) {
      for (const delay of delays) setTimeout(() => send({ type: "flip", guess }), delay);
    },
    revealed({ text }) {
      const line = document.createElement("p");
      line.textContent = text;
      byId("announcer").replaceChildren(line);
    },
    address({ address }, cause) {
      const url = location.href.replace(/#.*|$/, address && `#${address}`);
      // Back undoes the player's own change of mode. A frame leaves it to the page around it.
      const chosen = ["click", "key"].includes(cause.type) && window === top;
      try {
        if (url !== location.href) history[chosen ? "pushState" : "replaceState"](null, "", url);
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
    /** @type {(effect: Effect, cause: GameEvent) => unknown} */
    perform: (effect, cause) => performers[effect.type](effect, cause),
    /** Finishes what attributes alone cannot. @param {Element[]} changed */
    decorate(changed) {
      for (const element of changed) {
        if (element instanceof HTMLCanvasElement) {
          const script = new URL(config.files.qr, location.href).href;
          import(script).then(({ drawCode }) => drawCode(element), console.warn);
        } else if (element.matches("[tabindex][data-boards='1'] [data-row=current]")) {
          element.scrollIntoView({ block: "nearest" });
        } else if (element instanceof HTMLTextAreaElement && element.readOnly) {
          element.select();
        } else if (element instanceof HTMLTextAreaElement) {
          element.value = drafts.get(element.id) ?? "";
          element.oninput = () => drafts.set(element.id, element.value);
        }
      }
    },
  };
}

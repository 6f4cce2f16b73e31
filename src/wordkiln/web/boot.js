// Inlined in the page: takes input from the first paint on, until the engine is up.
import { dateAt } from "./clock.js";
import { config, showStartFailure } from "./config.js";
import { listen } from "./input.js";
import { applyLooks } from "./looks.js";
import { read } from "./store.js";

try {
  applyLooks(JSON.parse(read("settings") ?? "{}"));
} catch {
  // The engine deals with unreadable settings.
}

/** @type {GameEvent[]} */
const queue = [];

// With a saved round or another mode, the first row may not be the one to type in.
let echoing = config.echo && !location.hash && !read(`round/daily:${dateAt(Date.now())}`);

/**
 * Shows a letter or its removal, ahead of the engine's own drawing.
 * @param {string} key
 */
function echo(key) {
  const tiles = [...document.querySelectorAll("[data-board] > :first-child > [data-tile]")];
  const typed = tiles.filter((tile) => tile.textContent).length;
  const letter = document.querySelector(`[data-key="${CSS.escape(key.toLowerCase())}"]`);
  const tile = tiles[key === "Backspace" ? typed - 1 : typed];
  if (["Enter", "Escape"].includes(key)) echoing = false;
  else if (tile && (letter || key === "Backspace")) {
    tile.textContent = letter?.textContent ?? "";
    tile.setAttribute("data-tile", letter ? "filled" : "");
  }
}

/** @type {Send} */
let receiver = (event) => {
  queue.push(event);
  const key = String(event.key ?? event.on ?? "").replace(/^key /, "");
  if (echoing) echo(key);
  return /^(\p{L}|Enter|Backspace)$/u.test(key);
};

listen((event, text) => receiver(event, text));

window.takeInput = (send) => {
  receiver = send;
  for (const event of queue) send(event);
};

// The main script reports its own failures, unless it cannot be fetched or parsed.
addEventListener(
  "error",
  (event) => {
    const ours = event.target instanceof HTMLScriptElement || event.error instanceof SyntaxError;
    if (ours && !("ready" in document.documentElement.dataset)) showStartFailure();
  },
  true,
);

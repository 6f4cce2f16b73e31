// Wires input, the engine, drawing and effects together.
import { readClock } from "./clock.js";
import { rank } from "./coach.js";
import { byId, config, showStartFailure } from "./config.js";
import { draw } from "./draw.js";
import { effectsFor } from "./effects.js";
import { watchHistory } from "./history.js";
import { partLoader } from "./loading.js";
import { startPython } from "./python.js";
import { pick } from "./transfer.js";
import { keepOffline, lookForUpdate, reloadIfOutdated, visit } from "./updates.js";

const OFFLINE_DELAY = 1000;
const UPDATE_INTERVAL = 30 * 60_000;

const randomSeed = () => crypto.getRandomValues(new Uint32Array(1))[0];

async function start() {
  const python = await startPython(randomSeed());
  let today = "";

  /** @type {Send} */
  function send(event, text) {
    const clock = readClock();
    if (today && today !== clock[0]) checkForUpdate();
    [today] = clock;
    const reply = JSON.parse(python.handle(JSON.stringify({ ...event, clock }), text));
    for (const [at, effect] of reply.effects.entries()) effect.text = python.textOf(at);
    const changed = draw(reply.patches);
    for (const effect of reply.effects) effects.perform(effect, event);
    effects.decorate(changed);
    if (["tick", "click"].includes(event.type) && !reply.busy) reloadIfOutdated();
    return reply.handled;
  }

  const tick = () => send({ type: "tick" });
  const checkForUpdate = () => lookForUpdate().then(tick);
  const address = () => location.hash.slice(1);
  const sweep = watchHistory(send);
  const parts = partLoader(python.install, python.addText);
  const effects = effectsFor(send, {
    part: (name) =>
      parts.load(name).catch((error) => {
        checkForUpdate(); // a newer build has other files
        throw error;
      }),
    ranking: rank,
    referee: window.askReferee,
    pause: (time) => new Promise((resume) => setTimeout(resume, Number(time))),
    history: () => sweep("whole"),
    file: (largest) => pick(Number(largest)),
  });
  const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (
    performance.getEntriesByType("navigation")
  );

  send({
    type: "start",
    seed: randomSeed(),
    visit,
    address: address(),
    url: location.href.replace(/[?#].*/, ""),
    calm: matchMedia("(prefers-reduced-motion: reduce)").matches,
    reloaded: arrival?.type === "reload",
    // Other devices that `play` serves are players.
    preview: config.live && ["127.0.0.1", "localhost", "[::1]"].includes(location.hostname),
  });
  window.takeInput(send);
  document.documentElement.dataset.ready = "";

  sweep("digest");
  setInterval(tick, 1000);
  setInterval(checkForUpdate, UPDATE_INTERVAL);
  addEventListener("hashchange", () => send({ type: "address", address: address() }));
  // Android's Back button closes a dialog without a key.
  byId("app").addEventListener("cancel", () => send({ type: "close" }), true);
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) return;
    // A frozen tab hears of nothing that happens meanwhile.
    sweep("changes");
    checkForUpdate();
  });
  // After what the first guess needs, so as not to compete with it.
  await parts.idle();
  if (window !== top) send({ type: "move", name: "framed" });
  if (config.files.languages) import(new URL(config.files.languages, location.href).href);
  setTimeout(keepOffline, OFFLINE_DELAY);
}

start().catch((error) => {
  console.error(error);
  showStartFailure();
});

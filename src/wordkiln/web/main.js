// Wires input, the engine, drawing and effects together.
import { readClock } from "./clock.js";
import { byId, showStartFailure } from "./config.js";
import { draw } from "./draw.js";
import { effectsFor } from "./effects.js";
import { watchHistory } from "./history.js";
import { partLoader } from "./loading.js";
import { startPython } from "./python.js";
import { keepOffline, lookForUpdate, reloadIfOutdated, visit } from "./updates.js";

const OFFLINE_DELAY = 1000;
const UPDATE_INTERVAL = 30 * 60_000;

async function start() {
  const python = await startPython();
  let today = "";

  /** @type {Send} */
  function send(event, text) {
    const clock = readClock();
    if (today && today !== clock[0]) checkForUpdate();
    [today] = clock;
    const reply = JSON.parse(python.handle(JSON.stringify({ ...event, clock }), text));
    const changed = draw(reply.patches);
    for (const effect of reply.effects) effects.perform(effect, event);
    effects.decorate(changed);
    if (event.type === "tick" && !reply.busy) reloadIfOutdated();
    return reply.handled;
  }

  const tick = () => send({ type: "tick" });
  const checkForUpdate = () => lookForUpdate().then(tick);
  const address = () => location.hash.slice(1);
  const sweep = watchHistory(send);
  const parts = partLoader(send, python.install, checkForUpdate);
  const effects = effectsFor(send, { load: parts.ask, parcel: python.parcel, sweep });

  send({
    type: "start",
    seed: crypto.getRandomValues(new Uint32Array(1))[0],
    visit,
    address: address(),
    url: location.href.replace(/[?#].*/, ""),
    calm: matchMedia("(prefers-reduced-motion: reduce)").matches,
  });
  window.takeInput(send);
  document.documentElement.dataset.ready = "";

  sweep();
  setInterval(tick, 1000);
  setInterval(checkForUpdate, UPDATE_INTERVAL);
  addEventListener("hashchange", () => send({ type: "address", address: address() }));
  // Android's Back button closes a dialog without a key.
  byId("app").addEventListener("cancel", () => send({ type: "click", on: "close" }), true);
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) return;
    // A frozen tab hears of nothing that happens meanwhile.
    sweep();
    checkForUpdate();
  });
  // After what the first guess needs, so as not to compete with it.
  await parts.idle();
  setTimeout(keepOffline, OFFLINE_DELAY);
}

start().catch((error) => {
  console.error(error);
  showStartFailure();
});

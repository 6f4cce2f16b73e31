// Hands stored rounds to the engine, a few at a time so that typing never waits for them.
import { prefix } from "./config.js";
import { keys, read } from "./store.js";

const BATCH = 12;

/** @param {Send} send */
export function watchHistory(send) {
  /** @type {Map<string, string>} */
  const sent = new Map();
  let sweeping = Promise.resolve();

  /**
   * @param {string[]} names
   * @param {boolean} more
   */
  function handOver(names, more) {
    const items = [];
    for (const name of names) {
      const text = read(name);
      if (text === null || sent.get(name) === text) continue;
      sent.set(name, text);
      items.push([name, text]);
    }
    if (items.length || !more) send({ type: "stored", items, more });
  }

  /** Unlike a timer, a message is not held back by 4 ms, or by a second in a hidden tab. */
  const pause = () =>
    new Promise((resume) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = resume;
      port2.postMessage(0);
    });

  async function sweepOnce() {
    await pause();
    const names = keys();
    for (let at = 0; at < names.length; at += BATCH) {
      handOver(names.slice(at, at + BATCH), true);
      await pause();
    }
    handOver([], false);
  }

  addEventListener("storage", ({ key }) => {
    if (key?.startsWith(prefix)) handOver([key.slice(prefix.length)], false);
  });

  /** Resolves once the engine has seen all that is stored now. */
  return () => (sweeping = sweeping.then(sweepOnce));
}

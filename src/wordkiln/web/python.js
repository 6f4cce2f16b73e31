// Starts MicroPython with the engine in it.
import { loadMicroPython } from "@micropython/micropython-webassembly-pyscript/micropython.mjs";
import { config } from "./config.js";
import { fetchBytes, fetchModules, fetchText, inflated, modulesIn } from "./parts.js";
import { read, write } from "./store.js";

// In words. The default allows some 150 nested calls, too few for a page at the nesting limit.
const CALL_STACK = 32_768;
// Bytes allocated between collections. The default of 16 kB would mean one for every few keys.
const GARBAGE = 1 << 20;
const HEAP = 4 << 20; // to begin with; it grows
// Bytes of the interpreter. On a slow line the rest of it takes about as long as a request does.
const HEAD_START = 140_000;

/** @param {() => void} onNearlyHere */
async function loadInterpreter(onNearlyHere) {
  let bytes = 0;
  const counter = new TransformStream({
    transform(chunk, next) {
      if ((bytes += chunk.length) > HEAD_START) onNearlyHere();
      next.enqueue(chunk);
    },
  });
  const stream = inflated((await fetchBytes("wasm")).pipeThrough(counter));
  const wasm = await new Response(stream).arrayBuffer();
  onNearlyHere();
  return loadMicroPython({ wasm, pystack: CALL_STACK, heapsize: HEAP });
}

/** @param {number} seed */
export async function startPython(seed) {
  // The rest comes last, so that the interpreter starts and imports the engine as it downloads.
  let askForTheRest = () => {};
  const theirTurn = new Promise((resolve) => (askForTheRest = () => resolve(null)));
  const [python, engine, game, ...code] = await Promise.all([
    loadInterpreter(askForTheRest),
    theirTurn.then(() => fetchBytes("engine")),
    theirTurn.then(() => fetchText("game")),
    ...["maker", "member"].filter((part) => config.files[part]).map(fetchModules),
  ]);

  const folders = new Set();

  /** @param {[string, Uint8Array][]} modules */
  function install(modules) {
    for (const [path, bytes] of modules) {
      const folder = `/${path}`.replace(/\/[^/]*$/, "");
      if (!folders.has(folder)) python.FS.mkdirTree(folder);
      folders.add(folder);
      python.FS.writeFile(`/${path}`, bytes);
    }
  }

  python.pyimport("gc").threshold(GARBAGE);
  const [data, secret] = game.split("\n").map((half) => python.pyimport("json").loads(half));
  for await (const [path, bytes] of modulesIn(engine)) {
    install([[path, bytes]]);
    python.pyimport(path.replace(/(\/__init__)?\.m?py$/, "").replaceAll("/", "."));
  }
  install(code.flat());
  // So that a maker's files can import one another.
  python.pyimport("sys").path.append("/game");
  const { local_app } = python.pyimport("wordkiln.page.app");
  const { load } = python.pyimport("wordkiln.page.maker_modules");
  const store = { read, write };
  const app = config.files.member
    ? python.pyimport("wordkiln.page.member_apps").app_for(data, store)
    : local_app(data, secret, store, load, seed);
  /** @type {(event: string, text?: string) => string} */
  const handle = app.handle;
  /** @type {(effect: number) => string} */
  const textOf = app.text_of;
  /** @type {(text: string) => void} */
  const addText = app.add_text;
  return { handle, install, textOf, addText };
}

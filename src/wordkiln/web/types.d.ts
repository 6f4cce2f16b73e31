/** What the build tells the scripts; see site/publish.py. */
interface Config {
  id: string | null;
  timezone: string | null;
  /** The address of each part and script, by name. */
  files: Record<string, string>;
  /** Names this build; empty where there is no server to ask for a newer one. */
  version: string;
  /** Under `wordkiln play`. */
  live: boolean;
  /** Whether a letter key always makes one tile of its own. */
  echo: boolean;
}

/** An event for the engine; see page/app.py. */
type GameEvent = { type: string } & Record<string, unknown>;

/** Sends an event, and says whether the engine had a use for it. */
type Send = (event: GameEvent, text?: string) => boolean;

/** Child indexes from the root, tag, attributes, and text or the number of children. */
type Patch = [number[], string, Record<string, string | number | boolean | null>, string | number];

type Effect = { type: string } & Record<string, any>;

interface Window {
  /** From the inline script to the main one: takes input from now on, and the input so far. */
  takeInput(send: Send): void;
  /** From referee.js, where a server is the referee. */
  askReferee(request: string): Promise<string>;
  courseStorage?: Pick<Storage, "getItem" | "setItem">;
}

declare module "@micropython/micropython-webassembly-pyscript/micropython.mjs" {
  export function loadMicroPython(options: { wasm: ArrayBuffer; pystack: number; heapsize: number }): Promise<{
    FS: { mkdirTree(path: string): void; writeFile(path: string, data: Uint8Array): void };
    pyimport(name: string): any;
  }>;
}

// Runs {files, script}, given on standard input, in the MicroPython build that players get.
import { readFileSync } from "node:fs";
import { inflateSync } from "node:zlib";
import { loadMicroPython } from "../build/npm/node_modules/@micropython/micropython-webassembly-pyscript/trimmed/micropython.mjs";

const { files, script } = JSON.parse(readFileSync(0, "utf8"));
const wasm = inflateSync(readFileSync(new URL("../src/wordkiln/site/bundled/wasm.bin", import.meta.url)));
const python = await loadMicroPython({ wasm, pystack: 32_768, heapsize: 1 << 20 });
for (const [path, base64] of Object.entries(files)) {
  python.FS.mkdirTree(`/${path}`.replace(/\/[^/]*$/, ""));
  python.FS.writeFile(`/${path}`, Buffer.from(base64, "base64"));
}
try {
  python.runPython(script);
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}

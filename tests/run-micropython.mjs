// Runs {files, script}, given on standard input, in the MicroPython build that players get.
import { readFileSync } from "node:fs";
import { loadMicroPython } from "../node_modules/@micropython/micropython-webassembly-pyscript/micropython.mjs";

const { files, script } = JSON.parse(readFileSync(0, "utf8"));
const python = await loadMicroPython({ pystack: 32_768 });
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

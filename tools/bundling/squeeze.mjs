// Deflates standard input with Zopfli, which takes seconds to make it a twentieth smaller than zlib.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

const { zlibAsync } = createRequire(import.meta.url)(`${process.argv[2]}/@gfx/zopfli`);
process.stdout.write(await zlibAsync(readFileSync(0), { numiterations: 5 }));

// Makes the interpreter on standard input smaller and quicker, with Binaryen.
//
// MicroPython raises an exception with longjmp. Emscripten carries that out by sending every call
// that might raise through JavaScript, where it can catch. Catching in WebAssembly is quicker
// still, but WebKitGTK 2.50 then lets an exception escape in about one start of twenty.
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const { default: binaryen } = await import(pathToFileURL(`${process.argv[2]}/binaryen/index.js`));
const { i32, none } = binaryen;
const NEVER_CALLED = /em_js|_repl_|_async|_interrupt|function_table|strerror|fflush/;

const wasm = binaryen.readBinary(readFileSync(0));
const all = (length, at) => Array.from({ length }, (_, index) => at(index));
const exported = all(wasm.getNumExports(), (n) => binaryen.getExportInfo(wasm.getExportByIndex(n)));
const functions = all(wasm.getNumFunctions(), (n) => wasm.getFunctionByIndex(n));
const inner = Object.fromEntries(exported.map(({ name, value }) => [name, value]));
const call = (name, operands, result = none) => wasm.call(inner[name], operands, result);

/** Puts the stack back after the loader's catch, and gives the loader one function to call. */
function lighten({ name, base, params, results }) {
  const types = binaryen.expandType(params);
  const operands = () => types.map((type, n) => wasm.local.get(n, type));
  const [stack, result] = [types.length, types.length + 1];
  const attempt = wasm.call(base, operands(), results);
  const steps = [
    wasm.local.set(stack, call("emscripten_stack_get_current", [], i32)),
    results === none ? attempt : wasm.local.set(result, attempt),
    call("_emscripten_stack_restore", [wasm.local.get(stack, i32)]),
    results === none ? wasm.nop() : wasm.local.get(result, i32),
  ];
  wasm.removeFunction(name);
  wasm.addFunctionImport(base, "env", base, params, results);
  wasm.addFunction(name, params, results, [i32, i32], wasm.block(null, steps, results));

  const [target, ...rest] = operands();
  const signature = [binaryen.createType(types.slice(1)), results];
  const onward = wasm.call_indirect(inner.__indirect_function_table, target, rest, ...signature);
  const own = base.replace("invoke", "call");
  wasm.addFunction(own, params, results, [], onward);
  wasm.addFunctionExport(own, own);
}

for (const each of functions.map(binaryen.getFunctionInfo)) {
  if (each.base.startsWith("invoke_")) lighten(each);
}
for (const { name } of exported) if (NEVER_CALLED.test(name)) wasm.removeExport(name);

binaryen.setOptimizeLevel(2);
binaryen.setShrinkLevel(2);
// Small functions are compiled sooner, and deflate better.
binaryen.setOneCallerInlineMaxSize(0);
binaryen.setGenerateStackIR(true);
binaryen.setOptimizeStackIR(true);
wasm.optimize();
if (!wasm.validate()) throw new Error("The optimised interpreter is not valid");
process.stdout.write(wasm.emitBinary());

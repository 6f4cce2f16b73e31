"""MicroPython's JavaScript loader, less its debugging checks and what a page never calls.

It takes the interpreter's bytes, as `wasm`, and only those that optimise.mjs has made.
"""

import re
from pathlib import Path

_UNWANTED = {
    # One takes an Android WebView, whose user agent says `Version/4.0`, for Safari 4.
    "checks of its surroundings": r"!function\(\)\{function humanReadable.*?\}\(\);",
    "ways to fetch it": r"function findWasmBinary.*?(?=assert\(globalThis\.Int32Array)",
    "a check for a shell": r'assert\(!ENVIRONMENT_IS_SHELL,"[^"]*"\),',
    "Node's random numbers": r"if\(ENVIRONMENT_IS_NODE\)\{var nodeCrypto.*?\}",
    "Node's standard input": r"if\(ENVIRONMENT_IS_NODE\)\{var buf=.*?\}else ",
    "Node's warnings": r'ENVIRONMENT_IS_NODE&&\(text="warning: "\+text\),',
    # With this body gone, esbuild drops each of its hundred calls and messages.
    "its assertions": r"(?<=function assert\(condition,text\)\{)[^}]*",
    # Names that it lacks, listed only to explain their absence to a programmer.
    "a list of missing functions": r'\["writeI53ToI64",[^]]*\]\.forEach\(function[^}]*\}\);',
    "a list of private functions": r'\["run",[^]]*\]\.forEach\(unexportedRuntimeSymbol\);',
    "warnings against misuse": r"function consumedModuleProp.*?(?=h16=new)",
    "stand-ins for the exports": r"Module\._free=makeInvalid.*?(?=var calledRun)",
    "wrappers of the exports": r"function createExportWrapper.*?f\(\.\.\.args\)\}\}",
    "Emscripten's options": r'if\(Module\.noExitRuntime&&.*?consumedModuleProp\("preInit"\),',
    "Node's crypto": r",void 0===globalThis\.crypto&&\([^)]*\)\)",
    "the names of error numbers": r"(?<=ERRNO_CODES=\{)[^}]*",
    "files fetched when read": r"forceLoadFile\(obj\)\{.*?use PATH\.normalize instead\"\)\}",
    "files fetched ahead": r"FS_preloadFile=async\(.*?\}\)\(dep\)\}\},(?=FS=\{root)",
    "the ways to those": r"FS\.createPreloadedFile=.*?FS\.preloadFile=FS_preloadFile,",
    "files made from JavaScript": r"quit\(\)\{.*?(?=createDevice\(parent)",
    "lasting file systems": r"getMounts\(mount\)\{.*?(?=mount\(type,)",
    "unmounting": r"unmount\(mountpoint\)\{.*?(?=lookup:)",
    "owners and times of files": r"lchmod\(path.*?(?=doTruncate\(stream)",
    "mapped files": r"mmap\(stream,length,position,prot,flags\)\{if\(2&prot.*?(?=writeFile\(path)",
    "their pages": r",mmap\(stream,length,position,prot,flags\)\{if\(!FS\.isFile.*?!1\),0\)",
    "a terminal's settings": r",ioctl_tcgets:.*?\[24,80\]",
    "a copy of the function table": r"(?<=var )wasmTableMirror=.*?,func\},",
    "a check of the stack": r"function checkStackCookie.*?\(address zero\)!\"\)\}\}",
    "a prompt": r",runPythonAsync\(code\).*?\{async:!0\}\)",
    "a command line": r"if\(globalThis\.loadMicroPython=.*?(?=class PyProxy)",
}
# Of the functions that may raise: the result, v or i, then an i for each argument.
_SIGNATURES = ["v" + "i" * n for n in range(5)] + ["i" + "i" * n for n in range(6)]


def _invoke(signature: str) -> str:
    """Emscripten's longjmp throws Infinity."""
    names = ",".join("fabcde"[: len(signature)])
    return f"""invoke_{signature}({names}) {{
  try {{ return call_{signature}({names}); }}
  catch (thrown) {{ if (thrown !== Infinity) throw thrown; setThrew(1, 0); }}
}},"""


_CALLS = ", ".join(f"call_{signature}" for signature in _SIGNATURES)
_START = f"""
wasmExports = (await WebAssembly.instantiate(Module.wasm, {{
  env: wasmImports, wasi_snapshot_preview1: wasmImports,
}})).instance.exports;
for (const name in wasmExports) Module["_" + name] = wasmExports[name];
var wasmMemory = wasmExports.memory;
var __emscripten_stack_restore = wasmExports._emscripten_stack_restore;
var __emscripten_stack_alloc = wasmExports._emscripten_stack_alloc;
var _emscripten_stack_get_current = wasmExports.emscripten_stack_get_current;
var {{ setThrew, {_CALLS} }} = wasmExports;
updateMemoryViews();
wasmExports.emscripten_stack_init();
FS.init();
wasmExports.__wasm_call_ctors();
FS.ignorePermissions = false;
return Module;
"""
_REPLACED = {
    "ways to find its file": (r",ENVIRONMENT_IS_WEB=.*?response\.url\)\}\}", ";"),
    "calls that may raise": (
        r"invoke_i:function.*?(?=js_check_existing:)",
        "".join(map(_invoke, _SIGNATURES)),
    ),
    "a start": (r"function stackCheckInit\(\).*?return moduleRtn", _START),
    "its options": (
        r"const\{pystack:pystack,.*?(?=Module=await _create)",
        "let { pystack, heapsize, ...Module } = options;",
    ),
    # Every import looks for files that are not there, and an Error's stack trace is slow to take.
    "errors of the file system": (
        r"ErrnoError:class extends Error\{.*?break\}\}\}",
        'ErrnoError: class { name = "ErrnoError"; constructor(errno) { this.errno = errno; } }',
    ),
}


def trimmed_loader(runtime: Path) -> Path:
    """A folder with a micropython.mjs in it."""
    loader = (runtime / "micropython.mjs").read_text("utf-8")
    changes = {name: (pattern, "") for name, pattern in _UNWANTED.items()} | _REPLACED
    for name, (pattern, replacement) in changes.items():
        loader, found = re.subn(pattern, replacement, loader)
        if found != 1:
            raise RuntimeError(f"MicroPython's loader has changed; see whether it still has {name}")
    folder = runtime / "trimmed"
    folder.mkdir(exist_ok=True)
    (folder / "micropython.mjs").write_text(loader, "utf-8")
    return folder

// Fetches and unpacks the files that site/parts.py packed.
import { config } from "./config.js";

const NEWLINE = 10;

/** @param {string} name */
export async function fetchBytes(name) {
  const response = await fetch(config.files[name]);
  if (!response.ok || !response.body) throw new Error(`${name}: HTTP ${response.status}`);
  return response.body;
}

/** @param {ReadableStream<BufferSource>} bytes */
export const inflated = (bytes) => bytes.pipeThrough(new DecompressionStream("deflate"));

/** @param {string} name */
export async function fetchText(name) {
  const text = await new Response(inflated(await fetchBytes(name))).text();
  if (!name.startsWith("dictionary-")) return text;
  // Each word leaves out the beginning that it shares with the one before.
  let word = "";
  const words = text.split(" ").map((end) => (word = word.slice(0, -end.length) + end));
  return ` ${words.join(" ")} `;
}

/**
 * Gives each module once it is whole. A part of code is a line of JSON with their paths and sizes,
 * then their bytes.
 * @param {ReadableStream<BufferSource>} part
 * @returns {AsyncGenerator<[string, Uint8Array]>}
 */
export async function* modulesIn(part) {
  const reader = inflated(part).getReader();
  let unread = new Uint8Array();

  async function readMore() {
    const { value } = await reader.read();
    if (!value) throw new Error("A part of code ends too soon");
    const joined = new Uint8Array(unread.length + value.length);
    joined.set(unread);
    joined.set(value, unread.length);
    unread = joined;
  }

  /** @param {number} size */
  function take(size) {
    const taken = unread.subarray(0, size);
    unread = unread.subarray(size);
    return taken;
  }

  while (!unread.includes(NEWLINE)) await readMore();
  const sizes = new TextDecoder().decode(take(unread.indexOf(NEWLINE) + 1));
  for (const [path, size] of JSON.parse(sizes)) {
    while (unread.length < size) await readMore();
    yield [path, take(size)];
  }
}

/** @param {string} name */
export async function fetchModules(name) {
  const modules = [];
  for await (const module of modulesIn(await fetchBytes(name))) modules.push(module);
  return modules;
}

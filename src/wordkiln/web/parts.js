// Fetches and unpacks the files that site/parts.py packed.
import { config } from "./config.js";

/** @param {string} name */
export async function fetchBytes(name) {
  const response = await fetch(config.files[name]);
  if (!response.ok || !response.body) throw new Error(`${name}: HTTP ${response.status}`);
  const inflated = response.body.pipeThrough(new DecompressionStream("deflate"));
  return new Uint8Array(await new Response(inflated).arrayBuffer());
}

/** @param {string} name */
export async function fetchText(name) {
  const text = new TextDecoder().decode(await fetchBytes(name));
  if (!name.startsWith("dictionary-")) return text;
  // Each word leaves out the beginning that it shares with the one before.
  let word = "";
  const words = text.split(" ").map((end) => (word = word.slice(0, -end.length) + end));
  return ` ${words.join(" ")} `;
}

/**
 * A part of Python modules: a line of JSON with their paths and sizes, then their bytes.
 * @param {string} name
 * @returns {Promise<[string, Uint8Array][]>}
 */
export async function fetchModules(name) {
  const bytes = await fetchBytes(name);
  let at = bytes.indexOf(10) + 1;
  /** @type {[string, number][]} */
  const sizes = JSON.parse(new TextDecoder().decode(bytes.subarray(0, at)));
  return sizes.map(([path, size]) => [path, bytes.subarray(at, (at += size))]);
}

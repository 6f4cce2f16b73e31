// Gives {jobs, pairs}, from standard input, to the page's worker. Prints rankings and patterns.
import { readFileSync } from "node:fs";

const { jobs, pairs } = JSON.parse(readFileSync(0, "utf8"));
let rankings = [];
globalThis.self = { postMessage: (text) => (rankings = JSON.parse(text)) };
const { scorerFor } = await import("../../src/wordkiln/web/rank-worker.js");
if (jobs.length) globalThis.self.onmessage({ data: jobs.flat().join("\n") });
const patterns = pairs.map(([guesses, answers]) => {
  const score = scorerFor(answers);
  return guesses.map((guess) => [...score(guess)]);
});
console.log(JSON.stringify({ rankings, patterns }));

// Hears the group's events. EventSource would hide the pings by which a dead line is noticed.

const SILENCE = 35_000; // The server pings after 25 s.
const RETRY = 1000;
const LOST = "{}";

let latest = "";
let wake = () => {};
/** @type {AbortController | undefined} */
let line;

/** @param {string} text */
function hear(text) {
  latest = text;
  wake();
}

/** @param {AbortController} own */
async function read(own) {
  let watch = setTimeout(() => own.abort(), SILENCE);
  const { body, ok } = await fetch("../events", { signal: own.signal });
  const reader = ok && body?.pipeThrough(new TextDecoderStream()).getReader();
  for (let rest = ""; reader; ) {
    const { done, value } = await reader.read();
    if (done) return;
    clearTimeout(watch);
    watch = setTimeout(() => own.abort(), SILENCE);
    const lines = (rest + value).split("\n");
    rest = lines.pop() ?? "";
    for (const text of lines) if (text.startsWith("data:")) hear(text.slice(5));
  }
}

/** Over HTTP/1.1 a browser has six connections to a server, so a hidden tab gives its own up. */
async function connect() {
  line?.abort();
  const own = (line = new AbortController());
  if (document.hidden) return;
  await read(own).catch(() => {});
  // Apart, so that a whole room does not come back at the same instant.
  await new Promise((resume) => setTimeout(resume, RETRY * (0.5 + Math.random())));
  if (line !== own) return;
  hear(LOST);
  connect();
}

/** The latest that has not been taken. One comes on each connecting, and "{}" on each loss. */
export async function nextEvent() {
  if (!line) {
    document.addEventListener("visibilitychange", connect);
    addEventListener("online", connect);
    connect();
  }
  if (!latest) await new Promise((resume) => (wake = () => resume(null)));
  const text = latest;
  latest = "";
  return text;
}

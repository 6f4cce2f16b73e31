// Keeps each [data-live] element as the server would now send it.
const EVERY = 30_000; // since nothing announces that a time has come
const PATIENCE = 20_000;
const RETRY = 3000;

/** What the server last sent for each, by id. */
const sent = new Map([...document.querySelectorAll("[data-live]")].map((e) => [e.id, e.innerHTML]));
let stream;
let fetching = false;
let again = false;
let submittedAt = 0;

/** Whatever the reader has opened, scrolled or focused stays so. */
function swap(region, html) {
  const focused = region.contains(document.activeElement) && document.activeElement.id;
  const before = [...region.querySelectorAll("[id]")].map((e) => [e.id, e.open, e.scrollLeft]);
  region.replaceChildren(...html.childNodes);
  for (const [id, open, scrollLeft] of before) {
    Object.assign(document.getElementById(id) ?? {}, { open, scrollLeft });
  }
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
}

/** Its subject has been deleted, or this device signed out. */
function showItHasGone() {
  // A form here may be the cause, and a reload would cut off the page that it leads to.
  if (Date.now() - submittedAt > PATIENCE) location.reload();
}

async function update() {
  const response = await fetch(location.href, { signal: AbortSignal.timeout(PATIENCE) });
  if (response.status >= 500) throw new Error(`HTTP ${response.status}`);
  const text = await response.text();
  // Only the body, since the policy would report the head's style as a stranger's.
  const fresh = new DOMParser().parseFromString(text.slice(text.indexOf("<body")), "text/html");
  for (const [id, html] of sent) {
    const region = fresh.getElementById(id);
    if (!region) return showItHasGone();
    if (region.innerHTML === html) continue;
    sent.set(id, region.innerHTML);
    swap(document.getElementById(id), region);
  }
}

async function refresh() {
  again = fetching;
  if (fetching || document.hidden) return;
  fetching = true;
  const reached = await update().then(() => true, () => false);
  document.getElementById("offline")?.toggleAttribute("hidden", reached);
  fetching = false;
  if (again) refresh();
}

/** Over HTTP/1.1 a browser has six connections to a server, so a hidden tab gives its own up. */
function listen() {
  if (document.hidden) stream?.close();
  else if (!stream || stream.readyState === EventSource.CLOSED) {
    stream = new EventSource(document.querySelector("meta[name=events]").content);
    stream.onmessage = refresh;
    stream.onerror = () => {
      setTimeout(listen, RETRY); // After a 502 or 503, the browser does not try again by itself.
      refresh();
    };
  }
}

listen();
document.addEventListener("visibilitychange", listen);
addEventListener("submit", (event) => {
  if (!event.defaultPrevented) submittedAt = Date.now();
});
setInterval(() => {
  listen();
  refresh();
}, EVERY);

// On a site with several editions: offers the one that a visitor is likely to want, and carries
// settings to the one that is chosen. The build puts `editions` before this; see site/editions.py.
import { prefix } from "./config.js";
import { keys, read } from "./store.js";

/** @type {{ main: string, names: Record<string, string> }} */
const { main, names } = Reflect.get(self, "editions");
const here = document.documentElement.lang;
const site = new URL(".", import.meta.url);
const CHOSEN = `wordkiln-language:${site.pathname}`;
/** Codes that browsers still send for what is shipped under another. @type {Record<string, string>} */
const RENAMED = { no: "nb", iw: "he", in: "id" };

/** @param {string} code */
const endingOf = (code) => (code === main ? "" : `-${code}`);

/** @param {string} code */
const folderOf = (code) => new URL(code === main ? "" : `${code}/`, site).href;

/** @param {string} code */
function choose(code) {
  const theirs = `${prefix.slice(0, -`${endingOf(here)}:`.length)}${endingOf(code)}:settings`;
  const settings = read("settings");
  try {
    localStorage.setItem(CHOSEN, code);
    if (settings && !localStorage.getItem(theirs)) localStorage.setItem(theirs, settings);
  } catch {
    // Then it is offered again next time.
  }
}

function lastChosen() {
  try {
    return localStorage.getItem(CHOSEN);
  } catch {
    return null;
  }
}

/** Only the top of the site recalls a choice: whoever opens another edition has just made one. */
function likelyEdition() {
  const chosen = lastChosen();
  if (chosen) return here === main ? chosen : here;
  if (keys().some((key) => key.startsWith("round/"))) return here;
  const spoken = navigator.languages.map((tag) => tag.split("-")[0].toLowerCase());
  const offered = spoken.map((code) => RENAMED[code] ?? code).filter((code) => code in names);
  return here !== main && offered.includes(here) ? here : (offered[0] ?? here);
}

/** Offline, an edition that is not kept would open an error page, which an app has no way out of. */
async function disableUnreachable() {
  // No service worker keeps this file, so only the host can answer.
  const isOnline = await fetch(new URL("NOTICES.txt", site), { method: "HEAD", cache: "no-store" })
    .then(() => true)
    .catch(() => false);
  const workers = isOnline ? [] : ((await navigator.serviceWorker?.getRegistrations()) ?? []);
  const kept = workers.filter(({ active }) => active).map(({ scope }) => scope);
  for (const link of document.querySelectorAll(".languages a:not([aria-current])")) {
    const opens = isOnline || kept.includes(folderOf(link.getAttribute("lang") ?? ""));
    link.ariaDisabled = opens ? null : "true";
  }
}

/**
 * A note beside the menu's button, which takes no room from the board and goes at the first move.
 * @param {string} code
 * @param {Element} button
 */
function offer(code, button) {
  const link = document.createElement("a");
  Object.assign(link, { href: folderOf(code), lang: code, hreflang: code, textContent: names[code] });
  const note = document.createElement("nav");
  Object.assign(note, { className: "languages offer", ariaLabel: button.ariaLabel, translate: false });
  note.append(link);
  const place = () => {
    const { left, right, top, height } = button.getBoundingClientRect();
    const width = document.dir === "rtl" ? innerWidth - right : left;
    note.style.cssText = `top:${top}px;width:${width}px;height:${height}px`;
  };
  place();
  document.querySelector("main")?.prepend(note);
  disableUnreachable();

  const shown = new AbortController();
  /** @param {Event} event */
  function withdraw(event) {
    const isMovingFocus = event instanceof KeyboardEvent && ["Tab", "Shift"].includes(event.key);
    if (isMovingFocus || event.target === link) return;
    note.remove();
    shown.abort();
  }
  addEventListener("resize", place, { signal: shown.signal });
  addEventListener("click", withdraw, { signal: shown.signal });
  addEventListener("keydown", withdraw, { signal: shown.signal });
}

addEventListener("click", (event) => {
  const { target } = event;
  if (!(target instanceof HTMLAnchorElement && target.matches(".languages a"))) return;
  if (target.ariaDisabled) {
    event.preventDefault();
    return;
  }
  choose(target.lang);
  // A host that needs a page's name here needs it there too.
  if (location.pathname.endsWith("/index.html")) target.href = new URL("index.html", target.href).href;
});

const likely = likelyEdition();
const button = document.querySelector('[data-block="open-languages"]');
button?.addEventListener("click", disableUnreachable);
const hasBegun = document.querySelector('[data-tile="filled"]:not([data-mark]), dialog[open]');
if (likely !== here && likely in names && button && !location.hash && !hasBegun) offer(likely, button);

// Holds the draft, and saves it soon after each change. Every reply brings the compiler's report.
import { byId } from "./elements.js";
import { forThisTab } from "./memory.js";
import { ask } from "./requests.js";

const PAUSE = 500;
const RETRY_AFTER = 4000;
const PASSING = ["unreachable", "unavailable", "busy", "no_key"];

export const id = byId("studio").dataset.game;
export const home = `/games/${id}`;
const UNSAVED = `unsaved:${id}`;

/** `rows` are the entries as they were when `report` was asked for. */
export const game = { draft: null, revision: 0, report: null, rows: [] };

const listeners = [];
export const onReport = (listener) => listeners.push(listener);

let isUnsaved = false;
let isSending = false; // changes, and not just a request for a report
let isCheckDue = true;
let timer = 0;
let running = null;

function say(state, trouble = "") {
  if (byId("saving").textContent !== state) byId("saving").textContent = state;
  showTrouble(trouble);
}

export function showTrouble(text) {
  if (byId("trouble").textContent !== text) byId("trouble").textContent = text;
  byId("trouble").hidden = !text;
}

function saveIn(delay) {
  clearTimeout(timer);
  timer = setTimeout(save, delay);
}

export function changed() {
  isUnsaved = true;
  if (!byId("conflict").hidden) return;
  byId("saving").textContent = "Saving…";
  saveIn(PAUSE);
}

async function send() {
  const rows = [...game.draft.entries];
  isSending = isUnsaved;
  isUnsaved = isCheckDue = false;
  const filled = (entry) => Object.fromEntries(Object.entries(entry).filter(([, text]) => text));
  const draft = { ...game.draft, entries: rows.map(filled) };
  let report;
  try {
    report = await ask("PUT", `${home}/draft?revision=${game.revision}`, draft);
  } catch (refusal) {
    isUnsaved ||= isSending;
    isCheckDue = true;
    const isPassing = PASSING.includes(refusal.reason);
    const isConflict = refusal.reason === "edited_elsewhere";
    byId("conflict").hidden = !isConflict;
    say("Not saved", isConflict ? "" : `${refusal.message} Your changes are kept on this page.`);
    if (isPassing) saveIn(RETRY_AFTER);
    return false;
  } finally {
    isSending = false;
  }
  game.revision = report.revision;
  if (report.is_busy) {
    isCheckDue = true;
    saveIn(RETRY_AFTER);
  }
  Object.assign(game, { report, rows });
  say(isUnsaved ? "Saving…" : "Saved");
  for (const listener of listeners) listener(report);
  return !report.is_busy;
}

/** Resolves to whether the server has all that is on the page, and has checked it. */
export function save() {
  running ??= (async () => {
    await null; // so that `running` is set before it is cleared
    let isWell = true;
    while (isWell && (isUnsaved || isCheckDue)) isWell = await send();
    running = null;
    return isWell;
  })();
  return running;
}

export function checkAgain() {
  isCheckDue = true;
  return save();
}

export function leaveWithoutSaving(address) {
  isUnsaved = isSending = false;
  if (address) location.assign(address);
  else location.reload();
}

export async function open() {
  Object.assign(game, await ask("GET", `${home}/draft`));
  // With the revision that it was made from, so that it too overwrites nothing unasked.
  const rescued = forThisTab.get(UNSAVED);
  forThisTab.set(UNSAVED, null);
  if (rescued) Object.assign(game, rescued);
  isUnsaved = Boolean(rescued);
}

const isAtRisk = () => isUnsaved || isSending;

addEventListener("beforeunload", (event) => isAtRisk() && event.preventDefault());
addEventListener("pagehide", () => {
  const { draft, revision } = game;
  if (draft) forThisTab.set(UNSAVED, isAtRisk() ? { draft, revision } : null);
});
document.addEventListener("visibilitychange", () => document.hidden && isUnsaved && save());

byId("take-theirs").onclick = () => leaveWithoutSaving();
byId("keep-mine").onclick = async () => {
  try {
    game.revision = (await ask("GET", `${home}/draft`)).revision;
    byId("conflict").hidden = true;
    await checkAgain();
  } catch (refusal) {
    showTrouble(refusal.message);
  }
};

// Shows a live game's stage as the server draws it, runs its clocks, and sends the teacher's orders.
import { fit } from "./fitting.js";
import { morph } from "./morph.js";

const EVERY = 5000; // milliseconds, in case an event is lost
const PATIENCE = 10_000;
const BOUNCE = 600; // within which a second press is taken for part of the first
const AFTER_THE_LAST = 1800; // from the last player's finishing to the answer
const ONWARD_KEYS = [" ", "ArrowRight", "ArrowDown", "PageDown"];

const byId = (id) => document.getElementById(id);
let shown = { step: -1 };
let ahead = 0; // of the server's clock
let doneSince = 0;
let pressedAt = 0;
let askedAt = 0;
let fetching = false;
let again = false;
let stream;
let alarm;

async function request(options) {
  const response = await fetch("stage", { ...options, signal: AbortSignal.timeout(PATIENCE) });
  if (response.status >= 500) throw new Error(`HTTP ${response.status}`);
  if (!response.ok && !options) location.reload(); // The game has gone, which that page will say.
  return response;
}

function show(fresh) {
  const model = document.createElement("template");
  model.innerHTML = fresh.html;
  ahead = fresh.now - Date.now();
  doneSince = fresh.isDone ? doneSince || Date.now() : 0;
  shown = fresh;
  if (["countdown", "word"].includes(fresh.stage)) {
    clearTimeout(alarm);
    alarm = setTimeout(refresh, fresh.closesAt - fresh.now);
  }
  morph(byId("stage"), model.content);
  tick();
  fit();
}

async function refresh() {
  again = fetching;
  if (fetching) return;
  fetching = true;
  askedAt = Date.now();
  const fresh = await request().then((response) => response.json()).catch(() => null);
  fetching = false;
  byId("offline").hidden = Boolean(fresh);
  if (fresh) show(fresh);
  if (again) refresh();
}

async function order(what, member) {
  const body = JSON.stringify({ do: what, step: shown.step, member });
  const headers = { "Content-Type": "application/json" };
  const response = await request({ method: "POST", headers, body }).catch(() => null);
  // A player whom another tab has just removed is no fault.
  const isRefused = response && !response.ok && what !== "remove";
  byId("refused").textContent = isRefused ? (await response.json()).message : "";
  refresh();
}

function write(element, text) {
  if (element.textContent === text) return;
  // In a new element, whose animation starts afresh.
  element.replaceChildren(Object.assign(document.createElement("span"), { textContent: text }));
}

const timeLeft = () => Math.max(0, shown.closesAt - Date.now() - ahead);

function runClock() {
  const left = timeLeft();
  const seconds = Math.ceil(left / 1000);
  write(byId("clock"), `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`);
  byId("clock").style.setProperty("--left", left / (shown.closesAt - shown.opensAt));
  document.body.toggleAttribute("data-hurry", seconds <= 10);
  if (doneSince && Date.now() - doneSince > AFTER_THE_LAST) {
    doneSince = 0;
    order("advance");
  }
}

/** In step with the bars, which the style sheet lengthens. */
function countPoints() {
  const growing = document.getAnimations().find((each) => each.animationName === "lengthen");
  const share = growing?.effect.getComputedTiming().progress ?? 1;
  for (const each of document.querySelectorAll("[data-to]")) {
    const [from, to] = [each.dataset.from, each.dataset.to].map(Number);
    write(each, String(Math.round(from + (to - from) * share)));
  }
}

function tick() {
  if (shown.stage === "countdown") write(byId("count"), String(Math.ceil(timeLeft() / 1000) || 1));
  if (shown.stage === "word") runClock();
  if (shown.stage === "ranking") countPoints();
}

function agrees(question) {
  const dialog = byId("question");
  byId("asked").textContent = question;
  dialog.returnValue = "";
  dialog.showModal(); // The browser's own question would leave the full screen.
  return new Promise((reply) => (dialog.onclose = () => reply(dialog.returnValue)));
}

async function press(button) {
  const { do: what, member, ask } = button.dataset;
  if (button.id === "onward" || what === "skip") {
    if (Date.now() - pressedAt < BOUNCE || shown.stage === "countdown") return;
    pressedAt = Date.now();
  }
  if (!ask || (await agrees(ask))) order(what, member);
}

addEventListener("click", ({ target, detail }) => {
  const button = target.closest("#stage button");
  if (!button) return;
  if (detail) button.blur(); // or Space would press it again, and not move on
  navigator.wakeLock?.request().catch(() => {});
  if (button.dataset.do) press(button);
  else if (button.dataset.sound) new Audio(button.dataset.sound).play();
  else if (document.fullscreenElement) document.exitFullscreen();
  else document.documentElement.requestFullscreen();
});

addEventListener("keydown", (event) => {
  const isForControl = event.key === " " && event.target.matches("button");
  const isPlain = !(event.altKey || event.ctrlKey || event.metaKey);
  if (!ONWARD_KEYS.includes(event.key) || !isPlain || isForControl || byId("question").open) return;
  event.preventDefault();
  if (!event.repeat && shown.stage !== "podium") byId("onward")?.click();
});

function listen() {
  if (stream && stream.readyState !== EventSource.CLOSED) return;
  stream = new EventSource("events");
  stream.onmessage = stream.onerror = refresh;
}

addEventListener("resize", fit);
addEventListener("load", fit, true); // of a picture
document.addEventListener("visibilitychange", refresh);
setInterval(tick, 50);
setInterval(() => {
  listen();
  if (Date.now() - askedAt >= EVERY) refresh();
}, EVERY);
listen();
refresh();

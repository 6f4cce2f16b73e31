// Turns keys, clicks, pastes and input methods into the engine's events.
import { byId } from "./config.js";

// Dead keys and input methods work only in a text field, so an invisible one holds the focus.
const field = /** @type {HTMLInputElement} */ (byId("typing"));

/** Controls that got the focus from a pointer, and so leave Enter to the game. */
let pointedAt = new WeakSet();

const inDialog = () => document.querySelector("dialog[open]") !== null;

const DOUBLE_TAP = { milliseconds: 400, pixels: 24 };
let lastTap = { time: -Infinity, x: 0, y: 0, inDialog: false };

/**
 * Whether it is the second half of a double tap whose first half opened or closed a dialog.
 * @param {MouseEvent} event
 */
const isStrayTap = ({ timeStamp, x, y, detail }) =>
  detail > 0 &&
  inDialog() !== lastTap.inDialog &&
  timeStamp - lastTap.time < DOUBLE_TAP.milliseconds &&
  Math.hypot(x - lastTap.x, y - lastTap.y) < DOUBLE_TAP.pixels;

/** @param {Event} event */
const targetOf = (event) => (event.target instanceof Element ? event.target : document.body);

/** @param {Event} event */
const inOtherField = (event) =>
  event.target !== field && targetOf(event).matches("input, textarea");

function focusField() {
  if (!inDialog()) field.focus({ preventScroll: true });
}

/** Takes the focus if nothing has it, as when the button that had it has gone. */
const claimFocus = () => document.activeElement === document.body && focusField();

/**
 * The key as the engine names it, or null for one that is the browser's or an input method's.
 * @param {KeyboardEvent} event
 */
function nameOf(event) {
  const { key, ctrlKey, metaKey, altKey } = event;
  // Safari ends a composition before the Enter that confirmed it, but still marks that as 229.
  if (!key || event.isComposing || event.keyCode === 229 || key === "Dead") return null;
  if (event.getModifierState("AltGraph") || (altKey && key > "~" && !metaKey)) return key;
  if (altKey) return null;
  return ctrlKey || metaKey ? `mod+${key}` : key;
}

/**
 * @param {KeyboardEvent} event
 * @param {Send} send
 */
function onKey(event, send) {
  if (event.key === "Tab") pointedAt = new WeakSet();
  const key = nameOf(event);
  if (!key || (inOtherField(event) && key !== "Escape")) return;
  const target = targetOf(event);
  const control = target.closest("button, a, [role=button]");
  if (control && (key === "Enter" || key === " ") && (inDialog() || !pointedAt.has(control))) {
    if (control instanceof HTMLElement && control.matches("[role=button]")) {
      event.preventDefault();
      control.click();
    }
    return;
  }
  if (event.repeat && (key === "Enter" || key === "Escape")) return event.preventDefault();
  const code = (event.shiftKey ? "Shift+" : "") + event.code;
  if (send({ type: "key", key: key.normalize(), code })) {
    event.preventDefault();
    // Typing shows that the next Enter is meant for the game.
    if (key === "Escape") claimFocus();
    else if (target !== field) focusField();
  }
}

/**
 * @param {MouseEvent} event
 * @param {Send} send
 */
function onClick(event, send) {
  if (isStrayTap(event)) return;
  lastTap = { time: event.timeStamp, x: event.x, y: event.y, inDialog: inDialog() };
  const target = targetOf(event);
  const control = target.closest("[data-on], [data-key]");
  if (control instanceof HTMLElement) {
    if (event.detail) pointedAt.add(control);
    send({ type: "click", on: control.dataset.on ?? `key ${control.dataset.key}` });
  }
  if (!event.detail) claimFocus();
  else if (getSelection()?.isCollapsed) focusField();
}

/** @param {Send} send */
export function listen(send) {
  const sendText = (/** @type {string} */ text) => {
    if (text) send({ type: "text", text: text.slice(0, 500).normalize() });
  };
  const emptyField = () => {
    sendText(field.value);
    field.value = "";
  };
  // The game has its own keyboard for touch screens.
  if (matchMedia("(any-pointer: coarse)").matches) field.inputMode = "none";
  field.addEventListener("compositionend", emptyField);
  field.addEventListener("input", (event) => event.isComposing || emptyField());

  addEventListener("keydown", (event) => onKey(event, send));
  addEventListener("click", (event) => onClick(event, send));
  addEventListener("mousedown", (event) => {
    const target = targetOf(event);
    if (isStrayTap(event) || target.closest("[data-key]")) return event.preventDefault();
    // A press outside a dialog lands on the dialog itself; its content covers the rest of it.
    if (target.matches("#app dialog")) send({ type: "close" });
  });
  addEventListener("paste", (event) => {
    if (inOtherField(event)) return;
    event.preventDefault();
    sendText(event.clipboardData?.getData("text") ?? "");
  });
  // In a frame, taking the focus unasked would scroll the page around it.
  // After the first paint, which focusing would hold up.
  if (window === top) requestAnimationFrame(() => setTimeout(claimFocus));
}

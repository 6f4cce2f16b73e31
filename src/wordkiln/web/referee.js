// Carries the engine's requests to the server. Only the page of a member of a group loads this.
import { nextEvent } from "./listening.js";

const PATIENCE = 10_000;
// The assignment has closed or gone, or this device is no longer that member's.
const SHUT_OUT = [401, 403, 404];

/** Whose page this is, since another tab may hand the device to someone else. */
let member = "";

window.askReferee = async (body) => {
  if (body === "event") return nextEvent();
  const response = await fetch(`referee?member=${member}`, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body,
    signal: AbortSignal.timeout(PATIENCE),
  });
  if (SHUT_OUT.includes(response.status)) {
    location.replace("../");
    return new Promise(() => {});
  }
  if (!response.ok) throw new Error(`referee: HTTP ${response.status}`);
  member ||= response.headers.get("Wordkiln-Member") ?? "";
  return response.text();
};

// Back must not bring the last pupil's board out of the browser's memory.
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());

export {};

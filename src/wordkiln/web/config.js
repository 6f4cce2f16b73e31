/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @type {Config} */
export const config = JSON.parse(byId("config").textContent);

const name = config.id ?? location.pathname.replace(/index\.html$/, "");

/** Begins every key that this game stores, and no other game's. */
export const prefix = `wordkiln:${encodeURIComponent(name)}:`;

export function showStartFailure() {
  byId("start-failed").hidden = false;
}

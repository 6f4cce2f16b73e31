// Applies the engine's patches to the page. Elements are kept wherever their tag is.
import { byId } from "./config.js";

const root = byId("app");

/** The attributes last given to each element, which are quicker to read here than from it.
 * @type {WeakMap<Element, Patch[2]>} */
const drawn = new WeakMap();

/**
 * @param {Element} element
 * @param {Patch[2]} attributes
 */
function setAttributes(element, attributes) {
  const before =
    drawn.get(element) ??
    Object.fromEntries([...element.attributes].map(({ name, value }) => [name, value]));
  drawn.set(element, attributes);
  for (const name in { ...before, ...attributes }) {
    const value = attributes[name] ?? false;
    if (value === (before[name] ?? false)) continue;
    if (value === false) element.removeAttribute(name);
    else element.setAttribute(name, value === true ? "" : String(value));
  }
}

/** @param {Patch} patch */
function apply([path, tag, attributes, content]) {
  /** @type {Element} */
  let parent = root;
  let element = root.children[0];
  for (const index of path) [parent, element] = [element, element.children[index]];
  if (element?.localName !== tag) {
    const made = ["svg", "path"].includes(tag)
      ? document.createElementNS("http://www.w3.org/2000/svg", tag)
      : document.createElement(tag);
    if (element) element.replaceWith(made);
    else parent.append(made);
    element = made;
  }
  setAttributes(element, attributes);
  if (typeof content === "string") {
    const text = element.firstChild;
    // Removing a node would have the browser try every :has() rule again.
    if (!(text instanceof Text) || text.nextSibling) element.textContent = content;
    else if (text.data !== content) text.data = content;
  } else if (!element.firstElementChild) {
    element.textContent = "";
  } else {
    while (element.children.length > content) element.lastElementChild?.remove();
  }
  return element;
}

/**
 * @param {Patch[]} patches
 * @returns {Element[]} the elements that changed
 */
export function draw(patches) {
  const changed = patches.map(apply);
  const dialogs = changed.filter((element) => element instanceof HTMLDialogElement);
  for (const dialog of dialogs) if (!("open" in dialog.dataset)) dialog.close();
  for (const dialog of dialogs) if ("open" in dialog.dataset && !dialog.open) dialog.showModal();
  return changed;
}

// Applies the engine's patches to the page. Elements are kept wherever their tag is.
import { byId } from "./config.js";

const root = byId("app");

/**
 * @param {Element} element
 * @param {Patch[2]} attributes
 */
function setAttributes(element, attributes) {
  for (const name of element.getAttributeNames()) {
    // A dialog's `open` is the browser's to set.
    if (name !== "open" && (attributes[name] ?? false) === false) element.removeAttribute(name);
  }
  for (const [name, value] of Object.entries(attributes)) {
    const text = value === true ? "" : String(value);
    if ((value ?? false) !== false && element.getAttribute(name) !== text) {
      element.setAttribute(name, text);
    }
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
    if (element.firstElementChild || element.textContent !== content) element.textContent = content;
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

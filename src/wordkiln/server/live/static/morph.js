// Changes elements into others, keeping those that stay, and with them their focus and animation.

const isSameKind = (old, fresh) => old?.nodeName === fresh.nodeName && old.id === fresh.id;

/** `style` is a script's own, and so is whatever lies within [data-kept]. */
function change(old, fresh) {
  if (old.nodeType !== Node.ELEMENT_NODE) {
    if (old.data !== fresh.data) old.data = fresh.data;
    return;
  }
  const isOwn = (name) => name === "style" || old.localName === "canvas";
  for (const name of old.getAttributeNames()) {
    if (!isOwn(name) && !fresh.hasAttribute(name)) old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  if (!fresh.hasAttribute("data-kept")) morph(old, fresh);
}

/** Gives `parent` the children of `model`, which it uses up. */
export function morph(parent, model) {
  const wanted = [...model.childNodes].filter((node) => node.data?.trim() !== "" || node.data === " ");
  const ids = new Set(wanted.map((node) => node.id));
  for (const old of [...parent.children]) if (old.id && !ids.has(old.id)) old.remove();
  const byId = new Map([...parent.children].map((old) => [old.id || null, old]));
  let next = parent.firstChild;
  for (const fresh of wanted) {
    const old = fresh.id ? byId.get(fresh.id) : next;
    if (!isSameKind(old, fresh)) {
      parent.insertBefore(fresh, next);
      continue;
    }
    if (old === next) next = next.nextSibling;
    else parent.insertBefore(old, next);
    change(old, fresh);
  }
  while (next?.nextSibling) next.nextSibling.remove();
  next?.remove();
}

// Building the page. A string only ever becomes a text node, so users' text stays text.

const SMALLEST_TENTHS = 5;

export const byId = (id) => document.getElementById(id);

/** A child that is empty, false or missing is left out. */
export function element(tag, className, ...children) {
  const made = document.createElement(tag);
  made.className = className;
  fill(made, ...children);
  return made;
}

export function fill(parent, ...children) {
  parent.replaceChildren(...children.flat().filter(Boolean));
}

export function svg(tag, attributes) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  return made;
}

/** Sets the custom properties that the stylesheets read. */
export function styled(target, properties) {
  for (const [name, value] of Object.entries(properties)) {
    target.style.setProperty(`--${name}`, value);
  }
  return target;
}

/** Gives an element, and all within it, one of the theme's colours. */
export const tinted = (target, role) => styled(target, { hue: `var(--${role})` });

/**
 * Keeps a child of `parent` for each item, by its `key`. One that was already there is kept, so it
 * glides to its new state and doesn't make its entrance again.
 */
export function keep(parent, items, create, update = () => {}) {
  const spare = new Map([...parent.children].map((child) => [child.dataset.key, child]));
  const seen = new Map();
  const children = items.map((item) => {
    seen.set(item.key, (seen.get(item.key) ?? 0) + 1);
    const key = `${item.key}#${seen.get(item.key)}`;
    const child = spare.get(key) ?? create(item);
    spare.delete(key);
    child.dataset.key = key;
    update(child, item);
    return child;
  });
  spare.forEach((child) => child.remove());
  children.forEach((child, index) => {
    if (parent.children[index] !== child) parent.insertBefore(child, parent.children[index] ?? null);
  });
}

/** Nobody can scroll a TV, so a full panel has smaller type. */
export function shrinkToFit(panel) {
  const fitsAt = (tenths) => {
    styled(panel, { fit: tenths / 10 });
    return panel.scrollHeight <= panel.clientHeight + 1;
  };
  // Each try lays the panel out again, so the search starts from the size that it had.
  let tenths = Number(panel.dataset.tenths ?? 10);
  while (tenths < 10 && fitsAt(tenths + 1)) tenths++;
  while (!fitsAt(tenths) && tenths > SMALLEST_TENTHS) tenths--;
  panel.dataset.tenths = tenths;
}

// Building the page. A string only ever becomes a text node, so users' text stays text.

export const byId = (id) => document.getElementById(id);

/** Makes an HTML element, with its children as `setChildren` takes them. */
export function element(tag, className, ...children) {
  const made = document.createElement(tag);
  made.className = className;
  setChildren(made, ...children);
  return made;
}

/** Replaces an element's children. Lists are flattened, and what is empty or false is left out. */
export function setChildren(parent, ...children) {
  parent.textContent = "";
  parent.append(...children.flat().filter(Boolean));
}

export function svg(tag, attributes) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  return made;
}

export const px = (length) => `${length}px`;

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
 * Gives `parent` one child for each item, matched by the item's `key`. A child that was already
 * there is reused, so it glides to its new state and doesn't play its opening animation again.
 */
export function syncChildren(parent, items, create, update = () => {}) {
  const spare = new Map([...parent.children].map((child) => [child.dataset.key, child]));
  const seen = new Map();
  const children = items.map((item) => {
    seen.set(item.key, (seen.get(item.key) || 0) + 1);
    const key = `${item.key}#${seen.get(item.key)}`;
    const child = spare.get(key) || create(item);
    spare.delete(key);
    child.dataset.key = key;
    return child;
  });
  spare.forEach((child) => child.remove());
  children.forEach((child, index) => {
    if (parent.children[index] !== child)
      parent.insertBefore(child, parent.children[index] || null);
    update(child, items[index]);
  });
}

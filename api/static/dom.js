// Builds elements. Strings only ever become text nodes, so nothing that anyone wrote can become markup.

export const byId = (id) => document.getElementById(id);

const present = (children) => children.flat(Infinity).filter((child) => child);

/** `el("p.quiet", {lang: "ja"}, "text", child)`. Children that are false, null or empty are left out. */
export function el(selector, ...children) {
  const [tag, ...classes] = selector.split(".");
  const node = document.createElement(tag);
  if (classes.length) node.classList.add(...classes);
  if (children[0]?.constructor === Object) {
    for (const [name, value] of Object.entries(children.shift())) {
      if (typeof value === "function") node.addEventListener(name, value);
      else if (value !== false && value != null) node.setAttribute(name, value);
    }
  }
  return fill(node, children);
}

export function fill(node, ...children) {
  node.replaceChildren();
  for (const child of present(children)) node.append(child);
  return node;
}

/** As `fill`, but only if the words differ. Redrawing would move the focus, and repeat an alert aloud. */
export function redraw(node, ...children) {
  const fresh = el("div", ...children);
  if (fresh.textContent !== node.textContent) fill(node, [...fresh.childNodes]);
}

export const button = (selector, click, ...children) => el(`button${selector}`, { type: "button", click }, ...children);

/** Announces the text to a screen reader. */
export function say(text) {
  fill(byId("said"), el("span", text));
}

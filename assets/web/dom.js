// Screens are described afresh after any change, and only what differs is touched. So an element
// lives as long as it is described, and keeps its focus, its scroll, its text and a tap under way.
// Whatever is not an element becomes text, so no name is ever read as markup.

/** @typedef {Record<string, string | boolean | undefined | ((event: any) => unknown)>} Props */
/** @typedef {{tag: string, props: Props, children: Child[]}} Described */
/** @typedef {Described | Node | string | false | null | undefined | Children} Child */
/** @typedef {Child[]} Children */

/** @type {WeakMap<Node, {identity: string, props: Props}>} */
const rendered = new WeakMap();

/**
 * Describes an element. `on…` props are handlers, and `data-key` tells it from its siblings.
 * @param {string} tag
 * @param {Props} [props]
 * @param {...Child} children
 * @returns {Described}
 */
export function h(tag, props = {}, ...children) {
  return { tag, props, children };
}

/** Makes an element hold what is described. @param {Element} parent @param {Child[]} children */
export function render(parent, children) {
  const old = new Map([...parent.childNodes].map((node) => [rendered.get(node)?.identity, node]));
  const nodes = [...identified(children)].map(([identity, child]) => {
    if (child instanceof Node) return child;
    const node = old.get(identity);
    old.delete(identity);
    return typeof child === "string"
      ? patchText(node, identity, child)
      : patchElement(/** @type {HTMLElement | undefined} */ (node), identity, child);
  });
  // The unwanted go first, so that those that stay need not be moved, which would blur them.
  for (const node of [...parent.childNodes]) if (!nodes.includes(node)) node.remove();
  nodes.forEach((node, index) => {
    const occupant = parent.childNodes[index] ?? null;
    if (occupant !== node) parent.insertBefore(node, occupant);
  });
}

/**
 * A child with no key is known by its place, which one that is left out still takes up.
 * @param {Child[]} children
 * @returns {Generator<[string, Described | Node | string]>}
 */
function* identified(children, path = "") {
  for (const [index, child] of children.entries()) {
    const place = `${path}.${index}`;
    if (!child) continue;
    if (Array.isArray(child)) yield* identified(child, place);
    else if (typeof child === "string" || child instanceof Node) yield [place, child];
    else yield [`${child.tag} ${child.props["data-key"] ?? place}`, child];
  }
}

/** @param {Node | undefined} old @param {string} identity @param {string} words */
function patchText(old, identity, words) {
  const node = old ?? document.createTextNode("");
  if (rendered.get(node)?.props.words !== words) node.nodeValue = words;
  rendered.set(node, { identity, props: { words } });
  return node;
}

/** @param {HTMLElement | undefined} old @param {string} identity @param {Described} described */
function patchElement(old, identity, { tag, props, children }) {
  const element = old ?? document.createElement(tag);
  const before = rendered.get(element)?.props ?? {};
  for (const name of Object.keys({ ...before, ...props })) {
    const value = props[name];
    if (value === before[name]) continue;
    if (name.startsWith("on")) {
      // A handler that happened to return false would cancel its event.
      const handler =
        typeof value === "function" ? (/** @type {Event} */ event) => void value(event) : null;
      Object.assign(element, { [name]: handler });
    } else if (name === "style") {
      element.style.cssText = String(value); // The content security policy forbids the attribute.
    } else if (value === false || value === undefined) element.removeAttribute(name);
    else element.setAttribute(name, value === true ? "" : String(value));
  }
  rendered.set(element, { identity, props });
  render(element, children);
  return element;
}

/** An element that its maker will move about. @param {Described} described */
export function create(described) {
  return patchElement(undefined, "", described);
}

/**
 * @param {string} key
 * @param {Child} content
 * @param {(event: MouseEvent) => unknown} onclick
 * @param {Props} [props]
 */
export function button(key, content, onclick, props = {}) {
  return h("button", { type: "button", "data-key": key, onclick, ...props }, content);
}

export const PRIMARY = { class: "primary" };

/** @param {string} name A path under assets/, without its ending. */
export function picture(name, className = "", alt = "") {
  const src = `assets/${name}.svg`;
  return h("img", { src, class: className, alt, draggable: "false", onerror: fetchAgain });
}

/** A card that was lost on the way would be blank all evening. @param {{target: HTMLImageElement}} event */
function fetchAgain({ target }) {
  setTimeout(
    () => target.isConnected && target.setAttribute("src", target.getAttribute("src") ?? ""),
    1500,
  );
}

/** @param {...(string | false | null | undefined)} names */
export function classes(...names) {
  return names.filter(Boolean).join(" ");
}

/** @param {string} selector Of something that is known to be there. */
export function find(selector) {
  return /** @type {HTMLElement} */ (document.querySelector(selector));
}

/** @param {number} milliseconds */
export function pause(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

export function motionIsWanted() {
  return !document.hidden && !matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/** For a screen reader alone. @param {string} words */
export function speak(words) {
  const log = find("#spoken");
  log.append(create(h("p", { translate: "no" }, words)));
  if (log.children.length > 12) log.firstElementChild?.remove();
}

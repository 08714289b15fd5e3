// Making elements. Whatever is not a node becomes text, so no name is ever read as markup.

/** @typedef {Node | string | false | null | undefined} Child */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | boolean>} [attributes]
 * @param {...Child} children
 */
export function make(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== false) element.setAttribute(name, value === true ? "" : value);
  }
  fill(element, ...children);
  return element;
}

/**
 * Replaces what an element holds, and gives the focus back to whatever has the same key.
 * @param {HTMLElement} element
 * @param {...Child} children
 */
export function fill(element, ...children) {
  const key = document.activeElement?.getAttribute("data-key");
  const focused = key && element.contains(document.activeElement);
  element.textContent = "";
  for (const child of children) if (child) element.append(child);
  const heir = focused && element.querySelector(`[data-key="${key}"]`);
  if (heir instanceof HTMLElement) heir.focus();
}

/**
 * @param {string} key
 * @param {Child | Child[]} content
 * @param {() => unknown} action
 * @param {Record<string, string | boolean>} [attributes]
 */
export function button(key, content, action, attributes = {}) {
  const children = Array.isArray(content) ? content : [content];
  const element = make("button", { type: "button", "data-key": key, ...attributes }, ...children);
  element.addEventListener("click", action);
  return element;
}

/** @param {string} name A path under assets/, without its ending. */
export function picture(name, className = "", alt = "") {
  return make("img", { src: `assets/${name}.svg`, class: className, alt, draggable: "false" });
}

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {number} milliseconds */
export function pause(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

/** For a screen reader alone. @param {string} words */
export function speak(words) {
  const log = byId("spoken");
  log.append(make("p", {}, words));
  if (log.children.length > 12) log.firstElementChild?.remove();
}

/** A sheet over everything else, which Escape closes. */
export class Sheet {
  element = make("dialog", { class: "sheet" });

  get open() {
    return this.element.open;
  }

  /** @param {string} title @param {...Child} children */
  show(title, ...children) {
    this.element.setAttribute("aria-label", title);
    fill(this.element, make("h2", {}, title), ...children);
    if (!this.element.isConnected) byId("screen").append(this.element);
    if (!this.open) this.element.showModal();
  }

  close() {
    this.element.close();
    this.element.remove();
  }
}

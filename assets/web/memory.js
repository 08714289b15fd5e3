// What the browser keeps between visits. If it refuses to, things last as long as the page.

/** @type {Map<string, string>} */
const held = new Map();

/** @param {string} name */
export function recall(name) {
  try {
    return held.get(name) ?? localStorage.getItem(`tapete.${name}`) ?? "";
  } catch {
    return "";
  }
}

/** An empty value forgets. @param {string} name @param {string} value */
export function remember(name, value) {
  try {
    if (value) localStorage.setItem(`tapete.${name}`, value);
    else localStorage.removeItem(`tapete.${name}`);
  } catch {
    held.set(name, value);
  }
}

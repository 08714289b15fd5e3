// What the browser keeps. If it refuses to, things last as long as the page.

class Memory {
  /** @type {Map<string, string>} */
  #held = new Map();
  #storage;

  /** @param {() => Storage} storage Even naming it may throw. */
  constructor(storage) {
    this.#storage = storage;
  }

  /** @param {string} name */
  get(name) {
    try {
      return this.#held.get(name) ?? this.#storage().getItem(`tapete.${name}`) ?? "";
    } catch {
      return "";
    }
  }

  /** An empty value forgets. @param {string} name @param {string} value */
  set(name, value) {
    try {
      if (value) this.#storage().setItem(`tapete.${name}`, value);
      else this.#storage().removeItem(`tapete.${name}`);
    } catch {
      this.#held.set(name, value);
    }
  }

  /** The token of that name, which is made and kept if there is none. @param {string} name */
  token(name) {
    if (!this.get(name)) {
      const bytes = [...crypto.getRandomValues(new Uint8Array(24))];
      this.set(name, bytes.map((byte) => byte.toString(16).padStart(2, "0")).join(""));
    }
    return this.get(name);
  }
}

export const inBrowser = new Memory(() => localStorage);
export const inTab = new Memory(() => sessionStorage);

// Cards as sprites. One call moves a card to a pose from wherever it is; CSS does the sliding.

import { classes, create, h, picture } from "./dom.js";

export const ASPECT = 246 / 380;
const BACK = "cards/backs/spanish-red";
const SLIDE = 450;

/**
 * @typedef {object} Pose
 * @property {number} x
 * @property {number} y
 * @property {number} height
 * @property {number} [angle]
 * @property {number} [layer]
 * @property {string} [look]
 * @property {string} [label]
 * @property {boolean} [faceUp]
 */

/** @type {Map<string, HTMLElement>} */
const loaded = new Map();

/** Fetches pictures before they are needed. @param {string[]} names */
export function preload(names) {
  for (const name of names) if (!loaded.has(name)) loaded.set(name, create(picture(name)));
}

/** All at once, so that none is late, and no request tells anybody which cards are held. */
export function loadCards() {
  const numbers = [1, 2, 3, 4, 5, 6, 7, 10, 11, 12];
  const faces = [..."oceb"].flatMap((suit) => numbers.map((n) => `cards/spanish/${n}${suit}`));
  preload([BACK, ...faces]);
}

export class Sprites {
  element = create(h("div", { class: "sprites", "aria-hidden": "true" }));
  /** @type {Map<string, HTMLElement>} */
  #cards = new Map();
  #height = 1;

  /**
   * A key is a card's name, or has a colon in it if it is only a back.
   * @param {Map<string, Pose>} poses
   * @param {(key: string) => Pose | undefined} origin Of a card that was not there.
   * @param {(key: string) => Pose | undefined} exit Of one that no longer is.
   */
  show(poses, origin, exit) {
    for (const [key, card] of this.#cards) {
      if (poses.has(key)) continue;
      this.#cards.delete(key);
      const pose = exit(key);
      if (pose) this.#pose(card, { ...pose, layer: Number(card.style.zIndex) });
      setTimeout(() => card.remove(), pose ? SLIDE : 0);
    }
    const fresh = [...poses].filter(([key]) => !this.#cards.has(key));
    for (const [key, pose] of fresh) this.#add(key, origin(key) ?? pose);
    // A transition needs its start to have been laid out.
    if (fresh.length) this.element.getBoundingClientRect();
    fresh.forEach(([key], turn) => {
      const delay = turn * Math.min(110, 900 / fresh.length);
      const card = /** @type {HTMLElement} */ (this.#cards.get(key));
      card.style.setProperty("--delay", `${delay}ms`);
      if (delay) setTimeout(() => card.style.setProperty("--delay", "0ms"), delay);
    });
    for (const [key, pose] of poses) {
      this.#pose(/** @type {HTMLElement} */ (this.#cards.get(key)), pose);
    }
  }

  clear() {
    this.#cards.clear();
    this.element.textContent = "";
  }

  /**
   * Cards are made at the largest size and scaled down, which stays sharp.
   * @param {number} height
   * @returns {boolean} Whether they have had to be cleared away.
   */
  fit(height) {
    if (Math.abs(height - this.#height) < 1) return false;
    this.#height = height;
    this.element.style.setProperty("--height", `${height}px`);
    this.element.style.setProperty("--width", `${height * ASPECT}px`);
    this.clear();
    return true;
  }

  /** It is posed before it joins the page, or it would slide in from the corner. @param {string} key @param {Pose} pose */
  #add(key, pose) {
    const face = !key.includes(":") && picture(`cards/spanish/${key}`, "face");
    const card = create(h("div", { "data-card": key }, picture(BACK, "back"), face));
    this.#pose(card, pose);
    this.#cards.set(key, card);
    this.element.append(card);
  }

  /** @param {HTMLElement} card @param {Pose} pose */
  #pose(card, { x, y, height, angle = 0, layer = 0, look = "", label = "", faceUp = false }) {
    card.dataset.label = label;
    card.className = classes("card", look, faceUp && "up");
    card.style.zIndex = String(layer);
    const scale = height / this.#height;
    card.style.transform = `translate(${x}px, ${y}px) rotate(${angle}deg) scale(${scale})`;
  }
}

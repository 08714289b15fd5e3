// Cards as sprites. One call moves a card to a pose from wherever it is; CSS does the sliding.

import { make, picture } from "./dom.js";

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
 * @property {boolean} [faceUp]
 */

/** @type {HTMLImageElement[]} */
const loaded = [];

/** All at once, so that none is late, and no request tells anybody which cards are held. */
export function loadCards() {
  const numbers = [1, 2, 3, 4, 5, 6, 7, 10, 11, 12];
  const faces = [..."oceb"].flatMap((suit) => numbers.map((n) => `cards/spanish/${n}${suit}`));
  loaded.push(...[BACK, ...faces].map((name) => picture(name)));
}

export class Sprites {
  element = make("div", { class: "sprites", "aria-hidden": "true" });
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
    const heights = [...poses.values()].map((pose) => pose.height);
    if (Math.max(...heights) > this.#height) this.#resize(Math.max(...heights));
    for (const [key, card] of this.#cards) {
      if (poses.has(key)) continue;
      this.#cards.delete(key);
      const pose = exit(key);
      if (pose) this.#pose(card, { ...pose, layer: Number(card.style.zIndex) });
      setTimeout(() => card.remove(), pose ? SLIDE : 0);
    }
    const fresh = [...poses].filter(([key]) => !this.#cards.has(key));
    for (const [key, pose] of fresh) this.#pose(this.#add(key), origin(key) ?? pose);
    this.element.getBoundingClientRect(); // A transition needs its start to have been laid out.
    for (const [key, pose] of poses) {
      const turn = fresh.findIndex(([each]) => each === key);
      const delay = Math.max(0, turn) * Math.min(110, 900 / fresh.length);
      this.#pose(/** @type {HTMLElement} */ (this.#cards.get(key)), pose, delay);
    }
  }

  clear() {
    this.#cards.clear();
    this.element.textContent = "";
  }

  /** Cards are made at the largest size and scaled down, which stays sharp. @param {number} height */
  #resize(height) {
    this.#height = height;
    this.element.style.setProperty("--height", `${height}px`);
    this.element.style.setProperty("--width", `${height * ASPECT}px`);
  }

  /** @param {string} key */
  #add(key) {
    const face = !key.includes(":") && picture(`cards/spanish/${key}`, "face");
    const card = make("div", {}, picture(BACK, "back"), face);
    this.#cards.set(key, card);
    this.element.append(card);
    return card;
  }

  /** @param {HTMLElement} card @param {Pose} pose */
  #pose(card, { x, y, height, angle = 0, layer = 0, look = "", faceUp = false }, delay = 0) {
    card.className = `card ${look} ${faceUp ? "up" : ""}`;
    card.style.setProperty("--delay", `${delay}ms`);
    card.style.zIndex = String(layer);
    const scale = height / this.#height;
    card.style.transform = `translate(${x}px, ${y}px) rotate(${angle}deg) scale(${scale})`;
  }
}

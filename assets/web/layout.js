// Where each card lies. The style sheet places the areas, and the cards are fitted into them.

import { ASPECT } from "./cards.js";

/** @import {Pose} from "./cards.js" */

const FULL_HAND = 6;
/** @type {Record<string, [across: number, down: number, angle: number]>} */
const TRICK = { left: [-1, 0, -5], top: [0, -1, -2], bottom: [0, 1, 2], right: [1, 0, 5] };

/** It holds for one drawing: each area is measured once. */
export class Layout {
  #table;
  /** @type {Map<string, {x: number, y: number, width: number, height: number}>} */
  #areas = new Map();

  /** @param {HTMLElement} table */
  constructor(table) {
    this.#table = table;
  }

  /** The height of the largest card. */
  get tallest() {
    return Math.max(this.inHand(0, 1).height, this.inTrick("top").height, this.stock().height);
  }

  /** @param {number} index @param {number} count @returns {Pose & {step: number}} */
  inHand(index, count) {
    const area = this.#area(".hand");
    const height = Math.min(area.height * 0.9, area.width / 3.5 / ASPECT);
    const width = height * ASPECT;
    const step = Math.min(width * 0.94, (area.width - width * 1.2) / Math.max(1, count - 1));
    const offset = index - (count - 1) / 2;
    const top = area.y - area.height / 2;
    const y = top + Math.min(area.height / 2, height * 0.58) + (offset ** 2 - 2) * height * 0.008;
    const pose = { x: area.x + offset * step, y, height, angle: offset * 2.2 };
    return { ...pose, layer: 60 + index, faceUp: true, step };
  }

  /** Of the cards that another holds. @param {string} place @returns {Pose} */
  held(place, index = FULL_HAND / 2, count = FULL_HAND) {
    const area = this.#area(`.${place} .fan`);
    const [height, offset] = [area.height * 0.9, index - (count - 1) / 2];
    const step = Math.min(height * 0.3, (area.width - height * 0.85) / (FULL_HAND - 1));
    const y = area.y + offset ** 2 * height * 0.012;
    return { x: area.x + offset * step, y, height, angle: offset * 6, layer: 20 + index };
  }

  /** They overlap so that no number is hidden. @param {string} place @returns {Pose} */
  inTrick(place) {
    const area = this.#area(".trick");
    const height = Math.min(area.height / 1.65, area.width / 2.65 / ASPECT);
    const [across, down, angle] = TRICK[place];
    const x = area.x + across * Math.min(height * 0.68, (area.width - height * ASPECT) / 2 - 3);
    const y = area.y + down * Math.min(height * 0.52, (area.height - height) / 2 - 2);
    return { x, y, height, angle, layer: 40 + Object.keys(TRICK).indexOf(place), faceUp: true };
  }

  /** @returns {Pose} */
  stock(depth = 0) {
    const area = this.#area(".stock .cards");
    const height = Math.min(area.height * 0.96, area.width / 1.25);
    const x = area.x - height * 0.26 - depth * 1.5;
    return { x, y: area.y - depth, height, layer: 10 + depth };
  }

  /** Crosswise, and half under the stock. @returns {Pose} */
  pinta() {
    const { x, y, height } = this.stock();
    return { x: x + height * 0.34, y, height, angle: 90, layer: 9, faceUp: true };
  }

  /** @param {number} side 0 for ours. @returns {Pose} */
  pile(side, depth = 0) {
    const area = this.#area(`.pile${side}`);
    const height = Math.min(area.height * 0.8, (area.width * 0.62) / ASPECT, 130);
    return { x: area.x, y: area.y, height, angle: [3, -5, 8][depth], layer: depth };
  }

  /** Its centre and size, within the table. @param {string} selector */
  #area(selector) {
    const area = this.#areas.get(selector) ?? this.#measure(selector);
    this.#areas.set(selector, area);
    return area;
  }

  /** @param {string} selector */
  #measure(selector) {
    const whole = this.#table.getBoundingClientRect();
    const area = /** @type {Element} */ (this.#table.querySelector(selector));
    const { left, top, width, height } = area.getBoundingClientRect();
    return { x: left - whole.left + width / 2, y: top - whole.top + height / 2, width, height };
  }
}

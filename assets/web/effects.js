// What flies over the page for a moment. None of it takes a tap or says anything new.

import { create, find, h, motionIsWanted, picture } from "./dom.js";

/** @import {Described} from "./dom.js" */

export const FLIGHT = 600;
export const FORTY = 1500;

/** @param {string} selector */
function centreOf(selector) {
  const box = document.querySelector(selector)?.getBoundingClientRect();
  return box ? [box.x + box.width / 2, box.y + box.height / 2] : [innerWidth / 2, innerHeight / 2];
}

/** @param {number[]} point */
function at([x, y], scale = 1, angle = 0) {
  return `translate(${x}px, ${y}px) translate(-50%, -50%) scale(${scale}) rotate(${angle}deg)`;
}

/** @param {Described} described @param {Keyframe[]} frames @param {number} duration */
function fly(described, frames, duration) {
  if (!motionIsWanted()) return;
  const element = create(described);
  find("#effects").append(element);
  element.animate(frames, { duration }).onfinish = () => element.remove();
}

/** @param {number} points @param {number} side @param {string} source A selector. */
export function flyPoints(points, side, source) {
  const [from, to] = [centreOf(source), centreOf(`.score .side${side} b`)];
  const frames = [
    { transform: at(from, 0.3), easing: "ease-out" },
    { transform: at(from, 1.25), offset: 0.25, easing: "ease-in-out" },
    { transform: at(to, 0.6) },
  ];
  fly(h("b", { class: `token side${side}` }, `+${points}`), frames, FLIGHT);
}

/**
 * Las cuarenta: the rey and sota of trumps come up large from the singer's side.
 * @param {string} suit
 * @param {string} words
 * @param {string} source A selector.
 * @param {boolean} cheered
 */
export function showForty(suit, words, source, cheered) {
  const [from, to] = [centreOf(source), [innerWidth / 2, innerHeight * 0.42]];
  const frames = [
    { transform: at(from, 0.15), easing: "cubic-bezier(0.2, 1.3, 0.5, 1)" },
    { transform: at(to), offset: 0.25 },
    { transform: at(to), opacity: 1, offset: 0.88 },
    { transform: at(to, 1.1), opacity: 0 },
  ];
  const pair = [12, 10].map((number) => picture(`cards/spanish/${number}${suit}`));
  const ribbon = h("p", { class: cheered ? "ribbon" : "ribbon theirs" }, words);
  fly(h("div", { class: "forty" }, pair, ribbon), frames, FORTY);
  if (cheered) burst(to, 14);
}

/** Over the count. @param {number} stars */
export function celebrate(stars) {
  burst(centreOf(".count .emblem"), stars);
}

/** @param {number[]} centre @param {number} stars */
function burst([x, y], stars) {
  for (let star = 0; star < stars; star++) {
    const angle = (2 * Math.PI * star) / stars;
    const reach = Math.min(innerWidth, innerHeight) * (0.35 + 0.3 * Math.random());
    const end = [x + reach * Math.cos(angle), y + reach * Math.sin(angle)];
    const frames = [
      { transform: at([x, y], 0.2), easing: "ease-out" },
      { transform: at(end, 1.2, 140), opacity: 1, offset: 0.7 },
      { transform: at([end[0], end[1] + 30], 0.8, 200), opacity: 0 },
    ];
    fly(h("i", { class: "star" }), frames, 1200);
  }
}

// Where every card lies, as a pure function of the state on the screen.

import { Viewpoint } from "./viewpoint.js";
import { text } from "./words.js";

/** @import {Pose} from "./cards.js" */
/** @import {Layout} from "./layout.js" */
/** @import {State} from "./types.js" */

/**
 * @typedef {object} Marks
 * @property {string} raised The card that a first tap has lifted.
 * @property {string} sent The card that is on its way to the server.
 * @property {Record<string, string>} reasons Why each forbidden card is.
 * @property {"" | "glowing" | "sent"} pinta
 */

/** @param {State} state @param {Layout} layout @param {Marks} marks */
export function posesOf(state, layout, marks) {
  const viewpoint = new Viewpoint(state);
  /** @type {Map<string, Pose>} */
  const poses = new Map();
  for (const [seat, card] of state.trick) {
    const place = viewpoint.place(seat);
    const pose = layout.inTrick(place);
    const best = { ...pose, look: `glowing from-${place}`, label: text("trick.wins") };
    poses.set(card, card === state.best && state.trick.length > 1 ? best : pose);
  }
  for (let depth = 0; depth < Math.min(3, state.stock); depth++) {
    poses.set(`stock:${depth}`, layout.stock(depth));
  }
  viewpoint.sides.forEach((pair, side) => {
    for (let depth = 0; depth < Math.min(3, state.tricks_won[pair]); depth++) {
      poses.set(`pile:${side}:${depth}`, layout.pile(side, depth));
    }
  });
  // Round by round, which is the order in which they are dealt.
  for (let index = 0; index < Math.max(...state.hand_sizes); index++) {
    state.hand_sizes.forEach((size, seat) => {
      if (seat === state.seat || index >= size) return;
      poses.set(`held:${seat}:${index}`, layout.held(viewpoint.place(seat), index, size));
    });
    if (state.hand[index]) poses.set(state.hand[index], inHand(state, index, layout, marks));
  }
  if (state.pinta) poses.set(state.pinta, { ...layout.pinta(), look: marks.pinta });
  return poses;
}

/** @param {State} state @param {number} index @param {Layout} layout @param {Marks} marks */
function inHand({ hand }, index, layout, marks) {
  const [card, pose] = [hand[index], layout.inHand(index, hand.length)];
  if (card === marks.sent) {
    const place = layout.inTrick("bottom");
    return { ...place, y: place.y + place.height * 0.15, angle: -7, layer: 55, look: "sent" };
  }
  if (marks.sent) return { ...pose, look: "held" };
  if (card === marks.raised) return { ...pose, y: pose.y - 0.14 * pose.height, look: "glowing" };
  if (marks.reasons[card]) return { ...pose, y: pose.y + 0.05 * pose.height, look: "forbidden" };
  return pose;
}

/** Where a card that was not on the table comes from. @param {string} key @param {State} state @param {Layout} layout */
export function originOf(key, state, layout) {
  const played = state.trick.find(([, card]) => card === key);
  const from = played ?? (key === state.pinta ? state.exchange : null);
  if (from) return layout.held(new Viewpoint(state).place(from[0]));
  return /^(stock|pile):/.test(key) ? undefined : layout.stock();
}

/** Where one that is no longer on it goes. @param {string} key @param {State} state @param {Layout} layout */
export function exitOf(key, state, layout) {
  const [viewpoint, trick] = [new Viewpoint(state), state.last_trick];
  if (trick?.plays.some(([, card]) => card === key)) {
    return layout.pile(viewpoint.side(trick.winner));
  }
  const taken = [state.exchange, state.last_draw].find((each) => each?.[1] === key);
  return taken ? layout.held(viewpoint.place(taken[0])) : undefined;
}

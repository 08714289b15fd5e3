// What the table has to say to this seat now, and the answers that it offers.

import { button, picture } from "./dom.js";
import { standInButton } from "./lobby.js";
import { Viewpoint } from "./viewpoint.js";
import { canteName, contracted, text, theCard } from "./words.js";

/** @import {State} from "./types.js" */
/** @import {Visit} from "./visit.js" */
/** @typedef {{words: string, buttons?: HTMLElement[], urgent?: boolean}} Prompt */

/** @param {State} state @param {string} cause */
export function reasonFor(state, cause) {
  const led = state.trick[0]?.[1].slice(-1) ?? state.trump;
  const suits = { led: text(`suit.${led}`), trump: text(`suit.${state.trump}`) };
  return new Viewpoint(state).text(`refusal.${cause}`, suits);
}

/** @param {State} state @param {string} move */
function offer(state, move) {
  const [, kind, suit] = move.split(":");
  if (kind === "sing") return text("offer.sing", { cante: canteName(suit, state.trump) });
  return contracted(text(`offer.${kind}`, { card: state.pinta ? theCard(state.pinta) : "" }));
}

/** @param {string} move @param {(move: string) => void} send */
function answer(move, send) {
  const [, kind, suit] = move.split(":");
  const pair = suit ? [12, 10].map((number) => picture(`cards/spanish/${number}${suit}`)) : [];
  return button(kind, [...pair, text(`answer.${kind}`)], () => send(move), { class: "primary" });
}

/**
 * Somebody who is waited for and is not there, with the way to go on without them.
 * @param {State} state
 * @param {Visit} visit
 * @param {number[]} awaited
 * @returns {Prompt | undefined}
 */
export function absence(state, visit, awaited) {
  const { seats } = state.table;
  const seat = awaited.find((each) => seats[each].away && !seats[each].regular);
  if (seat === undefined) return undefined;
  const words = text("table.away", { names: seats[seat].name, count: 1 });
  return { words, buttons: [standInButton(visit, seat)] };
}

/**
 * @param {State} state
 * @param {Visit} visit
 * @param {(move: string) => void} send
 * @param {(() => void) | null} keepSeven Null once it has been kept.
 * @returns {Prompt}
 */
export function promptFor(state, visit, send, keepSeven) {
  const swap = `${state.seat}:swap`;
  const [due] = state.awaited_for ?? [];
  if (due) {
    const words = text("ask.in_company", { what: offer(state, due) });
    return { words, buttons: [answer(due, send)], urgent: true };
  }
  if (state.last_chance && keepSeven) {
    const buttons = [answer(swap, send), button("keep", text("answer.keep"), keepSeven)];
    return { words: text("ask.last_chance", { what: offer(state, swap) }), buttons, urgent: true };
  }
  if (state.turn === null) return { words: "" };
  const maySwap = state.legal.includes(swap);
  if (state.turn !== state.seat) {
    const turn = text("page.turn", { who: new Viewpoint(state).name(state.turn) });
    const words = maySwap ? text("table.may_swap") : turn;
    return absence(state, visit, [state.turn]) ?? { words };
  }
  if (Object.values(state.forbidden ?? {}).includes("lead_held")) {
    return { words: text("table.lead_held") };
  }
  const turn = text(state.trick.length ? "table.your_turn" : "table.your_lead");
  return { words: maySwap ? `${turn}. ${text("table.may_swap")}` : turn, urgent: true };
}

// What the table has to say to this seat now, and the answers that it offers.

import { button, PRIMARY, picture } from "./dom.js";
import { standInButton } from "./lobby.js";
import { Viewpoint } from "./viewpoint.js";
import { canteName, contracted, text, theCard } from "./words.js";

/** @import {Child} from "./dom.js" */
/** @import {Moves} from "./moves.js" */
/** @import {State} from "./types.js" */
/** @import {Visit} from "./visit.js" */
/** @typedef {{words: string, buttons?: Child, urgent?: boolean}} Prompt */

/** @param {State} state @param {string} move */
function offer(state, move) {
  const [kind, suit] = move.split(":");
  if (kind === "sing") return text("offer.sing", { cante: canteName(suit, state.trump) });
  return contracted(text(`offer.${kind}`, { card: state.pinta ? theCard(state.pinta) : "" }));
}

/** @param {string} move @param {Moves} moves */
function answer(move, moves) {
  const [kind, suit] = move.split(":");
  const pair = suit ? [12, 10].map((number) => picture(`cards/spanish/${number}${suit}`)) : [];
  return button(move, [pair, text(`answer.${kind}`)], () => moves.send(move), PRIMARY);
}

/**
 * Somebody who is waited for and is not there, and in time the way to go on without them.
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
  return { words, buttons: visit.mayReplace(seats[seat]) && standInButton(visit, seat) };
}

/** @param {Moves} moves @returns {Prompt | undefined} */
export function onItsWay({ sending, stuck, sentCard }) {
  if (stuck) return { words: text("page.sending.stuck"), urgent: true };
  if (!sending) return undefined;
  return {
    words: text(
      sentCard ? "page.sending.card" : "page.sending",
      sentCard ? { card: theCard(sentCard) } : {},
    ),
  };
}

/**
 * An offer stays for as long as it is legal, even while somebody else's cante is being shown.
 * @param {State} state The one on the screen. While cards move, it is nobody's turn.
 * @param {Visit} visit
 * @param {Moves} moves
 * @returns {Prompt}
 */
export function promptFor(state, visit, moves) {
  const due = state.awaited_for?.map((move) => move.slice(2)).find((move) => moves.isLegal(move));
  if (due) {
    const words = text("ask.in_company", { what: offer(state, due) });
    return { words, buttons: answer(due, moves), urgent: true };
  }
  if (state.turn === null) return { words: "" };
  if (state.last_chance && !moves.keepsSeven) {
    const keep = button("keep", text("answer.keep"), () => moves.keepSeven());
    const words = text("ask.last_chance", { what: offer(state, "swap") });
    return { words, buttons: [answer("swap", moves), keep], urgent: true };
  }
  const maySwap = moves.isLegal("swap");
  if (state.turn !== state.seat) {
    const turn = text("page.turn", { who: new Viewpoint(state).name(state.turn) });
    return absence(state, visit, [state.turn]) ?? { words: maySwap ? text("page.may_swap") : turn };
  }
  if (Object.values(state.forbidden ?? {}).includes("lead_held")) {
    return { words: text("table.lead_held") };
  }
  const turn = text(state.trick.length ? "table.your_turn" : "table.your_lead");
  return { words: maySwap ? `${turn}. ${text("page.may_swap")}` : turn, urgent: true };
}

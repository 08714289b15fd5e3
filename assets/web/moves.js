// From a tap to a move. It goes by the latest state, whatever the screen is still showing.

import { redraw } from "./screen.js";
import { insist } from "./server.js";
import { Viewpoint } from "./viewpoint.js";
import { cardName, has, text, trouble } from "./words.js";

/** @import {Playback} from "./playback.js" */
/** @import {Words} from "./screen.js" */
/** @import {State} from "./types.js" */
/** @import {Visit} from "./visit.js" */

const READING = 3500;
const SLOW = 3000;

/** @param {State} state @param {string} cause */
export function reasonFor(state, cause) {
  const led = state.trick[0]?.[1].slice(-1) ?? state.trump;
  const suits = { led: text(`suit.${led}`), trump: text(`suit.${state.trump}`) };
  return new Viewpoint(state).text(`refusal.${cause}`, suits);
}

export class Moves {
  /** The card that a first tap has lifted. */
  raised = "";
  /** @type {Words | undefined} Why the last tap did nothing. */
  note;
  keepsSeven = false;
  /** Moves that are on their way, by what follows the seat in their names. */
  #sent = /** @type {Map<string, {at: string, stored: boolean, slow: boolean}>} */ (new Map());
  #visit;
  #playback;

  /** @param {Visit} visit @param {Playback} playback */
  constructor(visit, playback) {
    this.#visit = visit;
    this.#playback = playback;
  }

  /** It keeps that look until the screen has shown it played. */
  get sentCard() {
    return this.#playback.shown.hand.find((card) => this.#sent.has(card)) ?? "";
  }

  get sending() {
    return [...this.#sent.keys()].some((move) => this.isOnItsWay(move));
  }

  get stuck() {
    return [...this.#sent].some(([move, { slow }]) => slow && this.isOnItsWay(move));
  }

  /** @param {string} move Without its seat. */
  isLegal(move) {
    const { seat, legal } = this.#playback.latest;
    return legal.includes(`${seat}:${move}`);
  }

  /** Until a state shows what came of it. @param {string} move */
  isOnItsWay(move) {
    const [sent, { at, hand }] = [this.#sent.get(move), this.#playback.latest];
    if (!sent || (sent.stored && sent.at !== at)) return false;
    return hand.includes(move) || this.isLegal(move);
  }

  /** Call when a state has come, or been shown. */
  update() {
    if (!this.isLegal(this.raised)) this.raised = "";
    const { shown, latest } = this.#playback;
    this.keepsSeven &&= Boolean(latest.last_chance);
    for (const move of this.#sent.keys()) {
      const landing = shown !== latest && shown.hand.includes(move);
      if (!this.isOnItsWay(move) && !landing) this.#sent.delete(move);
    }
  }

  close() {
    this.#sent.clear();
  }

  /** @param {string} card @param {boolean} touch A finger lifts a card first, as it may slip. */
  tapCard(card, touch) {
    const { latest, settled } = this.#playback;
    if (this.sending || latest.count || !latest.hand.includes(card)) return;
    if (latest.turn === latest.seat) this.#playback.hurry();
    if (!this.isLegal(card)) {
      this.raised = "";
      this.tell(() => reasonFor(latest, latest.forbidden?.[card] ?? "not_your_turn"));
    } else if (latest.last_chance && !this.keepsSeven) {
      this.tell(() => text("ask.answer_first"));
    } else if ((touch || !settled) && this.raised !== card) {
      // So does a mouse, if what the card answers has not all been shown.
      this.raised = card;
      this.tell();
    } else {
      this.send(card);
    }
  }

  tapPinta() {
    const { pinta } = this.#playback.latest;
    if (this.isLegal("swap")) this.send("swap");
    else if (pinta) this.tell(() => text("page.pinta", { card: cardName(pinta) }));
    else this.tell(() => text("refusal.pinta_gone"));
  }

  keepSeven() {
    this.keepsSeven = true;
    this.tell();
  }

  /** With its mark, a move can safely be sent until it is answered. @param {string} move */
  async send(move) {
    const state = this.#playback.latest;
    if (this.isOnItsWay(move) || !this.isLegal(move)) return;
    const sent = { at: state.at, stored: false, slow: false };
    this.#sent.set(move, sent);
    this.raised = "";
    this.tell();
    setTimeout(() => {
      sent.slow = true;
      redraw();
    }, SLOW);
    const { path, token } = this.#visit;
    const wanted = () => this.#sent.get(move) === sent && this.isOnItsWay(move);
    const body = { move: `${state.seat}:${move}`, at: state.at };
    const { ok, cause } = await insist(`${path}/moves`, token, body, wanted);
    sent.stored = ok;
    if (!ok && wanted()) {
      this.#sent.delete(move);
      this.tell(() => (has(`refusal.${cause}`) ? reasonFor(state, cause) : trouble(cause)));
    }
    this.update();
    redraw();
  }

  /** @param {Words} [note] */
  tell(note) {
    this.note = note;
    redraw();
    if (note) setTimeout(() => this.note === note && this.tell(), READING);
  }
}

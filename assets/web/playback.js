// Shows each state in turn, one event at a time. Taps never wait for it: they answer `latest`.

import { motionIsWanted, speak } from "./dom.js";
import { FLIGHT, FORTY, flyPoints, showForty } from "./effects.js";
import { redraw } from "./screen.js";
import { play } from "./sound.js";
import { Speech } from "./speech.js";
import { Viewpoint } from "./viewpoint.js";
import { cardName, text, theCard } from "./words.js";

/** @import {Reaction, State} from "./types.js" */

// Together they take about what game/play/pace.py gives a screen.
const BEATS = { card: 380, trick: 800, call: 700, tick: 55 };
const TICKS = 4;
const MOST_BEHIND = 5;

export class Playback {
  /** What is on the screen, which may be midway between two states. */
  shown;
  latest;
  speech = new Speech((seat) => new Viewpoint(this.latest).name(seat));
  /** @type {State[]} */
  #waiting = [];
  #moving = false;
  #hurried = false;
  #closed = false;
  #endBeat = () => {};
  #arrived;
  /** Of one's own pair, which raise the pitch. */
  #tricksInARow = 0;

  /** @param {State} state @param {(before: State, next: State) => void} arrived On the screen. */
  constructor(state, arrived) {
    this.shown = this.latest = state;
    this.#arrived = arrived;
    this.speech.react(state.closing);
  }

  get settled() {
    return !this.#moving;
  }

  /** @param {State} state */
  async follow(state) {
    this.latest = state;
    this.#waiting.push(state);
    if (this.#moving) return redraw();
    this.#moving = true;
    for (let next = this.#waiting.shift(); next; next = this.#waiting.shift()) {
      const before = this.shown;
      const moved = next.at !== before.at;
      this.#hurried ||= document.hidden || this.#waiting.length > MOST_BEHIND;
      if (next.moves.length < before.moves.length) this.#beginDeal();
      else if (moved && next.since === before.at) await this.#showEvents(next);
      if (this.#closed) return;
      // How a result is taken would give it away before the count.
      if (moved && !(next.calling && next.count)) this.speech.react(next.closing);
      const drawn = next.hand.filter((card) => !before.hand.includes(card));
      if (drawn.length === 1) speak(text("page.drew", { card: theCard(drawn[0]) }));
      if (moved && next.turn === next.seat && document.hidden) play("click");
      this.shown = next;
      this.#arrived(before, next);
    }
    this.#moving = this.#hurried = false;
    redraw();
  }

  /** Runs what is left at once. */
  hurry() {
    this.#hurried = this.#moving;
    this.#endBeat();
  }

  close() {
    this.#closed = true;
    this.hurry();
  }

  #beginDeal() {
    this.speech.hush();
    this.#tricksInARow = 0;
    play("shuffle");
  }

  /** @param {Partial<State>} changes @param {number} milliseconds */
  async #beat(changes, milliseconds) {
    this.shown = { ...this.shown, turn: null, ...changes };
    if (this.#hurried) return;
    redraw();
    await new Promise((resolve) => {
      this.#endBeat = () => resolve(undefined);
      setTimeout(resolve, this.#waiting.length > 1 ? milliseconds / 2 : milliseconds);
    });
  }

  /** @param {State} next */
  async #showEvents(next) {
    for (const [index, [kind, seat, detail]] of next.events.entries()) {
      const reaction = next.reactions[index];
      this.speech.react(reaction);
      if (kind === "played") await this.#played(seat, detail, next.best ?? this.shown.best);
      else if (kind === "won") await this.#won(seat, reaction, next);
      else if (kind === "sang") await this.#sang(seat, detail, reaction);
      else if (kind === "called") {
        this.#sound("vueltas");
        await this.#beat({}, 2 * BEATS.call);
      } else if (kind !== "drew") {
        this.#sound(kind === "tute" ? "forty" : "card");
        await this.#beat({}, BEATS.call);
      }
    }
  }

  /** @param {number} seat @param {string} card @param {State["best"]} best */
  #played(seat, card, best) {
    const { hand, hand_sizes: sizes, trick } = this.shown;
    this.#sound("card");
    speak(text("page.played", { who: new Viewpoint(this.shown).name(seat), card: cardName(card) }));
    const rest = hand.filter((each) => each !== card);
    const fewer = sizes.map((size, each) => size - Number(each === seat));
    return this.#beat(
      { best, hand: rest, hand_sizes: fewer, trick: [...trick, [seat, card]] },
      BEATS.card,
    );
  }

  /** @param {number} seat @param {Reaction} reaction @param {State} next */
  async #won(seat, reaction, next) {
    const viewpoint = new Viewpoint(next);
    speak(text("page.won", { who: viewpoint.name(seat) }));
    this.#tricksInARow = viewpoint.side(seat) ? 0 : this.#tricksInARow + 1;
    const best = this.shown.trick.find(([each]) => each === seat)?.[1];
    await this.#beat({ best }, BEATS.trick);
    this.#sound("collect");
    const collected = { trick: [], last_trick: next.last_trick, tricks_won: next.tricks_won };
    await this.#pay(seat, reaction, ".trick", collected);
  }

  /** @param {number} seat @param {string} suit @param {Reaction} reaction */
  async #sang(seat, suit, reaction) {
    const viewpoint = new Viewpoint(this.shown);
    const chair = `.seat.${viewpoint.place(seat)} .portrait`;
    const cheered = viewpoint.mine === null || !viewpoint.side(seat);
    const forty = suit === this.shown.trump;
    this.#sound(cheered ? (forty ? "forty" : "cante") : "theirs");
    if (forty && !this.#hurried) showForty(suit, text("shout.forty"), chair, cheered);
    await this.#beat({}, forty ? FORTY * 0.7 : BEATS.card);
    await this.#pay(seat, reaction, chair, {});
  }

  /**
   * Points fly to the slate, which changes only when they land.
   * @param {number} seat
   * @param {Reaction} reaction
   * @param {string} source
   * @param {Partial<State>} changes
   */
  async #pay(seat, { points = [], halves = [] }, source, changes) {
    const [before, side] = [this.shown.points, new Viewpoint(this.shown).side(seat)];
    const gain = points[seat % 2] - before[seat % 2];
    if (gain && !this.#hurried) flyPoints(gain, side, source);
    await this.#beat(changes, gain ? FLIGHT : BEATS.card);
    if (!gain) return;
    this.#sound(side ? "bean" : "pay", side ? 0 : 2 * Math.max(0, this.#tricksInARow - 1));
    for (let tick = motionIsWanted() ? 1 : TICKS; tick <= TICKS; tick++) {
      const rolled = before.map((from, pair) =>
        Math.round(from + ((points[pair] - from) * tick) / TICKS),
      );
      await this.#beat({ points: rolled, ...(tick === TICKS && { halves }) }, BEATS.tick);
    }
  }

  /** @param {string} name */
  #sound(name, rise = 0) {
    if (!this.#hurried) play(name, rise);
  }
}

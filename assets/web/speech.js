// The faces' moods, and what each is saying. The server chooses both, from what is public.

import { speak } from "./dom.js";
import { redraw } from "./screen.js";
import { filled, text } from "./words.js";

/** @import {Words} from "./screen.js" */
/** @import {Reaction, Remark} from "./types.js" */

export const MOODS = ["calm", "thinking", "pleased", "dismayed", "singing"];
const [TO_NOTICE, A_LETTER] = [2000, 55];

export class Speech {
  /** @type {string[]} */
  #moods = [];
  /** @type {Map<number, Words>} */
  sayings = new Map();
  #nameOf;

  /** @param {(seat: number) => string} nameOf */
  constructor(nameOf) {
    this.#nameOf = nameOf;
  }

  /** @param {number} seat @param {number | null} turn */
  mood(seat, turn) {
    return seat === turn && !this.sayings.has(seat) ? "thinking" : (this.#moods[seat] ?? "calm");
  }

  /** @param {Reaction | null} reaction */
  react(reaction) {
    if (!reaction) return;
    this.#moods = reaction.moods;
    for (const remark of reaction.remarks) this.remark(remark);
  }

  /** @param {Remark} remark */
  remark([seat, key, suit, line]) {
    this.say(seat, () => {
      const values = { suit: suit ? text(`suit.${suit}`) : "" };
      return line ? filled(line[document.documentElement.lang], values) : text(key, values);
    });
  }

  /** @param {number} seat @param {Words} words */
  say(seat, words) {
    this.sayings.set(seat, words);
    speak(`${this.#nameOf(seat)}: ${words()}`);
    const fallSilent = () => {
      if (this.sayings.get(seat) === words) this.sayings.delete(seat);
      redraw();
    };
    setTimeout(fallSilent, TO_NOTICE + A_LETTER * words().length);
  }

  hush() {
    this.#moods = [];
    this.sayings.clear();
  }
}

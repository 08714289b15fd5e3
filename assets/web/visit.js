// This browser's place at one table: its tokens, and what it asks with them.

import { byId, pause } from "./dom.js";
import { recall, remember } from "./memory.js";
import { ask } from "./server.js";
import { trouble } from "./words.js";

const TRIES = 20;
const OVERTAKEN = ["not_now", "not_away", "started"]; // By somebody else, as the screen now shows.

/** @type {ReturnType<typeof setTimeout> | undefined} */
let bannerTimer;

/** Empty words take the banner down. @param {string} words */
export function banner(words, milliseconds = 0) {
  clearTimeout(bannerTimer);
  byId("banner").textContent = words;
  if (milliseconds) bannerTimer = setTimeout(() => banner(""), milliseconds);
}

export class Visit {
  /** @param {string} code */
  constructor(code) {
    this.code = code;
    this.path = `/tables/${code}`;
  }

  get token() {
    return recall(`${this.code}.token`);
  }

  set token(token) {
    remember(`${this.code}.token`, token);
  }

  /** The token of whoever opened the table, if it was opened here. */
  get owner() {
    return recall(`${this.code}.owner`);
  }

  set owner(token) {
    remember(`${this.code}.owner`, token);
  }

  /** @param {string} order @param {object} [fields] */
  async order(order, fields = {}) {
    const token = order === "leave" ? this.token : this.owner || this.token;
    const answer = await ask(`${this.path}/orders`, token, { order, ...fields });
    if (!answer.ok && !OVERTAKEN.includes(answer.cause)) banner(trouble(answer.cause), 4000);
  }

  /** @param {string} phrase */
  say(phrase) {
    return ask(`${this.path}/phrases`, this.token, { phrase });
  }

  /** With its mark, a move can safely be sent again. @param {string} move @param {string} at */
  async move(move, at) {
    for (let tries = 1; ; tries++) {
      const answer = await ask(`${this.path}/moves`, this.token, { move, at });
      if (answer.status || tries === TRIES) return answer;
      await pause(1000);
    }
  }
}

// This browser at one table: its token, what it knows of who is there, and what it asks.

import { inBrowser } from "./memory.js";
import { redraw, showConnection, showError } from "./screen.js";
import { ask, insist } from "./server.js";
import { text, trouble } from "./words.js";

/** @import {Lobby, Place, You} from "./types.js" */

// By somebody else, as the screen now shows.
const OVERTAKEN = ["not_now", "not_away", "not_seated", "started", "gone"];
// A second one of these would undo the first.
const NOT_REPEATABLE = ["swap", "kings"];
const ORDER_TRIES = 5;
// A phone whose screen has dimmed looks away too, and its owner is only a tap from coming back.
const BEFORE_A_STAND_IN = 30_000;

let atHome = false;

/** Asks what kind of server this is. @param {() => boolean} goOn */
export async function meetServer(goOn) {
  const { fields } = await insist("", "", undefined, goOn);
  atHome = Boolean(fields?.home);
  return { atHome, needsKey: Boolean(fields?.needs_key) };
}

/** A phone that was asleep when the host left has not been told, and its line is not to blame. */
export function reconnecting() {
  return text(atHome && navigator.onLine ? "page.host_silent" : "lobby.reconnecting");
}

/** For `insist`: says that there is no connection, and goes on. */
export function keepTrying() {
  showConnection(reconnecting);
  return true;
}

export class Visit {
  /** @type {Lobby | undefined} */
  lobby;
  /** @type {You | undefined} Unknown until this browser has been let in, or has knocked. */
  you;
  /** @type {number | null} */
  seat = null;
  /** The keys of the requests that have had no answer yet. @type {Set<string>} */
  asking = new Set();
  /** Whether the stream's end will be this person's own doing. */
  leaving = false;
  /** @type {boolean | undefined} Whether there was no free seat at the first look. */
  foundFull;
  /** Called when the token has been accepted. */
  onEntered = () => {};
  /** @type {Map<string, number>} */
  #awaySince = new Map();

  /** @param {string} code */
  constructor(code) {
    this.code = code;
    this.path = `/tables/${code}`;
  }

  /** Empty if this browser has never asked to come in. */
  get token() {
    return inBrowser.get(`${this.code}.token`);
  }

  set token(token) {
    inBrowser.set(`${this.code}.token`, token);
  }

  /** @param {Lobby} lobby @param {You} [you] @param {number | null} [seat] */
  learn(lobby, you = undefined, seat = null) {
    Object.assign(this, { lobby, you, seat });
    this.foundFull ??= !lobby.seats.some(({ free }) => free);
    for (const { id, away } of lobby.seats) {
      if (!away) this.#awaySince.delete(id);
      else if (!this.#awaySince.has(id)) {
        this.#awaySince.set(id, Date.now());
        setTimeout(redraw, BEFORE_A_STAND_IN + 100);
      }
    }
  }

  /** @param {Place} place */
  mayReplace({ id, regular }) {
    const away = Date.now() - (this.#awaySince.get(id) ?? Infinity);
    return away >= BEFORE_A_STAND_IN && !regular && (this.seat !== null || this.you?.owner);
  }

  /**
   * Sits, or knocks. The token is kept before it is sent, so a lost answer loses nothing.
   * @param {string} key
   * @param {"seats" | "claims"} route
   * @param {object} fields
   */
  async enter(key, route, fields) {
    if (this.asking.size) return;
    const body = { ...fields, token: inBrowser.token(`${this.code}.token`) };
    const answer = await this.#asked(key, insist(`${this.path}/${route}`, "", body, keepTrying));
    showConnection();
    showError(answer.ok ? undefined : () => trouble(answer.cause));
    if (answer.ok) this.onEntered();
  }

  /** @param {string} order @param {object} [fields] */
  async order(order, fields = {}) {
    const key = `${order} ${JSON.stringify(fields)}`;
    if (this.asking.has(key)) return;
    this.leaving ||= order === "leave" && !this.you?.owner;
    let tries = NOT_REPEATABLE.includes(order) ? 1 : ORDER_TRIES;
    const asked = insist(
      `${this.path}/orders`,
      this.token,
      { order, ...fields },
      () => --tries > 0,
    );
    const { ok, status, cause } = await this.#asked(key, asked);
    // The stream tells of a void token or a closed table.
    if (ok || status === 401 || status === 404 || OVERTAKEN.includes(cause)) return;
    this.leaving = false;
    showError(() => trouble(cause));
  }

  /** @param {string} phrase */
  async say(phrase) {
    const { ok, cause } = await ask(`${this.path}/phrases`, this.token, { phrase });
    if (!ok) showError(() => trouble(cause));
  }

  /** @param {string} key @param {ReturnType<typeof ask>} request */
  async #asked(key, request) {
    this.asking.add(key);
    redraw();
    const answer = await request;
    this.asking.delete(key);
    redraw();
    return answer;
  }
}

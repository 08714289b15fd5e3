// The table in play: it joins what is shown, what is tapped, the count and the menus.

import { dropOutdatedQuestion } from "./call.js";
import { preload } from "./cards.js";
import { Cloth } from "./cloth.js";
import { CountSheet } from "./count.js";
import { button, h, picture } from "./dom.js";
import { languages } from "./fields.js";
import { company } from "./lobby.js";
import { Moves, reasonFor } from "./moves.js";
import { Playback } from "./playback.js";
import { onItsWay, promptFor } from "./prompt.js";
import { lastTrick } from "./scores.js";
import { dismiss, openSheet, redraw, show } from "./screen.js";
import { soundIsOn, toggleSound } from "./sound.js";
import { MOODS } from "./speech.js";
import { portraitOf } from "./viewpoint.js";
import { text } from "./words.js";

/** @import {Child} from "./dom.js" */
/** @import {Marks} from "./poses.js" */
/** @import {Prompt} from "./prompt.js" */
/** @import {State} from "./types.js" */
/** @import {Visit} from "./visit.js" */

const TO_REPLY = 1000;
const PHRASES = ["hello", "well_played", "thanks", "sorry", "what_luck", "one_moment"];

export class Table {
  #visit;
  #playback;
  #moves;
  #cloth;
  /** @type {CountSheet | undefined} */
  #count;
  /** The last state on the screen before the count. */
  #uncounted;

  /** @param {Visit} visit @param {State} state @param {() => Child} notices */
  constructor(visit, state, notices) {
    this.seat = state.seat;
    this.#visit = visit;
    this.#uncounted = state;
    this.#playback = new Playback(state, (before, next) => this.#arrived(before, next));
    this.#moves = new Moves(visit, this.#playback);
    this.#cloth = new Cloth(this.#moves, this.#playback.speech);
    show({
      key: `table-${state.seat}`,
      view: () => this.#cloth.view(this.#onCloth, this.#marks, this.#prompt, this.#tools()),
      drawn: () => this.#cloth.layCards(this.#playback.shown, this.#marks),
      notices,
    });
    addEventListener("resize", redraw);
    this.#arrived(state, state);
  }

  /** @param {State} state */
  follow(state) {
    if (state.at !== this.#playback.latest.at) this.#moves.note = undefined;
    this.#playback.follow(state);
    this.#moves.update();
    dropOutdatedQuestion(this.#moves);
  }

  /** @param {import("./types.js").Remark} remark */
  replied(remark) {
    setTimeout(() => {
      this.#playback.speech.remark(remark);
      redraw();
    }, TO_REPLY);
  }

  /** @param {number} seat @param {string} phrase */
  said(seat, phrase) {
    this.#playback.speech.say(seat, () => text(`phrase.${phrase}`));
    redraw();
  }

  close() {
    removeEventListener("resize", redraw);
    this.#playback.close();
    this.#moves.close();
    this.#count?.close();
  }

  /** @param {State} before @param {State} next */
  #arrived(before, next) {
    const moved = next.at !== before.at;
    preload(next.table.seats.flatMap((place) => MOODS.map((mood) => portraitOf(place, mood))));
    if (next.moves.length < before.moves.length) this.#cloth.sweep();
    this.#moves.update();
    if (!before.count) this.#uncounted = before;
    const past = moved ? this.#count : undefined;
    if (moved) this.#count = undefined;
    past?.overtaken();
    if (next.count && !this.#count) {
      this.#count = new CountSheet(next, this.#visit, this.#playback, this.#moves);
      this.#count.begin(moved);
    }
  }

  /** The slate must not tell what the count has yet to. */
  get #onCloth() {
    const { shown } = this.#playback;
    if (!this.#count?.inSuspense) return shown;
    const { points, partidas, cotos } = this.#uncounted;
    return { ...shown, points, partidas, cotos, count: null };
  }

  /** @returns {Marks} */
  get #marks() {
    const [moves, { shown, settled }] = [this.#moves, this.#playback];
    const reasons = Object.entries((settled && shown.forbidden) || {})
      .filter(([, cause]) => cause !== "lead_held")
      .map(([card, cause]) => [card, reasonFor(shown, cause)]);
    // It does not light up before the trick that allows it has been shown.
    const offered = moves.isLegal("swap") && shown.legal.includes(`${shown.seat}:swap`);
    const pinta = moves.isOnItsWay("swap") ? "sent" : offered ? "glowing" : "";
    const { raised, sentCard: sent } = moves;
    return { raised, sent, pinta, reasons: Object.fromEntries(reasons) };
  }

  /** @returns {Prompt} */
  get #prompt() {
    const [moves, { shown }] = [this.#moves, this.#playback];
    if (this.#count) return this.#count.prompt;
    const prompt = promptFor(shown, this.#visit, moves);
    const words = moves.note?.() ?? (moves.raised ? text("page.tap_again") : prompt.words);
    return onItsWay(moves) ?? { ...prompt, words };
  }

  #tools() {
    /** @param {string} key @param {string} icon @param {() => void} action */
    const tool = (key, icon, action, disabled = false) => {
      const named = { "aria-label": text(key), title: text(key), disabled };
      return button(key, picture(`icons/${icon}`), action, named);
    };
    const { table, last_trick: trick } = this.#playback.shown;
    return [
      !table.bar && tool("last_trick", "eye", () => this.#lookBack(), !trick),
      this.seat !== null && tool("phrase", "speech", () => this.#offerPhrases()),
      tool("lobby", "gear", () => this.#showMenu()),
    ];
  }

  #lookBack() {
    const state = this.#playback.shown;
    const trick = state.last_trick;
    if (!trick) return;
    const view = () => ({ title: text("last_trick"), body: lastTrick(state, trick) });
    openSheet({ key: "last-trick", view });
  }

  #offerPhrases() {
    /** @param {string} phrase */
    const offer = (phrase) =>
      button(`say:${phrase}`, text(`phrase.${phrase}`), () => {
        dismiss();
        this.#visit.say(phrase);
      });
    const body = () => h("div", { class: "row" }, PHRASES.map(offer));
    openSheet({ key: "phrases", view: () => ({ title: text("phrase"), body: body() }) });
  }

  #showMenu() {
    const sound = () => {
      toggleSound();
      redraw();
    };
    const fullscreen = () =>
      document.fullscreenElement
        ? document.exitFullscreen()
        : document.documentElement.requestFullscreen();
    const body = () => [
      company(this.#visit),
      h(
        "div",
        { class: "row" },
        button("sound", text("page.sound"), sound, { "aria-pressed": String(soundIsOn()) }),
        document.fullscreenEnabled && button("fullscreen", text("page.fullscreen"), fullscreen),
      ),
      languages(),
    ];
    openSheet({ key: "menu", view: () => ({ title: text("lobby"), body: body() }) });
  }
}

// The table in play. It shows each state in turn, and sends only what the state lists as legal.

import { Cloth } from "./cloth.js";
import { button, byId, fill, make, pause, picture, Sheet, speak } from "./dom.js";
import { company, languages } from "./lobby.js";
import { absence, promptFor, reasonFor } from "./prompt.js";
import { itemised, lastTrick, scoreboard, verdict } from "./scores.js";
import { play, soundIsOn, toggleSound } from "./sound.js";
import { Viewpoint } from "./viewpoint.js";
import { cardName, has, text, theCard, trouble } from "./words.js";

/** @import {Count, State} from "./types.js" */
/** @import {Visit} from "./visit.js" */

const PHRASES = ["hello", "well_played", "thanks", "sorry", "what_luck", "one_moment"];
const BEATS = { card: 380, trick: 1100, collect: 380, call: 1000, note: 3500 };
const MOST_BEHIND = 5;

export class Table {
  #visit;
  #cloth;
  /** What is on the screen, which may be midway between two states. */
  #shown;
  /** @type {State[]} */
  #waiting = [];
  #moving = false;
  #sending = false;
  #raised = "";
  #winning = "";
  #note = "";
  #keepsSeven = false;
  #prompted = "";
  #words = make("p", { role: "status" });
  #answers = make("div");
  #count = new Sheet();
  #menu = new Sheet();
  #aside = new Sheet();
  #watcher = new ResizeObserver(() => this.#draw());

  /** @param {Visit} visit @param {State} state */
  constructor(visit, state) {
    this.#visit = visit;
    this.#shown = state;
    this.#cloth = new Cloth(state, {
      card: (card, touch) => this.#tapCard(card, touch),
      pinta: () => this.#send(`${state.seat}:swap`),
    });
    /** @param {string} key @param {string} icon @param {() => void} action */
    const tool = (key, icon, action) =>
      button(key, picture(`icons/${icon}`), action, { "aria-label": text(key), title: text(key) });
    fill(
      this.#cloth.tools,
      tool("last_trick", "eye", () => this.#lookBack()),
      state.seat !== null && tool("phrase", "speech", () => this.#offerPhrases()),
      tool("lobby", "gear", () => this.#showMenu()),
    );
    fill(this.#cloth.prompt, this.#words, this.#answers);
    fill(byId("screen"), this.#cloth.element);
    // The count has the only way on, so it comes back if it is dismissed.
    this.#count.element.addEventListener("close", () => this.#shown.count && this.#draw());
    this.#watcher.observe(this.#cloth.element);
  }

  /** @param {State} state */
  async follow(state) {
    this.#waiting.push(state);
    if (this.#moving) return;
    this.#moving = true;
    for (let next = this.#waiting.shift(); next; next = this.#waiting.shift()) {
      const before = this.#shown;
      const hurried = document.hidden || this.#waiting.length > MOST_BEHIND;
      if (next.at !== before.at) this.#note = "";
      if (next.moves.length < before.moves.length) this.#beginDeal();
      else if (next.since === before.at && !hurried) await this.#showEvents(next);
      this.#noteDraw(before, next);
      this.#shown = next;
      if (!next.legal.includes(`${next.seat}:${this.#raised}`)) this.#raised = "";
      if (this.#waiting.length && !hurried) this.#draw();
    }
    this.#moving = false;
    this.#draw();
  }

  /** @param {number} seat @param {string} phrase */
  said(seat, phrase) {
    this.#call(seat, text(`phrase.${phrase}`));
  }

  close() {
    this.#watcher.disconnect();
    this.#waiting = [];
  }

  #beginDeal() {
    this.#keepsSeven = false;
    this.#cloth.sweep();
    play("shuffle");
  }

  /** @param {State} before @param {State} next */
  #noteDraw(before, next) {
    const fresh = next.hand.filter((card) => !before.hand.includes(card));
    if (fresh.length === 1) speak(text("page.drew", { card: theCard(fresh[0]) }));
    if (next.turn === next.seat && next.at !== before.at && document.hidden) play("click");
  }

  /** Draws the steps between the state on the screen and the next. @param {State} next */
  async #showEvents(next) {
    const viewpoint = new Viewpoint(next);
    /** @param {Partial<State>} changes @param {number} beat */
    const step = (changes, beat) => {
      this.#shown = { ...this.#shown, legal: [], turn: null, ...changes };
      this.#draw();
      return pause(this.#waiting.length > 1 ? beat / 2 : beat);
    };
    for (const [kind, seat, detail] of next.events) {
      const { hand, hand_sizes: sizes, trick } = this.#shown;
      const who = viewpoint.name(seat);
      if (kind === "played") {
        play("card");
        speak(text("page.played", { who, card: cardName(detail) }));
        const rest = hand.filter((card) => card !== detail);
        const fewer = sizes.map((size, each) => size - Number(each === seat));
        await step(
          { hand: rest, hand_sizes: fewer, trick: [...trick, [seat, detail]] },
          BEATS.card,
        );
      } else if (kind === "won") {
        speak(text("page.won", { who }));
        this.#winning = trick.find(([each]) => each === seat)?.[1] ?? "";
        await step({}, BEATS.trick);
        this.#winning = "";
        play("collect");
        await step({ trick: [], last_trick: next.last_trick }, BEATS.collect);
      } else if (kind !== "drew") {
        play(kind === "exchanged" ? "card" : "cante");
        this.#call(seat, shout(kind, detail, next.trump));
        await step({}, BEATS.call);
      }
    }
  }

  #draw() {
    if (!this.#cloth.element.isConnected) return;
    const state = this.#shown;
    const settled = !this.#moving;
    const forbidden = Object.entries((settled && state.forbidden) || {});
    const reasons = forbidden
      .filter(([, cause]) => cause !== "lead_held")
      .map(([card, cause]) => [card, reasonFor(state, cause)]);
    fill(this.#cloth.score, scoreboard(state));
    this.#drawPrompt(settled);
    this.#cloth.draw(settled ? state : { ...state, legal: [] }, {
      raised: this.#raised,
      winning: this.#winning,
      reasons: Object.fromEntries(reasons),
      maySwap: settled && state.legal.includes(`${state.seat}:swap`),
    });
    const look = this.#cloth.tools.querySelector("button");
    if (look) look.disabled = !state.last_trick;
    if (state.count) this.#showCount(state, state.count);
    else this.#count.close();
    if (this.#menu.open && settled) this.#showMenu();
  }

  /** @param {boolean} settled */
  #drawPrompt(settled) {
    const keep = () => {
      this.#keepsSeven = true;
      this.#note = "";
      this.#draw();
    };
    const prompt = settled
      ? promptFor(
          this.#shown,
          this.#visit,
          (move) => this.#send(move),
          this.#keepsSeven ? null : keep,
        )
      : { words: "" };
    const words = this.#note || (this.#raised ? text("page.tap_again") : prompt.words);
    this.#cloth.prompt.classList.toggle("urgent", Boolean(prompt.urgent));
    if (words !== this.#words.textContent) this.#words.textContent = words;
    const asked = prompt.buttons ? this.#shown.at + prompt.words : "";
    if (asked !== this.#prompted) fill(this.#answers, ...(prompt.buttons ?? []));
    this.#prompted = asked;
  }

  /** @param {string} card @param {boolean} touch A finger lifts a card first, as it may slip. */
  #tapCard(card, touch) {
    const state = this.#shown;
    const move = `${state.seat}:${card}`;
    if (this.#moving || state.count) return;
    if (!state.legal.includes(move)) {
      this.#raised = "";
      this.#tell(reasonFor(state, state.forbidden?.[card] ?? "not_your_turn"));
    } else if (state.last_chance && !this.#keepsSeven) {
      this.#tell(text("ask.answer_first"));
    } else if (touch && this.#raised !== card) {
      this.#raised = card;
      this.#tell("");
    } else {
      this.#send(move);
    }
  }

  /** @param {string} move */
  async #send(move) {
    const state = this.#shown;
    if (this.#sending || !state.legal.includes(move)) return;
    this.#sending = true;
    this.#raised = "";
    const { ok, cause } = await this.#visit.move(move, state.at);
    this.#sending = false;
    if (!ok) this.#tell(has(`refusal.${cause}`) ? reasonFor(state, cause) : trouble(cause));
  }

  /** @param {string} note */
  async #tell(note) {
    this.#note = note;
    this.#draw();
    await pause(BEATS.note);
    if (note && this.#note === note) this.#tell("");
  }

  /** @param {number} seat @param {string} words */
  #call(seat, words) {
    this.#cloth.bubble(seat, new Viewpoint(this.#shown).name(seat), words);
  }

  /** @param {State} state @param {Count} count */
  #showCount(state, count) {
    const ready = `${state.seat}:ready`;
    const others = count.awaited.filter((seat) => seat !== state.seat);
    const names = others.map((seat) => new Viewpoint(state).name(seat)).join(", ");
    const due = state.legal.includes(ready);
    const waiting =
      names && !due ? { words: text("table.awaited", { names, count: others.length }) } : null;
    /** @type {import("./prompt.js").Prompt | null} */
    const prompt = absence(state, this.#visit, others) ?? waiting;
    const primary = { class: "primary", autofocus: true };
    const again = () => this.#visit.order("again");
    this.#count.show(
      verdict(state, count),
      ...itemised(state, count),
      prompt && make("p", { role: "status" }, prompt.words),
      make(
        "div",
        { class: "row" },
        button("lobby", text("lobby"), () => this.#showMenu()),
        ...(prompt?.buttons ?? []),
        due && button("ready", text("count.next"), () => this.#send(ready), primary),
        count.ends_match && button("again", text("end.again"), again, primary),
      ),
    );
  }

  #lookBack() {
    const trick = this.#shown.last_trick;
    if (trick)
      this.#aside.show(text("last_trick"), lastTrick(this.#shown, trick), closer(this.#aside));
  }

  #offerPhrases() {
    const buttons = PHRASES.map((phrase) =>
      button(`say:${phrase}`, text(`phrase.${phrase}`), () => {
        this.#aside.close();
        this.#visit.say(phrase);
      }),
    );
    this.#aside.show(
      text("phrase"),
      make("div", { class: "row" }, ...buttons),
      closer(this.#aside),
    );
  }

  #showMenu() {
    const sound = () => {
      toggleSound();
      this.#showMenu();
    };
    const fullscreen = () =>
      document.fullscreenElement
        ? document.exitFullscreen()
        : document.documentElement.requestFullscreen();
    this.#menu.show(
      text("lobby"),
      ...company(this.#visit, this.#shown.table, this.#shown.seat),
      make(
        "div",
        { class: "row" },
        button("sound", text("page.sound"), sound, { "aria-pressed": String(soundIsOn()) }),
        document.fullscreenEnabled && button("fullscreen", text("page.fullscreen"), fullscreen),
      ),
      languages(),
      closer(this.#menu),
    );
  }
}

/** @param {Sheet} sheet */
function closer(sheet) {
  return button("dismiss", text("page.close"), () => sheet.close(), {
    class: "primary",
    autofocus: true,
  });
}

/** @param {string} kind @param {string} detail @param {string} trump */
function shout(kind, detail, trump) {
  if (kind === "tute") return text("shout.tute");
  if (kind === "exchanged") return text(detail === "automatic" ? "shout.auto_swap" : "shout.swap");
  return detail === trump
    ? text("shout.forty")
    : text("shout.twenty", { suit: text(`suit.${detail}`) });
}

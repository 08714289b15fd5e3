// The count that ends a deal. It opens at its result, and under that the won cards turn and pay.
// After vueltas that were counted in the head, the result waits for the last card.
// It keeps the state that it was made from, so nobody else can take it away.

import { button, classes, h, motionIsWanted, PRIMARY, pause, picture } from "./dom.js";
import { celebrate } from "./effects.js";
import { absence, onItsWay } from "./prompt.js";
import { tallies } from "./scores.js";
import { closeSheet, dismiss, openSheet, redraw } from "./screen.js";
import { play } from "./sound.js";
import { portraitOf, Viewpoint } from "./viewpoint.js";
import { inMalasOrBuenas, text } from "./words.js";

/** @import {Moves} from "./moves.js" */
/** @import {Playback} from "./playback.js" */
/** @import {Prompt} from "./prompt.js" */
/** @import {Count, Part, State} from "./types.js" */
/** @import {Visit} from "./visit.js" */

/** @type {Part[]} */
const PARTS = ["carried", "cards", "cantes", "ultimas"];
// For each side. Ours are savoured.
const [A_CARD, A_BONUS] = [
  [150, 80],
  [400, 250],
];
const [OPENING, TOP_RISE] = [450, 12];
// After a call, the caller's cards turn slowly while 101 is still in doubt.
const [A_CALLED_CARD, SUSPENSE] = [600, 1100];
const ENDINGS = {
  vueltas: { emblem: "again", sound: "vueltas", stars: 0 },
  "partida.won": { emblem: "rosette", sound: "win", stars: 14 },
  "partida.lost": { emblem: "saucer", sound: "lose", stars: 0 },
  "coto.won": { emblem: "trophy", sound: "coto", stars: 28 },
  "coto.lost": { emblem: "coffee", sound: "lose", stars: 0 },
};

export class CountSheet {
  #state;
  #count;
  #viewpoint;
  #payments;
  #paid = 0;
  #rolling = false;
  /** Whether this person has put it aside, or asked to go on. */
  #seen = false;
  #visit;
  #playback;
  #moves;

  /** @param {State} state @param {Visit} visit @param {Playback} playback @param {Moves} moves */
  constructor(state, visit, playback, moves) {
    this.#state = state;
    this.#count = /** @type {Count} */ (state.count);
    this.#visit = visit;
    this.#playback = playback;
    this.#moves = moves;
    const viewpoint = new Viewpoint(state);
    this.#viewpoint = viewpoint;
    // The rivals' first, so that the count builds up to our own, or to that of whoever called.
    const { caller, payments } = this.#count;
    const last = caller === null ? viewpoint.sides[0] : caller % 2;
    this.#payments = [...payments].sort(([one], [other]) => +(one === last) - +(other === last));
  }

  /** Whether nothing on the page may show the result yet. */
  get inSuspense() {
    return this.#rolling && this.#state.calling;
  }

  /** @param {boolean} justEnded Otherwise there is no show. */
  async begin(justEnded) {
    const rolls = justEnded && motionIsWanted() && this.#count.won_by !== "tute";
    this.#paid = rolls ? 0 : this.#payments.length;
    this.#rolling = rolls;
    this.open(true);
    if (rolls) await this.#roll();
    if (!justEnded || this.#seen) return;
    if (this.#state.calling) this.#playback.speech.react(this.#state.closing);
    redraw();
    play(this.#ending.sound);
    celebrate(this.#ending.stars);
  }

  open(unasked = false) {
    this.#seen = false;
    const dismissed = () => (this.#seen = true);
    openSheet({ key: this.#key, view: () => this.#contents(), dismissed }, unasked);
  }

  /** The next deal has come. Whoever has not been through with the result keeps it. */
  overtaken() {
    if (this.#seen || this.#state.seat === null) this.close();
  }

  close() {
    this.#seen = true;
    closeSheet(this.#key);
  }

  /** While it is put aside. @returns {Prompt} */
  get prompt() {
    const back = button("count", text("page.count.back"), () => this.open(), PRIMARY);
    return { words: this.#verdict, buttons: back };
  }

  get #key() {
    return `count-${this.#state.at}`;
  }

  get #onePartida() {
    return this.#state.table.coto_length === 1;
  }

  get #prize() {
    return this.#count.ends_coto && !this.#onePartida ? "coto" : "partida";
  }

  /** An onlooker has no rivals, and cheers whoever wins. */
  get #ending() {
    const { winner } = this.#count;
    if (winner === null) return ENDINGS.vueltas;
    const lost = this.#state.seat !== null && this.#viewpoint.side(winner);
    return ENDINGS[`${this.#prize}.${lost ? "lost" : "won"}`];
  }

  get #verdict() {
    const [viewpoint, { winner, ends_match: match }] = [this.#viewpoint, this.#count];
    if (this.inSuspense) return this.#waitingWords;
    if (winner === null) return text("count.to_vueltas");
    const name = viewpoint.pairName(winner);
    if (match && !this.#onePartida) return viewpoint.text("end.winner", { name });
    const outcome = viewpoint.side(winner) ? "lost" : "won";
    return viewpoint.text(`count.${this.#prize}.${outcome}`, { name });
  }

  get #waitingWords() {
    const { caller } = this.#count;
    if (caller === null) return text("count.counting");
    if (caller === this.#state.seat) return text("count.called.own");
    return text("count.called", { who: this.#viewpoint.name(caller) });
  }

  get #explanation() {
    const [viewpoint, { winner, needed, won_by: wonBy }] = [this.#viewpoint, this.#count];
    if (winner === null) {
      const [ours, theirs] = viewpoint.sides.map((pair) => needed[pair]);
      const [us, them] = viewpoint.sides.map((pair) => viewpoint.pairName(pair));
      return viewpoint.text("count.needed", { ours, theirs, us, them });
    }
    if (this.#count.caller !== null) {
      const pair = this.#count.caller % 2;
      const { points, target } = this.#state;
      const figures = { points: points[pair], other: points[1 - pair], count: needed[pair] };
      const how = wonBy === "call" && figures.other >= target ? "call_first" : wonBy;
      return viewpoint.text(`count.by_${how}`, { name: viewpoint.pairName(pair), ...figures });
    }
    if (wonBy !== "points") return viewpoint.text(`count.by_${wonBy}`);
    const score = inMalasOrBuenas(this.#state.halves[winner]);
    return viewpoint.text("count.reached", { name: viewpoint.pairName(winner), score });
  }

  async #roll() {
    const [{ caller }, { target }] = [this.#count, this.#state];
    await pause(caller === null ? OPENING : SUSPENSE);
    let rise = 0;
    for (const [pair, , points, card] of this.#payments) {
      if (this.#seen || !this.#rolling) break;
      const side = caller === null ? this.#viewpoint.side(pair) : +(pair !== caller % 2);
      const lacking = caller === null || side ? 0 : target - this.#total(pair);
      const makesIt = lacking > 0 && points >= lacking;
      this.#paid++;
      if (makesIt) play("target");
      else play(side ? "bean" : "pay", side ? 0 : Math.min(TOP_RISE, rise++));
      redraw();
      const usual = (card ? A_CARD : A_BONUS)[side];
      await pause(makesIt ? SUSPENSE : lacking > 0 ? A_CALLED_CARD : usual);
    }
    if (this.inSuspense && !this.#seen) await pause(A_CALLED_CARD);
    this.#finishRolling();
  }

  #finishRolling() {
    this.#paid = this.#payments.length;
    this.#rolling = false;
    redraw();
  }

  /** So far. @param {number} pair */
  #total(pair) {
    return PARTS.reduce((sum, part) => sum + this.#figure(pair, part), 0);
  }

  /** So far. @param {number} pair @param {Part} part */
  #figure(pair, part) {
    const owed = this.#payments.slice(this.#paid).filter(([to, as]) => to === pair && as === part);
    return owed.reduce((figure, [, , points]) => figure - points, this.#count.scores[pair][part]);
  }

  #contents() {
    const [state, { sides }] = [this.#state, this.#viewpoint];
    const [told, secret] = [!this.#rolling, this.inSuspense];
    /** @param {string} key @param {(pair: number) => import("./dom.js").Child} value */
    const row = (key, value) => {
      const cells = sides.map((pair, side) => h("td", { class: `side${side}` }, value(pair)));
      return h("tr", {}, h("th", { scope: "row" }, text(key)), cells);
    };
    const parts = PARTS.filter((part) => part !== "carried" || state.vueltas);
    const { words, buttons } = this.#wayOn();
    const remark = [...this.#playback.speech.sayings].at(-1);
    const body = [
      h(
        "div",
        { class: "pairs" },
        this.#column(0, told),
        picture(
          `icons/${secret ? "dish" : this.#ending.emblem}`,
          classes("emblem", told && "landed"),
        ),
        this.#column(1, told),
      ),
      h("p", { class: "quiet why", translate: "no" }, !secret && this.#explanation),
      h(
        "table",
        {},
        parts.map((part) => row(`count.${part}`, (pair) => String(this.#figure(pair, part)))),
        row("count.halves", (pair) => (told ? state.halves[pair].join(" + ") : "…")),
        tallies(state).map(([key, of]) => row(key, secret ? () => "…" : of)),
      ),
    ];
    const said = remark && `${this.#viewpoint.name(remark[0])}: «${remark[1]()}»`;
    const status = h("p", { role: "status", translate: "no" }, words || said);
    const look = classes("count", (secret || !this.#ending.stars) && "plain", told && "told");
    return { title: this.#verdict, body, buttons: [status, buttons], look };
  }

  /** @param {number} side @param {boolean} told */
  #column(side, told) {
    const viewpoint = this.#viewpoint;
    const [pair, { winner }] = [viewpoint.sides[side], this.#count];
    const taken = winner === null ? "calm" : winner === pair ? "pleased" : "dismayed";
    const faces = viewpoint.seats
      .filter((_, seat) => seat % 2 === pair)
      .map((place) => picture(portraitOf(place, told ? taken : "thinking"), "portrait"));
    const paid = this.#payments.slice(0, this.#paid).filter(([to]) => to === pair);
    const cards = paid.map(
      ([, , , card]) => card && h("span", {}, picture(`cards/spanish/${card}`)),
    );
    const total = this.#total(pair);
    return h(
      "div",
      { class: `column side${side}` },
      h("div", { class: "faces" }, faces),
      h("h3", { translate: "no" }, viewpoint.pairName(pair)),
      h("b", { class: "total", "data-key": `total:${total}` }, String(total)),
      h("div", { class: "won" }, cards),
    );
  }

  /** @returns {Prompt} */
  #wayOn() {
    const [state, visit, moves] = [this.#playback.latest, this.#visit, this.#moves];
    if (this.inSuspense) {
      const skip = button("skip", text("page.count.skip"), () => this.#finishRolling());
      const { caller } = this.#count;
      if (caller === null) return { words: "", buttons: skip };
      const count = this.#state.target - this.#total(caller % 2);
      return { words: text(count > 0 ? "count.lacking" : "count.there", { count }), buttons: skip };
    }
    if (state.at !== this.#state.at) {
      const next = button("go_on", text("count.next"), () => this.close(), PRIMARY);
      return { words: text("page.again.begun"), buttons: next };
    }
    const { seats } = state.table;
    const over = this.#count.ends_match;
    const people = [...seats.keys()].filter((seat) => seats[seat].person && !seats[seat].regular);
    const awaited = over
      ? people.filter((seat) => !seats[seat].again)
      : (state.count?.awaited ?? []);
    const others = awaited.filter((seat) => seat !== state.seat);
    const due = state.seat === null ? over && state.you.owner : awaited.includes(state.seat);
    const goOn = () => {
      this.#seen = true;
      if (over) visit.order("again", { wait: state.seat !== null });
      else moves.send("ready");
    };
    /** @param {string} key @param {number[]} named */
    const about = (key, named) => {
      const names = named.map((seat) => seats[seat].name).join(", ");
      return { words: names && text(key, { names, count: named.length }) };
    };
    const keen = people.filter((seat) => over && seats[seat].again);
    /** @type {Prompt} */
    const { words, buttons } = due
      ? (onItsWay(moves) ?? about("page.again.wanted", keen))
      : (absence(state, visit, others) ??
        about(over ? "page.again.asked" : "table.awaited", others));
    const aside = button("aside", text("page.count.aside"), dismiss);
    const another = this.#onePartida ? "count.to_next" : "end.again";
    const next = button(
      over ? "again" : "ready",
      text(over ? another : "count.next"),
      goOn,
      PRIMARY,
    );
    return { words, buttons: [aside, buttons, due && next] };
  }
}

// The count that ends a deal. It opens at its result, and under that the won cards turn and pay.
// It keeps the state that it was made from, so nobody else can take it away.

import { button, classes, h, motionIsWanted, PRIMARY, pause, picture } from "./dom.js";
import { celebrate } from "./effects.js";
import { absence, onItsWay } from "./prompt.js";
import { beans } from "./scores.js";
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
    // The rivals' first, so that the count builds up to our own.
    this.#payments = [...this.#count.payments].sort(
      ([one], [other]) => viewpoint.side(other) - viewpoint.side(one),
    );
  }

  /** @param {boolean} justEnded Otherwise there is no show. */
  async begin(justEnded) {
    const rolls = justEnded && motionIsWanted() && this.#count.won_by !== "tute";
    this.#paid = rolls ? 0 : this.#payments.length;
    this.open(true);
    if (rolls) await this.#roll();
    if (!justEnded || this.#seen) return;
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

  /** An onlooker has no rivals, and cheers whoever wins. */
  get #ending() {
    const { winner, ends_coto: endsCoto } = this.#count;
    if (winner === null) return ENDINGS.vueltas;
    const lost = this.#state.seat !== null && this.#viewpoint.side(winner);
    return ENDINGS[`${endsCoto ? "coto" : "partida"}.${lost ? "lost" : "won"}`];
  }

  get #verdict() {
    const [viewpoint, { winner, ends_coto: coto, ends_match: match }] = [
      this.#viewpoint,
      this.#count,
    ];
    if (winner === null) return text("count.to_vueltas");
    const name = viewpoint.pairName(winner);
    if (match) return viewpoint.text("end.winner", { name });
    const outcome = viewpoint.side(winner) ? "lost" : "won";
    return viewpoint.text(`count.${coto ? "coto" : "partida"}.${outcome}`, { name });
  }

  get #explanation() {
    const [viewpoint, { winner, needed, won_by: wonBy }] = [this.#viewpoint, this.#count];
    if (winner === null) {
      const [ours, theirs] = viewpoint.sides.map((pair) => needed[pair]);
      const [us, them] = viewpoint.sides.map((pair) => viewpoint.pairName(pair));
      return viewpoint.text("count.needed", { ours, theirs, us, them });
    }
    if (wonBy !== "points") return viewpoint.text(`count.by_${wonBy}`);
    const score = inMalasOrBuenas(this.#state.halves[winner]);
    return viewpoint.text("count.reached", { name: viewpoint.pairName(winner), score });
  }

  async #roll() {
    await pause(OPENING);
    let rise = 0;
    for (const [pair, , , card] of this.#payments) {
      if (this.#seen) break;
      const side = this.#viewpoint.side(pair);
      this.#paid++;
      play(side ? "bean" : "pay", side ? 0 : Math.min(TOP_RISE, rise++));
      redraw();
      await pause((card ? A_CARD : A_BONUS)[side]);
    }
    this.#paid = this.#payments.length;
    redraw();
  }

  /** So far. @param {number} pair @param {Part} part */
  #figure(pair, part) {
    const owed = this.#payments.slice(this.#paid).filter(([to, as]) => to === pair && as === part);
    return owed.reduce((figure, [, , points]) => figure - points, this.#count.scores[pair][part]);
  }

  #contents() {
    const [state, { sides }] = [this.#state, this.#viewpoint];
    const told = this.#paid === this.#payments.length;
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
        picture(`icons/${this.#ending.emblem}`, classes("emblem", told && "landed")),
        this.#column(1, told),
      ),
      h(
        "table",
        {},
        parts.map((part) => row(`count.${part}`, (pair) => String(this.#figure(pair, part)))),
        row("count.halves", (pair) => (told ? state.halves[pair].join(" + ") : "…")),
        row("score.partidas", (pair) => beans(state, pair)),
        row("score.cotos", (pair) => String(state.cotos[pair])),
      ),
      h("p", { class: "quiet", translate: "no" }, this.#explanation),
    ];
    const said = remark && `${this.#viewpoint.name(remark[0])}: «${remark[1]()}»`;
    const status = h("p", { role: "status", translate: "no" }, words || said);
    const look = classes("count", !this.#ending.stars && "plain", told && "told");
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
    const total = PARTS.reduce((sum, part) => sum + this.#figure(pair, part), 0);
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
    const next = button(
      over ? "again" : "ready",
      text(over ? "end.again" : "count.next"),
      goOn,
      PRIMARY,
    );
    return { words, buttons: [aside, buttons, due && next] };
  }
}

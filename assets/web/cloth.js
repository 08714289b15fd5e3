// The cloth and all that lies on it. It draws what it is given, and reports taps.

import { ASPECT, Sprites } from "./cards.js";
import { button, fill, make, picture, speak } from "./dom.js";
import { Layout } from "./layout.js";
import { portraitOf, Viewpoint } from "./viewpoint.js";
import { canteName, cardName, text, theCard } from "./words.js";

/** @import {Pose} from "./cards.js" */
/** @import {State} from "./types.js" */

/**
 * @typedef {object} Marks
 * @property {string} raised The card that a first tap has lifted.
 * @property {string} winning
 * @property {Record<string, string>} reasons Why each forbidden card is.
 * @property {boolean} maySwap
 */

const BUBBLE = 2600;

export class Cloth {
  score = make("div", { class: "score" });
  tools = make("div", { class: "tools" });
  prompt = make("div", { class: "prompt" });
  #sprites = new Sprites();
  #stock = make("div", { class: "about" });
  #pinta = make("div", { class: "cards" });
  #trick = make("div", { class: "trick", role: "img" });
  #hand = make("div", { class: "hand", role: "group", "aria-label": text("page.hand") });
  #plates;
  #layout;
  #taps;
  /** @type {State | undefined} */
  #drawn;

  /**
   * @param {State} state
   * @param {{card: (card: string, touch: boolean) => void, pinta: () => void}} taps
   */
  constructor(state, taps) {
    const viewpoint = new Viewpoint(state);
    this.#taps = taps;
    this.#plates = state.table.seats.map(() => make("div", { class: "plate" }));
    const seats = this.#plates.map((plate, seat) => {
      const classes = `seat ${viewpoint.place(seat)} side${viewpoint.side(seat)}`;
      return make("div", { class: classes }, plate, make("div", { class: "fan" }));
    });
    this.element = make(
      "div",
      { class: state.seat === null ? "table watching" : "table" },
      make("h1", { class: "unseen" }, "Tapete"),
      ...[this.score, this.tools, ...seats],
      make("div", { class: "stock" }, this.#pinta, this.#stock),
      ...[make("div", { class: "pile0" }), make("div", { class: "pile1" })],
      ...[this.#trick, this.prompt, this.#hand, this.#sprites.element],
    );
    this.#layout = new Layout(this.element);
  }

  /** The next cards to be drawn are dealt. */
  sweep() {
    this.#sprites.clear();
    this.#drawn = undefined;
  }

  /** @param {State} state @param {Marks} marks */
  draw(state, marks) {
    const viewpoint = new Viewpoint(state);
    this.#drawPlates(state, viewpoint);
    this.#drawStock(state, viewpoint, marks);
    const plays = state.trick.map(([seat, card]) => `${viewpoint.name(seat)}, ${cardName(card)}`);
    this.#trick.setAttribute("aria-label", `${text("page.trick")}: ${plays.join("; ") || "–"}`);
    this.#sprites.show(
      this.#poses(state, viewpoint, marks),
      (key) => this.#origin(key, state, viewpoint),
      (key) => this.#exit(key, state, viewpoint),
    );
    this.#drawHand(state, marks);
    this.#drawn = state;
  }

  /** @param {number} seat @param {string} name @param {string} words */
  bubble(seat, name, words) {
    const bubble = make("p", { class: "bubble", "aria-hidden": "true" }, words);
    const chair = /** @type {HTMLElement} */ (this.#plates[seat].parentElement);
    chair.querySelector(".bubble")?.remove();
    chair.append(bubble);
    setTimeout(() => bubble.remove(), BUBBLE);
    speak(`${name}: ${words}`);
  }

  /** @param {State} state @param {Viewpoint} viewpoint */
  #drawPlates(state, viewpoint) {
    this.#plates.forEach((plate, seat) => {
      const place = state.table.seats[seat];
      const away = place.away && !place.regular;
      const cantes = state.cantes
        .filter(([singer]) => singer === seat)
        .map(([, suit, points]) => {
          const emblem = picture(`cards/spanish/suit-${suit}`, "", canteName(suit, state.trump));
          return make("span", { class: "chip" }, emblem, String(points));
        });
      const dealer = { class: "dealer", title: text("table.dealer"), role: "img" };
      plate.className = `plate ${seat === state.turn ? "turn" : ""} ${away ? "away" : ""}`;
      fill(
        plate,
        picture(portraitOf(place), "portrait"),
        make("bdi", { class: "name" }, viewpoint.name(seat)),
        away && make("small", {}, text("lobby.away")),
        seat === state.dealer && make("span", { ...dealer, "aria-label": dealer.title }),
        make("span", { class: "chips" }, ...cantes),
      );
    });
  }

  /** @param {State} state @param {Viewpoint} viewpoint @param {Marks} marks */
  #drawStock(state, viewpoint, marks) {
    const { pinta, stock } = state;
    const left = String(stock + 1);
    if (pinta) {
      const label = `${text("page.pinta", { card: cardName(pinta) })}. ${text("table.stock")}: ${left}`;
      const attributes = { "aria-label": label, "aria-disabled": String(!marks.maySwap) };
      const spot = button("pinta", make("b", {}, left), this.#taps.pinta, attributes);
      spot.style.setProperty("--height", `${this.#layout.stock().height}px`);
      fill(this.#pinta, spot);
    } else {
      /** @param {string} key @param {import("./types.js").Played | null} taken */
      const note = (key, taken) => {
        const values = taken && { who: viewpoint.name(taken[0]), card: theCard(taken[1]) };
        return (
          values && make("small", {}, text(taken[0] === state.seat ? `${key}.you` : key, values))
        );
      };
      const notes = [
        note("table.exchanged", state.exchange),
        note("table.drew_pinta", state.last_draw),
      ];
      fill(
        this.#pinta,
        make("div", { class: "gone" }, make("b", {}, text("table.arrastre")), ...notes),
      );
    }
    const trump = text("table.trump", { suit: text(`suit.${state.trump}`) });
    fill(this.#stock, picture(`cards/spanish/suit-${state.trump}`), trump);
  }

  /** The buttons lie over the sprites, each on the part of its card that shows. */
  #drawHand(/** @type {State} */ state, /** @type {Marks} */ marks) {
    const buttons = state.hand.map((card, index) => {
      const { x, y, height, step } = this.#layout.inHand(index, state.hand.length);
      const reason = marks.reasons[card];
      const spot = make("button", {
        "data-key": `card:${card}`,
        "aria-label": reason ? `${cardName(card)}. ${reason}` : cardName(card),
        "aria-disabled": String(!state.legal.includes(`${state.seat}:${card}`)),
      });
      const width = height * ASPECT;
      const showing = index === state.hand.length - 1 ? width : step;
      const box = { left: x - width / 2, top: y - height / 2, width: showing, height };
      for (const [side, pixels] of Object.entries(box)) spot.style.setProperty(side, `${pixels}px`);
      let touch = false;
      spot.addEventListener("pointerdown", (event) => (touch = event.pointerType === "touch"));
      spot.addEventListener("click", () => this.#taps.card(card, touch));
      return spot;
    });
    const held = [...this.#hand.children].indexOf(/** @type {Element} */ (document.activeElement));
    const signature = buttons.map((each) => each.outerHTML).join("");
    // Left alone when nothing has changed, so that a tap under way is not lost.
    if (signature !== this.#hand.innerHTML) fill(this.#hand, ...buttons);
    if (held >= 0 && document.activeElement === document.body) {
      buttons[Math.min(held, buttons.length - 1)]?.focus();
    }
  }

  /** @param {State} state @param {Viewpoint} viewpoint @param {Marks} marks */
  #poses(state, viewpoint, marks) {
    const layout = this.#layout;
    /** @type {Map<string, Pose>} */
    const poses = new Map();
    state.trick.forEach(([seat, card], order) => {
      const pose = layout.inTrick(viewpoint.place(seat), order);
      poses.set(card, card === marks.winning ? { ...pose, look: "glowing", layer: 50 } : pose);
    });
    for (let depth = 0; depth < Math.min(3, state.stock); depth++) {
      poses.set(`stock:${depth}`, layout.stock(depth));
    }
    viewpoint.sides.forEach((pair, side) => {
      for (let depth = 0; depth < Math.min(3, state.tricks_won[pair]); depth++) {
        poses.set(`pile:${side}:${depth}`, layout.pile(side, depth));
      }
    });
    for (let index = 0; index < Math.max(...state.hand_sizes); index++) {
      state.hand_sizes.forEach((size, seat) => {
        if (seat === state.seat || index >= size) return;
        poses.set(`held:${seat}:${index}`, layout.held(viewpoint.place(seat), index, size));
      });
      const card = state.hand[index];
      if (!card) continue;
      const pose = layout.inHand(index, state.hand.length);
      const lift = card === marks.raised ? -0.14 : marks.reasons[card] ? 0.05 : 0;
      const look = card === marks.raised ? "glowing" : marks.reasons[card] ? "forbidden" : "";
      poses.set(card, { ...pose, y: pose.y + lift * pose.height, look });
    }
    const look = marks.maySwap ? "glowing" : "";
    if (state.pinta) poses.set(state.pinta, { ...layout.pinta(), look });
    return poses;
  }

  /** @param {string} key @param {State} state @param {Viewpoint} viewpoint */
  #origin(key, state, viewpoint) {
    const played = state.trick.find(([, card]) => card === key);
    const from = played ?? (this.#drawn && key === state.pinta ? state.exchange : null);
    if (from) return this.#layout.held(viewpoint.place(from[0]));
    return /^(stock|pile):/.test(key) ? undefined : this.#layout.stock();
  }

  /** @param {string} key @param {State} state @param {Viewpoint} viewpoint */
  #exit(key, state, viewpoint) {
    const { last_trick: trick } = state;
    if (trick?.plays.some(([, card]) => card === key)) {
      return this.#layout.pile(viewpoint.side(trick.winner));
    }
    const taken = [state.exchange, state.last_draw].find((each) => each?.[1] === key);
    return taken ? this.#layout.held(viewpoint.place(taken[0])) : undefined;
  }
}

// The cloth and all that lies on it. It draws what it is given, and reports taps.

import { callButton } from "./call.js";
import { ASPECT, Sprites } from "./cards.js";
import { button, classes, find, h, picture } from "./dom.js";
import { Layout } from "./layout.js";
import { exitOf, originOf, posesOf } from "./poses.js";
import { slate } from "./scores.js";
import { chair } from "./seats.js";
import { Viewpoint } from "./viewpoint.js";
import { cardName, text, theCard } from "./words.js";

/** @import {Child} from "./dom.js" */
/** @import {Moves} from "./moves.js" */
/** @import {Marks} from "./poses.js" */
/** @import {Prompt} from "./prompt.js" */
/** @import {Speech} from "./speech.js" */
/** @import {Played, State} from "./types.js" */

export class Cloth {
  #sprites = new Sprites();
  #moves;
  #speech;
  #touch = false;
  #laid = false;
  /** Where in the hand the keyboard's focus was, if it was there. */
  #focused = -1;

  /** @param {Moves} moves @param {Speech} speech */
  constructor(moves, speech) {
    this.#moves = moves;
    this.#speech = speech;
  }

  /** The next cards to be drawn are dealt. */
  sweep() {
    this.#sprites.clear();
  }

  /** @param {State} state @param {Marks} marks @param {Prompt} prompt @param {Child} tools */
  view(state, marks, prompt, tools) {
    const viewpoint = new Viewpoint(state);
    const seat = (/** @type {string} */ side) => chair(state, this.#speech, side);
    const plays = state.trick.map(([by, card]) => `${viewpoint.name(by)}, ${cardName(card)}`);
    const trick = `${text("page.trick")}: ${plays.join("; ") || "–"}`;
    this.#focused = handButtons().indexOf(/** @type {HTMLElement} */ (document.activeElement));
    return h(
      "div",
      { class: classes("table", state.seat === null && "watching") },
      h("h1", { class: "unseen" }, "Tapete"),
      h("div", { class: "west" }, slate(state), seat("left"), this.#stock(state, marks)),
      h(
        "div",
        { class: "middle" },
        seat("top"),
        h("div", { class: "trick", role: "img", "aria-label": trick }),
      ),
      h(
        "div",
        { class: "east" },
        h("div", { class: "tools" }, tools),
        callButton(state, this.#moves),
        [h("div", { class: "pile0" }), h("div", { class: "pile1" })],
        seat("right"),
      ),
      seat("bottom"),
      h(
        "div",
        { class: classes("prompt", prompt.urgent && "urgent") },
        h("p", { role: "status", translate: "no" }, prompt.words),
        h("div", {}, prompt.buttons),
      ),
      this.#hand(state, marks),
      this.#sprites.element,
    );
  }

  /** Once the areas are on the page, and can be measured. @param {State} state @param {Marks} marks */
  layCards(state, marks) {
    const table = find(".table");
    const layout = new Layout(table);
    // After a turn of the phone the cards are simply there; they are not dealt again.
    const resized = this.#sprites.fit(layout.tallest) && this.#laid;
    this.#laid = true;
    this.#sprites.show(
      posesOf(state, layout, marks),
      (key) => (resized ? undefined : originOf(key, state, layout)),
      (key) => exitOf(key, state, layout),
    );
    table.style.setProperty("--stock", `${layout.stock().height}px`);
    // The buttons lie over the sprites, each on the part of its card that shows.
    const buttons = handButtons();
    buttons.forEach((spot, index) => {
      const { x, y, height, step } = layout.inHand(index, buttons.length);
      const [whole, top] = [height * ASPECT, y - height * (spot.dataset.raised ? 0.64 : 0.5)];
      const width = index === buttons.length - 1 ? whole : step;
      const bottom = Math.min(y + height / 2, table.clientHeight);
      const box = { left: x - whole / 2, top, width, height: bottom - top };
      for (const [side, pixels] of Object.entries(box)) spot.style.setProperty(side, `${pixels}px`);
    });
    if (this.#focused >= 0 && document.activeElement === document.body) {
      buttons[Math.min(this.#focused, buttons.length - 1)]?.focus({ preventScroll: true });
    }
  }

  /** @param {State} state @param {Marks} marks */
  #hand(state, { reasons, raised, sent }) {
    const moves = this.#moves;
    const buttons = state.hand.map((card) =>
      button(
        `card:${card}`,
        null,
        (event) => moves.tapCard(card, this.#touch && event.detail > 0),
        {
          "aria-label": reasons[card] ? `${cardName(card)}. ${reasons[card]}` : cardName(card),
          "aria-disabled": String(moves.sending || !moves.isLegal(card)),
          "aria-busy": String(card === sent),
          "data-raised": card === raised && "true",
        },
      ),
    );
    /** @param {PointerEvent} event */
    const onpointerdown = (event) => (this.#touch = event.pointerType !== "mouse");
    const group = { role: "group", "aria-label": text("page.hand"), onpointerdown };
    return h("div", { class: "hand", ...group }, buttons);
  }

  /** @param {State} state @param {Marks} marks */
  #stock(state, marks) {
    const { pinta } = state;
    const left = String(state.stock + 1);
    /** @param {string} key @param {Played | null} taken */
    const note = (key, taken) => {
      if (!taken) return null;
      const values = { who: new Viewpoint(state).name(taken[0]), card: theCard(taken[1]) };
      const words = text(taken[0] === state.seat ? `${key}.you` : key, values);
      return h("small", { translate: "no" }, words);
    };
    const cards = pinta
      ? button("pinta", h("b", {}, left), () => this.#moves.tapPinta(), {
          "aria-label": `${text("page.pinta", { card: cardName(pinta) })}. ${text("table.stock")}: ${left}`,
          "aria-busy": String(marks.pinta === "sent"),
        })
      : h(
          "div",
          { class: "gone" },
          h("b", {}, text("table.arrastre")),
          note("table.exchanged", state.exchange),
          note("table.drew_pinta", state.last_draw),
        );
    const trump = text("table.trump", { suit: text(`suit.${state.trump}`) });
    return h(
      "div",
      { class: "stock" },
      h("div", { class: "cards" }, cards),
      h(
        "div",
        { class: "about" },
        picture(`cards/spanish/suit-${state.trump}`),
        h("span", {}, trump),
      ),
    );
  }
}

function handButtons() {
  return /** @type {HTMLElement[]} */ ([...document.querySelectorAll(".hand button")]);
}

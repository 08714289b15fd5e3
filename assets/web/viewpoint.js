// Who is who, as one seat sees the table.

import { has, text } from "./words.js";

/** @import {Place, State} from "./types.js" */

/** @type {Record<number, string[]>} */
const PLACES = { 4: ["bottom", "right", "top", "left"], 2: ["bottom", "top"] };

/** Of whoever is playing the seat. @param {Place} place */
export function nameOf(place) {
  return place.regular ? text(`cast.${place.regular}.name`) : place.name;
}

/** Somebody who has chosen no face has no moods. @param {{face: string, regular?: string}} who */
export function portraitOf({ face, regular }, mood = "calm") {
  const drawn = regular || (/^guest[1-6]$/.test(face) && face);
  return drawn ? `cast/${drawn}-${mood}` : "cast/anybody-calm";
}

export class Viewpoint {
  /** @param {State} state */
  constructor(state) {
    this.seats = state.table.seats;
    this.mine = state.seat;
    /** Our pair, then theirs. An onlooker sits behind seat 0. */
    this.sides = (this.mine ?? 0) % 2 ? [1, 0] : [0, 1];
  }

  /** @param {number} seat */
  place(seat) {
    const count = this.seats.length;
    return PLACES[count][(seat - (this.mine ?? 0) + count) % count];
  }

  /** 0 for us. @param {number} seat */
  side(seat) {
    return this.sides.indexOf(seat % 2);
  }

  /** @param {number} seat */
  name(seat) {
    return nameOf(this.seats[seat]);
  }

  /** @param {number} pair */
  pairName(pair) {
    if (this.mine !== null && this.seats.length > 2) {
      return text(this.side(pair) ? "pair.them" : "pair.us");
    }
    const members = this.seats.filter((_, seat) => seat % 2 === pair);
    return members.map(nameOf).join(" · ");
  }

  /**
   * A text's `.watching` form is for an onlooker, and its `.solo` for mano a mano.
   * @param {string} key
   * @param {Record<string, string | number>} [values]
   */
  text(key, values) {
    const forms = [this.mine === null && ".watching", this.seats.length === 2 && ".solo"];
    return text(key + (forms.find((form) => form && has(key + form)) || ""), values);
  }
}

// The people round the table: faces, names, cantes and what they say.

import { classes, h, picture } from "./dom.js";
import { portraitOf, Viewpoint } from "./viewpoint.js";
import { canteName, text } from "./words.js";

/** @import {Speech} from "./speech.js" */
/** @import {State} from "./types.js" */

/** Nothing, if nobody sits on that side. @param {State} state @param {Speech} speech @param {string} side */
export function chair(state, speech, side) {
  const viewpoint = new Viewpoint(state);
  const seat = viewpoint.seats.findIndex((_, each) => viewpoint.place(each) === side);
  if (seat < 0) return null;
  const place = viewpoint.seats[seat];
  const away = place.away && !place.regular;
  const cantes = state.cantes
    .filter(([singer]) => singer === seat)
    .map(([, suit, points]) => {
      const emblem = picture(`cards/spanish/suit-${suit}`, "", canteName(suit, state.trump));
      return h("span", { class: "chip" }, emblem, String(points));
    });
  const dealer = text("table.dealer");
  const words = speech.sayings.get(seat)?.();
  return h(
    "div",
    { class: `seat ${side} side${viewpoint.side(seat)}` },
    h(
      "div",
      { class: classes("plate", seat === state.turn && "turn", away && "away") },
      picture(portraitOf(place, speech.mood(seat, state.turn)), "portrait"),
      h("bdi", { class: "name", translate: "no" }, viewpoint.name(seat)),
      away && h("small", {}, text("lobby.away")),
      seat === state.dealer &&
        h("span", { class: "dealer", title: dealer, role: "img", "aria-label": dealer }),
      h("span", { class: "chips" }, cantes),
    ),
    h("div", { class: "fan" }),
    words && h("p", { class: "bubble", "aria-hidden": "true", "data-key": words }, words),
  );
}

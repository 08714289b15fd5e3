// The slate with the running score, and the last trick.

import { classes, h, picture } from "./dom.js";
import { Viewpoint } from "./viewpoint.js";
import { cardName, inMalasOrBuenas, text } from "./words.js";

/** @import {State} from "./types.js" */

const MOST_BEANS = 4;

/** A pair's partidas. @param {State} state @param {number} pair */
function beans(state, pair) {
  const [won, length] = [state.partidas[pair], state.table.coto_length];
  const label = `${won}/${length}`;
  if (length > MOST_BEANS) return label;
  const places = Array.from({ length }, (_, bean) =>
    h("i", { class: classes(bean < won && "won") }),
  );
  return h("span", { class: "beans", role: "img", "aria-label": label }, places);
}

/** What is kept besides tantos: nothing in a single partida, and no cotos if one wins. @param {State} state */
export function tallies(state) {
  /** @type {[key: string, of: (pair: number) => import("./dom.js").Child][]} */
  const all = [
    ["score.partidas", (pair) => beans(state, pair)],
    ["score.cotos", (pair) => String(state.cotos[pair])],
  ];
  return all.slice(0, state.table.coto_length === 1 ? 0 : state.table.cotos === 1 ? 1 : 2);
}

/** @param {State} state */
export function slate(state) {
  const viewpoint = new Viewpoint(state);
  const hidden = (state.calling || state.table.bar) && !state.count;
  const kept = tallies(state);
  const rows = viewpoint.sides.map((pair, side) => {
    const filled = Math.min(1, state.points[pair] / state.target);
    return h(
      "tr",
      { class: `side${side}`, style: `--filled: ${filled}` },
      h("th", { scope: "row", translate: "no" }, viewpoint.pairName(pair)),
      h(
        "td",
        { class: "points" },
        h("b", {}, hidden && !state.vueltas ? "?" : `${state.points[pair]}${hidden ? "+" : ""}`),
        h("small", {}, hidden ? text("score.in_the_head") : inMalasOrBuenas(state.halves[pair])),
      ),
      kept.map(([, of]) => h("td", {}, of(pair))),
    );
  });
  const deal = state.vueltas ? "vueltas" : "first_deal";
  const titles = [deal, "score.points", ...kept.map(([key]) => key)].map((key) =>
    h("th", { scope: "col" }, text(key)),
  );
  return h(
    "table",
    { class: `score tallies${kept.length}` },
    h("tr", { class: "titles" }, titles),
    rows,
  );
}

/** @param {State} state @param {NonNullable<State["last_trick"]>} trick */
export function lastTrick(state, { plays, winner }) {
  const cards = plays.map(([seat, card]) =>
    h(
      "li",
      { class: classes(seat === winner && "winner") },
      h("bdi", { translate: "no" }, new Viewpoint(state).name(seat)),
      picture(`cards/spanish/${card}`, "", cardName(card)),
      seat === winner && h("b", {}, text("last_trick.won")),
    ),
  );
  return h("ol", { class: "last" }, cards);
}

// The slate: the running score, the count that ends a deal, and the last trick.

import { make, picture } from "./dom.js";
import { Viewpoint } from "./viewpoint.js";
import { cardName, inMalasOrBuenas, text } from "./words.js";

/** @import {Count, Played, State} from "./types.js" */

const PARTS = /** @type {const} */ (["carried", "cards", "cantes", "ultimas"]);

/** @param {import("./dom.js").Child} words */
const heading = (words, scope = "col") => make("th", { scope }, words);

/** @param {State} state */
export function scoreboard(state) {
  const viewpoint = new Viewpoint(state);
  const length = state.table.coto_length;
  const rows = viewpoint.sides.map((pair, side) => {
    const won = state.partidas[pair];
    const beans = Array.from({ length }, (_, bean) =>
      make("i", { class: bean < won ? "won" : "" }),
    );
    const label = `${won} / ${length}`;
    const partidas =
      length > 4 ? label : make("span", { role: "img", "aria-label": label }, ...beans);
    const halves = make("small", {}, inMalasOrBuenas(state.halves[pair]));
    return make(
      "tr",
      { class: `side${side}` },
      heading(viewpoint.pairName(pair), "row"),
      make("td", {}, make("b", {}, String(state.points[pair])), " ", halves),
      make("td", {}, partidas),
      make("td", {}, String(state.cotos[pair])),
    );
  });
  const titles = [
    state.vueltas ? "vueltas" : "first_deal",
    "score.points",
    "score.partidas",
    "score.cotos",
  ];
  return make("table", {}, make("tr", {}, ...titles.map((key) => heading(text(key)))), ...rows);
}

/** @param {State} state @param {Count} count */
export function verdict(state, { winner, ends_coto: endsCoto, ends_match: endsMatch }) {
  const viewpoint = new Viewpoint(state);
  if (winner === null) return text("count.to_vueltas");
  const name = viewpoint.pairName(winner);
  if (endsMatch) return viewpoint.text("end.winner", { name });
  const outcome = viewpoint.side(winner) ? "lost" : "won";
  return viewpoint.text(`count.${endsCoto ? "coto" : "partida"}.${outcome}`, { name });
}

/** @param {State} state @param {Count} count */
function explanation(state, count) {
  const viewpoint = new Viewpoint(state);
  if (count.winner === null) {
    const [ours, theirs] = viewpoint.sides.map((pair) => count.needed[pair]);
    const [us, them] = viewpoint.sides.map((pair) => viewpoint.pairName(pair));
    return viewpoint.text("count.needed", { ours, theirs, us, them });
  }
  if (count.won_by !== "points") return viewpoint.text(`count.by_${count.won_by}`);
  const score = inMalasOrBuenas(state.halves[count.winner]);
  return viewpoint.text("count.reached", { name: viewpoint.pairName(count.winner), score });
}

/** @param {State} state @param {Count} count */
export function itemised(state, count) {
  const viewpoint = new Viewpoint(state);
  /** @param {string} key @param {(pair: number) => string | number} value */
  const row = (key, value) => {
    const cells = viewpoint.sides.map((pair) => make("td", {}, String(value(pair))));
    return make("tr", { class: key.split(".")[1] }, heading(text(key), "row"), ...cells);
  };
  const names = viewpoint.sides.map((pair, side) =>
    make("th", { scope: "col", class: `side${side}` }, viewpoint.pairName(pair)),
  );
  const parts = PARTS.filter((part) => part !== "carried" || state.vueltas);
  const table = make(
    "table",
    { class: "count" },
    make("tr", {}, make("td"), ...names),
    ...parts.map((part) => row(`count.${part}`, (pair) => count.scores[pair][part])),
    row("count.total", (pair) => state.points[pair]),
    row("count.halves", (pair) => state.halves[pair].join(" + ")),
    row("score.partidas", (pair) => `${state.partidas[pair]} / ${state.table.coto_length}`),
    row("score.cotos", (pair) => state.cotos[pair]),
  );
  return [table, make("p", { class: "quiet" }, explanation(state, count))];
}

/** @param {State} state @param {{plays: Played[], winner: number}} trick */
export function lastTrick(state, { plays, winner }) {
  const cards = plays.map(([seat, card]) =>
    make(
      "li",
      { class: seat === winner ? "winner" : "" },
      make("bdi", {}, new Viewpoint(state).name(seat)),
      picture(`cards/spanish/${card}`, "", cardName(card)),
      seat === winner && make("b", {}, text("last_trick.won")),
    ),
  );
  return make("ol", { class: "last" }, ...cards);
}

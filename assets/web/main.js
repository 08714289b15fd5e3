// From the link to the table: open one, take a seat, wait for the others, play.

import { loadCards } from "./cards.js";
import { button, byId, fill, make } from "./dom.js";
import { openingForm, takeSeat } from "./doorstep.js";
import { waitingRoom } from "./lobby.js";
import { listen } from "./server.js";
import { Table } from "./table.js";
import { banner, Visit } from "./visit.js";
import { loadWords, text, trouble } from "./words.js";

/** @import {State} from "./types.js" */

/** Plays until there is no coming back, and gives the cause. @param {Visit} visit */
async function attend(visit) {
  /** @type {Table | undefined} */
  let table;
  let known = "";
  /** @param {string} name @param {any} fields */
  const hear = (name, fields) => {
    if (name === "said") table?.said(fields.seat, fields.phrase);
    if (name) return;
    const state = /** @type {State} */ (fields);
    if (byId("banner").textContent === text("lobby.reconnecting")) banner("");
    // A table that is waiting calls the roll, and tells the same again.
    const news = JSON.stringify({ ...state, since: "", events: [] });
    if (news === known) return;
    known = news;
    if (state.table.started) {
      table ??= new Table(visit, state);
      table.follow(state);
    } else {
      waitingRoom(visit, state.table, state.seat);
    }
  };
  const lost = () => banner(text("lobby.reconnecting"));
  const cause = await listen(`${visit.path}/events`, visit.token, hear, lost);
  table?.close();
  banner("");
  return cause;
}

/** @param {string} cause */
function farewell(cause) {
  const forGood = cause === "closed" || cause === "no_table";
  const again = button("again", text("page.again"), () => location.reload(), { class: "primary" });
  const words = make("p", { role: "alert" }, trouble(cause));
  const sheet = make("section", { class: "sheet" }, make("h1", {}, "Tapete"), words);
  if (!forGood) sheet.append(again);
  fill(byId("screen"), sheet);
}

async function main() {
  await loadWords();
  const code = (location.pathname.split("/").pop() ?? "").toLowerCase();
  if (!code) return openingForm();
  const visit = new Visit(code);
  loadCards();
  const cause = (visit.token ? "" : await takeSeat(visit)) || (await attend(visit));
  const unseated = cause === "removed" || cause === "wrong_token";
  if (unseated) visit.token = "";
  farewell(unseated ? "removed" : cause);
}

main();

// From an address to a screen: the front page, or a table's door, waiting room and play.

import { loadCards } from "./cards.js";
import { knocks, waitingAtTheDoor } from "./claims.js";
import { button, h, PRIMARY, pause } from "./dom.js";
import { frontPage } from "./front.js";
import { room } from "./lobby.js";
import { inBrowser } from "./memory.js";
import { redraw, show, showConnection } from "./screen.js";
import { ask, listen } from "./server.js";
import { Table } from "./table.js";
import { keepTrying, meetServer, reconnecting, Visit } from "./visit.js";
import { stayAwake } from "./wake.js";
import { codeIn, deadEnd, mayBeAWord, signboard } from "./ways.js";
import { loadWords, text, trouble } from "./words.js";

/** @import {State} from "./types.js" */

const LOOK_AGAIN = 2000;
const hostLeft = () => text("page.host_left");

/**
 * Shows who sits where until this browser has sat or knocked, or gives the cause why it cannot.
 * @param {Visit} visit
 * @param {string} cause Why it is at the door again, if it is.
 */
async function atTheDoor(visit, cause) {
  let entered = false;
  const entering = new Promise((resolve) => {
    visit.onEntered = () => {
      entered = true;
      resolve(undefined);
    };
  });
  while (!entered) {
    const answer = await Promise.race([ask(visit.path), entering]);
    if (entered) break;
    if (answer.status === 404 || answer.status === 426) return String(answer.cause);
    if (answer.ok) {
      visit.learn(answer.fields);
      show({ key: "room", view: () => room(visit, cause) });
    }
    showConnection(
      answer.ok ? undefined : answer.status ? () => trouble(answer.cause) : reconnecting,
    );
    await Promise.race([pause(LOOK_AGAIN), entering]);
  }
  return "";
}

/** Follows the table until there is no coming back, and gives the cause. @param {Visit} visit */
async function attend(visit) {
  /** @type {Table | undefined} */
  let table;
  let lost = reconnecting;
  const notices = () => knocks(visit);
  /** @param {State} state */
  const follow = (state) => {
    lost = reconnecting;
    visit.learn(state.table, state.you, state.seat);
    inBrowser.set("table", visit.code);
    stayAwake(true);
    joinOwnerToken(visit);
    if (state.you.role === "waiting") {
      table?.close();
      table = undefined;
      show({ key: "waiting", view: () => waitingAtTheDoor(visit) });
    } else if (!state.table.started) {
      show({ key: "room", view: () => room(visit), notices });
    } else if (table?.seat === state.seat) {
      table.follow(state);
    } else {
      table?.close();
      table = new Table(visit, state, notices);
    }
    showConnection();
  };
  /** @param {string} name @param {any} fields */
  const hear = (name, fields) => {
    if (!name) follow(fields);
    else if (name === "said") table?.said(fields.seat, fields.phrase);
    else if (name === "reply") table?.replied(fields.remark);
    else if (name === "host_left") {
      lost = hostLeft;
      showConnection(lost);
    }
  };
  const cause = await listen(`${visit.path}/events`, visit.token, hear, () => showConnection(lost));
  table?.close();
  stayAwake(false);
  showConnection();
  return cause;
}

/**
 * A browser that opened a table with version 1.0 has the owner's token apart from its seat's.
 * @param {Visit} visit
 */
function joinOwnerToken(visit) {
  const owner = inBrowser.get(`${visit.code}.owner`);
  if (!owner) return;
  inBrowser.set(`${visit.code}.owner`, "");
  if (visit.you?.owner || visit.seat === null) return;
  visit.token = owner;
  visit.enter("owner", "claims", { seat: visit.seat });
}

/** Waits until the person wants their seat in this window again. */
function elsewhere() {
  return new Promise((resolve) => {
    const view = () =>
      signboard(
        h("p", { role: "alert" }, trouble("replaced")),
        button("again", text("page.again"), resolve, PRIMARY),
      );
    show({ key: "elsewhere", view });
  });
}

/** @param {Visit} visit */
async function comeAndGo(visit) {
  visit.token ||= inBrowser.get(`${visit.code}.owner`);
  let cause = visit.token ? "" : "wrong_token";
  for (;;) {
    const left = visit.leaving;
    visit.leaving = false;
    if (["wrong_token", "removed", "refused"].includes(cause)) {
      // A token that has never been let in is no news.
      const news = cause === "wrong_token" ? visit.you && "removed" : cause;
      cause = await atTheDoor(visit, (!left && news) || "");
    }
    if (cause) return cause;
    const token = visit.token;
    cause = await attend(visit);
    if (visit.token !== token) cause = "";
    else if (cause === "replaced") {
      await elsewhere();
      visit.you = undefined;
      cause = "";
    }
  }
}

async function main() {
  await loadWords();
  redraw();
  for (const change of ["online", "offline"]) addEventListener(change, () => redraw());
  const last = location.pathname.split("/").pop() ?? "";
  if (!last) {
    const { atHome, needsKey } = await meetServer(keepTrying);
    showConnection();
    return atHome ? deadEnd("at_home") : frontPage(needsKey);
  }
  const code = codeIn(last);
  if (!code) return deadEnd("not_found");
  loadCards();
  meetServer(() => true);
  const cause = await comeAndGo(new Visit(code));
  if (inBrowser.get("table") === code) inBrowser.set("table", "");
  deadEnd(cause === "no_table" && mayBeAWord(code) ? "not_found" : cause);
}

main();

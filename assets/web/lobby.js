// Who sits where, and what this browser can do about it: at the door, before play and during it.

import { ownClaim } from "./claims.js";
import { button, classes, find, h, PRIMARY, picture } from "./dom.js";
import { givenPerson, nameAndFace } from "./fields.js";
import { confirm, redraw } from "./screen.js";
import { nameOf, portraitOf } from "./viewpoint.js";
import { signboard } from "./ways.js";
import { cardName, text, trouble } from "./words.js";

/** @import {Child} from "./dom.js" */
/** @import {Lobby, Place, Watcher} from "./types.js" */
/** @import {Visit} from "./visit.js" */

/** @type {number | null} The seat that the owner has picked up, to put it down elsewhere. */
let moving = null;
let copied = false;

/** @param {string} rule */
export const ruleKey = (rule) => (rule === "bar" ? "sit.bar" : `house.${rule.replace("-", "_")}`);

/** @param {Lobby} lobby */
export function termsLine(lobby) {
  const { coto_length: length, cotos: count } = lobby;
  const lasts = length === 1 ? "one" : count ? "cotos" : "endless";
  const terms = [
    text(`sit.summary.${lasts}`, { count, length }),
    ...lobby.rules.map((rule) => text(ruleKey(lobby.bar && rule === "call" ? "bar" : rule))),
    text("table.level", { level: text(`level.${lobby.level}`).toLowerCase() }),
  ];
  return h("p", { class: "quiet" }, terms.join(" · "));
}

/** @param {Visit} visit @param {number} seat */
export function standInButton(visit, seat) {
  const order = () => visit.order("stand_in", { seat });
  return button(`stand_in:${seat}`, text("lobby.stand_in"), order);
}

/** The screen before play. @param {Visit} visit @param {string} [cause] Of being at the door. */
export function room(visit, cause = "") {
  return signboard(
    cause && h("p", { role: "alert", class: "note" }, trouble(cause)),
    company(visit),
  );
}

/** The seats and the door, with whatever this browser may ask for. @param {Visit} visit */
export function company(visit) {
  const { you, seat } = visit;
  const lobby = /** @type {Lobby} */ (visit.lobby);
  const vacancies = lobby.seats.some((place) => place.free);
  const shut = vacancies ? !lobby.door_open && "door_closed" : "full";
  const arranging = you?.owner && !lobby.started;
  const claim = ownClaim(visit);
  const watch = () => {
    const person = givenPerson();
    if (person) visit.enter("watch", "claims", person);
  };
  const door = () => visit.order("door", { open: !lobby.door_open });
  const note = you
    ? !lobby.started && text(you.owner ? "lobby.fill" : "lobby.waiting")
    : [
        shut && `${trouble(shut)} `,
        lobby.seats.some((each) => each.person) && text("page.claim.about"),
      ];
  const person = seat === null && nameAndFace();
  const seats = seatList(visit, lobby);
  const words = claim ? `${text("page.waiting.number")} ${claim.number}` : note;
  const status = h("p", { role: "status" }, words);
  return [
    you?.owner && shareLink(),
    // Whoever finds it full is most likely coming back, and needs «Soy yo» rather than a name.
    visit.foundFull ? [status, seats, person] : [person, seats, status],
    !you && shut && button("watch", text("page.watch"), watch, busy(visit, "watch")),
    arranging && button("start", text("lobby.start"), () => visit.order("start"), PRIMARY),
    watcherList(visit, lobby),
    termsLine(lobby),
    h(
      "div",
      { class: "row" },
      arranging &&
        lobby.seats.length > 2 &&
        button("kings", text("lobby.kings"), () => visit.order("kings")),
      you?.owner &&
        button("door", text(lobby.door_open ? "lobby.door.close" : "lobby.door.open"), door),
      you && leaveButton(visit),
      you?.owner && closeButton(visit),
    ),
  ];
}

/** @param {Visit} visit @param {string} key */
function busy(visit, key) {
  return { "aria-busy": String(visit.asking.has(key)) };
}

function shareLink() {
  const copy = () => {
    /** @type {HTMLInputElement} */ (find(".share input")).select();
    // A page on plain http has no navigator.clipboard.
    copied = document.execCommand("copy");
    redraw();
  };
  const link = h("input", { readonly: true, value: location.origin + location.pathname });
  return h(
    "div",
    { class: "share" },
    h("label", { class: "field" }, text("page.share"), link),
    button("copy", text(copied ? "lobby.copied" : "lobby.copy"), copy),
  );
}

/** @param {Place} place */
function noteOn(place) {
  if (!place.person) return "";
  if (place.regular) return text("lobby.standing_in", { name: nameOf(place) });
  if (place.away) return text("lobby.away");
  return place.owner ? text("page.owner") : "";
}

/** @param {string} portrait @param {string} name @param {string} note */
function who(portrait, name, note) {
  return [
    picture(portrait, "portrait"),
    h("span", { class: "who" }, h("bdi", { translate: "no" }, name), h("small", {}, note)),
  ];
}

/** Pair by pair. @param {Visit} visit @param {Lobby} lobby */
function seatList(visit, lobby) {
  /** @param {number} seat */
  const row = (seat) => {
    const place = lobby.seats[seat];
    const name = place.name || nameOf(place) || text("lobby.free");
    const king = !lobby.started && lobby.kings[seat];
    const portrait = portraitOf(place.person ? { face: place.face } : place);
    return h(
      "li",
      { class: classes(place.free && "vacant"), "data-key": `seat:${seat}` },
      who(portrait, seat === visit.seat ? text("lobby.you", { name }) : name, noteOn(place)),
      king && picture(`cards/spanish/${king}`, "king", cardName(king)),
      h("span", { class: "actions" }, seatActions(visit, lobby, seat)),
    );
  };
  const pairs = [0, 1].map((pair) => {
    const seats = [...lobby.seats.keys()].filter((seat) => seat % 2 === pair);
    const title = seats.length > 1 && h("h3", {}, text("lobby.pair", { number: pair + 1 }));
    return h("section", { class: `pair side${pair}` }, title, h("ul", {}, seats.map(row)));
  });
  return h("div", { class: "seats" }, pairs);
}

/** @param {Visit} visit @param {Lobby} lobby */
function watcherList(visit, { watchers }) {
  const rows = watchers.map((watcher) =>
    h(
      "li",
      { "data-key": `watcher:${watcher.id}` },
      who(portraitOf(watcher), watcher.name, watcher.away ? text("lobby.away") : ""),
      visit.you?.owner &&
        watcher.id !== visit.you.id &&
        h("span", { class: "actions" }, removeButton(visit, watcher, "page.remove.watcher")),
    ),
  );
  const title = h("h3", {}, text("page.watchers"));
  return rows.length > 0 && h("section", { class: "pair" }, title, h("ul", {}, rows));
}

/** @param {Visit} visit @param {Lobby} lobby @param {number} seat @returns {Child} */
function seatActions(visit, lobby, seat) {
  const place = lobby.seats[seat];
  const owner = visit.you?.owner;
  return [
    visit.seat === null && takeButton(visit, lobby, seat),
    lobby.started && visit.mayReplace(place) && standInButton(visit, seat),
    owner && !lobby.started && (place.person || moving !== null) && swapButton(visit, seat),
    owner && place.person && seat !== visit.seat && removeButton(visit, place, "lobby.remove.body"),
  ];
}

/** A free seat is taken, and any other asked for. @param {Visit} visit @param {Lobby} lobby @param {number} seat */
function takeButton(visit, lobby, seat) {
  const { free, person, name, id } = lobby.seats[seat];
  const owner = visit.you?.owner;
  if (person) {
    const key = `claim:${seat}`;
    const claim = () => lobby.seats[seat].id === id && visit.enter(key, "claims", { seat });
    /** @returns {[string, string, string]} */
    const question = () => [
      text("page.claim.title", { name }),
      text("page.claim.body"),
      text("page.claim"),
    ];
    // Nobody else is asked about the owner's claim.
    const press = owner ? () => confirm(question, claim) : claim;
    return button(key, text("page.claim"), press, busy(visit, key));
  }
  if (free && !lobby.door_open && !owner) return null;
  const key = `sit:${seat}`;
  const sit = () => {
    const given = givenPerson();
    if (given) visit.enter(key, free ? "seats" : "claims", { ...given, seat });
  };
  const label = text(free || owner ? "page.sit" : "page.claim.regular");
  return button(key, label, sit, { ...(free ? PRIMARY : {}), ...busy(visit, key) });
}

/** @param {Visit} visit @param {number} seat */
function swapButton(visit, seat) {
  const target = moving !== null && moving !== seat;
  const swap = () => {
    if (target) visit.order("swap", { seat: moving, with: seat });
    moving = moving === null ? seat : null;
    redraw();
  };
  const words = target ? "lobby.swap.with" : moving === null ? "lobby.swap" : "page.cancel";
  return button(`swap:${seat}`, text(words), swap, target ? PRIMARY : {});
}

/** By id: somebody else may have the seat by the time that it is confirmed. @param {Visit} visit @param {Watcher} whom @param {string} body */
function removeButton(visit, { id, name }, body) {
  const ask = () =>
    confirm(
      () => [text("page.remove.title", { name }), text(body), text("lobby.remove.yes")],
      () => visit.order("remove", { id }),
    );
  return button(`remove:${id}`, text("lobby.remove"), ask);
}

/** @param {Visit} visit */
function leaveButton(visit) {
  const leave = () => visit.order("leave");
  const owner = visit.you?.owner;
  if (visit.seat === null) return !owner && button("leave", text("page.leave.watching"), leave);
  const body = owner ? "page.leave.owner" : "lobby.leave.body";
  const ask = () =>
    confirm(() => [text("lobby.leave.title"), text(body), text("lobby.leave.yes")], leave);
  return button("leave", text("lobby.leave"), ask);
}

/** @param {Visit} visit */
function closeButton(visit) {
  const ask = () =>
    confirm(
      () => [text("lobby.close.title"), text("lobby.close.body"), text("lobby.close.yes")],
      () => visit.order("close"),
    );
  return button("close", text("lobby.close"), ask);
}

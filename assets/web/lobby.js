// Who sits where, before and during play, and what can be done about it.

import { button, byId, fill, make, picture, Sheet } from "./dom.js";
import { remember } from "./memory.js";
import { nameOf, portraitOf } from "./viewpoint.js";
import { cardName, LANGUAGES, text } from "./words.js";

/** @import {Lobby, Place} from "./types.js" */
/** @import {Visit} from "./visit.js" */

/** @type {number | null} The seat that the owner has picked up, to put it down elsewhere. */
let moving = null;

/** @param {Place} place */
function noteOn(place) {
  if (!place.person) return "";
  if (place.free) return text("lobby.reopened");
  if (place.regular) return text("lobby.standing_in", { name: text(`cast.${place.regular}.name`) });
  return place.away ? text("lobby.away") : "";
}

/**
 * The seats, pair by pair.
 * @param {Lobby} lobby
 * @param {number | null} mine
 * @param {(seat: number) => import("./dom.js").Child[]} actions
 */
export function seatList(lobby, mine, actions) {
  /** @param {number} seat */
  const row = (seat) => {
    const place = lobby.seats[seat];
    const name = place.name || nameOf(place) || text("lobby.free");
    const king = lobby.kings[seat];
    return make(
      "li",
      { class: place.person || place.regular ? "" : "vacant" },
      picture(portraitOf(place.person ? { ...place, regular: "" } : place), "portrait"),
      make(
        "span",
        { class: "who" },
        make("bdi", {}, seat === mine ? text("lobby.you", { name }) : name),
        make("small", {}, noteOn(place)),
      ),
      king && !lobby.started && picture(`cards/spanish/${king}`, "king", cardName(king)),
      make("span", { class: "actions" }, ...actions(seat)),
    );
  };
  const pairs = [0, 1].map((pair) => {
    const seats = [...lobby.seats.keys()].filter((seat) => seat % 2 === pair);
    const title = seats.length > 1 && make("h3", {}, text("lobby.pair", { number: pair + 1 }));
    return make("section", { class: `pair side${pair}` }, title, make("ul", {}, ...seats.map(row)));
  });
  return make("div", { class: "seats" }, ...pairs);
}

/** @param {Lobby} lobby */
export function termsLine(lobby) {
  const rules = lobby.rules.map((rule) => text(`house.${rule.replace("-", "_")}`));
  const cotos = `${text("score.cotos")}: ${lobby.cotos || text("sit.endless").toLowerCase()}`;
  return make("p", { class: "quiet" }, [...rules, cotos].join(" · "));
}

export function shareLink() {
  const link = make("input", { readonly: true, value: location.origin + location.pathname });
  const copy = button("copy", text("lobby.copy"), () => {
    link.select();
    // A page on plain http has no navigator.clipboard.
    if (document.execCommand("copy")) copy.textContent = text("lobby.copied");
  });
  const label = make("label", { class: "field" }, text("page.share"), link);
  return make("div", { class: "share" }, label, copy);
}

export function languages() {
  const buttons = Object.entries(LANGUAGES).map(([lang, name]) => {
    const pressed = String(lang === document.documentElement.lang);
    const choose = () => {
      remember("language", lang);
      location.reload();
    };
    return button(`language:${lang}`, name, choose, { lang, "aria-pressed": pressed });
  });
  const attributes = { class: "row languages", role: "group", "aria-label": text("page.language") };
  return make("div", attributes, ...buttons);
}

/** A button that asks first. @param {string} subject @param {() => unknown} action */
function careful(subject, action, key = subject) {
  return button(key, text(`lobby.${subject}`), () => {
    const sheet = new Sheet();
    const yes = () => {
      sheet.close();
      action();
    };
    const answers = make(
      "div",
      { class: "row" },
      button("cancel", text("page.cancel"), () => sheet.close()),
      button("yes", text(`lobby.${subject}.yes`), yes, { class: "danger" }),
    );
    sheet.show(
      text(`lobby.${subject}.title`),
      make("p", {}, text(`lobby.${subject}.body`)),
      answers,
    );
  });
}

/** @param {Visit} visit @param {number} seat */
export function standInButton(visit, seat) {
  const order = () => visit.order("stand_in", { seat });
  return button(`stand_in:${seat}`, text("lobby.stand_in"), order);
}

/**
 * The seats and the door, with whatever this browser may order.
 * @param {Visit} visit
 * @param {Lobby} lobby
 * @param {number | null} mine
 */
export function company(visit, lobby, mine) {
  const owner = Boolean(visit.owner);
  /** @param {number} seat */
  const swapButton = (seat) => {
    const swap = () => {
      if (moving !== null && moving !== seat) visit.order("swap", { seat: moving, with: seat });
      moving = moving === null ? seat : null;
      waitingRoom(visit, lobby, mine);
    };
    const target = moving !== null && moving !== seat;
    const words = target ? "lobby.swap.with" : moving === null ? "lobby.swap" : "page.cancel";
    return button(`swap:${seat}`, text(words), swap, { class: target ? "primary" : "" });
  };
  /** @param {number} seat */
  const actions = (seat) => {
    const { person, regular, away, free } = lobby.seats[seat];
    const readmit = () => visit.order("readmit", { seat });
    const remove = () => visit.order("remove", { seat });
    const lost = lobby.started && (away || !person) && !free;
    return [
      lobby.started && away && !regular && standInButton(visit, seat),
      owner && lost && button(`readmit:${seat}`, text("lobby.readmit"), readmit),
      owner && !lobby.started && (person || moving !== null) && swapButton(seat),
      owner && person && seat !== mine && careful("remove", remove, `remove:${seat}`),
    ];
  };
  const door = () => visit.order("door", { open: !lobby.door_open });
  const kings = owner && !lobby.started && lobby.seats.length > 2;
  const start = () => visit.order("start");
  return [
    owner && shareLink(),
    seatList(lobby, mine, actions),
    termsLine(lobby),
    owner && !lobby.started && button("start", text("lobby.start"), start, { class: "primary" }),
    make(
      "div",
      { class: "row" },
      kings && button("kings", text("lobby.kings"), () => visit.order("kings")),
      owner && button("door", text(lobby.door_open ? "lobby.door.close" : "lobby.door.open"), door),
      mine !== null && careful("leave", () => visit.order("leave")),
      owner && careful("close", () => visit.order("close")),
    ),
  ];
}

/** @param {Visit} visit @param {Lobby} lobby @param {number | null} mine */
export function waitingRoom(visit, lobby, mine) {
  const screen = byId("screen");
  const vacancies = lobby.seats.some((place) => place.free);
  const note = !visit.owner ? "lobby.waiting" : vacancies && "lobby.fill";
  let sheet = screen.querySelector("section.waiting");
  if (!sheet) {
    sheet = make("section", { class: "sheet waiting" });
    fill(screen, sheet);
  }
  fill(
    /** @type {HTMLElement} */ (sheet),
    make("h1", {}, text("lobby")),
    note && make("p", { role: "status" }, text(note)),
    ...company(visit, lobby, mine),
  );
}

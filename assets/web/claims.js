// Getting back in, or in to watch: the wait outside the door, and the question inside.

import { button, h, PRIMARY, picture } from "./dom.js";
import { nameOf, portraitOf } from "./viewpoint.js";
import { signboard } from "./ways.js";
import { text } from "./words.js";

/** @import {Claim, Lobby} from "./types.js" */
/** @import {Visit} from "./visit.js" */

/** This browser's own, while it waits for an answer. @param {Visit} visit */
export function ownClaim({ lobby, you }) {
  return lobby?.claims.find(({ id }) => id === you?.id);
}

/** @param {Visit} visit */
export function waitingAtTheDoor(visit) {
  const claim = ownClaim(visit);
  return signboard(
    h("h2", {}, text("page.waiting")),
    h("p", { role: "status" }, text("page.waiting.number")),
    claim && h("p", { class: "number" }, String(claim.number)),
    visit.lobby?.owner_away && h("p", { class: "quiet" }, text("page.waiting.away")),
    button("withdraw", text("page.cancel"), () => visit.order("leave")),
  );
}

/** @param {Claim} claim @param {Lobby} lobby */
function question({ name, seat, number }, lobby) {
  if (seat === null) {
    return [text("page.knock.watch", { name }), text("page.knock.public", { number })];
  }
  const place = lobby.seats[seat];
  const holder = place.name || nameOf(place);
  return [
    place.name === name
      ? text("page.knock.back", { name })
      : text("page.knock.seat", { name, holder }),
    text("page.knock.cards", { number }),
    place.person && !place.away ? text("page.knock.connected", { name: holder }) : "",
  ];
}

/**
 * The first claim that this browser may answer. It takes no focus and stops no play.
 * @param {Visit} visit
 */
export function knocks(visit) {
  const { lobby, you } = visit;
  const claim = lobby?.claims.find(({ id, away }) => you?.may_admit.includes(id) && !away);
  if (!lobby || !claim) return null;
  const [asked, check, warning] = question(claim, lobby);
  const { id } = claim;
  return h(
    "section",
    { class: "knock", role: "alert", "data-key": `knock:${id}` },
    picture(portraitOf(claim), "portrait"),
    h(
      "p",
      { translate: "no" },
      h("b", {}, asked),
      ` ${check} `,
      warning && h("strong", {}, warning),
    ),
    h(
      "div",
      { class: "row" },
      button("refuse", text("page.knock.refuse"), () => visit.order("refuse", { id })),
      button("admit", text("page.knock.admit"), () => visit.order("admit", { id }), PRIMARY),
    ),
  );
}

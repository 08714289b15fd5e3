// «Salirse»: a button far from the hand, and a question that a second tap cannot answer by a slip.

import { button, h } from "./dom.js";
import { closeSheet, dismiss, openSheet, redraw } from "./screen.js";
import { Viewpoint } from "./viewpoint.js";
import { text } from "./words.js";

/** @import {Moves} from "./moves.js" */
/** @import {State} from "./types.js" */

const KEY = "call";
const DOUBLE_TAP = 600;

/** It looks the same whatever the tantos. @param {State} state @param {Moves} moves */
export function callButton(state, moves) {
  if (!state.calling || state.seat === null) return null;
  const disabled = !moves.isLegal("call") || moves.isOnItsWay("call");
  return button("call", text("call"), () => ask(state, moves), { class: "call", disabled });
}

/** Play goes on behind the question, and the deal may end. @param {Moves} moves */
export function dropOutdatedQuestion(moves) {
  if (!moves.isLegal("call")) closeSheet(KEY);
}

/** @param {State} state @param {Moves} moves */
function ask(state, moves) {
  let disabled = true;
  setTimeout(() => {
    disabled = false;
    redraw();
  }, DOUBLE_TAP);
  const call = () => {
    dismiss();
    moves.send("call");
  };
  const view = () => ({
    title: text("call.title"),
    body: h("p", {}, new Viewpoint(state).text("call.body")),
    buttons: [
      button("call.no", text("call.no"), dismiss),
      button("call:yes", text("shout.call"), call, { class: "danger", disabled }),
    ],
  });
  openSheet({ key: KEY, view });
}

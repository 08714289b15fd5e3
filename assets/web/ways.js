// The sheet that every screen before play is written on, and the ways on from a wrong address.

import { button, h, PRIMARY, picture } from "./dom.js";
import { field, languages } from "./fields.js";
import { inBrowser } from "./memory.js";
import { show, showError } from "./screen.js";
import { text, trouble } from "./words.js";

/** @import {Child} from "./dom.js" */

let link = "";

/** The code that ends a link, whatever was copied along after it. @param {string} address */
export function codeIn(address) {
  return /(?:^|\/)([a-z][a-z0-9]{13})[^a-z0-9]*$/.exec(address.trim().toLowerCase())?.[1] ?? "";
}

/** Only a table stored by version 1.0 can have a code with no digit. @param {string} code */
export const mayBeAWord = (code) => !/\d/.test(code);

/** @param {...Child} children */
export function signboard(...children) {
  const logo = h("h1", {}, picture("icons/logo", "logo", "Tapete"));
  return h("section", { class: "sheet" }, logo, children, languages());
}

export function lastTable() {
  const code = inBrowser.get("table");
  return code && h("a", { class: "button primary", href: code }, text("page.resume"));
}

/** @param {string} cause */
export function deadEnd(cause) {
  /** @param {Event} event */
  const onsubmit = (event) => {
    event.preventDefault();
    const code = codeIn(link);
    if (!code || mayBeAWord(code)) showError(() => trouble("not_a_link"));
    else location.assign(/https?:\/\/\S+/i.exec(link)?.[0] ?? code);
  };
  const typing = { inputmode: "url", autocapitalize: "off" };
  const view = () =>
    signboard(
      h("p", { role: "alert" }, trouble(cause)),
      cause === "version" && button("again", text("page.again"), () => location.reload(), PRIMARY),
      lastTable(),
      h(
        "form",
        { onsubmit },
        field("link", text("page.link"), link, (typed) => (link = typed), typing),
        h("button", { "data-key": "enter" }, text("page.enter")),
      ),
      cause !== "at_home" && h("a", { class: "button", href: "./" }, text("page.front")),
    );
  show({ key: "dead-end", view });
}

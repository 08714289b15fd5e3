// What a person fills in. Each value is also held here, to outlast its field.

import { button, h, picture } from "./dom.js";
import { inBrowser } from "./memory.js";
import { redraw, showError } from "./screen.js";
import { LANGUAGES, loadWords, text, trouble } from "./words.js";

/** @import {Child, Props} from "./dom.js" */

const FACES = [1, 2, 3, 4, 5, 6];

/**
 * @param {string} key
 * @param {string} label
 * @param {string} value
 * @param {(value: string) => void} typed
 * @param {Props} [props]
 */
export function field(key, label, value, typed, props = {}) {
  /** @param {{target: HTMLInputElement}} event */
  const oninput = ({ target }) => typed(target.value);
  const input = h("input", { "data-key": key, value, oninput, ...props });
  return h("label", { class: "field" }, label, input);
}

/**
 * One of several.
 * @template {string | number} Value
 * @param {string} name
 * @param {string} legend
 * @param {[Value, Child][]} options
 * @param {Value} chosen
 * @param {(value: Value) => void} choose
 */
export function choices(name, legend, options, chosen, choose) {
  const labels = options.map(([value, label]) => {
    const state = { checked: value === chosen, onchange: () => choose(value) };
    const input = h("input", { type: "radio", name, ...state });
    return h("label", { "data-key": `${name}:${value}` }, input, h("span", {}, label));
  });
  return h(
    "fieldset",
    { class: name, "data-key": `choices:${name}` },
    h("legend", {}, legend),
    labels,
  );
}

const person = { name: inBrowser.get("name"), face: inBrowser.get("face") };

export function nameAndFace() {
  /** @type {[string, Child][]} */
  const faces = FACES.map((number) => [
    `guest${number}`,
    picture(`cast/guest${number}-calm`, "", text("page.face", { number })),
  ]);
  // The server cuts a name. `maxlength` counts halves of emoji, and would cut through one.
  const typing = {
    autocomplete: "given-name",
    enterkeyhint: "done",
    maxlength: "200",
    onkeydown: (/** @type {any} */ event) => event.key === "Enter" && event.target.blur(),
  };
  return [
    field("name", text("sit.your_name"), person.name, (name) => (person.name = name), typing),
    choices("face", text("page.your_face"), faces, person.face, (face) => (person.face = face)),
  ];
}

/** The name and face that have been given. If there is no name, asks for one. */
export function givenPerson() {
  if (!person.name.trim()) {
    showError(() => trouble("no_name"));
    /** @type {HTMLElement | null} */ (document.querySelector('[data-key="name"]'))?.focus();
    return undefined;
  }
  inBrowser.set("name", person.name);
  inBrowser.set("face", person.face);
  return { ...person };
}

export function languages() {
  const buttons = Object.entries(LANGUAGES).map(([lang, name]) => {
    const pressed = String(lang === document.documentElement.lang);
    const choose = () => {
      inBrowser.set("language", lang);
      loadWords().then(redraw);
    };
    return button(`language:${lang}`, name, choose, { lang, "aria-pressed": pressed });
  });
  const group = { role: "group", "aria-label": text("page.language"), translate: "no" };
  return h("div", { class: "row languages", ...group }, buttons);
}

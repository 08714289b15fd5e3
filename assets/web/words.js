// The game's own catalogues, read as game/ui/catalogue.py reads them.

import { pause } from "./dom.js";
import { inBrowser } from "./memory.js";

export const LANGUAGES = { ca: "Valencià", es: "Español", en: "English" };

/** @type {Record<string, string>} */
let texts = {};

function wantedLanguage() {
  const spoken = navigator.languages.map((tag) => tag.slice(0, 2));
  return [inBrowser.get("language"), ...spoken].find((each) => each in LANGUAGES) ?? "es";
}

/** Goes on until it has those of the language that is wanted by then. */
export async function loadWords() {
  for (let loaded = ""; loaded !== wantedLanguage(); ) {
    const language = wantedLanguage();
    try {
      texts = await (await fetch(`assets/text/${language}.json`)).json();
      loaded = document.documentElement.lang = language;
    } catch {
      await pause(1000);
    }
  }
}

/** @param {string} key */
export function has(key) {
  return key in texts;
}

/**
 * `{name}` takes a value, and `{name:carta|cartas}` agrees with it.
 * @param {string} key
 * @param {Record<string, string | number>} [values]
 */
export function text(key, values = {}) {
  return filled(texts[key], values);
}

/** @param {string} template @param {Record<string, string | number>} values */
export function filled(template, values) {
  return template.replace(/\{(\w+)(?::(.*?)\|(.*?))?\}/g, (_, name, one, other) => {
    if (one === undefined) return String(values[name]);
    return values[name] === 1 ? one : other;
  });
}

/** «per el tres» becomes «pel tres». Not for words that hold a name. @param {string} words */
export function contracted(words) {
  const rules = texts["grammar.contractions"].split(", ").filter(Boolean);
  return rules.reduce((done, rule) => {
    const [apart, joined] = rule.split("=");
    return done.replace(` ${apart} `, ` ${joined} `);
  }, words);
}

/** @param {string} card */
export function cardName(card, numbers = "number") {
  return text(`card.${card.slice(-1)}`, { number: text(`${numbers}.${card.slice(0, -1)}`) });
}

/** With its article. @param {string} card */
export function theCard(card) {
  return cardName(card, "the_number");
}

/** @param {string} suit @param {string} trump */
export function canteName(suit, trump) {
  return suit === trump
    ? text("cante.forty")
    : text("cante.twenty", { suit: text(`suit.${suit}`) });
}

/** @param {[malas: number, buenas: number]} halves */
export function inMalasOrBuenas([malas, buenas]) {
  return text(buenas ? "score.buenas" : "score.malas", { count: buenas || malas });
}

/** @param {string} cause As the server names it. */
export function trouble(cause) {
  const known = [`page.${cause}`, `trouble.${cause}`, `refusal.${cause}`].find(has);
  return text(known ?? "trouble.other");
}

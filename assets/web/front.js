// A club's front page: its key, its tables, and opening another.

import { button, find, h, picture } from "./dom.js";
import { choices, field } from "./fields.js";
import { ruleKey, termsLine } from "./lobby.js";
import { inBrowser, inTab } from "./memory.js";
import { confirm, redraw, show, showConnection, showError } from "./screen.js";
import { ask, insist } from "./server.js";
import { nameOf, portraitOf } from "./viewpoint.js";
import { keepTrying, Visit } from "./visit.js";
import { lastTable, signboard } from "./ways.js";
import { text, trouble } from "./words.js";

/** @import {Lobby} from "./types.js" */

const HOUSE_RULES = ["tute", "one-cante", "strict-seven", "call", "thirty", "bar"];
const LEVELS = ["easy", "normal", "expert"];
const LENGTHS = [2, 3, 4, 5, 6, 7, 8, 9, 10];
const COTOS = ["1", "2", "3", "0"];
const LOOK_AGAIN = 5000;
const A_PAGE = 10;

const terms = { players: 4, level: "normal", length: "0", coto_length: 3 };
/** @type {Set<string>} */
const rules = new Set();
// A club's key opens every table, so it is not left in a browser that may be shared.
let key = inTab.get("key");
/** @type {{code: string, table: Lobby}[] | undefined} */
let tables;
let listed = A_PAGE;
let busy = false;

/** @param {boolean} needsKey */
export async function frontPage(needsKey) {
  if (needsKey && key) await unlock();
  const view = () =>
    signboard(
      h("p", {}, text("page.open.about")),
      lastTable(),
      needsKey && !tables
        ? keyForm()
        : [tables && wayToTables(tables), openingForm(), tables && tableList(tables)],
      h("p", { class: "quiet" }, text("page.trust")),
    );
  show({ key: "front", view });
  setInterval(lookAgain, LOOK_AGAIN);
  addEventListener("pageshow", () => {
    busy = false;
    redraw();
  });
}

/** One request at a time. Gives its fields, or says why not. @param {string} path @param {object} [body] */
async function request(path, body) {
  if (busy) return undefined;
  busy = true;
  redraw();
  const answer = await insist(path, key.trim(), body, keepTrying);
  // After a POST the page is left, and until it has gone a second tap must do nothing.
  busy = answer.ok && Boolean(body);
  showConnection();
  showError(answer.ok ? undefined : () => trouble(answer.cause));
  return answer.ok ? answer.fields : undefined;
}

async function unlock() {
  tables = (await request("/tables"))?.tables ?? tables;
  inTab.set("key", tables ? key : "");
  redraw();
}

/** Tables keep their places, and new ones come last, so that none moves from under a finger. */
async function lookAgain() {
  if (!tables || document.hidden) return;
  const answer = await ask("/tables", key.trim());
  if (!answer.ok) return;
  const places = new Map(tables.map(({ code }, place) => [code, place]));
  /** @param {{code: string}} table */
  const place = ({ code }) => places.get(code) ?? places.size;
  tables = [...answer.fields.tables].sort((one, other) => place(one) - place(other));
  redraw();
}

async function open() {
  const { players, length, ...rest } = terms;
  const seats = Array(players).fill("person");
  const token = inTab.token("opening");
  const lasts = COTOS.includes(length) ? { cotos: Number(length) } : { one_partida: true };
  const way = { rules: [...rules].filter((rule) => rule !== "bar"), bar: rules.has("bar") };
  const opened = await request("/tables", { ...rest, ...lasts, ...way, seats, wait: true, token });
  if (!opened) return;
  new Visit(opened.code).token = opened.owner;
  inTab.set("opening", "");
  location.assign(opened.code);
}

/** @param {string} code */
async function takeControl(code) {
  const token = inBrowser.token(`${code}.token`);
  if (await request(`/tables/${code}/owner`, { token })) location.assign(code);
}

/** @param {string} key @param {string} label @param {() => unknown} action @param {import("./dom.js").Child} fields */
function form(key, label, action, fields) {
  /** @param {Event} event */
  const onsubmit = (event) => {
    event.preventDefault();
    action();
  };
  const submit = { class: "primary", "data-key": key, "aria-busy": String(busy) };
  return h("form", { onsubmit, "data-key": `form:${key}` }, fields, h("button", submit, label));
}

function keyForm() {
  const secret = { type: "password", required: true, autocomplete: "current-password" };
  const input = field("key", text("page.key"), "", (typed) => (key = typed), secret);
  return form("unlock", text("page.enter"), unlock, input);
}

function openingForm() {
  /**
   * @template {keyof typeof terms} Name
   * @param {Name} name
   * @param {string} legend
   * @param {(typeof terms)[Name][]} values
   * @param {(value: (typeof terms)[Name]) => string} label
   */
  const term = (name, legend, values, label = String) => {
    const options = values.map((value) => /** @type {[any, string]} */ ([value, label(value)]));
    return choices(name, text(legend), options, terms[name], (value) => {
      terms[name] = value;
      redraw();
    });
  };
  const variants = HOUSE_RULES.map((rule) => {
    const onchange = () => rules.delete(rule) || rules.add(rule);
    const words = [text(ruleKey(rule)), h("small", {}, text(`${ruleKey(rule)}.note`))];
    const box = h("input", { type: "checkbox", onchange });
    return h("label", { "data-key": `rule:${rule}` }, box, h("span", {}, words));
  });
  return form("open", text("page.open"), open, [
    term("players", "sit.two_players", [4, 2], (count) =>
      text(count === 4 ? "sit.pairs" : "house.two_players"),
    ),
    term("level", "page.level", LEVELS, (level) => text(`level.${level}`)),
    term("length", "sit.length", ["partida", ...COTOS], (length) =>
      text({ partida: "sit.one_partida", 0: "sit.endless" }[length] ?? `sit.cotos.${length}`),
    ),
    COTOS.includes(terms.length) && term("coto_length", "page.open.length", LENGTHS),
    h("fieldset", { class: "variants" }, h("legend", {}, text("sit.house")), variants),
  ]);
}

/** On a phone they are two screens down. @param {unknown[]} all */
function wayToTables(all) {
  const go = () => find(".club")?.scrollIntoView();
  return button("tables", `${text("page.tables")} (${all.length})`, go);
}

/** @param {{code: string, table: Lobby}[]} all */
function tableList(all) {
  const more = () => {
    listed += A_PAGE;
    redraw();
  };
  return [
    h("h2", { class: "club" }, text("page.tables")),
    !all.length && h("p", { class: "quiet" }, text("page.tables.none")),
    h("ul", { class: "tables" }, all.slice(0, listed).map(tableRow)),
    all.length > listed && button("more", text("page.tables.more"), more),
  ];
}

/** @param {{code: string, table: Lobby}} listed */
function tableRow({ code, table }) {
  const people = table.seats.map((place, seat) =>
    h(
      "span",
      { class: `side${seat % 2} ${place.free ? "vacant" : ""}` },
      picture(portraitOf(place.person ? { face: place.face } : place), "portrait"),
      h("bdi", { translate: "no" }, place.name || nameOf(place) || text("lobby.free")),
    ),
  );
  /** @returns {[string, string, string]} */
  const question = () => [
    text("page.tables.control.title"),
    text("page.tables.control.body"),
    text("page.tables.control"),
  ];
  const control = () => confirm(question, () => takeControl(code));
  return h(
    "li",
    { "data-key": `table:${code}` },
    h("h3", {}, text(table.started ? "page.tables.playing" : "page.tables.waiting")),
    h("div", { class: "people" }, people),
    termsLine(table),
    h(
      "div",
      { class: "row" },
      h("a", { class: "button", href: code }, text("page.enter")),
      button(`control:${code}`, text("page.tables.control"), control),
    ),
  );
}

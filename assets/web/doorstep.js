// Before one has a seat: opening a table, or giving a name and choosing where to sit.

import { button, byId, fill, make, pause, picture } from "./dom.js";
import { languages, seatList, shareLink, termsLine } from "./lobby.js";
import { recall, remember } from "./memory.js";
import { ask } from "./server.js";
import { banner, Visit } from "./visit.js";
import { text, trouble } from "./words.js";

/** @import {Lobby} from "./types.js" */

const FACES = [1, 2, 3, 4, 5, 6];
const HOUSE_RULES = ["tute", "one-cante", "strict-seven"];
const LOOK_AGAIN = 2000;

/**
 * @param {string} legend
 * @param {string} name
 * @param {[value: string, label: import("./dom.js").Child][]} options
 * @param {string | null} chosen With null, any number of them may be ticked.
 */
function choices(legend, name, options, chosen) {
  const type = chosen === null ? "checkbox" : "radio";
  const labels = options.map(([value, label]) => {
    const input = make("input", { type, name, value, checked: value === chosen });
    return make("label", {}, input, make("span", {}, label));
  });
  return make("fieldset", { class: name }, make("legend", {}, legend), ...labels);
}

export async function openingForm() {
  const needsKey = (await ask("")).fields.needs_key;
  const key = make("input", { type: "password", required: true, autocomplete: "current-password" });
  /** @type {[string, string][]} */
  const players = [
    ["4", text("sit.pairs")],
    ["2", text("house.two_players")],
  ];
  /** @type {[string, string][]} */
  const cotos = [
    ["1", "1"],
    ["2", "2"],
    ["3", "3"],
    ["0", text("sit.endless")],
  ];
  /** @type {[string, string][]} */
  const rules = HOUSE_RULES.map((rule) => [rule, text(`house.${rule.replace("-", "_")}`)]);
  const form = make(
    "form",
    { class: "sheet" },
    make("h1", {}, "Tapete"),
    make("p", {}, text("page.open.about")),
    needsKey && make("label", { class: "field" }, text("page.key"), key),
    choices(text("sit.two_players"), "players", players, "4"),
    choices(text("sit.cotos_to_win"), "cotos", cotos, "0"),
    choices(text("sit.house"), "rules", rules, null),
    make("button", { class: "primary", "data-key": "open" }, text("page.open")),
    make("p", { class: "quiet" }, text("page.trust")),
    languages(),
  );
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    const chosen = new FormData(form);
    const answer = await ask("/tables", key.value.trim(), {
      seats: Array(Number(chosen.get("players"))).fill("person"),
      cotos: Number(chosen.get("cotos")),
      rules: chosen.getAll("rules"),
      wait: true,
    });
    if (!answer.ok) return banner(trouble(answer.cause), 4000);
    new Visit(answer.fields.code).owner = answer.fields.owner;
    location.assign(answer.fields.code);
  });
  fill(byId("screen"), form);
}

/** Gives the cause if there is no table to sit at. @param {Visit} visit */
export async function takeSeat(visit) {
  const name = make("input", { maxlength: "24", autocomplete: "given-name", "data-key": "name" });
  name.value = recall("name");
  /** @type {[string, HTMLElement][]} */
  const faces = FACES.map((number) => [
    `guest${number}`,
    picture(`cast/guest${number}-calm`, "", text("page.face", { number })),
  ]);
  const seats = make("div");
  const form = make(
    "form",
    { class: "sheet" },
    make("h1", {}, "Tapete"),
    make("label", { class: "field" }, text("sit.your_name"), name),
    choices(text("page.your_face"), "face", faces, recall("face")),
    seats,
    visit.owner && shareLink(),
    languages(),
  );
  /** @type {(value?: unknown) => void} */
  let hurry = () => {};

  /** @param {number} [seat] Any that is free, if none is given. */
  async function sit(seat) {
    if (!name.value.trim()) {
      name.focus();
      return banner(trouble("no_name"), 4000);
    }
    const person = { name: name.value, face: String(new FormData(form).get("face") ?? "") };
    form.inert = true; // A second tap would take a second seat.
    const answer = await ask(`${visit.path}/seats`, "", { ...person, seat });
    form.inert = false;
    remember("name", person.name);
    remember("face", person.face);
    banner(answer.ok ? "" : trouble(answer.cause), 4000);
    if (answer.ok) visit.token = answer.fields.token;
    hurry();
  }

  function watch() {
    visit.token = visit.owner;
    hurry();
  }

  /** @param {Lobby} lobby */
  function show(lobby) {
    const shut = lobby.seats.some((place) => place.free)
      ? !lobby.door_open && "door_closed"
      : "full";
    /** @param {number} seat */
    const offer = (seat) =>
      lobby.seats[seat].free && !shut
        ? [button(`sit:${seat}`, text("page.sit"), () => sit(seat), { class: "primary" })]
        : [];
    fill(
      seats,
      seatList(lobby, null, offer),
      shut ? make("p", { role: "status" }, trouble(shut)) : termsLine(lobby),
      visit.owner && button("watch", text("page.watch"), watch),
    );
  }

  form.addEventListener("submit", (event) => {
    event.preventDefault();
    name.blur();
  });
  fill(byId("screen"), form);
  let shown = "";
  while (!visit.token) {
    const answer = await ask(visit.path);
    if (answer.status === 404 || answer.status === 426) return answer.cause;
    if (!answer.ok) banner(trouble(answer.cause), LOOK_AGAIN + 500);
    else if (shown !== JSON.stringify(answer.fields)) show(answer.fields);
    shown = JSON.stringify(answer.fields);
    if (!visit.token) await Promise.race([pause(LOOK_AGAIN), new Promise((go) => (hurry = go))]);
  }
  return "";
}

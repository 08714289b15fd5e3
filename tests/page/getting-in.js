// Sitting down, getting back in, watching and being removed.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  doubleTap,
  gone,
  hand,
  inSight,
  keyed,
  phone,
  seated,
  sees,
  shoot,
  sit,
  tap,
} from "./phones.js";
import { BadLink, Server, Table, until } from "./servers.js";

const FAMILY = "👨‍👩‍👧";

/** A table opened through the page, whose owner sits in seat 2. */
async function ownedTable(t) {
  const [server, owner] = [await Server.stacked(t), await phone(t)];
  await owner.goto(server.base);
  await tap(owner, "open");
  await keyed(owner, "start").waitFor();
  const table = new Table(t, owner.url());
  await sit(owner, table.link, 2, "Eva");
  return { server, owner, table };
}

test("a lost answer to «Sentarme», and more taps, take one seat", async (t) => {
  const server = await Server.stacked(t);
  const [table, link, page] = [await server.open(t), await BadLink.to(t, server), await phone(t)];
  await page.goto(link.base + table.path);
  await keyed(page, "name").fill("Ana");
  await shoot(page, "door");
  link.loseAnswerTo("/seats");
  await page.evaluate(() => {
    for (const seat of [1, 1, 3]) document.querySelector(`[data-key="sit:${seat}"]`).click();
  });
  await sees(page, "Ana (tú)");
  assert(link.lost.some((path) => path.endsWith("/seats")));
  assert.deepEqual(await table.names(), ["", "Ana", "", ""]);
});

test("a reload before the answer to «Sentarme» finds the seat", async (t) => {
  const server = await Server.stacked(t);
  const [table, page] = [await server.open(t), await phone(t)];
  await page.route("**/seats", (route) => route.fetch());
  await page.goto(table.link);
  await keyed(page, "name").fill("Ana");
  await tap(page, "sit:0");
  await until(async () => (await table.names())[0]);
  await page.reload();
  await sees(page, "Ana (tú)");
});

test("the owner is asked by name, and lets in only that person, with their cards", async (t) => {
  const { server, owner, table } = await ownedTable(t);
  const [old, stranger, fresh] = [await phone(t), await phone(t), await phone(t)];
  await sit(old, table.link, 0);
  await tap(owner, "start");
  await keyed(old, "card:1c").waitFor();
  await stranger.goto(table.link);
  await shoot(stranger, "door-full", true);
  await tap(stranger, "claim:0");
  await sees(owner, "Ana quiere volver a su sitio.");
  await sees(owner, "Ojo: Ana sigue en la mesa");
  await shoot(owner, "knock");
  await shoot(stranger, "waiting");
  assert.deepEqual([await hand(stranger), await keyed(old, "admit").count()], [[], 0]);
  await tap(owner, "refuse");
  await sees(stranger, "No te han dejado entrar.");

  const link = await BadLink.to(t, server);
  await fresh.goto(link.base + table.path);
  link.loseAnswerTo("/claims");
  await doubleTap(fresh, "claim:0");
  await sees(owner, `debe poner ${await fresh.locator(".number").textContent()}.`);
  assert.equal((await table.lobby()).claims.length, 1);
  await tap(owner, "admit");
  await keyed(fresh, "card:1c").waitFor();
  assert.deepEqual((await hand(fresh)).sort(), ["10c", "10o", "12c", "1c", "2b", "7o"]);
  await gone(keyed(old, "card:1c"));
  assert.deepEqual(await hand(stranger), []);
});

test("with the owner and that seat away, anybody seated lets its person back in", async (t) => {
  const table = await (await Server.stacked(t)).open(t);
  const [page, fresh] = [await seated(t, table), await phone(t)];
  table.scripts[1].hangUp();
  await fresh.goto(table.link);
  await tap(fresh, "claim:1");
  await sees(page, "Joaquín quiere volver a su sitio.");
  await tap(page, "admit");
  await keyed(fresh, "card:2c").waitFor();
});

test("somebody who finds the table full may watch, and sees no hand", async (t) => {
  const { owner, table } = await ownedTable(t);
  for (const seat of [0, 1, 3]) await table.sit(seat);
  await tap(owner, "start");
  const page = await phone(t);
  await page.goto(table.link);
  await sees(page, "No queda ningún sitio libre.");
  await keyed(page, "name").fill("Nieves");
  await tap(page, "watch");
  await tap(page, "withdraw");
  await gone(keyed(owner, "admit"));
  await tap(page, "watch");
  await sees(owner, "Nieves quiere mirar.");
  await tap(owner, "admit");
  await page.locator(".table.watching").waitFor();
  await table.play("0:1c");
  await page.locator('[data-card="1c"]').waitFor({ state: "attached" });
  const faces = await page.locator(".card.up").evaluateAll((all) => all.map((c) => c.dataset.card));
  assert.deepEqual(faces.sort(), ["12o", "1c"]);
});

test("«Quitar» names the person, and spares whoever has their seat by then", async (t) => {
  const { owner, table } = await ownedTable(t);
  const page = await phone(t);
  const pep = await table.sit(3);
  await keyed(owner, "seat:3").getByText("Quitar").tap();
  await sees(owner, "¿Quitar a Pep?");
  await table.order("leave", {}, pep.token);
  await sit(page, table.link, 3, "Rosa");
  const answered = owner.waitForResponse("**/orders");
  await tap(owner, "yes");
  await answered;
  assert.deepEqual(await table.names(), ["", "", "Eva", "Rosa"]);
  await keyed(owner, "seat:3").getByText("Quitar").tap();
  await tap(owner, "yes");
  await sees(page, "Ya no tienes sitio en esta mesa.");
  await tap(page, "sit:1");
  await sees(page, "Rosa (tú)");
});

test("names: an invisible one is refused, a second Ana is told apart, emoji stay whole", async (t) => {
  const table = await (await Server.stacked(t)).open(t);
  const page = await phone(t);
  await table.sit(0);
  await page.goto(table.link);
  await keyed(page, "name").fill("\u200b\u3164");
  await tap(page, "sit:1");
  await sees(page, "Escribe antes tu nombre.");
  await keyed(page, "name").fill("Ana");
  await tap(page, "face:guest1");
  await tap(page, "sit:1");
  await sees(page, "Ana (2) (tú)");
  const face = (seat) => keyed(page, `seat:${seat}`).locator("img").getAttribute("src");
  assert.notEqual(await face(0), await face(1));
  await table.sit(2, `Los ${FAMILY}`);
  const name = page.getByText(`Los ${FAMILY}`);
  assert.equal(await name.evaluate((element) => element.translate), false);
});

test("guests are told that the host has left, and carry on when it is back", async (t) => {
  const server = await Server.stacked(t, "--home");
  const page = await seated(t, await server.open(t));
  await server.stop("SIGTERM");
  await sees(page, "Quien invita se ha ido.");
  for (let tries = 0; tries < 2; tries++) await page.waitForEvent("requestfailed");
  assert.match(await page.locator(".connection").textContent(), /^Quien invita se ha ido/);
  await shoot(page, "host-left");
  await server.start();
  await gone(page.getByText("Quien invita se ha ido."));
  await keyed(page, "card:1c").waitFor();
});

test("a phone that missed the host's leaving is not told that it has no connection", async (t) => {
  const server = await Server.stacked(t, "--home");
  const page = await seated(t, await server.open(t));
  await server.stop("SIGKILL");
  await sees(page, "Puede que quien invita se haya ido");
  await shoot(page, "host-silent");
  await page.context().setOffline(true);
  await sees(page, "Sin conexión.");
});

test("on a phone on its side, the way back in needs no scrolling", async (t) => {
  const table = await (await Server.stacked(t)).open(t);
  for (const seat of [0, 1, 2, 3]) await table.sit(seat);
  const page = await phone(t, { viewport: { width: 568, height: 260 } });
  await page.goto(table.link);
  await keyed(page, "claim:3").waitFor();
  await until(() => inSight(keyed(page, "claim:3")));
  await shoot(page, "door-full");
  assert.equal(await page.evaluate(() => scrollY), 0);
  assert(await inSight(page.getByText("Pulsa «Soy yo»")));
  await tap(page, "claim:0");
  const away = page.getByText("Quien lleva la mesa no está ahora");
  await away.waitFor();
  await shoot(page, "door-waiting");
  for (const part of [page.locator(".number"), away]) await until(() => inSight(part));
});

test("a dimmed phone keeps its line, a lit one stays lit, and a stand-in waits", async (t) => {
  const table = await (await Server.stacked(t)).open(t);
  const prepare = (page) =>
    page.addInitScript(() => {
      Object.assign(window, { locks: 0, skipped: 0 });
      Date.now = () => window.skipped;
      navigator.wakeLock.request = async () => ({ release() {}, count: window.locks++ });
    });
  const page = await seated(t, table, { prepare });
  const setHidden = (value) =>
    page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, value);
  assert.equal(await page.evaluate(() => locks), 1);
  await setHidden(true);
  table.scripts[1].hangUp();
  await page.locator(".plate.away").waitFor();
  await setHidden(false);
  assert.equal(await page.evaluate(() => locks), 2);

  for (const _ of [1, 2]) await tap(page, "card:1c");
  await sees(page, "Joaquín está sin conexión");
  const later = (milliseconds) =>
    page.evaluate((milliseconds) => {
      window.skipped = milliseconds;
      dispatchEvent(new Event("resize"));
    }, milliseconds);
  await later(29_000);
  assert.equal(await keyed(page, "stand_in:1").count(), 0);
  await later(30_000);
  await tap(page, "stand_in:1");
  await until(async () => (await table.lobby()).seats[1].regular);
});

// A club's front page, and wrong addresses.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  doubleTap,
  gone,
  inSight,
  keyed,
  phone,
  playCard,
  seated,
  sees,
  shoot,
  tap,
} from "./phones.js";
import { ask, BadLink, Server, Table } from "./servers.js";

const KEY = "la peña";

async function unlock(page, base) {
  await page.goto(base);
  await keyed(page, "key").fill(KEY);
  await tap(page, "unlock");
  await keyed(page, "open").waitFor();
}

test("a lost answer and a second tap open one table, on the terms chosen", async (t) => {
  const server = await Server.real(t, KEY);
  const [link, page] = [await BadLink.to(t, server), await phone(t)];
  await page.goto(link.base);
  await keyed(page, "key").fill("otra");
  await tap(page, "unlock");
  await sees(page, "Esa no es la clave.");
  await unlock(page, link.base);
  await sees(page, "Cuatro reyes o cuatro sotas ganan la partida");
  for (const key of ["level:expert", "coto_length:5", "length:2", "rule:tute"])
    await tap(page, key);
  await tap(page, "language:ca");
  await sees(page, "Obrir una taula");
  await shoot(page, "front", true);
  link.loseAnswerTo("/tables");
  await doubleTap(page, "open");
  await keyed(page, "start").waitFor();
  assert(link.lost.includes("/api/v1/tables"));
  const { tables } = await ask(`${server.base}/api/v1/tables`, undefined, KEY);
  const terms = tables.map(({ table }) => [
    table.level,
    table.coto_length,
    table.cotos,
    table.rules,
  ]);
  assert.deepEqual(terms, [["expert", 5, 2, ["tute"]]]);
});

test("one partida as in the bar shows no tantos, cotos or last trick, and ends at its count", async (t) => {
  const server = await Server.stacked(t, "--carried", "90", "--rules", "call");
  const page = await phone(t);
  await page.goto(server.base);
  for (const key of ["length:partida", "rule:bar"]) await tap(page, key);
  await gone(keyed(page, "coto_length:3"));
  await shoot(page, "bar-front", true);
  await tap(page, "open");
  await sees(page, "Una partida · Como en el bar");
  const table = new Table(t, page.url());
  for (const seat of [1, 2, 3]) await table.sit(seat);
  await keyed(page, "name").fill("Ana");
  await tap(page, "sit:0");
  await gone(keyed(page, "name"));
  await tap(page, "start");
  await sees(page, "Sales tú");
  await playCard(page, "1c");
  await table.play("1:2c 2:4c 3:5c");
  await keyed(page, "card:6c").waitFor();
  await shoot(page, "bar-table");
  assert.deepEqual(await page.locator(".score .titles th").allTextContents(), [
    "Vueltas",
    "Tantos",
  ]);
  assert.equal(await keyed(page, "last_trick").count(), 0);
  await tap(page, "call");
  await tap(page, "call:yes");
  await sees(page, "¡Partida ganada!");
  assert.equal(await keyed(page, "again").textContent(), "Otra partida");
  await shoot(page, "bar-count");
  assert.equal(await page.locator(".count").getByText("Cotos").count(), 0);
});

test("in the bar a first deal's trick pays nothing that can be seen", async (t) => {
  const table = await (await Server.stacked(t)).open(t, { bar: true, cotos: 1 });
  const page = await seated(t, table);
  await playCard(page, "1c");
  await table.play("1:2c 2:4c 3:5c");
  await keyed(page, "card:6c").waitFor();
  await shoot(page, "bar-first-deal");
  assert.deepEqual(await page.locator(".score b").allTextContents(), ["?", "?"]);
  const titles = await page.locator(".score .titles th").allTextContents();
  assert.deepEqual(titles, ["Idas", "Tantos", "Partidas"]);
});

test("the key lists the tables with who sits there, and gives control to any browser", async (t) => {
  const server = await Server.real(t, KEY);
  const table = await server.open(t, { wait: true }, KEY);
  await table.sit(2);
  const page = await phone(t);
  await page.goto(server.base);
  await keyed(page, "key").waitFor();
  assert.equal(await page.getByText("María José").count(), 0);
  await unlock(page, server.base);
  await sees(page, "María José");
  await shoot(page, "front-tables", true);
  await tap(page, `control:${table.path.slice(1)}`);
  await tap(page, "yes");
  await tap(page, "start");
  await page.locator(".table.watching").waitFor();
  await shoot(page, "board");
  assert.equal((await table.lobby()).started, true);
});

test("an owner who watches can sit, and one who stands up keeps the controls", async (t) => {
  const [server, page] = [await Server.stacked(t), await phone(t)];
  await page.goto(server.base);
  await tap(page, "open");
  await keyed(page, "start").waitFor();
  const table = new Table(t, page.url());
  await table.sit(1);
  await shoot(page, "owner-room", true);
  await tap(page, "start");
  await tap(page, "lobby");
  await keyed(page, "name").fill("Eva");
  await tap(page, "sit:0");
  await keyed(page, "card:1c").waitFor();
  await tap(page, "lobby");
  await tap(page, "leave");
  await tap(page, "yes");
  await page.locator(".table.watching").waitFor();
  await tap(page, "lobby");
  await tap(page, "close");
  await tap(page, "yes");
  await sees(page, "Han recogido la mesa");
});

test("a browser that kept the owner's token apart from its seat's has both still", async (t) => {
  const server = await Server.stacked(t);
  const [table, page] = [await server.open(t), await phone(t)];
  const { token } = await ask(`${table.api}/seats`, { name: "Ana", seat: 0 });
  await page.goto(server.base);
  const code = table.path.slice(1);
  const kept = { [`tapete.${code}.owner`]: table.owner, [`tapete.${code}.token`]: token };
  await page.evaluate((items) => void Object.assign(localStorage, items), kept);
  await page.goto(table.link);
  await keyed(page, "start").waitFor();
  await sees(page, "Ana (tú)");
});

test("a link with something after it opens the table, and a wrong one gives a way on", async (t) => {
  const server = await Server.stacked(t);
  const [table, page] = [await server.open(t), await phone(t, { locale: "ca-ES" })];
  for (const tail of ["/", ".", ")", "%20"]) {
    await page.goto(table.link + tail);
    await keyed(page, "sit:0").waitFor();
  }
  await page.goto(`${server.base}/a2222222222222`);
  await keyed(page, "link").waitFor();
  await page.goto(`${server.base}/no/such/page`);
  await sees(page, "En esta adreça no hi ha res");
  await shoot(page, "not-found");
  await page.goto(`${server.base}/representantes`);
  await sees(page, "En esta adreça no hi ha res");
  await keyed(page, "link").fill(`${server.base}/administracion`);
  await tap(page, "enter");
  await page.locator(".error:not(:empty)").waitFor();
  await keyed(page, "link").fill(`Vine: ${table.link}.`);
  await tap(page, "enter");
  await gone(keyed(page, "link"));
  await keyed(page, "sit:0").waitFor();
});

test("a club's tables are one tap from the top of its front page", async (t) => {
  const [server, page] = [await Server.real(t, KEY), await phone(t)];
  await server.open(t, {}, KEY);
  await unlock(page, server.base);
  await sees(page, "Mesas del club (1)");
  const { y, height } = await keyed(page, "tables").boundingBox();
  assert(y >= 0 && y + height < 640);
  await tap(page, "tables");
  assert(await inSight(page.locator(".tables li")));
});

test("a home has no club's key to ask for", async (t) => {
  const [server, page] = [await Server.stacked(t, "--home", "--key", KEY), await phone(t)];
  await page.goto(server.base);
  await sees(page, "apunta con la cámara");
  assert.equal(await keyed(page, "key").count(), 0);
});

// The page never fights the finger. The deal is `standard_deal` of tests/support.py: Ana leads,
// wins the first trick with the as de copas, and holds the seven of trumps.

import assert from "node:assert/strict";
import { test } from "node:test";
import { gone, keyed, phone, playCard, seated, sees, shoot, sit, tap } from "./phones.js";
import { BadLink, Server, until } from "./servers.js";

const REST_OF_TRICK = "1:2c 2:4c 3:5c";

/** Without waiting for it to be enabled, as a finger does not. */
const poke = (page, key) => keyed(page, key).tap({ force: true });

test("a card on its way looks so and holds the hand, until the server is back", async (t) => {
  const server = await Server.stacked(t);
  const table = await server.open(t);
  const page = await seated(t, table);
  await server.stop("SIGKILL");
  for (const card of ["1c", "1c", "2b", "2b"]) await poke(page, `card:${card}`);
  await page.locator('[data-card="1c"].sent').waitFor({ state: "attached" });
  assert.equal(await page.locator(".card.glowing, [data-raised]").count(), 0);
  await sees(page, "Tu jugada aún no ha llegado.");
  await sees(page, "Volviendo a intentarlo");
  await shoot(page, "on-its-way");
  await server.start();
  await gone(keyed(page, "card:1c"));
  await until(() => table.scripts[1].state.moves.length);
  assert.deepEqual(table.scripts[1].state.moves, ["0:1c"]);
  await gone(page.locator(".card.sent"));
});

test("the card that is played is the one last chosen, once, though its answer is lost", async (t) => {
  const server = await Server.stacked(t);
  const [table, link] = [await server.open(t), await BadLink.to(t, server)];
  const page = await seated(t, table, { base: link.base });
  link.loseAnswerTo("/moves");
  for (const card of ["1c", "2b", "2b"]) await tap(page, `card:${card}`);
  await sees(page, "Le toca a Joaquín");
  await until(() => table.scripts[1].state.moves.length);
  assert.deepEqual(table.scripts[1].state.moves, ["0:2b"]);
});

test("a tap on the pinta counts while cards are moving", async (t) => {
  const table = await (await Server.stacked(t)).open(t);
  const page = await seated(t, table);
  await playCard(page, "1c");
  // The tap comes as the trick's last card is shown, before it has been taken.
  await page.evaluate(() => {
    const watcher = new MutationObserver(() => {
      if (!document.querySelector('[data-card="5c"]')) return;
      watcher.disconnect();
      document.querySelector('[data-key="pinta"]').click();
    });
    watcher.observe(document.body, { childList: true, subtree: true });
  });
  await table.play(REST_OF_TRICK);
  await keyed(page, "card:12o").waitFor();
});

test("a redraw or another language moves no focus or scroll, and wipes nothing", async (t) => {
  const table = await (await Server.stacked(t)).open(t);
  const page = await phone(t, { viewport: { width: 568, height: 260 } });
  await page.goto(table.link);
  await tap(page, "face:guest5");
  await keyed(page, "name").pressSequentially("Mara");
  await page.keyboard.press("ArrowLeft");
  await page.evaluate(() => scrollTo(0, 30));
  await table.sit(1);
  await sees(page, "Joaquín");
  await keyed(page, "language:en").evaluate((button) => button.click());
  await sees(page, "Your name");
  assert.equal(await page.evaluate(() => scrollY), 30);
  await page.keyboard.type("í");
  assert.equal(await keyed(page, "name").inputValue(), "María");
  await tap(page, "sit:0");
  await sees(page, "María (you)");
  assert.equal((await table.lobby()).seats[0].face, "guest5");

  for (const seat of [2, 3]) await table.sit(seat);
  await playCard(page, "1c");
  await tap(page, "lobby");
  await keyed(page, "sound").focus();
  const place = () =>
    page.locator(".scrolls").evaluate((it) => [it.scrollTop, document.activeElement.dataset.key]);
  const before = await place();
  assert(before[0] > 0);
  await table.play(REST_OF_TRICK);
  await page.locator(".score .side0 b").getByText("11").waitFor();
  assert.deepEqual(await place(), before);
});

test("an error shows above a sheet", async (t) => {
  const [server, page] = [await Server.stacked(t), await phone(t)];
  await page.goto(server.base);
  await tap(page, "open");
  await keyed(page, "start").waitFor();
  await sit(page, page.url(), 0);
  await tap(page, "start");
  await tap(page, "lobby");
  await page.route("**/orders", (route) =>
    route.fulfill({ status: 503, json: { cause: "not_saved" } }),
  );
  await tap(page, "door");
  const inFront = await page.waitForFunction(() => {
    const error = document.querySelector(".error:not(:empty)");
    if (!error) return null;
    error.style.pointerEvents = "auto";
    const { x, y, width, height } = error.getBoundingClientRect();
    return document.elementFromPoint(x + width / 2, y + height / 2).textContent;
  });
  assert.match(await inFront.jsonValue(), /^La mesa no puede guardar/);
  await shoot(page, "error");
});

/** With 95 carried over, the first trick's 11 points win each partida, and the second the match. */
async function playToTheEnd(t, options) {
  const server = await Server.stacked(t, "--carried", "95");
  const table = await server.open(t, { coto_length: 2, cotos: 1 });
  const page = await seated(t, table, options);
  await playCard(page, "1c");
  await table.play(`${REST_OF_TRICK} 1:ready 2:ready 3:ready`);
  await tap(page, "ready");
  await gone(page.locator(".count"));
  await playCard(page, "1c");
  await table.play(REST_OF_TRICK);
  await page.locator(".count.told").waitFor();
  return { table, page };
}

test("the count opens at its result, can be put aside, and outlasts another's «Jugar otro»", async (t) => {
  const { table, page } = await playToTheEnd(t, { viewport: { width: 568, height: 260 } });
  const result = page.getByRole("heading", { name: "Ganadores: Nosotros" });
  const { y, height } = await result.boundingBox();
  assert(y >= 0 && y + height < 130);
  await shoot(page, "count-568");
  await table.order("again", { wait: true }, table.scripts[1].token);
  await sees(page, "Joaquín quiere jugar otro.");
  await tap(page, "aside");
  await shoot(page, "count-aside");
  await tap(page, "last_trick");
  assert.equal(await page.locator(".last img").count(), 4);
  await shoot(page, "last-trick");
  await tap(page, "dismiss");
  await tap(page, "phrase");
  await tap(page, "say:thanks");
  await page.getByRole("log").getByText("Ana: Gracias").waitFor({ state: "attached" });
  await tap(page, "count");
  await table.order("again", {}, table.scripts[1].token);
  await sees(page, "Ya se han repartido las cartas.");
  await result.waitFor();
  assert.deepEqual(await page.locator(".total").allTextContents(), ["106", "0"]);
  await tap(page, "go_on");
  await playCard(page, "1c");
});

test("one's own «Jugar otro» waits for the others", async (t) => {
  const { table, page } = await playToTheEnd(t, { reducedMotion: "reduce" });
  await tap(page, "again");
  await sees(page, "Esperando a Joaquín, María José, Pep para jugar otro.");
  await shoot(page, "count-waiting");
  for (const seat of [1, 2, 3])
    await table.order("again", { wait: true }, table.scripts[seat].token);
  await gone(page.locator(".count"));
  await sees(page, "Sales tú");
});

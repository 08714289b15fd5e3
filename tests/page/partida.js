// A whole partida on a small phone, the line that mends itself, and the weight of a visit.

import assert from "node:assert/strict";
import { test } from "node:test";
import { gone, hand, keyed, phone, seated, sees, shoot, sit, tap } from "./phones.js";
import { BadLink, Server, until } from "./servers.js";

const MARKUP = "<img src=x onerror=a()>";
const MOST_BYTES = 450_000;

/** Each returns whether it could be tried at this turn. */
const TRIALS = {
  async "a reload brings back the seat and the cards"(page) {
    const before = await hand(page);
    await page.reload();
    await page.locator(".hand button").first().waitFor();
    assert.deepEqual(await hand(page), before);
    return true;
  },
  async "a forbidden card gives its reason, to the eye and to a screen reader"(page) {
    const forbidden = page.locator('.hand button[aria-label*=". "]').first();
    if (!(await forbidden.count())) return false;
    const reason = (await forbidden.getAttribute("aria-label")).split(". ")[1];
    const told = await forbidden.evaluate((card) => {
      card.click();
      return document.querySelector(".prompt p").textContent;
    });
    assert.equal(told, reason);
    await shoot(page, "forbidden");
    return true;
  },
};

/** In the page: the key of what it asks to be tapped, once it asks. */
function asked() {
  const first = (selector) => document.querySelector(selector)?.dataset.key;
  if (document.querySelector(".count.told")) return first('[data-key="ready"]');
  if (!document.querySelector(".prompt.urgent")) return undefined;
  const cards = [...document.querySelectorAll('.hand button[aria-disabled="false"]')];
  return first(".prompt .primary") ?? cards.at(-1)?.dataset.key;
}

test("a whole partida over a slow, lossy link, with names shown as text", async (t) => {
  const server = await Server.stacked(t);
  const [table, link] = [await server.open(t), await BadLink.to(t, server)];
  const page = await phone(t, { viewport: { width: 320, height: 500 } });
  for (const seat of [1, 2, 3]) await table.sit(seat, seat === 2 ? MARKUP : undefined);
  await sit(page, link.base + table.path, 0);
  for (const seat of [1, 2, 3]) table.scripts[seat].playOn();
  const [witness, trials] = [table.scripts[1], new Set(Object.values(TRIALS))];
  for (let decided = false; !decided; ) {
    const key = await (await page.waitForFunction(asked)).jsonValue();
    if (key === "ready") {
      const { points, count } = witness.state;
      assert.deepEqual((await page.locator(".total").allTextContents()).map(Number), points);
      await shoot(page, "count-320");
      decided = count.winner !== null;
    } else if (key.startsWith("card:")) {
      for (const trial of trials) if (await trial(page)) trials.delete(trial);
      await tap(page, key);
      await keyed(page, key).and(page.locator("[data-raised]")).waitFor();
    }
    await tap(page, key);
    await gone(keyed(page, key));
    const move = key.replace("card:", "");
    if (key !== "ready") await until(() => witness.state.moves.includes(`0:${move}`));
  }
  assert.equal(trials.size, 0);
  assert(link.lost.some((path) => path.endsWith("/moves")));
  await sees(page, MARKUP);
  assert.equal(await page.locator('img[src="x"]').count(), 0);
});

test("a silent line is owned up to and mended, and a newer window replaces an older", async (t) => {
  const server = await Server.stacked(t);
  const page = await seated(t, await server.open(t));
  server.signal("SIGSTOP");
  // As when a phone is unlocked, it does not wait to find out that the line is dead.
  const asking = page.waitForRequest(/events$/);
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await asking;
  await sees(page, "Volviendo a intentarlo");
  server.signal("SIGCONT");
  await gone(page.getByText("Volviendo a intentarlo"));
  const newer = await page.context().newPage();
  await newer.goto(page.url());
  await sees(page, "se ha abierto en otra ventana");
  await newer.close();
  await tap(page, "again");
  await sees(page, "Sales tú");
});

test("a visit, with every card and each face's moods, is under 450 KB", async (t) => {
  const server = await Server.real(t, "");
  const table = await server.open(t, { seats: ["person", "roser", "remedios", "pilar"] });
  const page = await phone(t);
  await page.goto(table.link);
  await keyed(page, "name").fill("Ana");
  await tap(page, "face:guest1");
  await tap(page, "sit:0");
  const weighed = await page.waitForFunction(() => {
    const files = performance.getEntriesByType("resource");
    const count = (pattern) =>
      new Set(files.map(({ name }) => name).filter((name) => pattern.test(name))).size;
    const all = count(/spanish\/\d/) === 40 && count(/cast\/(roser|remedios|pilar|guest1)/) === 20;
    const sizes = new Map(files.map(({ name, encodedBodySize }) => [name, encodedBodySize]));
    return all && [...sizes.values()].reduce((sum, size) => sum + size);
  });
  const bytes = await weighed.jsonValue();
  t.diagnostic(`${Math.round(bytes / 1000)} KB`);
  assert(bytes > 250_000 && bytes < MOST_BYTES, `${bytes} bytes`);
});

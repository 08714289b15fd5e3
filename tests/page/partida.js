// Chromium, as a small phone, opens a table and plays a whole partida through the page.
// With a folder as its argument, it leaves screenshots there.

import assert from "node:assert/strict";
import { openBrowser, pause, Server, scriptedSeat } from "./club.js";

const KEY = "la peña";
const MARKUP = "<img src=x onerror=a()>";
const MOST_BYTES = 400_000;
const [shots] = process.argv.slice(2);
const server = new Server();
const others = [];

const keyed = (page, key) => page.locator(`[data-key="${key}"]`);
const hand = (page) =>
  page.locator(".hand button").evaluateAll((all) => all.map((b) => b.dataset.key));

async function shoot(page, name) {
  if (!shots) return;
  await pause(1400);
  await page.screenshot({ path: `${shots}/${name}.png` });
}

async function sitDown(page) {
  await page.goto(server.base);
  await page.getByLabel("Clave del club").fill("otra");
  await keyed(page, "open").tap();
  await page.getByText("Esa no es la clave.").waitFor();
  await shoot(page, "opening");
  await page.getByLabel("Clave del club").fill(KEY);
  await keyed(page, "open").tap();
  await keyed(page, "name").fill("Ana");
  for (const [seat, name] of [
    [0, "Joaquín"],
    [2, MARKUP],
    [3, "María del Carmen"],
  ]) {
    others.push(await scriptedSeat(page.url(), seat, name));
  }
  await page.getByText(MARKUP).waitFor();
  await shoot(page, "doorstep");
  await keyed(page, "sit:1").tap();
  await keyed(page, "kings").tap();
  await page.locator(".king").first().waitFor();
  await shoot(page, "lobby");
  await keyed(page, "start").tap();
}

/** Does one thing that the page asks for, and says what it was. */
async function act(page) {
  const answer = page.locator(".prompt .primary");
  const card = page.locator('.hand button[aria-disabled="false"]');
  await answer.or(card).or(keyed(page, "ready")).first().waitFor();
  if (await keyed(page, "ready").count()) return "count";
  const [asked] = await answer.elementHandles();
  if (asked) {
    await asked.tap().catch(() => {}); // On a slow machine, G24's eight seconds may run out first.
    await asked.waitForElementState("hidden");
  } else if (await card.count()) {
    const name = await card.first().getAttribute("data-key");
    await keyed(page, name).tap();
    await page.getByText("Toca la carta otra vez").waitFor();
    await keyed(page, name).tap();
    await keyed(page, name).waitFor({ state: "detached" });
  }
  return "move";
}

async function yourTurn(page) {
  await page.locator(".prompt.urgent").waitFor();
}

/** In the page, once it has been laid out at that width. */
function handFits(width) {
  const boxes = [...document.querySelectorAll(".hand button")].map((card) =>
    card.getBoundingClientRect(),
  );
  const fits = (box) =>
    box.width >= 40 && box.left >= 0 && box.right <= width && box.bottom <= innerHeight + 8;
  return innerWidth === width && boxes.length > 0 && boxes.every(fits);
}

/** Each is tried once, at the first turn for which it holds. */
const TRIALS = {
  async "a reload brings back the seat and the cards"(page) {
    const before = await hand(page);
    await page.reload();
    await yourTurn(page);
    assert.deepEqual(await hand(page), before);
    return true;
  },
  async "the page comes back by itself to a server that was killed"(page) {
    const before = await hand(page);
    await server.kill();
    await page.getByText("Volviendo a intentarlo").waitFor();
    await server.start(KEY);
    await page.getByText("Volviendo a intentarlo").waitFor({ state: "detached" });
    assert.deepEqual(await hand(page), before);
    return true;
  },
  async "a line that falls silent is owned up to, and mended"(page) {
    const before = await hand(page);
    server.signal("SIGSTOP");
    await page.getByText("Volviendo a intentarlo").waitFor({ timeout: 20_000 });
    server.signal("SIGCONT");
    await page.getByText("Volviendo a intentarlo").waitFor({ state: "detached" });
    assert.deepEqual(await hand(page), before);
    return true;
  },
  async "a phone that is unlocked makes a new connection at once"(page) {
    const asked = page.waitForRequest(/events$/, { timeout: 3000 });
    await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
    return Boolean(await asked);
  },
  async "a newer window replaces an older one"(page) {
    const newer = await page.context().newPage();
    await newer.goto(page.url());
    await page.getByText("se ha abierto en otra ventana").waitFor();
    await newer.close();
    await keyed(page, "again").tap();
    await yourTurn(page);
    return true;
  },
  async "every card is in view and large enough to tap, upright and lying down"(page) {
    if (others[0].state.trick.length < 2 && others[0].state.stock) return false;
    for (const [width, height] of [
      [1280, 720],
      [667, 320],
      [390, 740],
      [320, 500],
    ]) {
      await page.setViewportSize({ width, height });
      await page.waitForFunction(handFits, width);
      await shoot(page, `table-${width}`);
    }
    return true;
  },
  async "the last trick can be looked at, and a phrase said"(page) {
    if (!others[0].state.last_trick) return false;
    await keyed(page, "last_trick").tap();
    assert.equal(await page.locator(".last img").count(), 4);
    await shoot(page, "last-trick");
    await keyed(page, "dismiss").tap();
    await keyed(page, "phrase").tap();
    await keyed(page, "say:thanks").tap();
    await page.getByRole("log").getByText("Ana: Gracias").waitFor({ state: "attached" });
    return true;
  },
  async "a forbidden card gives its reason, to the eye and to a screen reader"(page) {
    const forbidden = page.locator('.hand button[aria-label*=". "]').first();
    if (!(await forbidden.count())) return false;
    const reason = (await forbidden.getAttribute("aria-label")).split(". ")[1];
    await forbidden.tap({ force: true });
    await page.getByRole("status").getByText(reason).waitFor();
    await shoot(page, "forbidden");
    return true;
  },
};

async function playPartida(page) {
  const trials = new Map(Object.entries(TRIALS));
  for (let decided = false; !decided || trials.size; ) {
    await page.locator('.prompt.urgent, [data-key="ready"]').first().waitFor();
    const onlyACard = !(await page.locator('.prompt button, [data-key="ready"]').count());
    for (const [name, trial] of onlyACard ? trials : []) {
      if (!(await trial(page))) continue;
      trials.delete(name);
      console.log(`ok: ${name}`);
    }
    if ((await act(page)) !== "count") continue;
    const { points, count, table } = others[0].state;
    const mine = table.seats.findIndex((place) => place.name === "Ana") % 2;
    const totals = await page.locator(".count .total td").allTextContents();
    assert.deepEqual(totals.map(Number), [points[mine], points[1 - mine]]);
    await shoot(page, "count");
    decided ||= count.winner !== null;
    await keyed(page, "ready").tap();
    await keyed(page, "ready").waitFor({ state: "detached" });
  }
}

await server.start(KEY);
const browser = await openBrowser();
try {
  const phone = { viewport: { width: 320, height: 500 }, hasTouch: true, isMobile: true };
  const context = await browser.newContext({ ...phone, locale: "es-ES", deviceScaleFactor: 2 });
  const page = await context.newPage();
  const [faults, sizes] = [[], []];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on(
    "request",
    (request) => request.url().startsWith(server.base) || faults.push(request.url()),
  );
  page.on("requestfinished", (request) => sizes.push(request.sizes().catch(() => null)));
  await sitDown(page);
  await yourTurn(page);
  const bytes = (await Promise.all(sizes)).reduce(
    (sum, size) => sum + (size?.responseBodySize ?? 0),
    0,
  );
  assert(bytes > 100_000 && bytes < MOST_BYTES, `${bytes} bytes`);
  console.log(`ok: ${Math.round(bytes / 1000)} KB were fetched before the first trick`);
  await playPartida(page);
  assert.equal(await page.locator('img[src="x"]').count(), 0);
  assert.deepEqual(faults, []);
  console.log("ok: a whole partida, with names shown as text and nothing asked of another site");
} finally {
  for (const other of others) other.stopped = true;
  await browser.close();
  await server.close();
}

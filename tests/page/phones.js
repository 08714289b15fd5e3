// Chromium as phones. With SHOTS naming a folder, screenshots are left there.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { after } from "node:test";
import { chromium } from "playwright-core";
import { PATIENCE, pause } from "./servers.js";

const QUIET = [
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
];
const found = () => execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim();
const executablePath = process.env.CHROMIUM ?? found();
const browser = await chromium.launch({ executablePath, args: QUIET, timeout: PATIENCE });
after(() => browser.close());

/** A browser with storage of its own. The test fails if its page throws, or asks another site. */
export async function phone(test, options = {}) {
  const device = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
  const context = await browser.newContext({ ...device, locale: "es-ES", ...options });
  context.setDefaultTimeout(Number(process.env.PATIENCE ?? PATIENCE));
  const [page, faults] = [await context.newPage(), []];
  page.on("pageerror", (error) => faults.push(error.stack));
  page.on("request", (sent) => /^http:..127/.test(sent.url()) || faults.push(sent.url()));
  test.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  return page;
}

export const keyed = (page, key) => page.locator(`[data-key="${key}"]`);
export const tap = (page, key) => keyed(page, key).tap();
export const sees = (page, words) => page.locator("#page").getByText(words).first().waitFor();
export const gone = (locator) => locator.waitFor({ state: "detached" });

/** Whether its top and its bottom can both be seen, without scrolling. */
export function inSight(locator) {
  return locator.evaluate((element) => {
    const { left, width, top, bottom } = element.getBoundingClientRect();
    const shows = (y) => element.contains(document.elementFromPoint(left + width / 2, y));
    return shows(top + 2) && shows(bottom - 2);
  });
}

export function hand(page) {
  return page.locator(".hand button").evaluateAll((all) => all.map((b) => b.dataset.key.slice(5)));
}

/** Two taps before anything can have been answered. */
export async function doubleTap(page, key) {
  await keyed(page, key).evaluate((button) => [button.click(), button.click()]);
}

export async function sit(page, link, seat, name = "Ana") {
  await page.goto(link);
  await keyed(page, "name").fill(name);
  await tap(page, `face:guest${seat + 1}`);
  await tap(page, `sit:${seat}`);
  await gone(keyed(page, "name"));
}

/** A phone in seat 0, as Ana, with scripts in the others and the cards dealt. */
export async function seated(test, table, { base, prepare, ...options } = {}) {
  const page = await phone(test, options);
  await prepare?.(page);
  for (const seat of [1, 2, 3]) await table.sit(seat);
  await sit(page, base ? base + table.path : table.link, 0);
  await sees(page, "Sales tú");
  return page;
}

export async function playCard(page, card) {
  await tap(page, `card:${card}`);
  await page.locator(`[data-card="${card}"].glowing`).waitFor({ state: "attached" });
  await tap(page, `card:${card}`);
  await gone(keyed(page, `card:${card}`));
}

/** As the browser's own setting would. */
export async function setTextSize(page, pixels) {
  const session = await page.context().newCDPSession(page);
  await session.send("Page.setFontSizes", { fontSizes: { standard: pixels } });
}

export async function shoot(page, name, fullPage = false) {
  if (!process.env.SHOTS) return;
  await pause(900);
  await page.screenshot({ path: `${process.env.SHOTS}/${name}.png`, fullPage });
}

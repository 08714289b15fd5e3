// What is seen: where things lie at each size, and what moves.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { keyed, phone, playCard, seated, sees, setTextSize, shoot, tap } from "./phones.js";
import { Server } from "./servers.js";

const SCREENS = [
  [568, 260],
  [640, 280],
  [844, 340],
  [1280, 720],
  [320, 500],
  [390, 740],
];

/** In the page: once nothing is moving at that width, what is wrong with the layout. */
function faultsAt(width) {
  if (innerWidth !== width || document.getAnimations().length) return null;
  const all = (selector) => [...document.querySelectorAll(selector)];
  const boxes = (selector) => all(selector).map((each) => each.getBoundingClientRect());
  const inView = (box) =>
    box.left >= 0 && box.top >= 0 && box.right <= width + 1 && box.bottom <= innerHeight + 1;
  const overlap = (a, b) =>
    a.left < b.right - 2 && b.left < a.right - 2 && a.top < b.bottom - 2 && b.top < a.bottom - 2;
  const trick = boxes(["1c", "2c", "4c"].map((card) => `[data-card="${card}"]`).join());
  // A card that lies askew has a taller box than itself.
  const height = ({ style, offsetHeight }) =>
    offsetHeight * /scale\((.*)\)/.exec(style.transform)[1];
  const checks = {
    "a trick's card is under 60 px": height(all('[data-card="1c"]')[0]) >= 60,
    "the trick is covered": !boxes(".score, .prompt p, .tools button, .hand button").some((box) =>
      trick.some((card) => overlap(box, card)),
    ),
    "something is off the screen": boxes(".score, .name, .prompt p, button").every(inView),
    "a card is hard to tap": boxes(".hand button").every(
      (box) => box.width >= 40 && box.height >= 60,
    ),
    "«María José» is cut": all(".top .name").every(
      (name) => name.scrollWidth <= name.clientWidth && name.scrollHeight <= name.clientHeight + 2,
    ),
  };
  return Object.keys(checks).filter((fault) => !checks[fault]);
}

test("everything fits, upright and on its side, and follows the browser's text size", async (t) => {
  const table = await (await Server.stacked(t)).open(t);
  const page = await seated(t, table);
  await playCard(page, "1c");
  await table.play("1:2c 2:4c");
  await sees(page, "Le toca a Pep");
  const faults = [];
  for (const textSize of [16, 24]) {
    await setTextSize(page, textSize);
    for (const [width, height] of SCREENS) {
      await page.setViewportSize({ width, height });
      await page.evaluate(
        () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
      );
      const found = await (await page.waitForFunction(faultsAt, width)).jsonValue();
      faults.push(...found.map((fault) => `${width}x${height}, text ${textSize}: ${fault}`));
      await shoot(page, `table-${textSize}-${width}`);
    }
  }
  assert.deepEqual(faults, []);
  const size = await page.locator(".prompt p").evaluate((it) => getComputedStyle(it).fontSize);
  assert(Number.parseFloat(size) >= 21, size);
});

/** In the page: notes each thing that is added or changed, however briefly it is there. */
function record() {
  const seen = { starts: {}, effects: [], faces: [], bubbles: [], scores: [], totals: [] };
  const note = (list, value) => list.includes(value) || list.push(value);
  const each = (selector, action) => document.querySelectorAll(selector).forEach(action);
  const centre = ({ x, y, width, height }) => [x + width / 2, y + height / 2];
  new MutationObserver(() => {
    each(".card", (card) => {
      seen.starts[card.dataset.card] ??= centre(card.getBoundingClientRect());
    });
    each("#effects > *", (effect) => note(seen.effects, effect.textContent));
    each(".seat .portrait", ({ src }) => note(seen.faces, /(\w+)\.svg/.exec(src)[1]));
    each(".seat .bubble", (bubble) => note(seen.bubbles, bubble.textContent));
    each(".score .side0 b", (figure) => note(seen.scores, Number(figure.textContent)));
    each(".side0 .total", (figure) => note(seen.totals, Number(figure.textContent)));
  }).observe(document.body, {
    childList: true,
    subtree: true,
    attributes: true,
    characterData: true,
  });
  window.seen = seen;
}

test("cards come from their players, points fly to the slate, and las cuarenta come up", async (t) => {
  const table = await (await Server.stacked(t, "--carried", "30")).open(t);
  const page = await seated(t, table);
  await page.evaluate(record);
  await playCard(page, "1c");
  await table.play("1:2c 2:4c 3:5c");
  await page.locator(".score .side0 b").getByText("41").waitFor();
  await tap(page, "pinta");
  await keyed(page, "card:12o").waitFor();
  await shoot(page, "cante");
  for (let cantes = 0; cantes < 2; cantes++) {
    await page.locator(".prompt .primary").waitFor();
    const key = await page.locator(".prompt .primary").getAttribute("data-key");
    await tap(page, key);
    await keyed(page, key).waitFor({ state: "detached" });
  }
  await page.locator(".count.told").waitFor();
  await shoot(page, "count");
  const seen = await page.evaluate(() => window.seen);
  for (const [card, side] of [
    ["2c", "right"],
    ["4c", "top"],
    ["5c", "left"],
  ]) {
    const { x, y, width, height } = await page.locator(`.${side} .fan`).boundingBox();
    const [across, down] = seen.starts[card];
    assert(Math.hypot(across - x - width / 2, down - y - height / 2) < 30, `${card} at ${across}`);
  }
  assert.deepEqual(seen.effects.filter(Boolean).sort(), ["+11", "+20", "+40", "¡Las cuarenta!"]);
  assert(
    seen.scores.some((points) => points > 30 && points < 41),
    String(seen.scores),
  );
  assert.deepEqual(seen.totals, [30, 41, seen.totals[2] === 61 ? 61 : 81, 101]);
  for (const mood of ["thinking", "pleased", "singing", "dismayed"]) {
    assert(seen.faces.includes(mood), mood);
  }
  assert(seen.bubbles.includes("¡Veinte en copas!"));
});

const TALK = new URL("../../assets/text/es/talk/", import.meta.url);
const LINES = readdirSync(TALK).flatMap((file) =>
  Object.entries(JSON.parse(readFileSync(new URL(file, TALK)))),
);

test("a regular greets the table and answers a phrase, in their own words", async (t) => {
  const server = await Server.stacked(t);
  const table = await server.open(t, { seats: ["person", "blas", "easy", "easy"] });
  const page = await phone(t);
  await page.goto(table.link);
  await page.evaluate(record);
  await keyed(page, "name").fill("Ana");
  await tap(page, "sit:0");
  const greeted = await page.waitForFunction(() => window.seen.bubbles[0]);
  await shoot(page, "greeting");
  const lines = (occasion) =>
    LINES.flatMap(([key, words]) => (key.includes(occasion) ? [words] : []));
  assert(lines(".hello.").includes(await greeted.jsonValue()));
  await tap(page, "phrase");
  await tap(page, "say:thanks");
  await page.waitForFunction(
    (replies) => window.seen.bubbles.some((words) => replies.includes(words)),
    lines(".to_thanks."),
  );
  await shoot(page, "reply");
});

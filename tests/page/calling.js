// «Salirse» from a phone. The first trick of `standard_deal` brings Ana 11.

import assert from "node:assert/strict";
import { test } from "node:test";
import { gone, inSight, keyed, playCard, seated, sees, shoot, tap } from "./phones.js";
import { Server } from "./servers.js";

const CASES = [
  { carried: 90, verdict: "¡Partida ganada!", viewport: { width: 360, height: 640 } },
  { carried: 89, verdict: "Partida perdida", viewport: { width: 568, height: 260 } },
];

/** In the page: keeps all that it has ever said before the count was over. */
function record() {
  window.said = "";
  const watcher = new MutationObserver(() => {
    if (document.querySelector(".count.told")) return watcher.disconnect();
    const flying = document.querySelector(".token") ? "a token" : "";
    const parts = [...document.querySelectorAll(".score b, .count h2")];
    window.said += `${flying} ${parts.map((part) => part.textContent).join(" ")} `;
    if (document.querySelector(".beans .won")) window.said += "a bean ";
  });
  watcher.observe(document.body, { childList: true, subtree: true, characterData: true });
}

for (const { carried, verdict, viewport } of CASES) {
  test(`a call with ${carried + 11} is asked about, counted, and only then decided`, async (t) => {
    const server = await Server.stacked(t, "--carried", String(carried), "--rules", "call");
    const table = await server.open(t, { rules: ["call"] });
    const page = await seated(t, table, { viewport });
    await page.evaluate(record);
    await playCard(page, "1c");
    await table.play("1:2c 2:4c 3:5c");
    await keyed(page, "card:6c").waitFor();
    await shoot(page, `call-${carried}-table`);

    await keyed(page, "call").evaluate((button) => {
      button.click();
      document.querySelector('[data-key="call:yes"]').click();
    });
    await shoot(page, `call-${carried}-question`);
    await tap(page, "call.no");
    await gone(keyed(page, "call.no"));
    assert.equal(table.scripts[1].state.count, null);

    await tap(page, "call");
    await tap(page, "call:yes");
    await sees(page, "Te sales");
    await shoot(page, `call-${carried}-counting`);
    await sees(page, verdict);
    await sees(page, `${carried + 11} al salirse`);
    await shoot(page, `call-${carried}-result`);
    await page.locator(".count.told").waitFor();
    for (const part of [".why", "table"]) assert(await inSight(page.locator(`.count ${part}`)));
    const words = new Set((await page.evaluate(() => window.said)).trim().split(/\s+/));
    assert.deepEqual([...words], [`${carried}+`, "0+", ..."Te sales: ¡a contar!".split(" ")]);
  });
}

// `tapete serve` on loopback, a browser, and seats played by a script.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const QUIET = [
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
];

export const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

export class Server {
  #folder = mkdtempSync(join(tmpdir(), "tapete-"));
  #process;
  base = "";

  async start(key) {
    const port = this.base ? new URL(this.base).port : "0";
    const command = ["main.py", "serve", "--port", port, "--data-dir", this.#folder];
    this.#process = spawn(process.env.PYTHON ?? ".venv/bin/python", command, {
      cwd: ROOT,
      env: { ...process.env, TAPETE_KEY: key },
      stdio: ["ignore", "pipe", "inherit"],
    });
    this.base = String(await once(this.#process.stdout, "data")).trim();
  }

  signal(name) {
    this.#process.kill(name);
  }

  async kill() {
    this.signal("SIGKILL");
    await once(this.#process, "exit");
  }

  async close() {
    await this.kill();
    rmSync(this.#folder, { recursive: true });
  }
}

export function openBrowser() {
  const found = () => execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" });
  return chromium.launch({ executablePath: process.env.CHROMIUM ?? found().trim(), args: QUIET });
}

/** Plays the first legal move whenever it has one, until it is stopped. */
export async function scriptedSeat(link, seat, name) {
  const { origin, pathname } = new URL(link);
  const table = `${origin}/api/v1/tables${pathname}`;
  const post = (path, body, headers) =>
    fetch(table + path, { method: "POST", body: JSON.stringify(body), headers });
  const { token } = await (await post("/seats", { name, seat, face: `guest${seat + 1}` })).json();
  const headers = { Authorization: `Bearer ${token}` };
  const player = { state: null, stopped: false };

  async function listen() {
    let unread = "";
    for await (const piece of (await fetch(`${table}/events`, { headers })).body) {
      const events = (unread + Buffer.from(piece)).split("\n\n");
      unread = events.pop();
      const last = events.findLast((event) => event.startsWith("data: "));
      if (!last) continue;
      player.state = JSON.parse(last.slice(6));
      const [move] = player.state.legal;
      if (move) await post("/moves", { move, at: player.state.at }, headers);
    }
  }

  (async () => {
    while (!player.stopped) await listen().catch(() => pause(200));
  })();
  return player;
}

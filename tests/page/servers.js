// Servers on loopback, a bad link to put in front of one, and people played by a script.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer, request } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const PATIENCE = 120_000; // Only a failure waits this long.

export const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

export async function until(condition) {
  for (const start = Date.now(); !(await condition()); await pause(25)) {
    assert(Date.now() - start < PATIENCE, `never true: ${condition}`);
  }
}

export class Server {
  #folder = mkdtempSync(join(tmpdir(), "tapete-"));
  #command;
  #key;
  #process;
  base = "";

  /** With the deal of serve.py, and its options. It lasts as long as the test. */
  static stacked(test, ...options) {
    return new Server(test, ["-m", "tests.page.serve", ...options], "").start();
  }

  /** `tapete serve` itself. */
  static real(test, key) {
    return new Server(test, ["main.py", "serve"], key).start();
  }

  constructor(test, command, key) {
    this.#command = command;
    this.#key = key;
    test.after(async () => {
      await this.stop("SIGKILL");
      rmSync(this.#folder, { recursive: true });
    });
  }

  async start() {
    const place = ["--port", this.base ? new URL(this.base).port : "0", "--data-dir", this.#folder];
    this.#process = spawn(process.env.PYTHON ?? ".venv/bin/python", [...this.#command, ...place], {
      cwd: ROOT,
      env: { ...process.env, TAPETE_KEY: this.#key },
      stdio: ["ignore", "pipe", "inherit"],
    });
    const output = this.#process.stdout;
    const [line] = await Promise.race([once(output, "data"), once(output, "end")]);
    assert(line, "the server did not start");
    this.base = /http\S+/.exec(String(line))[0];
    return this;
  }

  signal(name) {
    this.#process.kill(name);
  }

  async stop(signal) {
    if (this.#process.kill(signal)) await once(this.#process, "exit");
  }

  /** A table for four people, opened by a script. */
  async open(test, terms = {}, key = "") {
    const body = { seats: Array(4).fill("person"), ...terms };
    const { code, owner } = await ask(`${this.base}/api/v1/tables`, body, key);
    return new Table(test, `${this.base}/${code}`, owner);
  }
}

export async function ask(url, body, token = "") {
  const headers = { Authorization: `Bearer ${Buffer.from(token).toString("latin1")}` };
  const options = body ? { method: "POST", body: JSON.stringify(body) } : {};
  const response = await fetch(url, { ...options, headers: { ...headers, Connection: "close" } });
  const fields = await response.json();
  assert(response.ok, JSON.stringify(fields));
  return fields;
}

export class Table {
  /** By seat. */
  scripts = [];
  #test;

  constructor(test, link, owner = "") {
    const { origin, pathname } = new URL(link);
    Object.assign(this, { link, path: pathname, owner, api: `${origin}/api/v1/tables${pathname}` });
    this.#test = test;
  }

  lobby() {
    return ask(this.api);
  }

  async names() {
    return (await this.lobby()).seats.map(({ name }) => name);
  }

  order(order, fields = {}, token = this.owner) {
    return ask(`${this.api}/orders`, { order, ...fields }, token);
  }

  async sit(seat, name = ["Ana", "Joaquín", "María José", "Pep"][seat]) {
    const { token } = await ask(`${this.api}/seats`, { name, seat, face: `guest${seat + 1}` });
    this.scripts[seat] = await this.listen(token);
    return this.scripts[seat];
  }

  async listen(token) {
    const script = new Script(this.api, token);
    this.#test.after(() => script.hangUp());
    await until(() => script.state);
    return script;
  }

  /** Scripts' moves, written as in a record, each as soon as it is legal. */
  async play(moves) {
    for (const move of moves.split(" ")) {
      const script = this.scripts[move[0]];
      await until(() => script.state.legal.includes(move));
      await script.move(move);
    }
  }
}

class Script {
  state = null;
  /** Whether it makes its first legal move whenever it has one. */
  #eager = false;
  #line = new AbortController();
  #api;

  constructor(api, token) {
    this.#api = api;
    this.token = token;
    (async () => {
      while (!this.#line.signal.aborted)
        await this.#listen()
          .finally(() => pause(200))
          .catch(() => {});
    })();
  }

  move(move) {
    return ask(`${this.#api}/moves`, { move, at: this.state.at }, this.token);
  }

  playOn() {
    this.#eager = true;
    return this.#act();
  }

  hangUp() {
    this.#line.abort();
  }

  async #act() {
    if (this.#eager && this.state.legal.length) await this.move(this.state.legal[0]);
  }

  async #listen() {
    const options = {
      headers: { Authorization: `Bearer ${this.token}` },
      signal: this.#line.signal,
    };
    const response = await fetch(`${this.#api}/events`, options);
    let unread = "";
    for await (const piece of response.body.pipeThrough(new TextDecoderStream())) {
      const events = (unread + piece).split("\n\n");
      unread = events.pop();
      const last = events.findLast((event) => event.startsWith("data: "));
      if (!last) continue;
      this.state = JSON.parse(last.slice(6));
      await this.#act();
    }
  }
}

/** A slow link that loses requests, answers and streams: every so many, and those that it is told to. */
export class BadLink {
  /** The paths of the requests whose answers were lost. */
  lost = [];
  #doomed = [];
  #requests = 0;
  #target;

  static async to(test, server) {
    const link = new BadLink();
    link.#target = server.base;
    const proxy = createServer((asked, answer) => link.#pass(asked, answer));
    await once(proxy.listen(0, "127.0.0.1"), "listening");
    link.base = `http://127.0.0.1:${proxy.address().port}`;
    test.after(() => proxy.close().closeAllConnections());
    return link;
  }

  /** The next POST to a path with that ending is carried out, but its answer never comes. */
  loseAnswerTo(ending) {
    this.#doomed.push(ending);
  }

  async #pass(asked, answer) {
    const { url, method, headers } = asked;
    const turn = url.startsWith("/api/") ? ++this.#requests : Number.NaN;
    const lag = turn ? 60 + ((turn * 83) % 200) : 20;
    const doomed = this.#doomed.findIndex((end) => method === "POST" && url.endsWith(end));
    if (doomed >= 0) this.#doomed.splice(doomed, 1);
    await pause(lag);
    if (doomed < 0 && turn % 7 === 0) return answer.destroy();
    const onward = request(this.#target + url, { method, headers, agent: false }, async (reply) => {
      if (doomed >= 0 || turn % 5 === 0) {
        this.lost.push(url);
        return answer.destroy();
      }
      // On a connection that it has used before, a browser would hide a loss by asking again.
      answer.writeHead(reply.statusCode, { ...reply.headers, connection: "close" });
      let pieces = 0;
      try {
        for await (const piece of reply) {
          await pause(lag / 2);
          if (turn && ++pieces === 15) return answer.destroy();
          answer.write(piece);
        }
        answer.end();
      } catch {
        answer.destroy();
      }
    });
    onward.on("error", () => answer.destroy());
    answer.on("close", () => onward.destroy());
    asked.pipe(onward);
  }
}

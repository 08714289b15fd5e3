// Requests up, and events down on a line that mends itself.

import { pause } from "./dom.js";
import { text } from "./words.js";

const SILENCE = 15_000; // Three missed heartbeats.
const PATIENCE = 8000;
const BETWEEN_TRIES = 800;
const FOR_GOOD = [401, 403, 404, 426];

/** @typedef {{ok: boolean, status: number, cause: string, fields: any}} Answer */

/** @param {string} token */
function headers(token) {
  // A header holds bytes, and a key may have an ñ in it.
  const bytes = String.fromCharCode(...new TextEncoder().encode(token));
  return { Authorization: `Bearer ${bytes}`, "Tapete-Version": text("version") };
}

/**
 * The status is 0 if no answer came.
 * @param {string} path
 * @param {object} [body]
 * @returns {Promise<Answer>}
 */
export async function ask(path, token = "", body = undefined) {
  const line = new AbortController();
  const timer = setTimeout(() => line.abort(), PATIENCE);
  try {
    const request = body ? { method: "POST", body: JSON.stringify(body) } : {};
    const options = { ...request, headers: headers(token), signal: line.signal };
    const response = await fetch(`api/v1${path}`, options);
    const fields = await response.json();
    return { ok: response.ok, status: response.status, cause: fields.cause ?? "", fields };
  } catch {
    return { ok: false, status: 0, cause: "unreachable", fields: {} };
  } finally {
    clearTimeout(timer);
  }
}

/**
 * Asks until an answer comes. Only for what happens once however often it is asked.
 * @param {string} path
 * @param {string} token
 * @param {object | undefined} body
 * @param {() => boolean} stillWanted Called after each try that goes unanswered.
 */
export async function insist(path, token, body, stillWanted) {
  for (;;) {
    const answer = await ask(path, token, body);
    if (answer.status) return answer;
    await pause(BETWEEN_TRIES);
    if (!stillWanted()) return answer;
  }
}

/**
 * Listens until there is no coming back, and gives the cause.
 * @param {string} path
 * @param {string} token
 * @param {(name: string, fields: any) => void} hear A state has no name.
 * @param {() => void} lost
 * @returns {Promise<string>}
 */
export async function listen(path, token, hear, lost) {
  let line = new AbortController();
  let wait = 0;
  // A phone that was locked, or has changed network, holds a dead line that looks open.
  const afresh = () => {
    if (document.hidden) return;
    wait = 0;
    line.abort();
  };
  document.addEventListener("visibilitychange", afresh);
  window.addEventListener("online", afresh);
  let cause = "";
  while (!cause) {
    line = new AbortController();
    cause = await readEvents(path, token, line, lost, (name, fields) => {
      wait = 0;
      hear(name, fields);
    });
    if (wait && !cause) lost();
    await pause(cause ? 0 : wait || 100);
    wait = Math.min(3000, 2 * wait || 250);
  }
  document.removeEventListener("visibilitychange", afresh);
  window.removeEventListener("online", afresh);
  return cause;
}

/**
 * One connection. EventSource cannot send a token, so this reads the stream itself.
 * @param {string} path
 * @param {string} token
 * @param {AbortController} line
 * @param {() => void} silent
 * @param {(name: string, fields: any) => void} hear
 */
async function readEvents(path, token, line, silent, hear) {
  const giveUp = () => {
    silent();
    line.abort();
  };
  let timer = setTimeout(giveUp, PATIENCE);
  try {
    const response = await fetch(`api/v1${path}`, { headers: headers(token), signal: line.signal });
    if (FOR_GOOD.includes(response.status)) return String((await response.json()).cause);
    if (!response.ok || !response.body) return "";
    const [reader, decoder] = [response.body.getReader(), new TextDecoder()];
    let unread = "";
    for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
      clearTimeout(timer);
      timer = setTimeout(giveUp, SILENCE);
      const events = (unread + decoder.decode(piece.value, { stream: true })).split("\n\n");
      unread = events.pop() ?? "";
      for (const event of events) {
        const [, name = "", data] = /^(?:event: (\w+)\n)?data: (.*)$/s.exec(event) ?? [];
        if (name === "bye") return String(JSON.parse(data).cause);
        // Apart from this try, which would take a fault of the page's for one of the line's.
        if (data) queueMicrotask(() => hear(name, JSON.parse(data)));
      }
    }
  } catch {
    // The line has dropped, and the caller makes another.
  } finally {
    clearTimeout(timer);
    line.abort();
  }
  return "";
}

// What is on the page, from the back: one screen, the sheets over it, and notices over them all.

import { button, classes, find, h, PRIMARY, render } from "./dom.js";
import { text } from "./words.js";

/** @import {Child} from "./dom.js" */

/**
 * Words are always given by a function, so that they follow a change of language.
 * @typedef {() => string} Words
 * @typedef {{key: string, view: () => Child, notices?: () => Child, drawn?: () => void}} Screen
 * @typedef {{title: string, body: Child, buttons?: Child, look?: string}} Contents
 * @typedef {{key: string, view: () => Contents, dismissed?: () => void}} Sheet
 */

/** @type {Screen} */
let screen = { key: "blank", view: () => null };
/** @type {(Sheet & {opener: Element | null})[]} */
let sheets = [];
/** @type {(typeof sheets)[number] | undefined} */
let front;
/** @type {Words | undefined} */
let error;
/** @type {Words | undefined} */
let connection;
/** @type {{destroy: () => void} | undefined} */
let backButton;

/** @param {Screen} next */
export function show(next) {
  if (next.key !== screen.key) {
    sheets = [];
    scrollTo(0, 0);
  }
  screen = next;
  redraw();
}

export function redraw() {
  const [before, top] = [front, sheets.at(-1)];
  front = top;
  render(find("#page"), [
    h("main", { "data-key": `screen:${screen.key}`, inert: Boolean(top) }, screen.view()),
    sheets.map((sheet) => framed(sheet, sheet !== top)),
    h(
      "div",
      { class: "notices" },
      screen.notices?.(),
      h("p", { role: "alert", class: "connection" }, connection?.()),
      h("p", { role: "alert", class: "error" }, error?.()),
    ),
  ]);
  screen.drawn?.();
  if (before === top) return;
  watchBackButton(Boolean(top));
  const returned = before && !sheets.includes(before) && before.opener;
  if (returned instanceof HTMLElement) returned.focus({ preventScroll: true });
  const dialog = top && find(`[data-key="sheet:${top.key}"] [role="dialog"]`);
  if (dialog && !dialog.contains(document.activeElement)) dialog.focus({ preventScroll: true });
}

/** @param {Sheet} sheet @param {boolean} covered */
function framed({ key, view }, covered) {
  const { title, body, buttons, look } = view();
  const dialog = { role: "dialog", "aria-modal": "true", "aria-label": title, tabindex: "-1" };
  return h(
    "div",
    { class: "backdrop", "data-key": `sheet:${key}`, inert: covered },
    h(
      "section",
      { class: classes("sheet", look), ...dialog },
      h("div", { class: "scrolls" }, h("h2", { translate: "no" }, title), body),
      h(
        "div",
        { class: "row" },
        buttons ?? button("dismiss", text("page.close"), dismiss, PRIMARY),
      ),
    ),
  );
}

/** @param {Sheet} sheet @param {boolean} [unasked] Then it waits behind any that is in use. */
export function openSheet(sheet, unasked = false) {
  if (sheets.some(({ key }) => key === sheet.key)) return;
  const opened = { ...sheet, opener: document.activeElement };
  sheets = unasked ? [opened, ...sheets] : [...sheets, opened];
  redraw();
}

/** @param {string} key */
export function closeSheet(key) {
  sheets = sheets.filter((sheet) => sheet.key !== key);
  redraw();
}

/** Closes the sheet in front. */
export function dismiss() {
  const top = sheets.at(-1);
  top?.dismissed?.();
  if (top) closeSheet(top.key);
}

/**
 * Asks before doing something.
 * @param {() => [title: string, body: string, yes: string]} words
 * @param {() => unknown} action
 */
export function confirm(words, action) {
  const agree = () => {
    dismiss();
    action();
  };
  const view = () => {
    const [title, body, yes] = words();
    const buttons = [
      button("cancel", text("page.cancel"), dismiss),
      button("yes", yes, agree, { class: "danger" }),
    ];
    return { title, body: h("p", {}, body), buttons };
  };
  openSheet({ key: "confirm", view });
}

/** Until the person does something else. With no words, takes the last one down. @param {Words} [words] */
export function showError(words) {
  error = words;
  redraw();
}

/** Until it is called with no words. @param {Words} [words] */
export function showConnection(words) {
  if (words === connection) return;
  connection = words;
  redraw();
}

/** So that Android's back button closes a sheet, and does not leave the table. @param {boolean} wanted */
function watchBackButton(wanted) {
  const { CloseWatcher } = /** @type {any} */ (window);
  backButton?.destroy();
  backButton =
    wanted && CloseWatcher ? Object.assign(new CloseWatcher(), { onclose: dismiss }) : undefined;
}

for (const type of ["click", "input"]) addEventListener(type, () => error && showError(), true);

addEventListener("keydown", (event) => {
  if (event.key !== "Escape" || !front) return;
  event.preventDefault();
  dismiss();
});

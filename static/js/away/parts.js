// Pieces that the screens of play without a server share. They look as the server's own do.
import { make, tell } from "../notice.js";
import { oddCharacter, tidy } from "./code.js";
import { facts } from "./store.js";

/** @typedef {Node | string | false | 0 | undefined} Child */

/** @type {(children: Child[]) => (Node | string)[]} */
export const given = (children) => children.flatMap((each) => (each ? [each] : []));

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {Child[]} children
 */
export const part = (tag, className, ...children) =>
  Object.assign(make(tag, {}, ...given(children)), { className });

/** @param {number} value */
export const figure = (value) => `${value}`.replace("-", "−");
/** @param {number} value */
export const signed = (value) => (value < 0 ? figure(value) : `+${value}`);

/** @type {(words: Child | Child[], onclick: () => void, className?: string) => HTMLButtonElement} */
export const button = (words, onclick, className = "") =>
  make("button", { type: "button", className, onclick }, ...given([words].flat()));

/** @type {(name: string, words: string, pool: string, onclick: () => void) => HTMLElement} */
export const poolButton = (name, words, pool, onclick) =>
  button(
    [
      part("span", "", `${name} `, part("small", "", words)),
      pool && part("span", "big", part("span", "unseen", " pool "), pool),
    ],
    onclick,
    "box",
  );

/** @type {(words: string, type: string, name: string, value: string) => HTMLLabelElement} */
export const choice = (words, type, name, value) =>
  part("label", "choice", make("input", { type, name, value }), words);

/** @type {(words: string, className: string, ...children: Child[]) => HTMLDetailsElement} */
export function more(words, className, ...children) {
  const isButton = className === "button";
  const summary = part("summary", isButton ? className : "", words);
  if (isButton) summary.setAttribute("role", "button");
  return part("details", isButton ? "" : className, summary, part("div", "stack", ...children));
}

/** @param {string} words */
export function heading(words, className = "") {
  const made = make("h2", { tabIndex: -1, className }, words);
  made.dataset.lead = "";
  return made;
}

/** @type {(cards: number[], size?: string) => HTMLElement} */
export function drawn(cards, size = "") {
  const faces = cards.map((card, n) => {
    const isSpent = n > 0 && card < facts().pool.extra;
    return part(
      "span",
      `card${isSpent ? " spent" : ""}`,
      part("span", "unseen", "Drew "),
      `${card}`,
    );
  });
  return part("p", `cards ${size}`, ...faces);
}

/** @type {(words: string, name: string) => [HTMLLabelElement, HTMLInputElement]} */
export function codeField(words, name) {
  const input = make("input", { name, autocomplete: "off", spellcheck: false, maxLength: 200 });
  input.setAttribute("autocapitalize", "characters");
  input.setAttribute("autocorrect", "off");
  return [part("label", "field", part("span", "", words), input), input];
}

/**
 * Only where the page has a live camera: a photo is slower than five characters.
 * @type {(what: string, pattern: RegExp, found: (code: string) => void) => Child}
 */
export function scanButton(what, pattern, found) {
  const scan = () =>
    import("../camera.js").then(
      (camera) => camera.watch(found, undefined, { what, pattern }),
      () => tell("The scanner could not be loaded, so type the code.", "bad"),
    );
  return Boolean(navigator.mediaDevices?.getUserMedia) && button("Scan", scan);
}

/** @param {string} typed */
export function whyNoPairingCode(typed) {
  const { code, coding } = facts();
  const [odd, { length }] = [oddCharacter(typed, coding), tidy(typed)];
  if (odd) return `No code has ${odd} in it.`;
  if (length !== coding.pairing)
    return `A pairing code has ${coding.pairing} characters, and that has ${length}.`;
  return tidy(typed) === code ? "That is your own code, and nobody draws from their own hand." : "";
}

// What play without the server reads from the phone, and where it has got to.
import { drop, keep, recall } from "../kept.js";
import { make } from "../notice.js";
import { signal } from "../update.js";
import { standing } from "./character.js";
import { changesSinceTheKit } from "./outbox.js";

/** @typedef {import("./types.js").Facts} Facts */
/** @typedef {import("./types.js").Flow} Flow */
/** @typedef {import("./types.js").Opponent} Opponent */
/** @typedef {{partner: string, over: string, strangers: string[]}} Aim */

const MOST_STRANGERS = 4;
/** @type {{html?: string, page?: DocumentFragment, facts?: Facts}} */
let read = {};

export const keptKit = () => /** @type {import("./types.js").Kit | null} */ (recall("kit"));

function parsed() {
  const html = keptKit()?.html;
  if (html === read.html) return read;
  const page = make("template", { innerHTML: html ?? "" }).content;
  const json = page.querySelector("[data-facts]")?.textContent;
  read = { html, page, facts: json ? JSON.parse(json) : undefined };
  return read;
}

/** An earlier release's kit has nothing to play with. */
export const hasKit = () => Boolean(parsed().facts);
export const facts = () => /** @type {Facts} */ (parsed().facts);
export const me = () => standing(facts(), changesSinceTheKit());

/** @param {string} name */
export const partOfKit = (name) =>
  /** @type {HTMLElement} */ (parsed().page?.querySelector(`[data-part=${name}]`)?.cloneNode(true));

export const flow = () => /** @type {Flow} */ (recall("flow") ?? {});

/** @param {Flow} changed */
export function note(changed) {
  const now = { ...flow(), ...changed };
  if (Object.values(now).some(Boolean)) keep("flow", now);
  else drop("flow");
}

/**
 * @param {Flow} changed
 * @param {string} [view] what to show once no draw or lending is on
 */
export function go(changed, view) {
  note(changed);
  signal("larp:turn", view);
}

/** A choice made here stands until the server reports a new one. */
function aim() {
  const { partner } = facts();
  const kept = /** @type {Aim | null} */ (recall("aim"));
  return kept?.over === partner ? kept : { partner, over: partner, strangers: [] };
}

export const partner = () => aim().partner;

/** @returns {Opponent[]} */
export function opponents() {
  const known = facts().opponents;
  const strangers = aim().strangers.filter((code) => !known.some(([each]) => each === code));
  return [...known, ...strangers.map((code) => /** @type {Opponent} */ ([code, code]))];
}

/** @param {string | null} code */
export const nameOf = (code) => opponents().find(([each]) => each === code)?.[1] ?? `${code}`;

/** @param {string} code */
export function meet(code) {
  const isNew = code && !opponents().some(([each]) => each === code);
  const strangers = [...aim().strangers, ...(isNew ? [code] : [])].slice(-MOST_STRANGERS);
  keep("aim", { ...aim(), strangers });
}

/** @param {string} code */
export function aimAt(code) {
  meet(code);
  keep("aim", { ...aim(), partner: code });
}

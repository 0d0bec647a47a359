// Records and unanswered taps wait on the phone, each under its one-time key, and go in order.
// Every seat's pages load this for their taps; only Dark Seattle's players make records.
import { clear } from "../drafts.js";
import { drop, keep, recall, recallAll, SENT, seat, TAP, UNSENT } from "../kept.js";
import { abandon, isAnswer, newKey } from "../moves.js";
import { tell } from "../notice.js";
import { applyUpdate, have, here, signal } from "../update.js";

/** @typedef {import("./types.js").Letter} Letter */
/** @typedef {import("./types.js").Change} Change */

const PATIENCE_MS = 8000;
const PAUSE_MS = 1500; // in a run of taps on − and +
const OLDEST_TAP_MS = 30 * 60 * 1000;
const NEEDS_A_YES = "A tap that was waiting now needs your yes, so nothing was done. Tap it again.";
const TRACK = "away/track";
/** @type {Map<HTMLFormElement, string>} The keys of the taps that this page is sending itself. */
const ownTaps = new Map();
let isSending = false;

/** @param {FormData} values */
export const paramsOf = (values) =>
  new URLSearchParams([...values].map(([name, value]) => [name, `${value}`]));

/** @type {(start: string) => Letter[]} */
const under = (start) => /** @type {Letter[]} */ (recallAll(start)).sort((a, b) => a.at - b.at);
export const unsent = () => under(UNSENT);
export const waitingTaps = () => under(TAP);
/** Those that the kit does not yet take into account. */
export const sent = () => /** @type {Letter[]} */ (recall(SENT) ?? []);
export const changesSinceTheKit = () =>
  [...sent(), ...waitingTaps(), ...unsent()]
    .sort((a, b) => a.at - b.at)
    .flatMap((each) => each.changes ?? []);

/** @param {Letter} letter */
export function save(letter) {
  const name = UNSENT + letter.key;
  if (!keep(name, letter)) keep(name, { ...letter, isFleeting: true });
}

/**
 * @param {string} path under the seat's address
 * @param {URLSearchParams | Record<string, string>} fields
 * @param {Partial<Letter> & {words: string}} about
 */
export function post(path, fields, about) {
  const [values, key] = [new URLSearchParams(fields), about.key ?? newKey()];
  values.set("key", key);
  values.set("known", /** @type {{known?: string}} */ (recall("kit"))?.known ?? "");
  save({ at: Date.now(), ...about, key, path, body: `${values}` });
  if (document.querySelector("[data-state=lost]")) signal("larp:outbox");
  else send();
}

/** @type {(part: "wounds" | "points", track: string, by: number) => void} */
export function changeTrack(part, track, by) {
  const last = unsent().pop();
  const [, name, before] = last?.changes?.[0] ?? [];
  const isOneRun = last?.path === TRACK && name === track && !last.isTried;
  const sum = by + (isOneRun ? Number(before) : 0);
  if (isOneRun) drop(UNSENT + last.key);
  const words = `${track} ${sum < 0 ? "−" : "+"}${Math.abs(sum)}`;
  if (sum) post(TRACK, { track, by: `${sum}` }, { words, changes: [[part, track, sum]] });
}

/** @param {Letter} tap */
export function withdraw({ key }) {
  drop(TAP + key);
  abandon(key);
}

/**
 * Gives the server's verdict, if that is who answered.
 * @param {Letter} letter
 */
async function deliver({ path = "paper", at, body, form }) {
  const giveUp = new AbortController();
  setTimeout(() => giveUp.abort(), PATIENCE_MS);
  const waited = Math.max(0, Math.round((Date.now() - at) / 1000));
  const address = new URL(path, `${location.origin}/s/${seat}/`);
  address.searchParams.set("waited", `${waited}`);
  const response = await fetch(address, {
    method: "POST",
    body: new URLSearchParams(body),
    headers: { "HX-Request": "true", "HX-Current-URL": here().href, "Larp-Have": have() },
    signal: giveUp.signal,
  });
  const { ok, status, headers } = response;
  if (!isAnswer(status, headers.get("Larp-Release")) || [401, 408, 429].includes(status)) return;
  // Or what was typed would be offered as unsent, and be sent twice.
  if (ok && form) clear(form, new URLSearchParams(body));
  const notice = applyUpdate(await response.text())?.notice ?? "";
  return { ok, notice: headers.has("Larp-Question") ? NEEDS_A_YES : notice };
}

/** @type {(letter: Letter, isATap: boolean) => Promise<boolean>} */
async function settle(letter, isATap) {
  if (isATap && Date.now() - letter.at > OLDEST_TAP_MS && !letter.changes) {
    drop(TAP + letter.key);
    tell("A tap from over half an hour ago was still waiting, and has not been sent.", "bad");
    return true;
  }
  if (!isATap) save({ ...letter, isTried: true });
  const verdict = await deliver(letter).catch(() => undefined);
  if (!verdict) return false;
  const { ok, notice } = verdict;
  // The next kit clears these, and staff get none.
  if (ok && (document.body.dataset.kit || recall("kit")))
    keep(SENT, [...sent().filter(({ key }) => key !== letter.key), { ...letter, notice }]);
  if (ok || isATap) drop((isATap ? TAP : UNSENT) + letter.key);
  else save({ ...letter, isTried: true, refusal: notice || "The server refused it." });
  if (notice && (ok || isATap)) tell(notice, ok ? "good" : "bad");
  else if (ok && isATap) tell("A tap that was waiting has been sent.");
  return true;
}

export async function send() {
  const taps = waitingTaps().filter(({ key }) => ![...ownTaps.values()].includes(key));
  const [next] = [...taps, ...unsent().filter((each) => !each.refusal)].sort((a, b) => a.at - b.at);
  if (isSending || !next) return;
  if (next.path === TRACK && Math.abs(Date.now() - next.at) < PAUSE_MS) {
    setTimeout(send, PAUSE_MS);
    return;
  }
  isSending = true;
  const slow = setTimeout(signal, 500, "larp:outbox"); // on a good link it is logged before this
  const isSettled = await settle(next, taps.includes(next));
  clearTimeout(slow);
  isSending = false;
  signal("larp:outbox");
  if (isSettled) send();
}

/** @type {(values: FormData) => Change[] | undefined} */
function changesOfATap(values) {
  const [by, name] = [Number(values.get("by")), values.get("wound") ?? values.get("track")];
  return by ? [[values.has("wound") ? "wounds" : "points", `${name}`, by]] : undefined;
}

document.addEventListener("larp:sending", ({ detail: { form, values } }) => {
  if (form.matches("[hx-encoding], [data-sign-out]")) return;
  const [key, path] = [`${values.get("key")}`, form.getAttribute("action")];
  const [body, changes] = [`${paramsOf(values)}`, changesOfATap(values)];
  ownTaps.set(form, key);
  const id = form.getAttribute("id");
  keep(TAP + key, { key, at: Date.now(), path, body, form: id, words: "", changes });
});
for (const name of /** @type {const} */ (["larp:answered", "larp:redirected"])) {
  document.addEventListener(name, ({ detail: { form } }) => {
    drop(TAP + ownTaps.get(form));
    ownTaps.delete(form);
  });
}
document.addEventListener("larp:heard", send);
addEventListener("storage", ({ key }) => key?.includes(UNSENT) && signal("larp:outbox"));

// What a person has entered stays theirs, by value, through updates, other pages and reloads.
// A field that they have not touched follows the server.
import { fieldsOf } from "./fields.js";
import { drop, keep, recallAll, seat } from "./kept.js";
import { make, tell } from "./notice.js";

/** @typedef {import("./fields.js").Field} Field */
/** @typedef {{value: string | null, given: string | null, words: string, isProse: boolean}} Entry */
/** @typedef {{id: string, page: string, at: number, entries: Record<string, Entry>}} Draft */

const STRAY = "What you were typing was not sent. It is kept at the top of this page.";
const STORED = "draft:";
const KEPT_MS = 12 * 3600 * 1000;
const drafts = new Map(/** @type {Draft[]} */ (recallAll(STORED)).map((each) => [each.id, each]));
/** @type {Map<string, string>} Each form whose fields are on their way, and the one that sent them. */
const onTheirWay = new Map();

/** @param {Element} form */
const idOf = (form) => form.getAttribute("id") ?? "";
const forms = () => document.querySelectorAll("form[id]");

/** @param {Draft} draft */
function save(draft) {
  const isEmpty = !Object.keys(draft.entries).length;
  document.getElementById(draft.id)?.toggleAttribute("data-dirty", !isEmpty);
  if (isEmpty) {
    drafts.delete(draft.id);
    return drop(STORED + draft.id);
  }
  drafts.set(draft.id, draft);
  // A page with no seat may hold a sign-in code.
  if (seat) keep(STORED + draft.id, draft);
}

/** @param {Element} form */
function note(form, isAdding = false) {
  const id = idOf(form);
  const entries = drafts.get(id)?.entries ?? {};
  for (const [key, { value, given, words, isText, control }] of fieldsOf(form)) {
    const isProse = isText && !control.matches("[autocapitalize=characters]");
    if (value !== given) entries[key] = { value, given, words, isProse };
    else if (!isAdding) delete entries[key];
  }
  if (!isAdding || !drafts.has(id)) save({ id, page: location.pathname, at: Date.now(), entries });
}

/**
 * Drops an entry that no longer applies, and gives what its person should be told.
 * @param {Draft} draft
 * @param {string} key
 * @param {Field} [field]
 */
function review({ entries }, key, field) {
  const entry = entries[key];
  if (!field?.offers(entry.value)) {
    if (entry.isProse) return "";
    delete entries[key];
    return entry.value === null ? "" : `“${entry.words}” is no longer on offer; choose again.`;
  }
  const { given, words } = entry;
  const isChanged = field.given !== given;
  if (isChanged && (field.given === entry.value || field.control.matches("[data-yields]"))) {
    delete entries[key];
    return "";
  }
  field.value = entry.value;
  Object.assign(entry, { given: field.given, words: field.words });
  const change = field.choices.length > 1 ? `that to “${field.givenWords}”` : `“${words}”`;
  if (isChanged)
    return `Someone else has changed ${change}. Sending this would replace their change.`;
  return words === field.words || field.isText ? "" : `“${words}” is now “${field.words}”.`;
}

/** @param {Element} form */
function restore(form) {
  const draft = drafts.get(idOf(form));
  const fields = fieldsOf(form);
  const news = draft
    ? Object.keys(draft.entries).map((key) => review(draft, key, fields.get(key)))
    : [];
  for (const [key, field] of fields) {
    if (!draft?.entries[key]) field.value = field.given;
    else if (!form.hasAttribute("data-dirty")) openMenusAround(field.control);
  }
  if (draft) save(draft);
  return onTheirWay.has(idOf(form)) ? [] : news;
}

/** @param {Element | null | undefined} element */
function openMenusAround(element) {
  const menu = element?.closest("details");
  if (!menu) return;
  menu.open = true;
  openMenusAround(menu.parentElement);
}

/** Typed text whose field has left this page. */
function strays() {
  return [...drafts.values()].flatMap((draft) => {
    if (draft.page !== location.pathname || onTheirWay.has(draft.id)) return [];
    const form = document.getElementById(draft.id);
    const isStray = (/** @type {string} */ key) => !(form && fieldsOf(form).has(key));
    const keys = Object.keys(draft.entries).filter(
      (key) => draft.entries[key].isProse && isStray(key),
    );
    return keys.filter((key) => draft.entries[key].value).map((key) => ({ draft, key }));
  });
}

let shownStrays = "[]";
function showStrays() {
  const found = strays();
  // Left alone if it is the same, as someone may be copying from it.
  if (shownStrays === JSON.stringify(found)) return;
  shownStrays = JSON.stringify(found);
  const cards = found.map(({ draft, key }) => {
    const { words, value } = draft.entries[key];
    const onclick = () => {
      delete draft.entries[key];
      save(draft);
      showStrays();
    };
    const text = make(
      "p",
      { className: "typed" },
      make("small", {}, `Not sent · ${words}`),
      `${value}`,
    );
    return make(
      "div",
      { className: "box row" },
      text,
      make("button", { className: "quiet", onclick }, "Discard"),
    );
  });
  document.getElementById("strays")?.replaceChildren(...cards);
}

function restoreAll() {
  const news = [...forms()].flatMap(restore).filter(Boolean);
  const place = document.getElementById("strays");
  const shown = place?.childElementCount ?? 0;
  showStrays();
  if (place && place.childElementCount > shown && scrollY > 0) news.push(STRAY);
  // After the answer to a tap, which would otherwise take the line.
  const notice = document.getElementById("notice");
  queueMicrotask(() => {
    const was = notice?.textContent ?? "";
    const kept = place?.childElementCount ? was : was.replace(STRAY, "");
    const words = [kept, ...news.filter((each) => !kept.includes(each))].join(" ").trim();
    if (words !== was) tell(words, "bad");
  });
}

/**
 * Keeps only what was typed after the form was sent.
 * @param {string} id
 * @param {FormData | URLSearchParams} [sent]
 */
export function clear(id, sent) {
  const draft = drafts.get(id);
  if (!draft) return;
  const flat = (/** @type {unknown} */ value) => `${value}`.replace(/\r/g, "");
  const values = sent && [...sent.values()].map(flat);
  for (const [key, { isProse, value }] of Object.entries(draft.entries)) {
    if (!isProse || !values || values.includes(flat(value))) delete draft.entries[key];
  }
  save(draft);
}

document.addEventListener("input", ({ target }) => {
  const form = target instanceof Element && target.closest("form[id]");
  if (form) note(form);
});
document.addEventListener("click", ({ target }) => {
  const form = target instanceof Element && target.closest("[type=reset]")?.closest("form");
  if (!form) return;
  clear(idOf(form));
  // So that whatever a script has worked out from its fields is worked out again.
  setTimeout(() => form.elements[0].dispatchEvent(new Event("input", { bubbles: true })));
});
document.addEventListener("submit", ({ target }) => {
  if (!(target instanceof Element)) return;
  if (target.matches("[method=post]:not([hx-post])")) clear(idOf(target));
});
document.addEventListener("larp:sending", ({ detail: { form } }) => {
  const included = document.querySelectorAll(form.getAttribute("hx-include") ?? ":not(*)");
  for (const each of [form, ...included]) {
    onTheirWay.set(idOf(each.closest("form") ?? form), idOf(form));
  }
});
document.addEventListener("larp:redirected", ({ detail }) => clear(idOf(detail.form)));
document.addEventListener("larp:answered", ({ detail: { form, values, isDone } }) => {
  onTheirWay.set(idOf(form), idOf(form));
  for (const [id, sentWith] of onTheirWay) {
    if (sentWith !== idOf(form)) continue;
    onTheirWay.delete(id);
    if (isDone) clear(id, values);
  }
  queueMicrotask(restoreAll);
});
document.addEventListener("larp:updated", restoreAll);
document.addEventListener("larp:kit", restoreAll);

const isBack = (/** @type {Element} */ form) => drafts.has(idOf(form)) && form.clientHeight > 0;
for (const draft of drafts.values()) {
  if (Date.now() - draft.at > KEPT_MS) save({ ...draft, entries: {} });
}
if ([...forms()].some(isBack) && !document.getElementById("notice")?.textContent) {
  tell("What you had entered is still here, and has not been sent.");
}
// Someone may have begun before this script arrived.
for (const form of forms()) note(form, true);
restoreAll();

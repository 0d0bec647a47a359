// Putting an update from the server on screen, without disturbing what someone is doing.
import { isUnderAHand } from "./steady.js";
import "./drafts.js";
import { identify } from "./fields.js";

const state = document.body.dataset;
const held = new Map(); // panels that wait until a finger lifts, or their reader scrolls back to the top
const IN_USE = "[data-dirty], [open], [aria-busy], :is(input, select):focus";
let clockOffset = state.now - Date.now() / 1000;

export const serverNow = () => Date.now() / 1000 + clockOffset;
// The page's own address, which the address bar does not show while it plays out of range.
export const here = () => new URL(state.away ?? location.href);
// False if a listener has taken the matter over.
export const signal = (name, detail) => document.dispatchEvent(new CustomEvent(name, { detail, cancelable: true }));

// Run now, and again whenever a panel has been replaced.
export function onUpdate(action) {
  document.addEventListener("larp:updated", action);
  action();
}

const digestOf = (panel) => (held.get(panel.id) ?? panel).dataset.panel;

// Tells the server which panels it need not send.
export function have() {
  const panels = [...document.querySelectorAll("[data-panel]")];
  return panels.map((panel) => `${panel.id}=${digestOf(panel)}`).join(" ") || "-";
}

// Gives the update's own facts, or nothing if the text is not an update.
export function applyUpdate(html) {
  const parsed = document.createElement("template");
  parsed.innerHTML = html;
  const update = parsed.content.querySelector("[data-update]");
  if (!update) return undefined;
  const facts = update.dataset;
  clockOffset = facts.now - Date.now() / 1000;
  if (facts.release !== state.release) signal("larp:release");
  // A lower version that was made later comes from a restored backup, and is the truth now.
  const isOlder = Number(facts.version) < Number(state.version) && facts.now - state.now < 3;
  if (!facts.have || isOlder) return facts;
  state.now = facts.now;
  state.version = facts.version;
  state.due = facts.due;
  if (update.children.length) signal("larp:changing");
  for (const fresh of [...update.children]) replace(fresh);
  signal("larp:updated");
  // The stream and a move's reply each assume what the other has sent, and can cross.
  const here = have().split(" ");
  const isMissing = (pair) => document.getElementById(pair.split("=")[0]) && !here.includes(pair);
  if (facts.have.split(" ").some(isMissing)) signal("larp:behind");
  return facts;
}

// Only where there is a button to say so.
const isBeingRead = (panel) => panel.querySelector("[data-newer]") && panel.querySelector("[data-steady]")?.getBoundingClientRect().top < -20;
const mustWait = (panel) => isBeingRead(panel) || isUnderAHand(panel);
export const stepOf = (within) => within.querySelector("[data-step]")?.dataset.step;

function replace(fresh) {
  const panel = document.getElementById(fresh.id);
  if (!panel) return;
  if (mustWait(panel)) {
    held.set(panel.id, fresh);
    if (isBeingRead(panel)) panel.querySelector("[data-newer]").hidden = false;
    return;
  }
  held.delete(panel.id);
  identify(panel);
  identify(fresh);
  const typing = panel.querySelector("input[id]:focus");
  const twin = typing && fresh.querySelector(`#${CSS.escape(typing.id)}`);
  if (twin) typing.defaultValue = twin.defaultValue;
  const beforeAttributeUpdated = (name, element) => !isTheReaders(name, element);
  // A test's next step has little in common with its last, and morphing is slow to find that out.
  const isNextStep = stepOf(panel) !== stepOf(fresh) && !panel.querySelector(IN_USE);
  if (isNextStep) panel.replaceWith(fresh);
  else Idiomorph.morph(panel, fresh, { callbacks: { beforeAttributeUpdated } });
  htmx.process(document.getElementById(fresh.id));
}

function isTheReaders(attribute, element) {
  if (["open", "data-dirty", "aria-busy"].includes(attribute)) return true;
  // A pinned field says which version is being edited. drafts.js puts back the rest, but not a caret.
  return attribute === "value" && element.matches("[data-dirty] :is([data-pin], input:focus, textarea:focus)");
}

function catchUp() {
  const ready = [...held.values()].filter((fresh) => !mustWait(document.getElementById(fresh.id)));
  if (!ready.length) return;
  signal("larp:changing");
  for (const fresh of ready) replace(fresh);
  signal("larp:updated");
}

addEventListener("scroll", catchUp, { passive: true });
document.addEventListener("larp:lifted", catchUp);

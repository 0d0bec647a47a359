// The drawer's side: the pool, whose hand it is, and the Draw code that gives the cards.
import { make, tell } from "../notice.js";
import { kindsOf } from "../reading.js";
import { signal } from "../update.js";
import { costOf } from "./character.js";
import { lend } from "./lending.js";
import {
  button,
  choice,
  codeField,
  drawn,
  figure,
  given,
  heading,
  more,
  part,
  scanButton,
  signed,
} from "./parts.js";
import { keepResult, reckon } from "./reckoning.js";
import { answerTo, isOpposed } from "./starting.js";
import { facts, go, me, nameOf, note, opponents } from "./store.js";

/** @typedef {import("./types.js").Draw} Draw */

const HIGHEST_RESISTANCE = 40;
const HOW = "They tap Lend my hand. Pick a card on their phone, and it shows the code.";
/** @type {(from: number, to: number) => string[]} */
const numbers = (from, to) => Array.from({ length: to - from + 1 }, (_, n) => `${from + n}`);

/** @param {URLSearchParams} fixed */
function extras(fixed) {
  const { extras: all, pool } = facts();
  const [kinds, cost] = [kindsOf(fixed, pool), costOf(facts(), fixed)];
  const left = (/** @type {string} */ track) => (me().points[track] ?? 0) - (cost[track] ?? 0);
  /** @type {(name: "specialty" | "equipment" | "modifier") => HTMLElement[]} */
  const offered = (name) =>
    all[name]
      .filter(([each]) =>
        name === "modifier" ? !fixed.getAll(name).includes(each) : !fixed.get(name),
      )
      .filter(([, , suits]) => !suits.length || suits.some((each) => kinds.includes(each)))
      .map(([each, size]) => choice(`${each} ${signed(size)}`, "checkbox", name, each));
  const mayBleed = kinds.includes("Physical") && !fixed.get("vitae");
  const mayStrain = all.willpower && left("Willpower") > 0 && !fixed.get("willpower");
  return given([
    mayStrain && choice(`Willpower +${pool.worth.willpower}`, "checkbox", "willpower", "on"),
    ...numbers(1, mayBleed ? Math.max(0, Math.min(all.vitae, left("Vitae"))) : 0).map((points) =>
      choice(`Vitae +${Number(points) * pool.worth.vitae}`, "checkbox", "vitae", points),
    ),
    ...offered("specialty"),
    ...(fixed.has("name") ? [] : offered("equipment")),
    ...offered("modifier"),
  ]);
}

/** @param {URLSearchParams} fixed */
function resistance(fixed) {
  const asked = fixed.getAll("resistance").join(" + ");
  const words = facts().guards.find((each) => each.words.startsWith(asked))?.words ?? asked;
  const options = numbers(10, HIGHEST_RESISTANCE).map((each) => make("option", {}, each));
  const higher = make(
    "select",
    { name: "higher" },
    make("option", { value: "" }, "10+"),
    ...options,
  );
  higher.setAttribute("aria-label", "10 or more");
  const tiles = numbers(0, 9).map((each) => choice(each, "radio", "said", each));
  return part(
    "fieldset",
    "",
    part("legend", "", `Ask for their ${words}`),
    part("div", "numbers", ...tiles, higher, choice("Relents", "checkbox", "relent", "on")),
  );
}

function whoseHand() {
  const tiles = opponents().map(([code, name]) => choice(name, "radio", "holder", code));
  const [field] = codeField(`${tiles.length ? "Or their" : "Their"} pairing code`, "stranger");
  return more("", "other-answer", part("div", "wrap", ...tiles), field);
}

function paperCards() {
  const input = make("input", { name: "cards", placeholder: "10 9 4", autocomplete: "off" });
  /** @param {string} value */
  function set(value) {
    input.value = value.trim();
    input.dispatchEvent(new Event("input", { bubbles: true }));
  }
  const keys = numbers(1, 10).map((card) => {
    const key = button(card, () => set(`${input.value} ${card}`));
    key.setAttribute("aria-label", `Add ${card}`);
    return key;
  });
  const field = part("label", "field grow", part("span", "", "The cards, in order"), input);
  const clear = button("Clear", () => set(""), "end");
  return more(
    "I drew paper cards",
    "other-answer",
    part("div", "keys", ...keys),
    part("div", "row", field, clear),
  );
}

/** @param {HTMLFormElement} form */
const fieldsIn = (form) =>
  /** @type {NodeListOf<HTMLInputElement>} */ (form.querySelectorAll("input, select"));

/** @type {(form: HTMLFormElement, chosen: URLSearchParams) => void} */
function fill(form, chosen) {
  for (const field of fieldsIn(form)) {
    if (field.matches("[type=radio], [type=checkbox]"))
      field.checked = chosen.getAll(field.name).includes(field.value);
    else field.value = chosen.get(field.name) ?? "";
  }
}

/** @type {(form: HTMLFormElement, changed: HTMLInputElement) => void} */
function clearItsRivals(form, changed) {
  const groups = [
    ["said", "higher", "relent"],
    ["holder", "stranger"],
    ["vitae"],
    ["specialty"],
    ["equipment"],
  ];
  const rivals = groups.find((each) => each.includes(changed.name)) ?? [];
  for (const field of fieldsIn(form)) {
    if (field === changed || !rivals.includes(field.name)) continue;
    if (field.matches("[type=radio], [type=checkbox]")) field.checked = false;
    else field.value = "";
  }
}

/** @param {Draw} draw */
export function drawView(draw) {
  const fixed = new URLSearchParams(draw.fixed);
  const [kind, against, stakes] = [fixed.get("kind"), fixed.get("against"), fixed.get("stakes")];
  const [sum, total, reading] = [part("small", ""), part("span", "big"), part("div", "reading-of")];
  const [field, code] = codeField("Draw code", "code");
  const tiles = fixed.has("follows") && kind !== "extended" ? [] : extras(fixed);
  if (kind === "contested") tiles.push(choice("They relent", "checkbox", "relent", "on"));
  const adding = part("fieldset", "", part("div", "wrap", ...tiles));
  const [hand, paper] = [whoseHand(), paperCards()];
  const callOff = button("Call it off", () => go({ draw: undefined }), "");
  const dispute = button("Not what I picked", () => finish(true));
  const name = fixed.get("purpose") || (kind === "defence" ? "Your answer" : "New test");
  const answer = answerTo(fixed);
  const scan = scanButton("Draw code", /\/offline#([\w-]+)$/, (scanned) => {
    code.value = scanned;
    code.dispatchEvent(new Event("input", { bubbles: true }));
  });
  const form = part(
    "form",
    "drawing",
    heading(against ? `${name} vs ${nameOf(against)}` : name, "brief"),
    part("p", "box row", sum, total),
    Boolean(stakes) &&
      part(
        "p",
        "box urgent muted",
        `A ${stakes} test needs staff. Fetch a Narrator before you draw: nothing comes of it until they confirm it.`,
      ),
    kind === "contested" && answer && part("p", "muted", `They answer with ${answer}.`),
    kind === "resisted" && resistance(fixed),
    part("div", "wrap", part("div", "grow", field), scan && part("div", "end", scan)),
    reading,
    part("div", "", tiles.length && more("Add to the pool", "other-answer", adding), hand),
    paper,
    isOpposed(fixed) && kind !== "resisted" && button("Lend my hand first", lend, "quiet"),
    part(
      "div",
      "dock",
      part("div", "endings", callOff, dispute, part("button", "primary", "Keep this result")),
    ),
  );
  reading.setAttribute("aria-live", "polite");

  function paint() {
    const now = reckon(draw);
    const holder = now.values.get("holder");
    const summary = /** @type {HTMLElement} */ (hand.firstElementChild);
    sum.textContent = now.sum;
    total.textContent = `Pool ${figure(now.pool)}`;
    summary.textContent = holder ? `From ${nameOf(holder)}’s hand` : "Choose whose hand";
    // Once a card is known, the pool is fixed and the draw stands.
    adding.disabled = callOff.hidden = Boolean(now.picks);
    dispute.hidden = !now.picks;
    const isQuiet = now.isUnfinished && code.value.length < facts().coding.card;
    const places = now.picks?.map((each) => `hand ${each.hand}, place ${each.place}`).join("; ");
    const words = now.problem
      ? part("span", now.isUnfinished ? "muted" : "bad", isQuiet ? HOW : now.problem)
      : part("span", "big", now.result);
    const about = part("p", "grow", words, part("small", "", places || now.remark));
    reading.replaceChildren(...given([now.cards && drawn(now.cards, "small"), about]));
    return now;
  }

  function finish(isDisputed = false) {
    const { problem } = reckon(draw);
    tell(problem, "bad");
    if (problem) scrollTo(0, 0);
    else keepResult(draw, isDisputed);
  }

  form.oninput = ({ target }) => {
    signal("larp:changing");
    tell(""); // the complaint was about what the form held before
    clearItsRivals(form, /** @type {HTMLInputElement} */ (target));
    const ticked = [...fieldsIn(form)].filter(
      (e) => e.checked || !e.matches("[type=radio], [type=checkbox]"),
    );
    draw.chosen = `${new URLSearchParams(ticked.map(({ name, value }) => [name, value]))}`;
    const { cards, picks } = paint();
    draw.drawnAt = cards && (draw.drawnAt ?? Date.now());
    note({ draw });
    if (!picks || target !== code) return;
    code.blur(); // so that the keyboard does not hide the card
    reading.scrollIntoView({ block: "center" });
  };
  form.onsubmit = (event) => {
    event.preventDefault();
    finish();
  };
  fill(form, new URLSearchParams(draw.chosen));
  const { values, isOnPaper } = paint();
  hand.open = !values.get("holder");
  paper.open = isOnPaper;
  return [form];
}

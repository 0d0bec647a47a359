// Adding up a pool and reading paper cards, in any form with data-pool, as it is tapped.
// The server works both out again from the stored sheet; a test holds the two together.
import { onUpdate } from "./update.js";

const BOTCH = -1;
const held = (pool, facts) => Math.min(facts.first.length - 1, Math.max(0, pool));
let wasChecked = false;

const traitsIn = (values) => ["attribute", "skill", "trait"].flatMap((name) => values.getAll(name)).filter(Boolean);

const isResistedOnPaper = (values) => values.get("kind") === "resisted" && values.get("cards")?.trim();

function categoryOf(traits, facts) {
  const first = (kinds) => traits.map((name) => kinds[name]).find(Boolean);
  return first(facts.attributes) ?? first(facts.skills);
}

export const kindsOf = (values, facts) => [...traitsIn(values), categoryOf(traitsIn(values), facts)];

// In the order of rules/seattle/pool.py.
export function poolLines(values, facts) {
  const traits = traitsIn(values);
  const plain = (values.get("plain") ?? "").trim().replace("−", "-");
  if (plain ? traits.length || !/^[+-]?\d\d?$/.test(plain) : !traits.length) return [];
  const applies = ["", ...kindsOf(values, facts)];
  const number = (name) => Number(values.get(name) ?? 0);
  const base = plain ? [["Plain number", Number(plain)]] : traits.map((name) => [name, facts.dots[name] ?? 0]);
  const automatic = plain ? [] : [
    [`Specialty (${values.get("specialty")})`, values.get("specialty") ? facts.worth.specialty : 0],
    ...traits.map((name) => ["Unskilled", facts.unskilled[name] ?? 0]),
    ["Wounds", facts.wounds],
  ];
  const adjustments = [
    [values.get("equipment"), facts.equipment[values.get("equipment")] ?? 0],
    ["Equipment", number("bonus")],
    ...values.getAll("modifier").map((name) => [name, facts.modifiers[name]]),
    [values.get("other_label")?.trim() || "Modifier", number("other")],
    ["Willpower", values.get("willpower") ? facts.worth.willpower : 0],
    ["Vitae", facts.worth.vitae * number("vitae")],
    ...facts.standing.filter(([, , to]) => applies.includes(to)).map(([label, value]) => [label, value]),
    ...automatic,
    [`Target’s ${values.get("resistance")}`, isResistedOnPaper(values) ? -number("said") : 0],
  ];
  return [...base, ...adjustments.filter(([, value]) => value > 0), ...adjustments.filter(([, value]) => value < 0)];
}

// As rules/seattle/draw.py. Gives a result, or a problem.
export function readCards(typed, pool, again, facts) {
  const written = typed.match(/[^\s,;.·]+/g) ?? [];
  const cards = written.map(Number);
  const odd = written.find((card) => !/^0?[1-9]$|^10$/.test(card));
  const goesOn = (card, index) => card >= (index ? facts.extra : again);
  const last = cards.findIndex((card, index) => !goesOn(card, index));
  if (!cards.length) return { problem: "Give the cards that you drew." };
  if (odd) return { problem: `Each card must be from 1 to 10, not ${odd.slice(0, 20)}.` };
  if (last >= 0 && last < cards.length - 1) return { problem: `The ${cards[last]} ends the draw, so no card can follow it.` };
  if (cards.length > facts.most.cards) return { problem: `One draw holds at most ${facts.most.cards} cards.` };
  const first = facts.first[held(pool, facts)][cards[0] - 1];
  const successes = Math.max(0, first) + cards.slice(1).filter((card) => card >= facts.extra).length;
  const result = successes ? `${successes} success${successes > 1 ? "es" : ""}` : first === BOTCH ? "Botch" : "Failure";
  const remark = [successes >= facts.exceptional && "Exceptional.", last < 0 && `${again} Again: you may draw once more.`];
  return { cards, successes, result, remark: remark.filter(Boolean).join(" ") };
}

export const totalOf = (lines) => lines.reduce((sum, [, value]) => sum + value, 0);
export const inWords = (lines) => lines.map(([label, value]) => `${value < 0 ? "−" : "+"} ${label} ${Math.abs(value)}`).join(" ").replace(/^\+ /, "");

export function readForm(form) {
  const facts = JSON.parse(form.dataset.pool);
  const values = new FormData(form);
  const lines = poolLines(values, facts);
  const pool = totalOf(lines);
  const prompt = !form.elements.attribute ? "Tap your pool" : values.get("plain").trim() ? "A plain number is one or two digits, with no traits" : "Choose your traits";
  const isRepeated = new Set(traitsIn(values)).size < traitsIn(values).length || traitsIn(values).length > facts.most.traits;
  const isUnsaid = isResistedOnPaper(values) && !/^\d\d?$/.test(values.get("said").trim());
  const isGoalless = values.get("kind") === "extended" && !/^[1-9]\d{0,2}$/.test(values.get("goal").trim());
  const problem = isGoalless ? "Give the successes needed, from 1 to 999." : !lines.length ? `${prompt}.` : isRepeated ? "A pool holds up to three traits, each of them once." : isUnsaid && "Give the resistance that they said, in digits.";
  const reading = problem ? { problem } : readCards(values.get("cards") ?? "", pool, Number(values.get("again")), facts);
  return { values, lines, pool, sum: inWords(lines) || prompt, poolProblem: problem, ...reading };
}

function offerWhatApplies(form, facts) {
  const values = new FormData(form);
  const traits = traitsIn(values);
  const kinds = kindsOf(values, facts);
  for (const input of form.querySelectorAll("[data-suits]")) {
    const suitsAPlainNumber = values.get("plain")?.trim() && input.name !== "specialty";
    input.disabled = !suitsAPlainNumber && !JSON.parse(input.dataset.suits).some((each) => kinds.includes(each));
  }
  for (const input of form.querySelectorAll("[name=vitae]")) input.disabled = categoryOf(traits, facts) !== "Physical";
  for (const part of form.querySelectorAll("[data-kind]")) part.hidden = part.dataset.kind !== values.get("kind");
}

export function showSum(form) {
  const facts = JSON.parse(form.dataset.pool);
  offerWhatApplies(form, facts);
  const { values, lines, pool, sum, result, remark, problem } = readForm(form);
  const [success, botch] = facts.odds[values.get("again")][held(pool, facts)];
  const odds = [`${success}% to succeed`, botch && `${botch}% botch`, held(pool, facts) !== pool && `counts as ${held(pool, facts)}`,
    values.get("kind") !== "simple" && values.get("kind"), values.get("stakes")];
  const show = (name, words) => form.querySelector(`[data-${name}]`)?.replaceChildren(words || "");
  show("sum", (form.elements.attribute || !lines.length) && sum);
  show("odds", lines.length && values.get("kind") !== "initiative" && odds.filter(Boolean).join(" · "));
  show("total", lines.length && `Pool ${pool}`.replace("-", "−"));
  show("result", result);
  show("remark", values.get("cards")?.trim() && (problem ?? remark));
}

// A target's own pool, or what they take off the other's.
function showAnswer(form) {
  const facts = JSON.parse(form.dataset.answer), total = form.querySelector("[data-total]");
  if (!total) return;
  if (facts.dots) offerWhatApplies(form, facts);
  const values = new FormData(form), strain = values.get("willpower") ? facts.strain : 0;
  const lines = facts.dots && poolLines(values, facts);
  form.querySelector("[data-sum]").textContent = lines ? inWords(lines) : facts.sum + (strain ? ` + Willpower ${strain}` : "");
  total.textContent = `${lines ? totalOf(lines) : facts.total + strain}`.replace("-", "−");
}
onUpdate(() => document.querySelectorAll("[data-answer]").forEach(showAnswer));

const changed = (input) => input.dispatchEvent(new Event("input", { bubbles: true }));

function untick(input) {
  input.checked = false;
  changed(input);
}

document.addEventListener("pointerdown", ({ target }) => { wasChecked = target.checked; });
document.addEventListener("click", ({ target }) => {
  if (target.matches("[data-clears]") && wasChecked) untick(target);
  wasChecked = false;
  if (!target.matches(".builder [data-key]")) return;
  const { cards } = target.form.elements;
  cards.value = target.dataset.key && `${cards.value} ${target.dataset.key}`.trim();
  changed(cards);
  target.form.querySelector("[data-result]").parentElement.scrollIntoView({ block: "nearest" });
});
document.addEventListener("keydown", ({ key, target }) => {
  if (["Delete", "Backspace"].includes(key) && target.matches("[data-clears]")) untick(target);
});
document.addEventListener("input", ({ target: { form } }) => (form?.dataset.pool ? showSum(form) : form?.dataset.answer && showAnswer(form)));

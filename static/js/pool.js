// The pool builder: opening it, and showing its sum and odds as it is tapped.
// This is a preview. The server works the pool out again from the stored sheet.
import { onUpdate } from "./update.js";

const title = document.getElementById("title");
const ownTitle = title.textContent;
const builder = () => document.querySelector("form[data-pool]");
let wasChecked = false;

const traitsIn = (values) => ["attribute", "skill", "trait"].flatMap((name) => values.getAll(name)).filter(Boolean);

function categoryOf(traits, facts) {
  const first = (kinds) => traits.map((name) => kinds[name]).find(Boolean);
  return first(facts.attributes) ?? first(facts.skills);
}

// In the order of rules/seattle/pool.py.
export function poolLines(values, facts) {
  const traits = traitsIn(values);
  const plain = values.get("plain").trim().replace("−", "-");
  if (plain ? traits.length || !/^[+-]?\d+$/.test(plain) : !traits.length) return [];
  const applies = ["", categoryOf(traits, facts), ...traits];
  const number = (name) => Number(values.get(name) ?? 0);
  const base = plain ? [["Plain number", Number(plain)]] : traits.map((name) => [name, facts.dots[name]]);
  const automatic = plain ? [] : [
    [`Specialty (${values.get("specialty")})`, values.get("specialty") ? 1 : 0],
    ...traits.map((name) => ["Unskilled", facts.unskilled[name] ?? 0]),
    ["Wounds", facts.wounds],
  ];
  const adjustments = [
    [values.get("equipment"), facts.equipment[values.get("equipment")] ?? 0],
    ["Equipment", number("bonus")],
    ...values.getAll("modifier").map((name) => [name, facts.modifiers[name]]),
    [values.get("other_label").trim() || "Modifier", number("other")],
    ["Willpower", values.get("willpower") ? 3 : 0],
    ["Vitae", 2 * number("vitae")],
    ...facts.standing.filter(([, , to]) => applies.includes(to)),
    ...automatic,
  ];
  return [...base, ...adjustments.filter(([, value]) => value > 0), ...adjustments.filter(([, value]) => value < 0)];
}

function offerWhatApplies(form, facts) {
  const values = new FormData(form);
  const traits = traitsIn(values);
  for (const input of form.querySelectorAll("[data-skill]")) input.disabled = !traits.includes(input.dataset.skill);
  for (const input of form.querySelectorAll("[name=vitae]")) input.disabled = categoryOf(traits, facts) !== "Physical";
  for (const part of form.querySelectorAll("[data-kind]")) part.hidden = part.dataset.kind !== values.get("kind");
}

function showSum() {
  const form = builder();
  const facts = JSON.parse(form.dataset.pool);
  offerWhatApplies(form, facts);
  const values = new FormData(form);
  const lines = poolLines(values, facts);
  const pool = lines.reduce((sum, [, value]) => sum + value, 0);
  const readAt = Math.min(15, Math.max(0, pool));
  const [success, botch] = facts.odds[values.get("again")][readAt];
  const odds = [`${success}% to succeed`, botch && `${botch}% botch`, readAt !== pool && `read at ${readAt}`,
    values.get("kind") !== "simple" && values.get("kind"), values.get("stakes")];
  const terms = lines.map(([label, value]) => `${value < 0 ? "−" : "+"} ${label} ${Math.abs(value)}`);
  const prompt = values.get("plain").trim() ? "A plain number is digits alone, with no traits" : "Choose your traits";
  form.querySelector("[data-sum]").textContent = terms.join(" ").replace(/^\+ /, "") || prompt;
  form.querySelector("[data-odds]").textContent = lines.length ? odds.filter(Boolean).join(" · ") : "";
  form.querySelector("[data-total]").textContent = lines.length ? `Pool ${pool}`.replace("-", "−") : "";
  showTitle(form);
}

function showTitle(form) {
  const against = form.elements.against;
  const isBuilding = "building" in document.body.dataset && !document.querySelector("[data-urgent]");
  const building = against.value ? `Test vs ${against.selectedOptions[0].text}` : "New test";
  title.textContent = isBuilding ? building : document.querySelector("[data-title]")?.dataset.title ?? ownTitle;
}

// The builder is a step in the history, so that the phone's Back closes it.
function followHistory() {
  document.body.toggleAttribute("data-building", Boolean(history.state?.building));
  showSum();
}

document.addEventListener("pointerdown", ({ target }) => { wasChecked = target.checked; });
document.addEventListener("click", ({ target }) => {
  if (target.closest("[data-build]")) {
    history.pushState({ building: true }, "");
    followHistory();
    scrollTo(0, 0);
    builder().querySelector("[name=attribute]").focus({ preventScroll: true });
  } else if (target.matches("[data-clears]") && wasChecked) {
    target.checked = false;
    showSum();
  }
  wasChecked = false;
});
document.addEventListener("input", ({ target }) => target.form === builder() && showSum());
document.addEventListener("keydown", (event) => {
  if (event.target.form !== builder() || event.target.tagName !== "INPUT") return;
  // Enter would press the form's first button, which is not Request draw.
  if (event.key === "Enter") {
    event.preventDefault();
    const button = event.target.closest("details")?.querySelector("button[name=do]") ?? builder().querySelector(".primary");
    button.click();
  } else if (["Delete", "Backspace"].includes(event.key) && event.target.matches("[data-clears]")) {
    event.target.checked = false;
    showSum();
  }
});
document.addEventListener("larp:answered", ({ detail: { form, isDone } }) => {
  if (form !== builder() || !isDone) return;
  for (const menu of form.querySelectorAll("details:not([data-stays])")) menu.open = false;
  history.replaceState(null, "");
  followHistory();
  scrollTo(0, 0);
});
addEventListener("popstate", followHistory);
onUpdate(followHistory);

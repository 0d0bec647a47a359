// The price of the dots being raised, as they are tapped. The server still works it out.
import { onUpdate } from "./update.js";

/** @typedef {Record<string, number>} Dots */
/**
 * @typedef {object} Facts
 * @property {number} balance
 * @property {boolean} forStaff
 * @property {Record<string, [number, number]>} prices Times the new dot, and a flat part.
 * @property {string[]} attributes
 * @property {Dots} dots
 * @property {Dots} discipline
 * @property {Dots} merit
 * @property {Record<string, string[]>} specialties
 * @property {string[]} clan Its Disciplines, by key.
 */

/** @param {string} name */
const key = (name) =>
  name
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\p{M}\p{P}\p{Z}]/gu, "");

/**
 * Each thing on the form: what it is bought as, the dots that it had, and those that it has.
 * @param {FormData} values
 * @param {Facts} facts
 * @returns {Generator<[string, number, number]>}
 */
function* things(values, facts) {
  for (const [field, value] of values) {
    const name = field.match(/^dots:(.+)/)?.[1];
    if (!name) continue;
    const other = facts.attributes.includes(name) ? "Attribute" : "Skill";
    const isStanding = name === "Blood Potency" || name === "Humanity";
    yield [isStanding ? name : other, facts.dots[name] ?? 0, Number(value)];
  }
  for (const group of /** @type {const} */ (["discipline", "merit", "specialty"])) {
    for (const [place, typed] of values.getAll(group).entries()) {
      const [name, value] = [key(String(typed)), String(values.get(`${group}:${place}`) ?? "")];
      if (!name) continue;
      if (group === "specialty") {
        yield ["Specialty", Number((facts.specialties[value] ?? []).map(key).includes(name)), 1];
        continue;
      }
      const had = Object.entries(facts[group]).find(([each]) => key(each) === name)?.[1] ?? 0;
      const power = facts.clan.includes(name) ? "Clan Discipline" : "Other Discipline";
      yield [group === "merit" ? "Merit" : power, had, Number(value)];
    }
  }
}

function showPrice() {
  const output = document.querySelector("output[data-prices]");
  if (!(output instanceof HTMLOutputElement && output.form)) return;
  /** @type {Facts} */
  const facts = JSON.parse(output.dataset.prices ?? "");
  let price = 0;
  for (const [bought, had, has] of things(new FormData(output.form), facts)) {
    const [timesNew, flat] = facts.prices[bought];
    for (let dot = had + 1; dot <= has; dot += 1) price += dot * timesNew + flat;
  }
  const left = facts.balance - price;
  const [who, whose] = facts.forStaff ? ["They", "their"] : ["You", "your"];
  const after = left < 0 ? `${-left} more than ${who.toLowerCase()} have` : `leaves ${left}`;
  output.textContent = price
    ? `Costs ${price} of ${whose} ${facts.balance} experience: ${after}`
    : `${who} have ${facts.balance} experience to spend`;
  output.toggleAttribute("data-costs", price > 0);
  output.classList.toggle("bad", left < 0);
}

document.addEventListener("input", showPrice);
onUpdate(showPrice);

// Choosing a pool that is no action's: a new test, or the answer to someone else's.
import { tell } from "../notice.js";
import { readForm, showSum, totalOf } from "../reading.js";
import { signal } from "../update.js";
import { guardsOf, linesOf, poolFacts, valuesOf, whyNot } from "./character.js";
import { actionButton, against, poolNumbers } from "./home.js";
import { lend } from "./lending.js";
import { changeTrack, paramsOf } from "./outbox.js";
import { button, figure, heading, more, part, poolButton } from "./parts.js";
import { begin } from "./starting.js";
import { aimAt, facts, go, me, opponents, partner, partOfKit } from "./store.js";

const back = () => button("‹ Back", () => go({}, "Play"), "quiet");

export function builder(isAnAnswer = false) {
  const form = /** @type {HTMLFormElement} */ (partOfKit("builder"));
  form.querySelector("details:has([name=kind])")?.toggleAttribute("hidden", isAnAnswer);
  form.dataset.pool = JSON.stringify(poolFacts(facts(), me()));
  form.onsubmit = (event) => {
    event.preventDefault();
    const { values, poolProblem } = readForm(form);
    if (poolProblem) return tell(poolProblem, "bad");
    const chosen = paramsOf(values);
    for (const each of `${chosen.get("guard")}`.split(" + ")) chosen.append("resistance", each);
    chosen.set("against", partner());
    if (isAnAnswer) chosen.set("kind", "defence");
    if (begin(chosen)) signal("larp:answered", { form, values, isDone: true });
  };
  queueMicrotask(() => showSum(form));
  const title = heading(isAnAnswer ? "Answer their contest" : "New test", "brief");
  return [part("div", "row", back(), title), against(), form];
}

/** @param {string[]} traits */
function answerButton(traits) {
  const values = new URLSearchParams([
    ["kind", "defence"],
    ["again", `${facts().again}`],
  ]);
  for (const each of traits) values.append("trait", each);
  const pool = figure(totalOf(linesOf(facts(), me(), values)));
  return poolButton(traits.join(" + "), "", pool, () => {
    values.set("against", partner());
    begin(values);
  });
}

/** @param {string} title */
function contestPools(title) {
  const [first, second, ...rest] = facts().answers.map(answerButton);
  const others = [...rest, button("Something else", () => go({}, "otherAnswer"))];
  return [
    against(),
    part("h3", "eyebrow", title),
    part("div", "stack", first, second, more("Other traits", "box all-actions", ...others)),
  ];
}

export function drawingBack() {
  const [only, another] = opponents();
  if (only && !another && !partner()) aimAt(only[0]);
  return [
    part("div", "row", back(), heading("Answer their contest", "brief")),
    ...(facts().cardsOnly
      ? [against(), poolNumbers("defence")]
      : contestPools("The traits that you answer with")),
  ];
}

/** What to say aloud to an attacker. */
function numbers() {
  const { strain, extras } = facts();
  const list = part("dl", "box stack tight");
  /** @param {number} more */
  function paint(more) {
    const rows = guardsOf(facts(), me()).map(({ words, total, mayStrain }) => {
      const name = part("dt", "", words[0].toUpperCase() + words.slice(1));
      return part("div", "row", name, part("dd", "big", `${total + (mayStrain ? more : 0)}`));
    });
    list.replaceChildren(...rows);
  }
  const spend = button(`Spend Willpower: +${strain}`, () => {
    changeTrack("points", "Willpower", -1);
    spend.disabled = true;
    spend.textContent = `Willpower spent: +${strain}`;
    paint(strain);
  });
  paint(0);
  return [list, extras.willpower && me().points.Willpower && !me().stoppedBy && spend];
}

export function answers() {
  const { actions, conditions } = facts();
  const guarding = conditions.filter(
    ({ guards = [], defense = 0 }) => Math.max(defense, ...guards) > 0,
  );
  const guards = actions.filter((each) => {
    const isOne = each.success?.some(([, name]) => guarding.some((c) => c.name === name));
    const values = valuesOf(each);
    return isOne && values.get("kind") === "no draw" && !whyNot(facts(), me(), values);
  });
  return [
    part("div", "row", back(), heading("Defend or resist", "brief")),
    part(
      "section",
      "stack",
      part("h3", "eyebrow", "Say the number that they ask for"),
      ...numbers(),
    ),
    guards.length && part("div", "stack", ...guards.map(actionButton)),
    ...contestPools("Or in a contest, draw"),
    part("div", "dock", button("Lend my hand", lend, "primary")),
  ];
}

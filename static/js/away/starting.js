// Beginning a test or using an action, and keeping its record.
import { recall } from "../kept.js";
import { newKey } from "../moves.js";
import { tell } from "../notice.js";
import { actionIn, changesOf, valuesOf, whyNot } from "./character.js";
import { post, waitingTaps, withdraw } from "./outbox.js";
import { facts, flow, go, me, partner } from "./store.js";

/** @typedef {import("./types.js").Action} Action */

/** @param {URLSearchParams} values */
export const isOpposed = (values) =>
  ["contested", "resisted", "defence"].includes(`${values.get("kind")}`);
/** @param {URLSearchParams} values */
export const traitsOf = (values) =>
  ["attribute", "skill", "trait"].flatMap((name) => values.getAll(name)).filter(Boolean);
/** @param {URLSearchParams} values */
export const answerTo = (values) => values.getAll("answer").filter(Boolean).join(" + ");

/** The name and the sum of each test that this seat was drawing when the server was last heard. */
export const underWay = () =>
  /** @type {string[]} */ (recall("underway") ?? []).map((each) => each.split(/\|(?=[^|]*$)/));

/** @param {URLSearchParams} values */
function whyNoDraw(values) {
  const traits = traitsOf(values).slice(0, 2);
  const isTheSame = (/** @type {string[]} */ [name, sum]) =>
    name === values.get("name") || (traits.length && traits.every((e) => sum.includes(`${e} `)));
  if (underWay().some(isTheSame))
    return "That test is under way with sealed cards. It carries on when you are back in range.";
  if (isOpposed(values) && !values.get("against"))
    return `${values.get("purpose") || "That test"} needs a target; choose whom it is against.`;
  return "";
}

/** @type {(values: URLSearchParams, soFar?: number, chosen?: string) => boolean} */
export function begin(values, soFar = 0, chosen = "") {
  const hasCards = values.get("kind") !== "no draw";
  const problem = whyNot(facts(), me(), values) || (hasCards && whyNoDraw(values));
  if (problem) {
    tell(problem, "bad");
    return false;
  }
  tell("");
  values.set("face", facts().code);
  const hand = new URLSearchParams({ holder: values.get("against") || partner() });
  const draw = { key: newKey(), fixed: `${values}`, chosen: chosen || `${hand}`, soFar };
  if (hasCards) go({ draw, outcome: undefined }, "Play");
  else useWithNoDraw(values);
  return true;
}

/** @param {URLSearchParams} values */
function useWithNoDraw(values) {
  const [name, stakes] = [`${values.get("name")}`, values.get("stakes")];
  values.set("shown_pool", "0");
  values.set("shown_result", "Done");
  const changes = changesOf(facts(), values, stakes ? undefined : true);
  post("paper", values, { result: name, words: actionIn(facts(), values)?.words ?? "", changes });
  go({});
  tell(
    stakes ? `${name} needs staff. It is paid for, and waits for their word.` : `${name}: done.`,
  );
}

/** @type {(action: Action, more?: Record<string, string>) => boolean} */
export function use(action, more = {}) {
  if (!action.values) {
    tell(`${action.name} needs the server. Meanwhile, use − and + on your Sheet.`, "bad");
    return false;
  }
  const values = valuesOf(action);
  for (const [name, value] of Object.entries({ against: partner(), ...more }))
    values.set(name, value);
  if (!action.isAimed) values.delete("against");
  return begin(values);
}

/** A request that the server has not answered is made here instead, and not as well. */
export function takeOverARequest() {
  const tap = waitingTaps().find(({ path }) => /\/tests(\/saved)?$/.test(`${path}`));
  const values = new URLSearchParams(tap?.body);
  if (!tap || flow().draw || values.has("do") || values.getAll("against").length > 1) return;
  const action = actionIn(facts(), values);
  values.set("instead_of", tap.key);
  const more = { against: values.get("against") ?? "", instead_of: tap.key };
  if (action ? use(action, more) : !values.has("name") && begin(values)) withdraw(tap);
}

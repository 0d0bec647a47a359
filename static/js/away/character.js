// A character as they stand on this phone: the server's last word, and what has happened since.
import { poolLines } from "../reading.js";

/** @typedef {import("./types.js").Action} Action */
/** @typedef {import("./types.js").Change} Change */
/** @typedef {import("./types.js").Character} Character */
/** @typedef {import("./types.js").Facts} Facts */
/** @typedef {import("../reading.js").Line} Line */

/** @type {(on: Character["on"], part: "health" | "ease" | "defense") => number} */
const added = (on, part) => on.reduce((sum, each) => sum + (each[part] ?? 0), 0);

/** @type {(facts: Facts, kind: string) => string} */
export const markOf = ({ tracks }, kind) => Object.fromEntries(tracks.marks)[kind];

/** @type {(facts: Facts, me: Character, kind: string) => number} */
export const woundsOf = (facts, me, kind) => me.wounds.split(markOf(facts, kind)).length - 1;

/**
 * On a full track, it makes the mildest wound worse.
 * @type {(wounds: string, health: number, mark: string, marks: string[]) => string}
 */
function wounded(wounds, health, mark, marks) {
  const [mildest, worst] = [wounds.slice(-1), marks[marks.length - 1]];
  const worse = mark === worst ? worst : (marks[marks.indexOf(mildest) + 1] ?? worst);
  const after = wounds.length < health ? wounds + mark : wounds.replace(mildest, worse);
  return [...after].sort((a, b) => marks.indexOf(b) - marks.indexOf(a)).join("");
}

/** @type {(facts: Facts, changes: Change[]) => Character} */
export function standing(facts, changes) {
  const { tracks, conditions } = facts;
  const marks = tracks.marks.map(([, mark]) => mark);
  const points = Object.fromEntries(tracks.points);
  const names = new Set(facts.on);
  const on = () => conditions.filter(({ name }) => names.has(name));
  const health = () => tracks.health + added(on(), "health");
  let { wounds } = tracks;
  let { stoppedBy } = facts;
  for (const [part, name, by] of changes) {
    const most = tracks.points.find(([track]) => track === name)?.[2] ?? 0;
    if (part === "points") points[name] = Math.min(most, Math.max(0, (points[name] ?? 0) + by));
    else if (part === "condition") names[by ? "add" : "delete"](name);
    else {
      const mark = markOf(facts, name);
      for (let n = 0; n < Math.abs(by); n += 1)
        wounds = by > 0 ? wounded(wounds, health(), mark, marks) : wounds.replace(mark, "");
      if (by > 0 && marks.indexOf(wounds[health() - 1]) > 0) stoppedBy ||= tracks.fall;
    }
  }
  const unaided = wounds ? (tracks.penalties[Math.max(0, health() - wounds.length)] ?? 0) : 0;
  const penalty = wounds ? Math.min(0, unaided + tracks.ease + added(on(), "ease")) : 0;
  return { wounds, health: health(), penalty, points, on: on(), stoppedBy };
}

/** @type {(facts: Facts, me: Character) => Facts["pool"]} */
export const poolFacts = ({ pool }, me) => ({
  ...pool,
  wounds: me.penalty,
  standing: [...pool.standing, ...me.on.flatMap((each) => each.standing ?? [])],
});

/** @type {(facts: Facts, values: URLSearchParams) => Action | undefined} */
export const actionIn = (facts, values) =>
  facts.actions.find(({ name }) => name === values.get("name"));

/** @type {(action: Action) => URLSearchParams} */
export const valuesOf = ({ name, values = [] }) =>
  new URLSearchParams([...values, ["name", name], ["purpose", name]]);

/** @type {(facts: Facts, me: Character, values: URLSearchParams) => Line[]} */
export function linesOf(facts, me, values) {
  const action = actionIn(facts, values);
  const hunger = action?.hunger?.find(([vitae]) => (me.points.Vitae ?? 0) <= vitae);
  /** @type {Line[]} */
  const more = [...(action?.lines ?? []), ["Hunger", hunger?.[1] ?? 0]];
  for (const each of action?.isUnarmed ? me.on : []) more.push([each.name, each.unarmed ?? 0]);
  const own = poolLines(values, poolFacts(facts, me));
  const lines = [...own, ...more.filter(([, value]) => value)];
  return lines.sort(([, a], [, b]) => Number(a < 0) - Number(b < 0));
}

/** @type {(facts: Facts, me: Character) => Facts["guards"]} */
export function guardsOf({ guards, defense }, me) {
  const change = me.on.some((each) => each.noDefense) ? -defense : added(me.on, "defense");
  return guards.map((guard, n) => {
    const total = me.on.reduce((sum, each) => sum + (each.guards?.[n] ?? 0), guard.total);
    return { ...guard, total: Math.max(0, total + (guard.hasDefense ? change : 0)) };
  });
}

/** @type {(facts: Facts, values: URLSearchParams) => Record<string, number>} */
export function costOf(facts, values) {
  const isAgain = values.has("follows");
  if (isAgain && values.get("kind") !== "extended") return {};
  /** @type {Record<string, number>} */
  const cost = { Willpower: values.get("willpower") ? 1 : 0, Vitae: Number(values.get("vitae")) };
  for (const [track, points] of (!isAgain && actionIn(facts, values)?.cost) || [])
    cost[track] += points;
  return cost;
}

/** @type {(facts: Facts, me: Character, values: URLSearchParams) => string} */
export function whyNot(facts, me, values) {
  const action = actionIn(facts, values);
  if (me.stoppedBy && values.get("kind") !== "defence")
    return `${me.stoppedBy}: you cannot act until staff lift it.`;
  if (action?.heals && !woundsOf(facts, me, action.heals))
    return `There is no ${action.heals} wound to heal.`;
  const isOn = action?.success?.every(([, name]) => me.on.some((each) => each.name === name));
  if (isOn && values.get("kind") === "no draw") return `${action?.name} is already on.`;
  for (const [track, points] of Object.entries(costOf(facts, values))) {
    const left = me.points[track] ?? 0;
    if (points > left)
      return `That needs ${points} ${track}, and there is ${left || "none"} left to spend.`;
  }
  return "";
}

/**
 * What it costs its user and does to them. `hasWorked` is undefined while that is undecided.
 * @type {(facts: Facts, values: URLSearchParams, hasWorked?: boolean, successes?: number) => Change[]}
 */
export function changesOf(facts, values, hasWorked, successes = 0) {
  const action = actionIn(facts, values);
  const effects = hasWorked === undefined ? [] : action?.[hasWorked ? "success" : "failure"];
  /** @type {Change[]} */
  const changes = [];
  for (const [track, points] of Object.entries(costOf(facts, values)))
    if (points) changes.push(["points", track, -points]);
  for (const [what, name, size] of effects ?? []) {
    if (what === "condition") changes.push(["condition", name, 1]);
    else if (what === "track") changes.push(["points", name, size]);
    else changes.push(["wounds", name, what === "heal" ? -size : size || successes || 1]);
  }
  return changes;
}

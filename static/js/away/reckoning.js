// What a draw comes to as its form stands: the pool, the cards in its code, and the result.
import { keep, recall } from "../kept.js";
import { inWords, readCards, totalOf } from "../reading.js";
import { actionIn, changesOf, linesOf, whyNot } from "./character.js";
import { oddCharacter, readCode, tidy } from "./code.js";
import { post } from "./outbox.js";
import { whyNoPairingCode } from "./parts.js";
import { aimAt, facts, go, me, meet, nameOf } from "./store.js";

/** @typedef {import("./types.js").Draw} Draw */
/** @typedef {{cards?: number[], picks?: import("./types.js").Pick[], problem?: string, isUnfinished?: boolean}} Cards */

const MOST_REMEMBERED = 300;
const CHECK_IT = "Check each character, and whose hand it is.";
const usedCodes = () => /** @type {string[]} */ (recall("used") ?? []);

/**
 * The action's values, with all that was chosen for this draw.
 * @param {Draw} draw
 */
export function valuesIn({ fixed, chosen }) {
  const values = new URLSearchParams(fixed);
  for (const [name, value] of new URLSearchParams(chosen)) {
    if (value) values[name === "modifier" ? "append" : "set"](name, value);
  }
  if (values.get("stranger")) values.set("holder", tidy(`${values.get("stranger")}`));
  if (values.get("higher")) values.set("said", `${values.get("higher")}`);
  if (values.get("relent")) values.set("said", "0");
  return values;
}

/** @type {(values: URLSearchParams) => Cards} */
function cardsInTheCode(values) {
  const [typed, holder] = [values.get("code") ?? "", values.get("holder") ?? ""];
  const { coding, pool } = facts();
  if (!typed.trim()) return { problem: "Type the Draw code from their phone.", isUnfinished: true };
  if (!holder) return { problem: "Choose whose hand it is." };
  if (whyNoPairingCode(holder)) return { problem: whyNoPairingCode(holder) };
  if (oddCharacter(typed, coding))
    return { problem: `No code has ${oddCharacter(typed, coding)} in it.` };
  if (tidy(typed) === holder)
    return { problem: "That is their pairing code. The Draw code shows once you have picked." };
  const { picks, isWrong } = readCode(typed, holder, coding);
  if (isWrong) return { problem: `That is not a code from ${nameOf(holder)}’s hand. ${CHECK_IT}` };
  // A slip in either code can make a whole one look like the start of a run.
  if (!picks)
    return { problem: `Type the rest of the code. Is that all? ${CHECK_IT}`, isUnfinished: true };
  if (usedCodes().includes(holder + tidy(typed).slice(0, coding.card)))
    return { problem: "That code has been used already. Each is for one test." };
  // Their phone does not know this test's Again, so it may have let a pick too many be made.
  const again = Number(values.get("again"));
  const last = picks.findIndex(({ card }, n) => card < (n ? pool.extra : again));
  const counted = last < 0 ? picks : picks.slice(0, last + 1);
  return { picks: counted, cards: counted.map(({ card }) => card) };
}

/** @param {Draw} draw */
export function reckon(draw) {
  const values = valuesIn(draw);
  const own = new URLSearchParams(values);
  own.delete("cards");
  const lines = linesOf(facts(), me(), own);
  const isResisted = values.get("kind") === "resisted";
  const said = isResisted ? Number(values.get("said")) : 0;
  if (said) lines.push(["Target’s resistance", -said]);
  const pool = totalOf(lines);
  const isOnPaper = Boolean(values.get("cards")?.trim()) && !values.get("code")?.trim();
  const found = isOnPaper ? {} : cardsInTheCode(values);
  const typed = isOnPaper ? `${values.get("cards")}` : (found.cards ?? []).join(" ");
  const read = readCards(typed, pool, Number(values.get("again")), facts().pool);
  const isUnsaid = isResisted && !values.has("said");
  const problem =
    found.problem ||
    read.problem ||
    (isUnsaid && "Tap the number that they said.") ||
    whyNot(facts(), me(), values);
  return { ...read, ...found, values, pool, sum: inWords(lines), isOnPaper, problem };
}

/** @type {(values: URLSearchParams, successes: number, soFar: number) => boolean | undefined} */
export function hasWorked(values, successes, soFar) {
  const kind = values.get("kind");
  if (kind === "extended") {
    if (soFar + successes >= Number(values.get("goal"))) return true;
    return !successes && actionIn(facts(), values)?.endsOnFailure ? false : undefined;
  }
  const isContest = kind === "defence" || (kind === "contested" && !values.has("relent"));
  return isContest ? undefined : successes > 0;
}

/** @param {Draw} draw */
export function keepResult(draw, isDisputed = false) {
  const { values, pool, sum, cards = [], result = "", successes = 0, isOnPaper } = reckon(draw);
  const [holder, against] = [`${values.get("holder")}`, values.get("against")];
  const sent = { cards: cards.join(" "), shown_pool: `${pool}`, shown_result: result };
  for (const [name, value] of Object.entries(sent)) values.set(name, value);
  if (isDisputed) values.set("disputed", "on");
  if (!isOnPaper) {
    const code = tidy(`${values.get("code")}`);
    values.set("code", code);
    keep(
      "used",
      [...usedCodes(), holder + code.slice(0, facts().coding.card)].slice(-MOST_REMEMBERED),
    );
    meet(holder);
  }
  if (against) aimAt(against);
  const isWaiting = isOnPaper || isDisputed || values.get("stakes");
  const worked = isWaiting ? undefined : hasWorked(values, successes, draw.soFar);
  const name = values.get("purpose");
  const words = [
    name,
    `${sum} = ${pool}`,
    `drew ${cards.join(", ")}`,
    against && `against ${nameOf(against)}`,
  ];
  post("paper", values, {
    key: draw.key,
    at: draw.drawnAt ?? Date.now(),
    result,
    words: words.filter(Boolean).join(" · "),
    changes: changesOf(facts(), values, worked, successes),
  });
  const fixed = `${draw.fixed}${isDisputed ? "&disputed=on" : ""}`;
  go({
    draw: undefined,
    outcome: { draw: { ...draw, fixed }, cards, successes, result, at: Date.now() },
  });
}

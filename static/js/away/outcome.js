// A result that the phone has kept, and what it means for the two players.
import { actionIn } from "./character.js";
import { lend } from "./lending.js";
import { button, drawn, heading, part } from "./parts.js";
import { hasWorked, valuesIn } from "./reckoning.js";
import { answerTo, begin } from "./starting.js";
import { facts, go, me, nameOf } from "./store.js";

/** @typedef {import("./types.js").Outcome} Outcome */

/** @type {(values: URLSearchParams, successes: number) => string} */
function howAContestGoes(values, successes) {
  const them = nameOf(values.get("against"));
  if (values.get("kind") === "defence" && !facts().tiesDrawAgain)
    return `You win unless ${them} has ${successes + 1} or more.`;
  const tie = facts().tiesDrawAgain
    ? "On a tie you both draw again."
    : "A tie goes to the defender.";
  return `You win if ${them} has fewer than ${successes}. ${tie}`.replace(
    /^.* fewer than 0\. /,
    "",
  );
}

/** @type {(values: URLSearchParams, successes: number) => string[]} */
function effects(values, successes) {
  const action = actionIn(facts(), values);
  const isAggravated = action?.isUnarmed && me().on.some((each) => each.aggravates);
  const [worst] = facts().tracks.marks.slice(-1)[0];
  const kind = isAggravated ? worst : action?.wound;
  const count = action?.wounds || successes;
  const wounds = kind === "gunshot" ? "bashing if a vampire, or else lethal" : kind;
  return [
    kind ? `${nameOf(values.get("against"))} takes ${count} ${wounds}.` : "",
    action?.text ?? "",
  ];
}

/** @param {URLSearchParams} values */
function whatComesNext(values) {
  if (values.has("disputed")) return "Staff will be told that this is not what you picked.";
  if (values.get("stakes"))
    return "It needs staff: nothing comes of it until a Narrator confirms it.";
  if (!values.get("code"))
    return "Kept on this phone. Paper cards are confirmed once you are in range.";
  return "Kept on this phone. Log says when it has been checked and logged.";
}

/** @param {Outcome} outcome */
export function outcomeView({ draw, cards, successes, result }) {
  const values = valuesIn(draw);
  const [kind, soFar] = [values.get("kind"), draw.soFar + successes];
  const worked = hasWorked(values, successes, draw.soFar);
  const isContest = worked === undefined && kind !== "extended";
  const goesOn = worked === undefined && kind === "extended";
  const verdict =
    kind === "extended" && `${soFar} of ${values.get("goal")} in all${worked ? ": reached" : ""}`;
  const gained = actionIn(facts(), values)?.[worked ? "success" : "failure"] ?? [];
  const isMyMove = isContest && kind === "contested";
  const answer = answerTo(values);
  const meaning = [
    result === "Botch" && "Staff say what goes wrong.",
    isContest && howAContestGoes(values, successes),
    ...(worked || (isContest && successes) ? effects(values, successes) : []).map(
      (each) => each && (isContest ? `If you win: ${each}` : each),
    ),
    ...gained.map(
      ([what, name]) => what === "condition" && worked !== undefined && `You have ${name}.`,
    ),
  ];

  function drawAgain() {
    const fixed = new URLSearchParams(draw.fixed);
    const chosen = new URLSearchParams(draw.chosen);
    for (const name of [
      "instead_of",
      "disputed",
      "code",
      "cards",
      ...(goesOn ? ["willpower", "vitae"] : []),
    ]) {
      fixed.delete(name);
      chosen.delete(name);
    }
    // A tie is drawn again at the same pool, which has no choices left to offer.
    for (const [name, value] of goesOn ? [] : chosen) {
      if (value && !["holder", "stranger"].includes(name))
        fixed[name === "modifier" ? "append" : "set"](name, value);
    }
    fixed.set("follows", "on");
    begin(
      fixed,
      soFar,
      `${goesOn ? chosen : new URLSearchParams({ holder: String(values.get("holder")) })}`,
    );
  }

  return [
    part(
      "div",
      "middle centre",
      part("p", "eyebrow", values.get("purpose") ?? ""),
      drawn(cards),
      heading(result, result === "Botch" ? "outcome bad" : "outcome"),
      verdict && part("p", "verdict", verdict),
      ...meaning.map((each) => each && part("p", "", each)),
      isMyMove &&
        part(
          "p",
          "muted",
          answer ? `They draw back with ${answer}.` : "They draw back.",
          " Your pairing code is ",
          part("b", "named", facts().code),
          ".",
        ),
    ),
    part("p", "box muted", whatComesNext(values)),
    isContest && facts().tiesDrawAgain && button("A tie: draw again", drawAgain),
    part(
      "div",
      "dock",
      part(
        "div",
        "pair",
        goesOn
          ? button("Draw on", drawAgain, "primary")
          : button("Lend my hand", lend, isMyMove ? "primary" : ""),
        button("Done", () => go({ outcome: undefined }), goesOn || isMyMove ? "" : "primary"),
      ),
    ),
  ];
}

// A Draw code, as larpapp/rules/seattle/draw_code.py makes it.

/** @typedef {import("./types.js").Pick} Pick */
/** @typedef {import("./types.js").Coding} Coding */

const CARDS = 10;

/** @param {string} typed */
export const tidy = (typed) => typed.replace(/[^\p{L}\p{N}]/gu, "").toUpperCase();

/** @type {(characters: string, coding: Coding) => number} */
const numberOf = (characters, { alphabet }) =>
  [...characters].reduce((sum, each) => sum * alphabet.length + alphabet.indexOf(each), 0);

/** @type {(pick: Pick, face: string, index: number, isLast: boolean, coding: Coding) => string} */
function groupOf({ hand, place, card }, face, index, isLast, coding) {
  const { alphabet, modulus } = coding;
  const length = coding.card - coding.name;
  const wanted = numberOf(face, coding) + 2 * index + Number(isLast);
  const remainder = (wanted - numberOf(hand, coding) * alphabet.length ** length) % modulus;
  const rest = ((place - 1) * CARDS + card - 1) * modulus + ((remainder + modulus) % modulus);
  const digits = Array.from({ length }, (_, n) => Math.floor(rest / alphabet.length ** n));
  return digits.reduceRight((code, each) => code + alphabet[each % alphabet.length], hand);
}

/** @type {(picks: Pick[], face: string, coding: Coding) => string} */
export const writeCode = (picks, face, coding) =>
  picks.map((each, n) => groupOf(each, face, n, n === picks.length - 1, coding)).join("-");

/** @type {(typed: string, coding: Coding) => string | undefined} */
export const oddCharacter = (typed, { alphabet }) =>
  [...tidy(typed)].find((each) => !alphabet.includes(each));

/**
 * Gives no picks for a code that is unfinished or wrong.
 * @param {string} typed
 * @param {string} face the pairing code of whoever lent the hand
 * @param {Coding} coding
 * @returns {{picks?: Pick[], isWrong?: boolean}}
 */
export function readCode(typed, face, coding) {
  const code = tidy(typed);
  if (oddCharacter(code, coding)) return { isWrong: true };
  const picks = [];
  for (let end = coding.card; end <= code.length; end += coding.card) {
    const group = code.slice(end - coding.card, end);
    const value = Math.floor(numberOf(group.slice(coding.name), coding) / coding.modulus);
    const hand = group.slice(0, coding.name);
    const pick = { hand, place: Math.floor(value / CARDS) + 1, card: (value % CARDS) + 1 };
    const index = picks.length;
    picks.push(pick);
    if (pick.place > CARDS) return { isWrong: true };
    if (group === groupOf(pick, face, index, true, coding))
      return end === code.length ? { picks } : { isWrong: true };
    if (group !== groupOf(pick, face, index, false, coding)) return { isWrong: true };
  }
  return {};
}

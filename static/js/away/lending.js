// The phone as a hand of cards: another player picks on it, and takes away a Draw code.
import { generate } from "../../vendor/lean-qr-2.7.4/nano.js";
import { make, tell } from "../notice.js";
import { guardsOf } from "./character.js";
import { writeCode } from "./code.js";
import { post } from "./outbox.js";
import { button, drawn, heading, more, part } from "./parts.js";
import { hands, keepHands } from "./stock.js";
import { facts, flow, go, me } from "./store.js";
import { counters, endCondition } from "./tracks.js";

/** @typedef {import("./types.js").Lending} Lending */
/** @typedef {import("./types.js").Pick} Pick */

const PLACES = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
const SPENT =
  "This phone has no sealed hands left, and gets more in range. Use another player’s hand, or paper cards.";

export function lend() {
  tell(hands().length ? "" : SPENT, "bad");
  if (hands().length) go({ lending: { picks: [], isOver: false, at: Date.now() } }, "Play");
}

/** Nobody has seen a card of the hand that is put aside, so it is as good later. */
function shuffle() {
  const [first, ...rest] = hands();
  keepHands([...rest, first]);
  go({});
}

/** @param {Pick[]} picks */
const codeOf = (picks) => writeCode(picks, facts().code, facts().coding);

/** Only what an attack meets, since the drawer reads this screen too. */
const numbersToSay = () =>
  guardsOf(facts(), me())
    .filter(({ isAttack }) => isAttack && !facts().cardsOnly)
    .map(({ words, total }) => `${words} ${total}`)
    .join(" · ");

/** @type {(lending: Lending, shown: string, place: number) => void} */
function pick(lending, shown, place) {
  const [hand, order] = hands()[0] ?? [];
  if (hand !== shown) return go({}); // another tab has lent it
  const { again, pool, code: face } = facts();
  const picks = [...lending.picks, { hand, place, card: order[place - 1] }];
  const cards = picks.map(({ card }) => card);
  const guards = guardsOf(facts(), me()).map(({ words, total }) => [words, total]);
  const record = { face, code: codeOf(picks), guards: JSON.stringify(Object.fromEntries(guards)) };
  const said = lending.said ?? numbersToSay(); // before a Dodge ends
  // Before the card is shown, so that closing the page cannot take the pick back.
  keepHands(hands().slice(1));
  post("away/lent", record, { words: `Lent a hand: ${cards.join(", ")} · ${record.code}` });
  for (const { name, lastsATurn } of me().on) if (lastsATurn) endCondition(name);
  const goesOn = order[place - 1] >= (picks.length > 1 ? pool.extra : again);
  if (goesOn && !hands().length) tell(SPENT, "bad");
  const isOver = !goesOn || !hands().length || picks.length >= pool.most.cards;
  go({ lending: { picks, isOver, said, at: Date.now() } });
}

const putAway = (view = "Play") => go({ lending: undefined }, view);

/** @param {Lending} lending */
function heldOut(lending) {
  const [[hand]] = hands();
  const cards = lending.picks.map(({ card }) => card);
  const backs = PLACES.map((place) => {
    const onclick = () => pick(lending, hand, place);
    const back = make("button", { name: hand, onclick }, `${place}`); // to know the place again
    back.setAttribute("aria-label", `Card ${place}`);
    return back;
  });
  const faces = part("p", "hand", ...PLACES.map((card) => make("span", {}, `${card}`)));
  faces.setAttribute("role", "img");
  faces.setAttribute("aria-label", "The cards 1 to 10, face up");
  const stop = () => go({ lending: { ...lending, isOver: true } });
  const hint = cards.length
    ? "An 8, 9 or 10 adds a success."
    : "They pick a card on it. Its number is only its place.";
  return [
    cards.length
      ? drawn(cards, "small")
      : part("div", "stack", part("p", "eyebrow", "Your hand"), faces),
    part(
      "div",
      "middle centre",
      heading(cards.length ? `${cards[0]} Again` : "Hold out your phone"),
      part("p", "muted", `${hint} This is hand `, part("b", "named", hand), "."),
      part("div", "backs", ...backs),
    ),
    !cards.length &&
      part("p", "muted centre", `Pairing code ${facts().code}`, make("br", {}), numbersToSay()),
    part(
      "div",
      "dock",
      part(
        "div",
        "pair",
        button("Shuffle", shuffle),
        cards.length
          ? button("Stop here", stop)
          : button("Put my hand away", putAway.bind(null, "Play")),
      ),
    ),
  ];
}

/**
 * Any camera opens the page that the drawer's phone has kept, and that takes the code.
 * @param {string} code
 */
function qrOf(code) {
  const canvas = part("canvas", "draw-qr");
  generate(`${location.origin}/offline#${code}`).toCanvas(canvas, { off: [255, 255, 255] });
  canvas.setAttribute("role", "img");
  canvas.setAttribute("aria-label", "The same code, to scan");
  return canvas;
}

/** @param {Lending} lending */
function picked(lending) {
  const { picks } = lending;
  const code = codeOf(picks);
  const output = part("output", `draw-code${picks.length > 1 ? " long" : ""}`, code);
  output.setAttribute("aria-label", "Draw code");
  const { card } = picks[picks.length - 1];
  const mayGoOn = card >= facts().pool.extra && hands().length > 0;
  const goOn = () => go({ lending: { ...lending, isOver: false } });
  const words =
    picks.length > 1 || card >= facts().again
      ? "Pick again"
      : `Pick again, if their test has ${card} Again`;
  return [
    part(
      "div",
      "middle centre",
      drawn(picks.map((each) => each.card)),
      part("p", "muted", `from place ${picks.map(({ place }) => place).join(", then ")}`),
      part(
        "div",
        "code-and-qr",
        part("div", "", heading("Draw code", "eyebrow"), output),
        qrOf(code),
      ),
      part(
        "p",
        "muted",
        "They type it on their own phone. If it asks for your pairing code, that is ",
        part("b", "named", facts().code),
        ".",
        make("br", {}),
        lending.said,
      ),
    ),
    part(
      "div",
      "pair",
      !facts().cardsOnly && more("Take wounds", "button", counters(false)),
      !flow().draw && !flow().outcome && button("Answer their contest", () => putAway("contest")),
    ),
    mayGoOn && button(words, goOn, "quiet"),
    part(
      "div",
      "dock",
      part(
        "div",
        "pair",
        button("Lend again", lend),
        button("Done", () => putAway(), "primary"),
      ),
    ),
  ];
}

/** @param {Lending} lending */
export function lendingView(lending) {
  if (!lending.isOver && hands().length) return heldOut(lending);
  return lending.picks.length ? picked(lending) : undefined;
}

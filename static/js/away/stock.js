// The sealed hands that this phone may lend, topped up whenever the server is in reach.
import { keep, recall, seat } from "../kept.js";
import { unsent } from "./outbox.js";
import { facts, flow, hasKit, keptKit } from "./store.js";

/** @typedef {import("./types.js").Stock} Stock */

const REST_MS = 10000;
let restsUntil = 0;

/** Those dealt to another face would give a disguise away. */
export function hands() {
  const kept = /** @type {Stock | null} */ (recall("stock"));
  return kept?.face === facts().code ? kept.hands : [];
}

/** @param {Stock["hands"]} left */
export const keepHands = (left) => keep("stock", { face: facts().code, hands: left });

/** @param {Stock["hands"]} some */
const namesOf = (some) =>
  some
    .map(([name]) => name)
    .sort()
    .join(" ");

async function topUp() {
  const kit = keptKit();
  const isBusy = () => flow().lending || unsent().some((each) => !each.refusal);
  if (!kit || !hasKit() || isBusy() || performance.now() < restsUntil) return;
  const held = namesOf(hands());
  if (hands().length >= facts().coding.stock && held === kit.stock) return;
  restsUntil = performance.now() + REST_MS;
  const body = new URLSearchParams({ face: facts().code, held });
  const response = await fetch(`/s/${seat}/away/hands`, { method: "POST", body });
  const dealt = /** @type {Stock} */ (response.ok && (await response.json()));
  // If a hand has been lent meanwhile, this answer would put it back.
  if (!dealt || isBusy() || held !== namesOf(hands())) return;
  keep("stock", dealt);
  keep("kit", { ...keptKit(), stock: namesOf(dealt.hands) });
  if (dealt.face === facts().code) restsUntil = 0;
}

export const keepStocked = () => topUp().catch(() => {});

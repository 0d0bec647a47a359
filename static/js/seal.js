// The phone's own check that the cards did not move after their seal was shown.
import { onUpdate } from "./update.js";

const KEPT = 200;
const store = `larpapp:${document.body.dataset.seat}:seals`;
let sha256, failures = 0;
let memory = { seen: [], picks: [] };

// Storage may be forbidden or full; the page's own memory then serves.
function recall() {
  try { memory = JSON.parse(localStorage.getItem(store)) ?? memory; } catch {}
  return memory;
}

function remember(list, change) {
  memory = { ...recall(), [list]: change(memory[list]).slice(-KEPT) };
  try { localStorage.setItem(store, JSON.stringify(memory)); } catch {}
}

function isSound(draw) {
  const isWholeHand = [...draw.order].sort((a, b) => a - b).join() === "1,2,3,4,5,6,7,8,9,10";
  const isSealed = sha256(`${draw.salt}:${draw.order.join(",")}`) === draw.seal;
  return isWholeHand && isSealed && draw.order[draw.position - 1] === draw.card;
}

function judge({ check: test, draws: written, cards, done }) {
  const draws = JSON.parse(written);
  const { seen, picks } = recall();
  const isAsPicked = (draw, index) => {
    const pick = picks.findLast((each) => each.draw === `${test}:${index}`);
    return !pick || (pick.seal === draw.seal && pick.position === draw.position);
  };
  if (!draws.every(isSound) || !draws.every(isAsPicked) || draws.map((draw) => draw.card).join() !== cards) {
    return ["bad", "✗ The seal does not match. Call a Narrator."];
  }
  const wasShown = draws.every((draw) => seen.includes(draw.seal));
  return ["good", wasShown ? `✓ Seals match${done}` : `✓ Seals match, though this phone saw them only afterwards${done}`];
}

// Noted only once the server has taken the pick: a refused one was made against another hand.
document.addEventListener("larp:answered", ({ detail: { form, values, isDone } }) => {
  if (!isDone || !form.dataset.draw) return;
  const pick = { draw: form.dataset.draw, seal: values.get("seal"), position: Number(values.get("position")) };
  remember("picks", (picks) => [...picks, pick]);
});

// Fetched with the first seal. A browser never retries a failed import under the same address.
function fetchHash() {
  import(`../vendor/js-sha256-1.1.0/sha256.min.js?${failures}`).then(
    (loaded) => { sha256 = loaded.sha256; check(); },
    () => { failures += 1; },
  );
}

function check() {
  for (const { dataset } of document.querySelectorAll("[data-seal]")) {
    if (!recall().seen.includes(dataset.seal)) remember("seen", (seen) => [...seen, dataset.seal]);
  }
  if (!sha256) return document.querySelector("[data-seal], [data-check]") && fetchHash();
  for (const element of document.querySelectorAll("[data-check]")) {
    [element.className, element.textContent] = judge(element.dataset);
  }
}

onUpdate(check);
document.addEventListener("larp:live", check);

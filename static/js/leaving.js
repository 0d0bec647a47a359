// Leaving a page only when there is another to go to, and nothing would be lost.
import { isLive, isLost, lose, reach } from "./live.js";
import { isWaiting } from "./moves.js";
import { tell } from "./notice.js";
import { here, signal } from "./update.js";

const SLOW_MS = 1500;
const WAITING = "Waiting for the network. That page will open once it is back.";
let wanted, slow, isGone, isOutdated, isRedirected;

const isBusy = () => document.querySelector("form[data-dirty], dialog[open], [data-building], [data-away], #notice:not(:empty)");

function hold(url) {
  wanted = url;
  if (isLost() && !isWaiting()) tell(WAITING, "waiting");
}

// A link that has died silently still shows as live, and the browser would end on its error page.
async function checkOnLoad(url) {
  const [giveUp, mine] = [new AbortController(), slow];
  setTimeout(() => giveUp.abort(), 2 * SLOW_MS);
  const answer = await reach("/ping", { cache: "no-store", signal: giveUp.signal }).catch(() => null);
  if (answer || mine !== slow) return;
  stop();
  lose();
  hold(url);
}

function expectLoad(url) {
  clearTimeout(slow);
  slow = setTimeout(checkOnLoad, SLOW_MS, url);
}

function carryOn() {
  if (isWaiting() || isRedirected) return;
  if (isGone) return document.body.dataset.away ? location.replace(here()) : location.reload();
  if (!isLive()) return;
  if (wanted) {
    expectLoad(wanted);
    location.assign(wanted);
    wanted = undefined;
  } else if (isOutdated && !isBusy()) location.reload();
}

addEventListener("click", (event) => {
  const link = event.target.closest("a[href]:not([target], [download], [href^='#'])");
  // Someone who has turned to something else no longer expects that page.
  if (wanted && event.target.closest("button, input, summary")) {
    wanted = undefined;
    if (!isWaiting()) tell("");
  }
  if (!document.body.dataset.live || link?.origin !== location.origin) return;
  if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey) return;
  if (isRedirected || (isLive() && !isWaiting())) return expectLoad(link.href);
  event.preventDefault();
  if (!isLost() || signal("larp:unreachable", link)) hold(link.href);
});

// Back may bring this page out again just as it was left.
addEventListener("pagehide", () => {
  clearTimeout(slow);
  wanted = slow = undefined;
  if (!isWaiting()) tell("");
});
addEventListener("beforeunload", (event) => {
  if (!isGone && !isRedirected && isLost() && (isWaiting() || !navigator.serviceWorker?.controller)) event.preventDefault();
});
document.addEventListener("larp:lost", () => wanted && hold(wanted));
document.addEventListener("larp:heard", carryOn);
document.addEventListener("larp:answered", ({ detail }) => {
  if (!detail.isDone) wanted = undefined; // the refusal is to be read first
  setTimeout(carryOn);
});
document.addEventListener("larp:redirected", () => { isRedirected = true; });
document.addEventListener("larp:gone", () => { isGone = true; carryOn(); }, { once: true });
// Not at once after a load, or two servers of different releases could keep a page reloading.
document.addEventListener("larp:release", () => setTimeout(() => { isOutdated = true; }, 10000 - performance.now()));

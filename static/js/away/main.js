// Turning a page into Play without the server when the link is lost, and back again.
import { drop, keep, recall } from "../kept.js";
import { isWaiting } from "../moves.js";
import { make, tell } from "../notice.js";
import { onUpdate, signal } from "../update.js";
import { lend } from "./lending.js";
import { send } from "./outbox.js";
import { button, given, part } from "./parts.js";
import { SCREENS, TABS } from "./screens.js";
import { takeOverARequest } from "./starting.js";
import { keepStocked } from "./stock.js";
import { facts, flow, go, hasKit, keptKit, note } from "./store.js";

const STEADY_MS = 1200; // so that a blink of the wifi turns nothing
const READ_MS = 4000; // a result stays this long after the link is lost
const STALE_MS = 120000; // a result or a code stays this long after it is back
const { body } = document;
const isStandingIn = Boolean(document.querySelector("[data-retry]"));
const [title, badge] = [part("h1", ""), part("span", "link-state")];
const [header, screen] = [part("header", "top away", title, badge), part("div", "away")];
const tabs = part("nav", "tabs away", ...TABS.map((name) => button(name, () => go({}, name))));
const news = part("span", "");
const bar = part("aside", "outage row away", news, button("Back to the game", leave));
let [view, isByHand] = ["Play", false];
let isLive = Boolean(document.querySelector("[data-state=live]"));
let [changedAt, touchedAt] = [Date.now(), 0];

const isOpen = () => screen.isConnected;

function showTheLink() {
  badge.dataset.state = isLive ? "live" : "away";
  badge.textContent = isLive ? "● In range" : "○ Out of range";
  const isAsked = document.querySelector(
    ":is(#play, #alert) [data-buzz]:not(.told *, .answerable *)",
  );
  const words = isAsked ? "Someone is waiting for you." : "The server is in reach.";
  const isHidden = !isLive || Boolean(flow().draw?.drawnAt);
  if (bar.hidden === isHidden && news.textContent === words) return;
  signal("larp:changing");
  [bar.hidden, news.textContent] = [isHidden, words];
}

function paint() {
  title.textContent = facts().name;
  screen.replaceChildren(...given(SCREENS[view]()));
  for (const tab of tabs.children) {
    tab.toggleAttribute("hidden", tab.textContent === "Sheet" && Boolean(facts().cardsOnly));
    if (tab.textContent === (TABS.includes(view) ? view : "Play"))
      tab.setAttribute("aria-current", "page");
    else tab.removeAttribute("aria-current");
  }
  screen.toggleAttribute("data-awake", view === "Play" && Boolean(flow().lending || flow().draw));
  showTheLink();
  signal("larp:kit");
  scrollTo(0, 0);
  /** @type {HTMLElement | null} */ (screen.querySelector("[data-lead]"))?.focus({
    preventScroll: true,
  });
}

/** @param {string} [wanted] a tab, or "lend" */
export function open(wanted = "Play", byHand = true) {
  if (!hasKit())
    return tell("This phone has not been in range long enough to keep your sheet.", "bad");
  signal("larp:changing");
  [view, isByHand] = [
    TABS.includes(wanted) ? wanted : "Play",
    byHand && isLive && wanted !== "lend",
  ];
  if (!isOpen()) {
    // Its address is now the kept page's, so that a bookmark or a reopened tab comes back to it.
    body.dataset.away = location.href;
    history.replaceState(history.state, "", "/offline");
    keep("kit", { ...keptKit(), at: Date.now() });
    body.prepend(header, bar);
    document.querySelector("main")?.append(screen);
    body.append(tabs);
  }
  takeOverARequest();
  paint();
  if (wanted === "lend") lend();
}

function close() {
  signal("larp:changing");
  if (!isStandingIn) history.replaceState(history.state, "", body.dataset.away);
  delete body.dataset.away;
  for (const each of [header, bar, screen, tabs]) each.remove();
  signal("larp:back");
}

function leave() {
  drop("flow");
  close();
}

function isIdle() {
  const { draw, lending, outcome } = flow();
  const shownAt = (lending ?? outcome)?.at ?? 0;
  const isInUse = view !== "Play" || screen.querySelector("details[open]");
  const since = Date.now() - Math.max(touchedAt, shownAt);
  return !draw && since > (lending || outcome || isInUse || isByHand ? STALE_MS : STEADY_MS);
}

function followTheLink() {
  const steadyFor = Date.now() - Math.max(changedAt, touchedAt);
  if (isOpen() && !hasKit()) return close();
  if (isOpen()) return isLive && steadyFor > STEADY_MS && isIdle() && leave();
  const play = document.getElementById("play");
  const isInUse =
    "[data-awake], [data-urgent] ~ * [data-buzz], [data-building], :is(input, select):focus";
  if (isLive || !play || document.querySelector(`${isInUse}, dialog[open]`) || isWaiting()) return;
  const isLost = document.querySelector("[data-state=lost]");
  if (isLost && hasKit() && steadyFor > (play.querySelector(".outcome") ? READ_MS : STEADY_MS))
    open("Play", false);
}

function noteWhatIsUnderWay() {
  if (!document.querySelector("#play, #alert")) return;
  const tests = [...document.querySelectorAll("[data-underway]")];
  const now = tests.map((each) => each.getAttribute("data-underway"));
  if (!now.length) drop("underway");
  else if (`${now}` !== `${recall("underway")}`) keep("underway", now);
}

/** A camera's scan of a Draw code opens the kept page, with the code after a #. */
function takeAScannedCode() {
  const [code, { draw }] = [location.hash.slice(1), flow()];
  if (!code || location.pathname !== "/offline") return;
  history.replaceState(history.state, "", "/offline");
  if (!draw) return tell(`Choose your action first, then type the Draw code ${code}.`, "bad");
  const chosen = new URLSearchParams(draw.chosen);
  chosen.set("code", code);
  note({ draw: { ...draw, chosen: `${chosen}`, drawnAt: Date.now() } });
  if (isOpen()) paint();
}

for (const name of ["live", "lost"]) {
  document.addEventListener(`larp:${name}`, () => {
    [isLive, changedAt] = [name === "live", Date.now()];
    if (isOpen()) showTheLink();
  });
}
document.addEventListener("larp:turn", ({ detail }) => {
  view = detail ?? view;
  if (isOpen()) paint();
});
document.addEventListener("larp:outbox", () => isOpen() && view === "Log" && paint());
for (const name of ["heard", "kept", "outbox"])
  document.addEventListener(`larp:${name}`, () => isLive && keepStocked());
for (const name of ["pointerdown", "keydown"])
  addEventListener(name, () => (touchedAt = Date.now()), true);
addEventListener("storage", ({ key }) => key?.endsWith(":flow") && isOpen() && paint());
addEventListener("hashchange", takeAScannedCode);
onUpdate(() => {
  noteWhatIsUnderWay();
  if (isOpen()) showTheLink();
});
setInterval(followTheLink, 300);

badge.setAttribute("role", "status");
tabs.setAttribute("aria-label", "Out of range");
bar.setAttribute("aria-label", "Back in range");
if (hasKit() || body.dataset.kit) {
  for (const name of ["seattle", "tracks", "away"]) {
    const { href } = new URL(`../../css/${name}.css`, import.meta.url);
    if (!document.querySelector(`link[rel=stylesheet][href$="/${name}.css"]`))
      document.head.append(make("link", { rel: "stylesheet", href }));
  }
}
takeAScannedCode();
if (hasKit() && (isStandingIn || !isIdle())) open("Play", false);
if (isLive) send().then(keepStocked);

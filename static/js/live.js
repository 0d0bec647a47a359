// Keeping the page current: by a stream where the server has them, and by polling where not.
import { tell } from "./notice.js";
import { applyUpdate, have, here, onUpdate, serverNow, signal } from "./update.js";

const SILENCE_MS = 12000; // the server beats every five seconds
const PATIENCE_MS = 5000;
const RETRY_MS = 1000;
const POLL_MS = 1500;
const PRESENCE_MS = 20000;
const MOST_MUTE_STREAMS = 3;

const state = document.body.dataset;
const badge = document.getElementById("link-state");
let source, timer, hurry, dueTimer, attempt = 0, tries = 0, muteStreams = 0, isSure = true;

export const isLost = () => badge?.dataset.state === "lost";
export const isLive = () => isSure && !isLost();

// WebKit fails every fetch while another page is on its way, unless it may outlive this one.
// It cannot call such a fetch off, so that is only the second try.
export const reach = (url, options) => fetch(url, options).catch(() => fetch(url, { ...options, keepalive: true }));

function show(linkState) {
  isSure = true;
  if (badge.dataset.state !== linkState) {
    const wasLost = isLost();
    badge.dataset.state = linkState;
    badge.textContent = linkState === "live" ? "● Live" : "○ Reconnecting";
    signal(`larp:${linkState}`, wasLost);
  }
  if (linkState === "live") signal("larp:heard");
}

function after(ms, action) {
  clearTimeout(timer);
  timer = setTimeout(action, ms);
}

function stop() {
  attempt += 1;
  clearTimeout(timer);
  clearTimeout(hurry);
  source?.close();
}

const hasStreams = () => state.live === "stream" && muteStreams < MOST_MUTE_STREAMS;

// A hidden tab holds no stream: six open ones would block the whole browser.
function connect() {
  if (document.hidden || !hasStreams()) return poll();
  stop();
  const query = new URLSearchParams(here().search);
  query.set("have", have());
  source = new EventSource(`/live${here().pathname}?${query}`);
  muteStreams += 1;
  const heard = () => { muteStreams = 0; after(SILENCE_MS, lose); show("live"); };
  source.addEventListener("update", (event) => { applyUpdate(event.data); heard(); });
  source.addEventListener("beat", heard);
  source.addEventListener("queued", () => after(PATIENCE_MS, doubt));
  source.addEventListener("replaced", () => { muteStreams = MOST_MUTE_STREAMS; poll(); });
  source.addEventListener("bye", doubt);
  source.addEventListener("error", doubt);
  // A proxy that holds streams back still lets a poll through.
  after(3000, doubt);
}

function doubt() {
  isSure = false;
  poll();
}

export function lose() {
  show("lost");
  poll();
}

// A busy server looks like a dead network, so a hall of phones must not all ask again together.
const backedOff = () => RETRY_MS * Math.min(1 + tries / 2, 2) * (0.5 + Math.random());

// Also how a broken stream finds out whether the server or this seat is gone.
async function poll() {
  stop();
  if (document.hidden) return;
  const mine = attempt;
  const ask = async (patience) => {
    if (!(await refresh(patience)) || mine !== attempt) return;
    stop();
    tries = 0;
    after(hasStreams() ? RETRY_MS / 4 : POLL_MS, connect);
    show("live");
  };
  // A request sent into a dead network may hang on after its return, so brief ones go beside it.
  const askBriefly = () => {
    if (mine === attempt) hurry = setTimeout(() => { tries += 1; ask(RETRY_MS).then(askBriefly); }, backedOff());
  };
  askBriefly();
  await ask(PATIENCE_MS);
  if (mine !== attempt) return;
  clearTimeout(hurry);
  muteStreams = 0;
  after(backedOff() / 2, poll);
  show("lost");
}

async function refresh(patience = PATIENCE_MS) {
  const giveUp = new AbortController();
  const limit = setTimeout(() => giveUp.abort(), patience);
  try {
    const headers = { "Larp-Have": have() };
    // Without no-store, Chrome queues a request behind a hanging one for the same address.
    const response = await reach(here(), { cache: "no-store", headers, signal: giveUp.signal });
    if (!response.headers.has("Larp-Release")) return false;
    if (response.status === 401) signal("larp:signed-out");
    if (response.redirected || [401, 403, 404, 409].includes(response.status)) signal("larp:gone");
    const facts = applyUpdate(await response.text());
    if (response.status >= 500 && facts?.notice) tell(facts.notice, "bad"); // such as a full disk
    return response.ok && Boolean(facts);
  } catch {
    return false;
  } finally {
    clearTimeout(limit);
  }
}

function sayHere() {
  if (!document.hidden && !isLost()) fetch(state.here, { method: "POST" }).catch(() => {});
}

function wake() {
  muteStreams = 0;
  doubt();
  sayHere();
}

if (state.live) {
  connect();
  document.addEventListener("visibilitychange", wake);
  addEventListener("online", wake);
  addEventListener("offline", lose);
  addEventListener("pagehide", stop);
  addEventListener("pageshow", (event) => event.persisted && wake());
  document.addEventListener("larp:unanswered", () => isLive() && doubt());
  document.addEventListener("larp:behind", () => refresh());
  document.addEventListener("larp:moved-page", connect);
  setTimeout(sayHere, 500);
  setInterval(sayHere, PRESENCE_MS);
  onUpdate(() => {
    clearTimeout(dueTimer);
    if (state.due) dueTimer = setTimeout(async () => (await refresh()) || doubt(), Math.max(0.5, state.due - serverNow() + 0.2) * 1000);
  });
}

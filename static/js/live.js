// Keeping the page current: by a stream where the server has them, and by polling where not.
import { applyUpdate, have, onUpdate, serverNow, signal } from "./update.js";

const SILENCE_MS = 13000; // the server beats every five seconds
const RETRY_MS = 1000;
const POLL_MS = 1500;
const PRESENCE_MS = 20000;

const state = document.body.dataset;
const badge = document.getElementById("link-state");
const here = () => location.pathname + location.search;
let streams = state.live === "stream";
let source, timer, dueTimer, attempt = 0;

function show(linkState) {
  if (badge.dataset.state === linkState) return;
  badge.dataset.state = linkState;
  badge.textContent = linkState === "live" ? "● Live" : "○ Reconnecting";
  signal(`larp:${linkState}`);
}

function after(ms, action) {
  clearTimeout(timer);
  timer = setTimeout(action, ms);
}

function stop() {
  attempt += 1;
  clearTimeout(timer);
  source?.close();
}

// A hidden tab holds no stream: six open ones would block the whole browser.
function connect() {
  stop();
  if (document.hidden) return;
  if (!streams) return poll();
  const query = new URLSearchParams(location.search);
  query.set("have", have());
  source = new EventSource(`/live${location.pathname}?${query}`);
  const heard = () => { show("live"); after(SILENCE_MS, lost); };
  source.addEventListener("update", (event) => { heard(); applyUpdate(event.data); });
  source.addEventListener("beat", heard);
  source.addEventListener("replaced", () => { streams = false; connect(); });
  source.addEventListener("bye", poll);
  source.addEventListener("error", poll);
  // A proxy that holds streams back still lets a poll through.
  after(4000, poll);
}

function lost() {
  show("lost");
  poll();
}

// Also how a broken stream finds out whether the server or this seat is gone.
async function poll() {
  stop();
  const mine = attempt;
  const answered = await refresh();
  if (mine !== attempt) return;
  show(answered ? "live" : "lost");
  if (answered) after(streams ? RETRY_MS : POLL_MS, connect);
  else after(RETRY_MS, poll);
}

async function refresh() {
  const giveUp = new AbortController();
  const patience = setTimeout(() => giveUp.abort(), 5000);
  try {
    const response = await fetch(here(), { headers: { "Larp-Have": have() }, signal: giveUp.signal });
    if (response.redirected || [401, 403, 404].includes(response.status)) location.reload();
    return response.ok && Boolean(applyUpdate(await response.text()));
  } catch {
    return false;
  } finally {
    clearTimeout(patience);
  }
}

function sayHere() {
  if (!document.hidden) fetch(state.here, { method: "POST" }).catch(() => {});
}

if (state.live) {
  connect();
  document.addEventListener("visibilitychange", () => { streams = state.live === "stream"; connect(); sayHere(); });
  addEventListener("online", connect);
  addEventListener("offline", lost);
  addEventListener("pagehide", stop);
  addEventListener("pageshow", (event) => event.persisted && connect());
  document.addEventListener("larp:behind", refresh);
  document.addEventListener("larp:moved-page", connect);
  setTimeout(sayHere, 500);
  setInterval(sayHere, PRESENCE_MS);
  onUpdate(() => {
    clearTimeout(dueTimer);
    if (state.due) dueTimer = setTimeout(refresh, Math.max(0.5, state.due - serverNow() + 0.2) * 1000);
  });
}

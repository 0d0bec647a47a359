// The offline kit: fetched while the link is good, and offered when it is lost.
// Dark Seattle's is played with by away/main.js, which follows in the background.
import { SENT, TAP, UNSENT, drop, keep, recall, recallAll } from "./kept.js";
import { isLost } from "./live.js";
import { cover, make, tell } from "./notice.js";
import { onUpdate, signal } from "./update.js";

const REST_MS = 10000;
const PAGE_KEPT_MS = 3600000;
const state = document.body.dataset;
const bar = document.getElementById("outage");
const parse = (html) => make("template", { innerHTML: html }).content;
const isRules = () => recall("kit")?.digest === "rules";
const isForPlay = state.kit?.endsWith("/kit");
let timer, away, fetchedAt = -REST_MS;

const loadAway = () => away ??= import("./away/main.js");
// On Play, the builder changes whenever the kit does, which is far less often than the page.
const mark = () => document.getElementById("builder")?.dataset.panel ?? state.version;
// A new kit might or might not hold what these change, and the phone could not tell which.
const isUnsettled = () => isForPlay && (state.away || [...recallAll(UNSENT), ...recallAll(TAP)].some((each) => !each.refusal));

// WebKit opens a cached page only if it came as one, and not by a fetch. The frame runs no script.
function keepAsAPage() {
  const frame = make("iframe", { hidden: true, sandbox: "allow-same-origin", src: "/offline", onload: () => frame.remove() });
  document.body.append(frame);
}

// Into the browser's own cache, as plain HTTP has no service worker. A failed import cannot be retried, and these can.
async function keepPage() {
  const page = await (await fetch("/offline", { cache: "reload" })).text();
  if (!isSecureContext && navigator.vendor.startsWith("Apple")) keepAsAPage();
  await Promise.all(page.match(/\/static\/[^"]+\.(js|css)/g).map(async (file) => (await fetch(file)).blob()));
  keep("page", { release: state.release, at: Date.now() });
}

async function fetchKit() {
  fetchedAt = performance.now();
  const page = recall("page");
  if (isForPlay && !(page?.release === state.release && Date.now() - page.at < PAGE_KEPT_MS)) await keepPage();
  if (isForPlay) loadAway();
  if (isUnsettled()) return;
  const [release, version, sent] = [state.release, mark(), recall(SENT)?.length];
  const old = recall("kit")?.release === release ? recall("kit") : {};
  const response = await fetch(`${state.kit}?have=${old.digest ?? ""}`);
  if (!response.ok || !response.headers.has("Larp-Release")) return;
  // A mode with no kit of its own has its rules page kept.
  const fresh = parse(await response.text()).querySelector("[data-kit], .reading");
  if (isUnsettled() || sent !== recall(SENT)?.length) return;
  const styles = [...document.styleSheets].map(({ href }) => href?.split("/").pop()).filter(Boolean);
  const [known, stock] = ["Now", "Stock"].map((name) => response.headers.get(`Larp-${name}`));
  keep("kit", { ...old, ...(fresh && { html: fresh.outerHTML, digest: fresh.dataset.kit ?? "rules" }), styles, release, version, known, stock, at: Date.now() });
  drop(SENT);
  signal("larp:kept");
}

function keepFresh() {
  const kit = recall("kit");
  if (timer || (kit?.release === state.release && !recall(SENT) && (kit.version === mark() || isRules()))) return;
  const wait = Math.max(kit ? 1000 : 0, fetchedAt + REST_MS - performance.now());
  timer = setTimeout(() => fetchKit().catch(() => {}).finally(() => { timer = undefined; }), wait);
}

export function offerKit(isOut) {
  bar.hidden = !isOut;
  bar.lastElementChild.hidden = !recall("kit");
  bar.lastElementChild.textContent = isRules() ? "Read the rules" : "Play out of range";
}

function openKit(tab) {
  if (!recall("kit")) tell("This phone has not been in range long enough to keep anything.", "bad");
  else if (isRules()) cover("kit", "Offline kit", ...parse(recall("kit").html).children);
  else loadAway().then((loaded) => loaded.open(tab));
}

document.addEventListener("click", ({ target }) => {
  const opener = target.closest("[data-open-kit]");
  if (opener) openKit(opener.dataset.openKit);
});
document.addEventListener("larp:lost", () => offerKit(true));
document.addEventListener("larp:live", () => offerKit(false));
document.addEventListener("larp:unreachable", (event) => {
  const tab = { play: "Play", sheet: "Sheet", help: "Rules", rules: "Rules" }[event.detail.pathname.split("/").pop()];
  if (!tab || !state.kit || !recall("kit")) return;
  event.preventDefault();
  openKit(tab);
});
if (state.kit) {
  onUpdate(keepFresh);
  for (const name of ["heard", "back", "outbox"]) document.addEventListener(`larp:${name}`, keepFresh);
}
if (isForPlay && recall("page")?.release === state.release) loadAway();
// Every seat's waiting taps outlast the page, as iOS reloads one without asking.
if (state.seat && !isForPlay) import("./away/outbox.js").then(({ send }) => send(), () => {});
if (isLost()) offerKit(true);

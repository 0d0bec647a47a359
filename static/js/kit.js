// The offline kit: fetched while the link is good, and offered when it is lost.
import { keep, recall } from "./kept.js";
import { isLost } from "./live.js";
import { isWaiting } from "./moves.js";
import { cover, make } from "./notice.js";
import { onUpdate, signal } from "./update.js";

const REST_MS = 10000;
const state = document.body.dataset;
const bar = document.getElementById("outage");
const parse = (html) => make("template", { innerHTML: html }).content;
let timer, fetchedAt = -REST_MS;

// On Play, the builder changes whenever the kit does, which is far less often than the page.
const mark = () => document.getElementById("builder")?.dataset.panel ?? state.version;

async function fetchKit() {
  fetchedAt = performance.now();
  const [release, version] = [state.release, mark()];
  const old = recall("kit")?.release === release ? recall("kit") : {};
  const response = await fetch(`${state.kit}?have=${old.digest ?? ""}`);
  if (!response.ok || !response.headers.has("Larp-Release")) return;
  // A mode with no kit of its own has its rules page kept.
  const fresh = parse(await response.text()).querySelector("[data-kit], .reading");
  const styles = [...document.styleSheets].map(({ href }) => href?.split("/").pop()).filter(Boolean);
  const html = fresh?.dataset.kit ? fresh.innerHTML : `<section data-tab="Rules">${fresh?.outerHTML}</section>`;
  keep("kit", { ...old, ...(fresh && { html, digest: fresh.dataset.kit ?? "rules" }), styles, release, version, at: Date.now() });
}

function keepFresh() {
  const kit = recall("kit");
  if (timer || (kit?.release === state.release && (kit.version === mark() || kit.digest === "rules"))) return;
  const wait = Math.max(kit ? 1000 : 0, fetchedAt + REST_MS - performance.now());
  timer = setTimeout(() => fetchKit().catch(() => {}).finally(() => { timer = undefined; }), wait);
}

export function offerKit(isOut) {
  const kit = recall("kit");
  bar.hidden = !isOut;
  bar.lastElementChild.hidden = !kit;
  bar.lastElementChild.textContent = kit?.digest === "rules" ? "Read the rules" : "Use paper cards";
  const badge = document.querySelector("#kit .link-state");
  if (badge) [badge.dataset.state, badge.textContent] = isOut ? ["lost", "○ No connection"] : ["live", "● Connected"];
}

function openKit(tab) {
  const sections = [...parse(recall("kit").html).children];
  const buttons = sections.map(({ dataset }) => make("button", { textContent: dataset.tab, onclick: () => turnTo(dataset.tab) }));
  const unsent = make("div", { className: "stack" });
  unsent.dataset.unsent = "";
  const warning = make("p", {
    className: "box urgent muted",
    textContent: "A test on this phone is unfinished. It will carry on when the connection is back, so do not draw it again on paper.",
    hidden: sections.length < 2 || !(isWaiting() || document.querySelector("[data-awake]")),
  });
  sections[0].prepend(warning, unsent);
  const dialog = cover("kit", "Offline kit", ...sections);
  dialog.querySelector("h2").after(make("span", { className: "link-state" }));
  dialog.append(make("nav", { className: "tabs", ariaLabel: "Offline kit", hidden: sections.length < 2 }, ...buttons));
  function turnTo(name) {
    sections.forEach((section, index) => {
      section.hidden = section.dataset.tab !== name;
      buttons[index].ariaCurrent = section.hidden ? null : "page";
    });
    dialog.scrollTo(0, 0);
  }
  turnTo(tab ?? sections[0].dataset.tab);
  offerKit(!bar.hidden);
  signal("larp:kit");
}

document.addEventListener("click", ({ target }) => target.closest("[data-open-kit]") && recall("kit") && openKit());
document.addEventListener("larp:lost", () => offerKit(true));
document.addEventListener("larp:live", () => offerKit(false));
document.addEventListener("larp:unreachable", (event) => {
  const tab = { sheet: "Sheet", help: "Rules", rules: "Rules" }[event.detail.pathname.split("/").pop()];
  if (!tab || !recall("kit")?.html.includes(`data-tab="${tab}"`)) return;
  event.preventDefault();
  openKit(tab);
});
if (state.kit) {
  onUpdate(keepFresh);
  document.addEventListener("larp:heard", keepFresh);
}
if (isLost()) offerKit(true);

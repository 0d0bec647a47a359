// Paper results wait on the phone, each under its one-time key, until the server has logged them.
import { UNSENT, drop, keep, recallAll, seat } from "./kept.js";
import { isAnswer, newKey } from "./moves.js";
import { make, tell } from "./notice.js";
import { readForm, showSum } from "./reading.js";
import { applyUpdate, have, signal } from "./update.js";

const PATIENCE_MS = 8000;
const unsent = () => recallAll(UNSENT).sort((a, b) => a.at - b.at);
const save = (result) => keep(UNSENT + result.key, result);
const logged = []; // since the kit was opened, whose reader cannot see the page's notice
let isSending = false;

function row(result, status, ...buttons) {
  const time = new Date(result.at).toLocaleTimeString([], { hour: "2-digit", minute: "2-digit", hourCycle: "h23" });
  return make("div", { className: `box stack${result.refusal ? " urgent" : ""}` },
    make("p", {}, make("b", {}, result.result), make("small", {}, `${time} · ${result.words}`), status), ...buttons);
}

function unsentRow(result) {
  if (!result.refusal) {
    const kept = result.isFleeting ? "This browser cannot store it, so keep this page open" : "Kept on this phone";
    return row(result, make("small", {}, `${kept} until it is logged.`));
  }
  const again = () => { save({ ...result, refusal: "" }); send(); };
  const discard = () => {
    if (confirm("Discard this paper result? It is in no log.")) drop(UNSENT + result.key);
    list();
  };
  return row(result, make("span", { className: "bad" }, `Not logged. ${result.refusal} Show this to a Narrator.`),
    make("div", { className: "pair" }, make("button", { onclick: again }, "Try again"), make("button", { onclick: discard }, "Discard")));
}

function list() {
  signal("larp:changing");
  for (const place of document.querySelectorAll("[data-unsent]")) {
    const done = place.closest("dialog") ? logged : [];
    place.replaceChildren(...done.map((result) => row(result, make("small", { className: "good" }, result.notice))), ...unsent().map(unsentRow));
  }
}

// Says whether the server gave its verdict.
async function sendOne(result) {
  const giveUp = new AbortController();
  setTimeout(() => giveUp.abort(), PATIENCE_MS);
  const waited = Math.max(0, Math.round((Date.now() - result.at) / 1000));
  const response = await fetch(`/s/${seat}/paper?waited=${waited}`, {
    method: "POST",
    body: new URLSearchParams(result.body),
    headers: { "HX-Request": "true", "HX-Current-URL": location.href, "Larp-Have": have() },
    signal: giveUp.signal,
  });
  const { ok, status, headers } = response;
  if (!isAnswer(status, headers.get("Larp-Release")) || [401, 408, 429].includes(status)) return false;
  const notice = applyUpdate(await response.text())?.notice;
  if (ok) {
    drop(UNSENT + result.key);
    logged.push({ ...result, notice });
    tell(notice);
  } else save({ ...result, refusal: notice || "The server refused it." });
  return true;
}

async function send() {
  const next = unsent().find((result) => !result.refusal);
  if (isSending || !next) return;
  isSending = true;
  const slow = setTimeout(list, 500); // on a good link it is logged before this
  const isSettled = await sendOne(next).catch(() => false);
  clearTimeout(slow);
  isSending = false;
  list();
  if (isSettled) send();
}

// Before htmx sees it. Staff who act for a character have no kit, and send the form as it is.
document.addEventListener("submit", (event) => {
  const form = event.target;
  const isInKit = form.hasAttribute("data-paper");
  if (!isInKit && !(event.submitter?.value === "paper" && document.body.dataset.kit)) return;
  event.preventDefault();
  event.stopPropagation();
  const { values, pool, sum, cards, result, problem } = readForm(form);
  if (problem) {
    const remark = form.querySelector("[data-remark]");
    remark.textContent = problem;
    return isInKit ? remark.scrollIntoView({ block: "nearest" }) : tell(problem, "bad");
  }
  const key = newKey();
  for (const [name, value] of Object.entries({ key, shown_pool: pool, shown_result: result })) values.set(name, value);
  const against = values.get("against") ? ` · against ${form.elements.against.selectedOptions[0].text}` : "";
  const words = `${sum} = ${pool} · drew ${cards.join(", ")}${against}`;
  const kept = { key, at: Date.now(), body: `${new URLSearchParams(values)}`, result, words };
  if (!save(kept)) save({ ...kept, isFleeting: true });
  form.reset();
  showSum(form);
  signal("larp:answered", { form, values, isDone: true });
  if (isInKit) {
    list();
    form.closest("dialog").scrollTo(0, 0);
  }
  send();
}, true);

document.addEventListener("larp:kit", () => {
  logged.length = 0;
  document.querySelectorAll("form[data-paper]").forEach(showSum);
  list();
});
document.addEventListener("larp:heard", send);
addEventListener("storage", ({ key }) => key?.includes(UNSENT) && list());
list();

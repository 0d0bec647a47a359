// Sending a form so that it lands exactly once, however bad the wifi.
import { tell } from "./notice.js";
import { applyUpdate, have, here, signal } from "./update.js";

const RETRY_MS = 700;
const UPLOAD_MS = 120000;
const SLOW_MS = 1500;
const WAITING = "Waiting for the network. Your tap will be sent once it is back.";
const unanswered = new Map(); // forms, each with the menus that it was in
const inFlight = new Set();
const abandoned = new Set();

export const newKey = () => crypto.getRandomValues(new Uint32Array(4)).join("-");
export const isWaiting = () => unanswered.size > 0;
// A proxy or a wifi's sign-in page may answer in the server's place.
export const isAnswer = (status, release) => Boolean(release) || (status >= 400 && status < 500);

document.addEventListener("htmx:configRequest", (event) => {
  if (event.target.hasAttribute("aria-busy")) event.preventDefault();
  Object.assign(event.detail.headers, { "Larp-Have": have(), "HX-Current-URL": here() });
  if (event.target.hasAttribute("hx-encoding")) event.detail.timeout = UPLOAD_MS;
});

// What was sent into a dead network may hang long after its return.
document.addEventListener("larp:live", ({ detail: wasLost }) => wasLost && inFlight.forEach((request) => request.abort()));
document.addEventListener("larp:heard", () => inFlight.forEach((request) => request.isOvertaken && request.abort()));

document.addEventListener("htmx:beforeSend", ({ target, detail }) => {
  const form = target.standsFor ?? target;
  const { formData } = detail.requestConfig;
  form.setAttribute("aria-busy", "true");
  if (!target.resending) {
    tell("");
    unanswered.set(form, menusAround(form));
    signal("larp:sending", { form, values: formData });
  }
  inFlight.add(detail.xhr);
  const slow = setTimeout(() => {
    // Only a first try is cut short, so that a move which is merely slow gets through.
    detail.xhr.isOvertaken = !target.resending && !form.hasAttribute("hx-encoding");
    tell(WAITING, "waiting");
    signal("larp:unanswered");
  }, SLOW_MS);
  // On the request, not the form, which an update may take off the page meanwhile.
  detail.xhr.addEventListener("loadend", () => {
    clearTimeout(slow);
    inFlight.delete(detail.xhr);
    if (target.standsFor) target.remove();
    if (isAnswer(detail.xhr.status, detail.xhr.getResponseHeader("Larp-Release"))) finish(form, formData, detail.xhr);
    else resend(form, formData);
  });
});

export function send(form, values, resending = false) {
  const source = Object.assign(document.body.appendChild(document.createElement("span")), { standsFor: form, resending });
  if (form.hasAttribute("hx-encoding")) source.setAttribute("hx-encoding", form.getAttribute("hx-encoding"));
  htmx.ajax("POST", form.getAttribute("hx-post"), { source, values }).catch(() => {});
}

export function abandon(key) {
  abandoned.add(key);
  inFlight.forEach((request) => request.abort());
}

// The same values under the same key: if the first did land, the server repeats its answer.
function resend(form, values) {
  if (abandoned.has(values.get("key"))) return finish(form, values, { status: 200, getResponseHeader() {} });
  tell(WAITING, "waiting");
  signal("larp:unanswered");
  setTimeout(send, RETRY_MS, form, values, true);
}

function finish(form, values, xhr) {
  const isDone = xhr.status < 400;
  if (xhr.getResponseHeader("HX-Redirect")) {
    unanswered.delete(form);
    signal("larp:redirected", { form });
    addEventListener("pageshow", (event) => event.persisted && location.reload());
    return;
  }
  signal("larp:changing");
  if (isDone) {
    form.reset();
    for (const menu of unanswered.get(form)) menu.open = false;
  }
  unanswered.delete(form);
  form.removeAttribute("aria-busy");
  signal("larp:answered", { form, values, isDone });
  const facts = applyUpdate(xhr.responseText ?? "");
  // Whoever has been told that their form was stale may send it again, against what is now there.
  for (const pinned of form.querySelectorAll("[data-pin]")) pinned.value = pinned.dataset.pin || pinned.value;
  if (form.elements.key) form.elements.key.value = newKey();
  const yes = xhr.getResponseHeader("Larp-Question");
  if (yes) return setTimeout(ask, 0, form, values, facts.notice, yes);
  const words = facts?.notice ?? (isDone ? "" : "The server refused that.");
  if (words || !isWaiting()) tell(words, isDone ? "good" : "bad");
  if (isDone && document.activeElement === document.body) {
    document.querySelector("[data-announce]")?.focus({ preventScroll: true });
  }
}

// The server did nothing, and will go ahead if the same form comes back with its person's yes.
function ask(form, values, question, yes) {
  if (!confirm(question)) return tell("Nothing was done.");
  values.append("anyway", yes);
  send(form, values);
}

function menusAround(element) {
  const menu = element.parentElement?.closest("details");
  return menu && !menu.hasAttribute("data-stays") ? [menu, ...menusAround(menu)] : [];
}

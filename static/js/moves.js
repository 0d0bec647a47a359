// Sending a form so that it lands exactly once, however bad the wifi.
import { tell } from "./notice.js";
import { applyUpdate, have, signal } from "./update.js";

const RETRY_MS = 1000;
const SLOW_MS = 1500;
const NO_ANSWER = [0, 502, 503, 504];
const WAITING = "Waiting for the network. Your tap will be sent once it is back.";
const unanswered = new Map(); // forms, each with the menus that it was in
let lastTap = { timeStamp: -1000 };

export const newKey = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

// The second half of a double tap would land on whatever the first has put on screen.
document.addEventListener("click", (event) => {
  if (!event.target.closest("form[hx-post] button:not([type=button])")) return;
  const isNear = Math.hypot(event.clientX - lastTap.clientX, event.clientY - lastTap.clientY) < 24;
  const gap = event.timeStamp - lastTap.timeStamp;
  if (isNear && (event.detail > 1 ? gap < 400 : event.pointerType === "touch" && gap < 200)) event.preventDefault();
  else lastTap = event;
}, true);

document.addEventListener("htmx:configRequest", (event) => {
  if (unanswered.has(event.target)) event.preventDefault();
  event.detail.headers["Larp-Have"] = have();
});

document.addEventListener("htmx:beforeSend", ({ target, detail }) => {
  const form = target.resending ?? target;
  const { path, formData } = detail.requestConfig;
  if (!target.resending) {
    tell("");
    unanswered.set(form, menusAround(form));
  }
  form.setAttribute("aria-busy", "true");
  const slow = setTimeout(() => tell(WAITING, "waiting"), SLOW_MS);
  // On the request, not the form, which an update may take off the page meanwhile.
  detail.xhr.addEventListener("loadend", () => {
    clearTimeout(slow);
    if (target.resending) target.remove();
    if (NO_ANSWER.includes(detail.xhr.status)) resend(form, path, formData);
    else finish(form, formData, detail.xhr);
  });
});

// The same values under the same key: if the first did land, the server repeats its answer.
function resend(form, path, values) {
  tell(WAITING, "waiting");
  setTimeout(() => {
    const source = document.body.appendChild(document.createElement("span"));
    source.resending = form;
    if (form.hasAttribute("hx-encoding")) source.setAttribute("hx-encoding", form.getAttribute("hx-encoding"));
    htmx.ajax("POST", path, { source, values }).catch(() => {});
  }, RETRY_MS);
}

function finish(form, values, xhr) {
  const isDone = xhr.status < 400;
  if (xhr.getResponseHeader("HX-Redirect")) {
    form.removeAttribute("data-dirty");
    addEventListener("pageshow", (event) => event.persisted && location.reload());
    return;
  }
  if (isDone) {
    form.reset();
    for (const menu of unanswered.get(form)) menu.open = false;
  }
  unanswered.delete(form);
  form.removeAttribute("aria-busy");
  signal("larp:answered", { form, values, isDone });
  const facts = applyUpdate(xhr.responseText, { unpin: true });
  if (form.elements.key) form.elements.key.value = newKey();
  tell(facts?.notice ?? (isDone ? "" : "The server refused that."), isDone ? "good" : "bad");
  if (isDone && document.activeElement === document.body) {
    document.querySelector("[data-announce]")?.focus({ preventScroll: true });
  }
}

function menusAround(element) {
  const menu = element.parentElement?.closest("details:not([data-stays])");
  return menu ? [menu, ...menusAround(menu)] : [];
}

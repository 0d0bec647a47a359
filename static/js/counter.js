// − and +: every tap counts and shows at once, and a run of taps is sent as one move.
import { newKey, send } from "./moves.js";

/** @typedef {{form: HTMLFormElement, from: number, sent: number, unsent: number, timer: number, isDue: boolean, values?: FormData}} Count */

// Longer than the second that a thumb in the dark may take between taps.
const PAUSE_MS = 1400;
const MOST = 99;
/** @type {Map<string, Count>} */
const counts = new Map();

/** @type {(form: Element, name: string) => number} */
const figure = (form, name) => Number(form.getAttribute(`data-${name}`) ?? MOST);

function show() {
  for (const form of document.querySelectorAll("form[data-counter]")) {
    const count = counts.get(form.id);
    const total = count ? count.from + count.sent + count.unsent : figure(form, "counter");
    const output = form.querySelector("output");
    if (output && output.value !== `${total}`) output.value = `${total}`;
    form.toggleAttribute("data-counting", Boolean(count));
    for (const button of form.querySelectorAll("button")) {
      button.disabled = Number(button.value) < 0 ? total <= 0 : total >= figure(form, "most");
    }
  }
}

/** @param {Count} count */
function valuesOf({ form, unsent }) {
  const values = new FormData(form);
  values.set("by", `${unsent}`);
  values.set("key", newKey());
  return values;
}

/**
 * One move at a time, so that they land in the order in which they were tapped.
 * @param {Count} count
 */
function flush(count) {
  clearTimeout(count.timer);
  count.isDue = true;
  if (count.sent) return;
  if (!count.unsent) {
    counts.delete(count.form.id);
    return show();
  }
  count.values = valuesOf(count);
  [count.sent, count.unsent] = [count.unsent, 0];
  send(count.form, count.values);
}

document.addEventListener(
  "click",
  (event) => {
    const tapped =
      event.target instanceof Element ? event.target.closest("button, a, summary") : null;
    const form = tapped?.closest("form[data-counter]");
    for (const [id, count] of counts) if (tapped && id !== form?.id) flush(count);
    if (!(form instanceof HTMLFormElement && tapped instanceof HTMLButtonElement)) return;
    event.preventDefault();
    const fresh = {
      form,
      from: figure(form, "counter"),
      sent: 0,
      unsent: 0,
      timer: 0,
      isDue: false,
    };
    const count = counts.get(form.id) ?? fresh;
    counts.set(form.id, count);
    clearTimeout(count.timer);
    count.unsent += Number(tapped.value);
    count.isDue = false;
    count.timer = setTimeout(flush, PAUSE_MS, count);
    show();
  },
  true,
);

document.addEventListener("larp:answered", ({ detail: { form, isDone } }) => {
  const count = counts.get(form.id);
  if (!count) return;
  if (isDone) count.from += count.sent;
  count.sent = 0;
  if (count.isDue) queueMicrotask(() => flush(count));
  queueMicrotask(show);
});
document.addEventListener("larp:updated", show);

// A phone goes into a pocket straight after a tap.
document.addEventListener("visibilitychange", () => counts.forEach(flush));
// A closing page's requests are cut off. Under the same key, a beacon lands the move at most once.
addEventListener("pagehide", () => {
  for (const count of counts.values()) {
    const address = count.form.getAttribute("action") ?? "";
    if (count.sent) navigator.sendBeacon(address, count.values);
    if (count.unsent) navigator.sendBeacon(address, valuesOf(count));
  }
  counts.clear();
});

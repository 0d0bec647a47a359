// In a list that several people work from, a handled item keeps its place for a moment and says who
// handled it, so that the next item does not slide under someone else's finger.
import { make } from "./notice.js";
import { isUnderAHand } from "./steady.js";

/** @typedef {{id: string, height: number, title: string, goneAt?: number}} Item */

const KEPT_MS = 4000;
/** @type {Map<string, Item[]>} Each queue's items as last shown, the handled ones among them. */
const shown = new Map();
const queues = () => document.querySelectorAll("[data-queue]");

function remember() {
  for (const queue of queues()) {
    const known = shown.get(queue.id) ?? [];
    const items = [...queue.querySelectorAll(":scope > [data-item]")].map((each) => ({
      id: each.id,
      height: each.getBoundingClientRect().height,
      title: each.getAttribute("data-item") ?? "",
      goneAt: each.matches(".handled") ? known.find(({ id }) => id === each.id)?.goneAt : undefined,
    }));
    shown.set(queue.id, items);
  }
}

/**
 * @param {Element} queue
 * @param {Item} item
 */
function placeholder(queue, { id, height, title }) {
  const by = JSON.parse(queue.getAttribute("data-queue") ?? "{}")[id];
  const words = make("small", {}, by ? `Dealt with by ${by}` : "No longer waiting");
  const element = make("li", { id, className: "box handled" }, title, words);
  element.dataset.item = title;
  element.style.height = `${height}px`;
  return element;
}

function keepPlaces() {
  for (const queue of queues()) {
    /** @type {Element | null} */
    let previous = null;
    for (const item of shown.get(queue.id) ?? []) {
      let element = document.getElementById(item.id);
      if (!element) {
        if (!item.goneAt) setTimeout(clearAway, KEPT_MS + 5);
        item.goneAt ??= Date.now();
        element = placeholder(queue, item);
        queue.insertBefore(element, previous ? previous.nextSibling : queue.firstChild);
      }
      previous = element;
    }
  }
}

/** All at once, when the last has had its moment: each clearing moves the list. */
function clearAway() {
  for (const queue of queues()) {
    const gone = (shown.get(queue.id) ?? []).filter(({ goneAt }) => goneAt);
    const ages = gone.map(({ goneAt = 0 }) => Date.now() - goneAt);
    const isDue = Math.min(...ages) >= KEPT_MS || Math.max(...ages) >= 3 * KEPT_MS;
    if (!gone.length || !isDue || isUnderAHand(queue)) continue;
    document.dispatchEvent(new CustomEvent("larp:changing"));
    for (const { id, goneAt = 0 } of gone)
      if (Date.now() - goneAt >= KEPT_MS) document.getElementById(id)?.remove();
    remember();
  }
}

document.addEventListener("larp:changing", remember);
document.addEventListener("larp:updated", keepPlaces);
document.addEventListener("larp:lifted", clearAway);
